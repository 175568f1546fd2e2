// The elements of one row. Each cell is a drawn letter under an invisible text field, which has the cell's name
// for screen readers and receives what is typed.

/** @import { Board, Cell } from "./board.js" */
/** @import { State } from "./state.js" */
import { isRejected } from "./checking.js";
import { element, setAttribute, setLetter, setText } from "./dom.js";
import { cellInHand } from "./state.js";

/** @typedef {Record<"row" | "cell" | "number" | "given" | "secret", string>} Labels */

const FIELD = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
  enterkeyhint: "enter",
};

export class CellView {
  #cell;
  #letter = element("span", { class: "letter", "aria-hidden": "true" });

  /**
   * @param {Cell} cell
   * @param {string} name
   */
  constructor(cell, name) {
    this.#cell = cell;
    this.field = element("input", { ...FIELD, "aria-label": name });
    const number = element("small", { "aria-hidden": "true" }, String(cell.number ?? ""));
    this.box = element("span", { class: "cell" }, number, this.#letter, this.field);
    this.box.classList.toggle("given", cell.given !== "");
    this.box.classList.toggle("secret", cell.secret);
    this.box.classList.toggle("starts-word", cell.startsWord);
  }

  /** @param {State} state */
  draw(state) {
    const { place, twins } = this.#cell;
    const inHand = place === state.cursor;
    setLetter(this.#letter, state.letters[place]);
    this.box.classList.toggle("in-hand", inHand);
    this.box.classList.toggle("twin", !inHand && twins.includes(state.cursor));
    this.box.classList.toggle("wrong", isRejected(state, this.#cell));
    setAttribute(this.field, "aria-invalid", String(isRejected(state, this.#cell)));
    // The grid is one stop for the Tab key.
    setAttribute(this.field, "tabindex", inHand ? "0" : "-1");
  }
}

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
    const { clue, lengths, indent } = board.grid.rows[row];
    this.#row = row;
    this.cells = board.rows[row].map((cell) => new CellView(cell, nameOf(board, cell, labels)));
    this.label = element("span", { class: "label", "aria-hidden": "true" }, String(row + 1));
    this.word = element("span", { class: "word" }, ...this.cells.map((cell) => cell.box), this.#surplus);
    this.line = element(
      "div",
      { class: "row", role: "group", "aria-label": `${labels.row} ${row + 1}: ${clue} (${lengths})` },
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
    setText(this.#surplus, inHand ? state.surplus.join("") : "");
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
  const parts = [`${labels.row} ${cell.row + 1}`, `${labels.cell} ${row.indexOf(cell) + 1}/${row.length}`];
  if (cell.number !== null) parts.push(`${labels.number} ${cell.number}`);
  if (cell.fixed) parts.push(labels.given);
  if (cell.secret) parts.push(labels.secret);
  return parts.join(", ");
}
