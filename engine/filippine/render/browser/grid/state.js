// The state of a grid that is being filled in. Start reading here.
//
// A state is never changed. An action is a function from one state to the next, and knows nothing of the DOM.
// This module has the actions that set letters, `typing.js` those of the letter keys and Backspace,
// `moving.js` those of the cursor, and `checking.js` those that need the answers.

/** @import { Board, Cell, Grid, Place } from "./board.js" */
import { boardOf } from "./board.js";

/**
 * @typedef {readonly string[]} Letters One for each place, and empty where there is none yet.
 *
 * @typedef {object} Draft What is written, and where the next letter will go.
 * @property {Letters} letters
 * @property {Place} cursor The cell in hand.
 * @property {number | null} box The box of that cell, while the cursor is in the bar of numbers.
 * @property {boolean} pastEnd Whether the cursor is on the last cell of its line, and that was just typed.
 * @property {Letters} surplus What was typed after that, and has no cell.
 * @property {Draft | null} fallback What to go on from if the keys were misread. See `writing.js`.
 *
 * @typedef {object} Stroke A key that Backspace can take back.
 * @property {Draft} before
 * @property {string} letter What a following key may join. Empty once the word has ended.
 *
 * @typedef {{ before: Draft, after: Draft }} Step A change that can be undone.
 *
 * @typedef {object} Memory
 * @property {readonly Stroke[]} strokes The keys since the cursor was last put somewhere.
 * @property {readonly Step[]} past
 * @property {readonly Step[]} future
 * @property {Letters} rejected The letters that the last check found wrong.
 *
 * @typedef {Readonly<{ board: Board } & Draft & Memory>} State
 * @typedef {(state: State) => State} Action
 */

const MOST_UNDO_STEPS = 1000;

/**
 * @param {Grid} grid
 * @returns {State}
 */
export function start(grid) {
  const board = boardOf(grid);
  const letters = board.cells.map((cell) => cell.fixed);
  const memory = { strokes: [], past: [], future: [], rejected: [] };
  return { board, letters, cursor: 0, box: null, pastEnd: false, surplus: [], fallback: null, ...memory };
}

/** @param {State} state */
export function cellInHand(state) {
  return state.board.cells[state.cursor];
}

/**
 * The cells that typing moves along, which are a row or the bar of numbers, and where the cursor is among them.
 * @param {State} state
 */
export function lineInHand(state) {
  if (state.box !== null) return { cells: state.board.boxes, at: state.box };
  const cells = state.board.rows[cellInHand(state).row];
  return { cells, at: state.cursor - cells[0].place };
}

/**
 * The box in hand, or else the first with the letter in hand, or else the very first.
 * @param {State} state
 */
export function boxOfCursor({ board, box, cursor }) {
  return (
    box ??
    Math.max(
      0,
      board.boxes.findIndex((cell) => cell.twins.includes(cursor)),
    )
  );
}

/**
 * @param {State} state
 * @param {number} row
 */
export function lettersInRow(state, row) {
  return state.board.rows[row].map((cell) => state.letters[cell.place]);
}

/**
 * @param {State} state
 * @returns {Draft}
 */
export function draftOf({ letters, cursor, box, pastEnd, surplus, fallback }) {
  return { letters, cursor, box, pastEnd, surplus, fallback };
}

/**
 * Puts the cursor on a cell. What is typed next is a new word.
 * @param {State} state
 * @param {Place} place
 * @returns {State}
 */
export function select(state, place) {
  return afresh({ ...state, cursor: place, box: null });
}

/**
 * The same for a box in the bar of numbers.
 * @param {State} state
 * @param {number} box
 */
export function selectBox(state, box) {
  return afresh({ ...state, cursor: state.board.boxes[box].place, box });
}

/**
 * Ends the word that is being typed, and leaves the cursor where it is.
 * @type {Action}
 */
export function afresh(state) {
  return { ...state, pastEnd: false, surplus: [], fallback: null, strokes: [] };
}

/**
 * With the cursor at this position of the line in hand, or as near to it as the line reaches.
 * @param {State} state
 * @param {number} position
 * @returns {State}
 */
export function atPosition(state, position) {
  const { cells } = lineInHand(state);
  const at = Math.min(Math.max(position, 0), cells.length - 1);
  return { ...state, cursor: cells[at].place, box: state.box === null ? null : at };
}

/**
 * Writes in a cell and its twins, unless their letter is given. Every letter gets into the grid this way.
 * @param {State} state
 * @param {Cell} cell
 * @param {string} letter
 * @returns {State}
 */
export function put(state, cell, letter) {
  if (cell.fixed || state.letters[cell.place] === letter) return state;
  return {
    ...state,
    letters: state.letters.map((old, place) => (cell.twins.includes(place) ? letter : old)),
  };
}

/**
 * The state `after`, with the way there as one step to undo.
 * @param {State} before
 * @param {State} after
 * @returns {State}
 */
export function undoable(before, after) {
  if (sameLetters(before.letters, after.letters)) return after;
  const step = { before: draftOf(before), after: draftOf(after) };
  return { ...after, past: [...before.past, step].slice(-MOST_UNDO_STEPS), future: [] };
}

/**
 * Writes in several cells, as one step.
 * @param {State} state
 * @param {readonly Cell[]} cells
 * @param {(cell: Cell) => string} letterFor
 */
export function fill(state, cells, letterFor) {
  let filled = afresh(state);
  for (const cell of cells) filled = put(filled, cell, letterFor(cell));
  return undoable(state, filled);
}

/** @type {Action} */
export function startOver(state) {
  const emptied = fill(state, state.board.cells, () => "");
  return { ...select(emptied, 0), rejected: [] };
}

/**
 * Takes letters from elsewhere, such as saved progress or another tab. Undo leaves those alone.
 * A letter that only one of some twins has goes to them all.
 * @param {State} state
 * @param {Letters} letters
 * @returns {State}
 */
export function adopt(state, letters) {
  const filled = fill(
    state,
    state.board.cells,
    (cell) => cell.twins.map((place) => letters[place]).find(Boolean) ?? "",
  );
  if (sameLetters(state.letters, filled.letters)) return state;
  return { ...filled, past: state.past, future: state.future };
}

/** @type {Action} */
export function undo(state) {
  const step = state.past.at(-1);
  if (!step) return state;
  const undone = travel(state, step.after, step.before);
  return { ...undone, past: state.past.slice(0, -1), future: [...state.future, step] };
}

/** @type {Action} */
export function redo(state) {
  const step = state.future.at(-1);
  if (!step) return state;
  const redone = travel(state, step.before, step.after);
  return { ...redone, past: [...state.past, step], future: state.future.slice(0, -1) };
}

/**
 * @param {Letters} some
 * @param {Letters} others
 */
export function sameLetters(some, others) {
  return some.every((letter, place) => letter === others[place]);
}

/**
 * `letters`, changed in the cells where `to` differs from `from`.
 * @param {Letters} letters
 * @param {Letters} from
 * @param {Letters} to
 */
export function withChanges(letters, from, to) {
  return letters.map((letter, place) => (from[place] === to[place] ? letter : to[place]));
}

/**
 * @param {State} state
 * @param {Draft} from
 * @param {Draft} to
 * @returns {State}
 */
function travel(state, from, to) {
  const letters = withChanges(state.letters, from.letters, to.letters);
  return { ...select(state, to.cursor), letters, box: to.box, pastEnd: to.pastEnd };
}
