// What can be said and done when the answers are known. Hashes can judge only whole rows.

/** @import { Cell } from "./board.js" */
/** @import { Action, State } from "./state.js" */
import { matchesHash } from "./hashes.js";
import { cellInHand, fill, lettersInRow, select, selectBox } from "./state.js";

/**
 * A full grid is `solved` or `flawed`, or just `full` if the answers are not known.
 * @param {State} state
 * @returns {"open" | "full" | "flawed" | "solved"}
 */
export function outcome(state) {
  if (state.letters.includes("")) return "open";
  if (!state.board.hasAnswers && !state.board.grid.hashes) return "full";
  return wrongCells(state).length > 0 ? "flawed" : "solved";
}

/**
 * The full rows that do not match their hash.
 * @param {State} state
 */
export function wrongRows(state) {
  const { board } = state;
  if (!board.grid.hashes) return [];
  return [...board.rows.keys()].filter((row) => {
    const letters = lettersInRow(state, row);
    return !letters.includes("") && !matchesHash(board, row, letters);
  });
}

/**
 * The cells with a wrong letter, or with hashes all cells of the wrong rows.
 * @param {State} state
 */
export function wrongCells(state) {
  const { board, letters } = state;
  if (board.grid.hashes) return wrongRows(state).flatMap((row) => board.rows[row]);
  return board.cells.filter(({ place, answer }) => answer && letters[place] && letters[place] !== answer);
}

/**
 * Whether the cell still holds a letter that a check found wrong. A wrong row is cleared by any change in it.
 * @param {State} state
 * @param {Cell} cell
 */
export function isRejected({ board, letters, rejected }, cell) {
  const judged = board.grid.hashes ? board.rows[cell.row] : [cell];
  return judged.every(({ place }) => letters[place] !== "" && letters[place] === rejected[place]);
}

/**
 * Marks the wrong letters, and goes to the first one from the row in hand onwards, or in the bar of numbers.
 * @type {Action}
 */
export function check(state) {
  const wrong = wrongCells(state);
  const rejected = state.board.cells.map((cell) => (wrong.includes(cell) ? state.letters[cell.place] : ""));
  const box = state.box === null ? -1 : state.board.boxes.findIndex((cell) => wrong.includes(cell));
  if (box >= 0) return { ...selectBox(state, box), rejected };
  const first = wrong.find((cell) => cell.row >= cellInHand(state).row) ?? wrong[0];
  return { ...(first ? select(state, first.place) : state), rejected };
}

/** @type {Action} */
export function revealLetter(state) {
  return reveal(state, [cellInHand(state)]);
}

/** @type {Action} */
export function revealRow(state) {
  return reveal(state, state.board.rows[cellInHand(state).row]);
}

/**
 * The cursor stays, so a double click gives away no more than a single one.
 * @param {State} state
 * @param {Cell[]} cells
 */
function reveal(state, cells) {
  return state.board.hasAnswers ? fill(state, cells, (cell) => cell.answer) : state;
}
