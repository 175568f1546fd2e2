// What never changes while a puzzle is played. `grid_data.py` makes the `Grid` that all this starts from.

/** @import { Spelling } from "./spelling.js" */

/**
 * @typedef {object} Grid
 * @property {GridRow[]} rows
 * @property {Secret[]} secrets The main one first.
 * @property {boolean} rightToLeft
 * @property {boolean} vertical Whether the words run down. They are called rows all the same.
 * @property {Spelling} spelling
 * @property {string[][]} keyboard Rows of letters, or none if we have no keyboard for this script.
 * @property {{ salt: string, rows: string[] } | null} hashes Of each row's answer, if the cells must not hold it.
 *
 * @typedef {object} GridRow
 * @property {GridCell[]} cells
 * @property {number} indent
 * @property {string} label Its number, or its letter.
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
 * @typedef {object} Secret
 * @property {Piece[][]} words
 * @property {boolean} showsNumbers Whether its bar is the bar of numbers, in which one can type as in a row.
 * @property {boolean} showsRows Whether each box has the label of its row.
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
 * @property {Cell[]} boxes The cell that each box of the bar of numbers repeats. A cell may have several.
 * @property {number[]} wordStarts The first box of each word of that bar.
 * @property {string} printed All that it prints between its boxes.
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
  const words = grid.secrets.find((secret) => secret.showsNumbers)?.words ?? [];
  const pieces = words.flat();
  const boxes = pieces.filter((piece) => "place" in piece);
  return {
    grid,
    cells,
    rows: grid.rows.map((_, row) => cells.filter((cell) => cell.row === row)),
    boxes: boxes.map(({ place }) => cells[place]),
    wordStarts: words.map((word) => boxes.findIndex((box) => word.includes(box))).filter((box) => box >= 0),
    printed: pieces.map((piece) => ("text" in piece ? piece.text : "")).join(""),
    hasAnswers: cells.every((cell) => cell.answer),
  };
}
