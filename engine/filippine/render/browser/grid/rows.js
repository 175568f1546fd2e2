// The elements of one row.

/** @import { Board, Cell } from "./board.js" */
/** @import { State } from "./state.js" */
import { CellView } from "./cell.js";
import { element, setText } from "./dom.js";
import { cellInHand } from "./state.js";

/** @typedef {Record<"row" | "cell" | "number" | "given" | "secret", string>} Labels */

export class RowView {
  #row;
  #surplus = element("span", { class: "surplus", "aria-hidden": "true" });
  #trouble = element("p", { class: "trouble", dir: "auto" });

  /**
   * @param {Board} board
   * @param {number} row
   * @param {Labels} labels
   */
  constructor(board, row, labels) {
    const { label, clue, lengths, indent } = board.grid.rows[row];
    this.#row = row;
    this.cells = board.rows[row].map((cell) => new CellView(cell, nameOf(board, cell, labels)));
    for (const { box, cell } of this.cells) {
      box.classList.toggle("secret", cell.secret);
      box.classList.toggle("starts-word", cell.startsWord);
    }
    this.label = element("span", { class: "label", "aria-hidden": "true" }, label);
    this.word = element("span", { class: "word" }, ...this.cells.map((cell) => cell.box), this.#surplus);
    this.line = element(
      "div",
      { class: "row", role: "group", "aria-label": `${labels.row} ${label}: ${clue} (${lengths})` },
      this.label,
      element("span", { class: "leader" }),
      this.word,
      this.#trouble,
    );
    this.line.style.setProperty("--indent", String(indent));
  }

  /** @param {State} state */
  draw(state) {
    const inHand = cellInHand(state).row === this.#row;
    this.line.classList.toggle("in-hand", inHand);
    setText(this.#surplus, inHand && state.box === null ? state.surplus.join("") : "");
    for (const cell of this.cells) cell.draw(state);
  }

  /** @param {string} message Empty if all is well. */
  showTrouble(message) {
    setText(this.#trouble, message);
    this.line.classList.toggle("troubled", message !== "");
    for (const { field } of this.cells) field.setAttribute("aria-description", message);
  }
}

/**
 * Such as "Row 2, cell 3/5, number 1, Secret".
 * @param {Board} board
 * @param {Cell} cell
 * @param {Labels} labels
 */
function nameOf(board, cell, labels) {
  const row = board.rows[cell.row];
  const { label } = board.grid.rows[cell.row];
  const parts = [`${labels.row} ${label}`, `${labels.cell} ${row.indexOf(cell) + 1}/${row.length}`];
  if (cell.number !== null) parts.push(`${labels.number} ${cell.number}`);
  if (cell.fixed) parts.push(labels.given);
  if (cell.secret) parts.push(labels.secret);
  return parts.join(", ");
}
