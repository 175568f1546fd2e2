// What never changes while a puzzle is played. `grid_data.py` makes the `Grid` that all this starts from.

/** @import { Spelling } from "./spelling.js" */

/**
 * @typedef {object} Grid
 * @property {GridRow[]} rows
 * @property {Piece[][]} phrase The words of the secret.
 * @property {boolean} rightToLeft
 * @property {Spelling} spelling
 * @property {string[][]} keyboard Rows of letters, or none if we have no keyboard for this script.
 * @property {{ salt: string, rows: string[] } | null} hashes Of each row's answer, if the cells must not hold it.
 *
 * @typedef {object} GridRow
 * @property {GridCell[]} cells
 * @property {number} indent
 * @property {string} clue
 * @property {string} lengths Such as "4, 3".
 *
 * @typedef {object} GridCell
 * @property {string} given Empty if nothing is given.
 * @property {string} answer Empty if the answers are not known, or only as hashes.
 * @property {number | null} number
 * @property {boolean} secret Whether it is drawn as a cell of the secret.
 * @property {boolean} startsWord Whether a word break comes before it.
 *
 * @typedef {{ place: Place, endsWord: boolean }} SecretCell
 * @typedef {SecretCell | { text: string }} Piece A cell, or text that is printed.
 *
 * @typedef {number} Place A cell's position in reading order, counted from 0 over the whole grid.
 */

/**
 * @typedef {object} Position
 * @property {Place} place
 * @property {number} row
 * @property {number} column
 * @property {Place[]} twins The cells that hold the same letter, itself included.
 * @property {string} fixed The letter that is given here or in a twin.
 *
 * @typedef {GridCell & Position} Cell
 *
 * @typedef {object} Board
 * @property {Grid} grid
 * @property {Cell[]} cells
 * @property {Cell[][]} rows
 * @property {boolean} hasAnswers Whether the cells hold them.
 */

/**
 * @param {Grid} grid
 * @returns {Board}
 */
export function boardOf(grid) {
  const placed = grid.rows
    .flatMap(({ cells, indent }, row) => cells.map((cell, at) => ({ ...cell, row, column: indent + at })))
    .map((cell, place) => ({ ...cell, place }));
  const cells = placed.map((cell) => {
    const twins = cell.number === null ? [cell] : placed.filter((other) => other.number === cell.number);
    const fixed = cell.given || (twins.find((twin) => twin.given)?.given ?? "");
    return { ...cell, twins: twins.map((twin) => twin.place), fixed };
  });
  return {
    grid,
    cells,
    rows: grid.rows.map((_, row) => cells.filter((cell) => cell.row === row)),
    hasAnswers: cells.every((cell) => cell.answer),
  };
}

/**
 * The cell so many steps further on in the same row, if there is one.
 * @param {Board} board
 * @param {Cell} cell
 * @param {number} steps
 * @returns {Cell | undefined}
 */
export function beside(board, cell, steps) {
  const other = board.cells[cell.place + steps];
  return other?.row === cell.row ? other : undefined;
}
