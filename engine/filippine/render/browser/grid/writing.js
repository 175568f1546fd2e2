// Where a typed letter lands.
//
// As a rule it takes the cell in hand, also where a letter is given, so that a word keeps its place. Twice we
// guess at what the player means instead:
//
// - A key that differs from a given letter is for the next open cell: INDOW makes WINDOW of a given W.
// - Letters beyond the end of a row are the start of the next answer.
//
// Meanwhile `fallback` follows the rule, and it takes over as soon as a letter shows the guess to be wrong.

/** @import { State } from "./state.js" */
import { matchesHash } from "./hashes.js";
import { selectRow } from "./moving.js";
import { atPosition, cellInHand, draftOf, lettersInRow, lineInHand, put } from "./state.js";

// One letter beyond the end of a row is a slip, or a plural. Two are the start of the next answer.
const LETTERS_TO_RUN_ON = 2;

/**
 * @param {State} state
 * @param {string} letter
 * @returns {State}
 */
export function write(state, letter) {
  const byRule = writeInPlace({ ...state, ...state.fallback }, letter);
  const hasRunOn = state.box === null && cellInHand(byRule).row !== cellInHand(state).row;
  if (hasRunOn && !state.pastEnd) {
    const there = state.letters[state.cursor];
    return there && there !== letter ? byRule : { ...writeInPlace(state, letter), fallback: draftOf(byRule) };
  }
  const at = positionFor(state, letter);
  if (at === undefined) {
    const isKept = hasRunOn || isRowRight(state);
    return runOn(isKept ? writeInPlace({ ...state, fallback: null }, letter) : byRule);
  }
  if (!state.fallback && at === lineInHand(state).at) return byRule;
  return { ...writeInPlace(atPosition(state, at), letter), fallback: draftOf(byRule) };
}

/**
 * @param {State} state
 * @param {string} letter
 * @returns {State}
 */
function writeInPlace(state, letter) {
  if (state.pastEnd) return { ...state, surplus: [...state.surplus, letter] };
  const { cells, at } = lineInHand(state);
  return { ...atPosition(put(state, cells[at], letter), at + 1), pastEnd: at + 1 === cells.length };
}

/**
 * The first position from the cursor onwards that is open or has this letter given. An I may yet become an IJ.
 * @param {State} state
 * @param {string} letter
 */
function positionFor(state, letter) {
  const { cells, at } = lineInHand(state);
  const found = cells.findIndex(({ fixed }, other) => other >= at && (!fixed || fixed.startsWith(letter)));
  return state.pastEnd || found < 0 ? undefined : found;
}

/** @param {State} state */
function isRowRight(state) {
  const { board, letters } = state;
  const { row } = cellInHand(state);
  const areAnswers = board.rows[row].every(({ place, answer }) => answer && letters[place] === answer);
  return areAnswers || matchesHash(board, row, lettersInRow(state, row));
}

/**
 * Carries the surplus into the next row, unless it would replace a letter there.
 * @param {State} state
 * @returns {State}
 */
function runOn(state) {
  const row = cellInHand(state).row + 1;
  const isLast = state.box !== null || row === state.board.rows.length;
  if (isLast || state.surplus.length !== LETTERS_TO_RUN_ON) return state;
  const there = lettersInRow(state, row);
  const fits = state.surplus.every((letter, at) => !there[at] || there[at] === letter);
  const fallback = { ...draftOf(state), surplus: [] };
  return fits ? state.surplus.reduce(write, { ...selectRow(state, row), fallback }) : state;
}
