// Actions that move the cursor.

/** @import { Action, State } from "./state.js" */
import {
  afresh,
  atPosition,
  boxOfCursor,
  cellInHand,
  draftOf,
  lineInHand,
  select,
  selectBox,
} from "./state.js";

/**
 * To the next cell in reading order, or with -1 to the one before.
 * @param {State} state
 * @param {1 | -1} direction
 */
export function moveAlong(state, direction) {
  if (state.box !== null) return afresh(atPosition(state, state.box + direction));
  const cell = state.board.cells[state.cursor + direction] ?? cellInHand(state);
  return select(state, cell.place);
}

/**
 * To the nearest cell of the next row, or with -1 of the row before.
 * @param {State} state
 * @param {1 | -1} direction
 */
export function moveAcross(state, direction) {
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
export function lineStart(state) {
  return afresh(atPosition(state, 0));
}

/** @type {Action} */
export function lineEnd(state) {
  return afresh(atPosition(state, lineInHand(state).cells.length - 1));
}

/**
 * From the rows to the bar of numbers, or back.
 * @type {Action}
 */
export function switchPlace(state) {
  return state.box === null ? selectBox(state, boxOfCursor(state)) : select(state, state.cursor);
}

/**
 * To the next row, or in the bar of numbers to its next word.
 * @type {Action}
 */
export function nextWord(state) {
  if (state.box === null) return nextRow(state);
  // The last letter of a word has already moved the cursor on to the next.
  const from = state.strokes.at(-1)?.before.box ?? state.box;
  return selectBox(state, state.board.wordStarts.find((box) => box > from) ?? 0);
}

/** @type {Action} */
export function previousWord(state) {
  const { box, board } = state;
  if (box === null) return previousRow(state);
  const begun = board.wordStarts.filter((start) => start <= box);
  return selectBox(state, begun.at(-2) ?? board.wordStarts[board.wordStarts.length - 1]);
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
