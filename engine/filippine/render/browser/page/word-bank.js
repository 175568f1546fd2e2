// The words to place. They are in the dock, so they are in view wherever the cursor is.

/** @import { Letters, State } from "../grid/state.js" */
import { cellInHand, fill, lettersInRow, sameLetters } from "../grid/state.js";

/**
 * With this word in the row in hand, or unchanged if its length, a given letter or equal numbers forbid that.
 * @param {State} state
 * @param {Letters} word
 */
export function placeWord(state, word) {
  const cells = state.board.rows[cellInHand(state).row];
  if (cells.length !== word.length) return state;
  const placed = fill(state, cells, (cell) => word[cells.indexOf(cell)]);
  return spells(placed, cellInHand(state).row, word) ? placed : state;
}

/**
 * @param {State} state
 * @param {number} row
 * @param {Letters} word
 */
export function spells(state, row, word) {
  const letters = lettersInRow(state, row);
  return letters.length === word.length && sameLetters(letters, word);
}

/**
 * The positions in the bank of one word for each row that spells it.
 * @param {State} state
 * @param {Letters[]} bank
 */
export function usedWords(state, bank) {
  /** @type {Set<number>} */
  const used = new Set();
  for (const row of state.board.rows.keys()) {
    const found = bank.findIndex((word, at) => !used.has(at) && spells(state, row, word));
    if (found >= 0) used.add(found);
  }
  return used;
}
