// Actions that move the cursor.

/** @import { Action, State } from "./state.js" */
import { cellInHand, draftOf, select } from "./state.js";

/**
 * To the next cell in reading order, or with -1 to the one before.
 * @param {State} state
 * @param {1 | -1} direction
 */
export function moveAlong(state, direction) {
  const cell = state.board.cells[state.cursor + direction] ?? cellInHand(state);
  return select(state, cell.place);
}

/**
 * To the nearest cell of the row below, or with -1 of the row above.
 * @param {State} state
 * @param {1 | -1} direction
 */
export function moveDown(state, direction) {
  const { row, column } = cellInHand(state);
  const cells = state.board.rows[row + direction] ?? state.board.rows[row];
  const at = Math.min(Math.max(column - cells[0].column, 0), cells.length - 1);
  return select(state, cells[at].place);
}

/**
 * To the start of a row. The first row follows the last.
 * @param {State} state
 * @param {number} row
 */
export function selectRow(state, row) {
  const { rows } = state.board;
  return select(state, rows[(row + rows.length) % rows.length][0].place);
}

/** @type {Action} */
export function rowStart(state) {
  return selectRow(state, cellInHand(state).row);
}

/** @type {Action} */
export function rowEnd(state) {
  const cells = state.board.rows[cellInHand(state).row];
  return select(state, cells[cells.length - 1].place);
}

/** @type {Action} */
export function previousRow(state) {
  return selectRow(state, cellInHand(state).row - 1);
}

/**
 * Straight after a word this is a stroke too, so that Backspace returns to that word as in a text.
 * @type {Action}
 */
export function nextRow(state) {
  const moved = selectRow(state, cellInHand(state).row + 1);
  const last = state.strokes.at(-1);
  const followsWord = last && (last.letter || state.pastEnd);
  return followsWord
    ? { ...moved, strokes: [...state.strokes, { before: draftOf(state), letter: "" }] }
    : moved;
}

/** @type {Action} */
export function firstOpenRow(state) {
  const open = state.board.cells.find((cell) => !state.letters[cell.place]);
  return selectRow(state, open?.row ?? 0);
}
