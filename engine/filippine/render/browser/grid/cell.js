// A cell that takes letters, in a row or in the bar of numbers. It is a drawn letter under an invisible text field,
// which has the cell's name for screen readers and receives what is typed.

/** @import { Cell } from "./board.js" */
/** @import { State } from "./state.js" */
import { isRejected } from "./checking.js";
import { element, setAttribute, setLetter } from "./dom.js";
import { boxOfCursor, cellInHand } from "./state.js";

const FIELD = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
  enterkeyhint: "enter",
};

export class CellView {
  #box;
  #letter = element("span", { class: "letter", "aria-hidden": "true" });

  /**
   * @param {Cell} cell
   * @param {string} name
   * @param {number | null} box Which of the bar's boxes this is. Null in a row.
   */
  constructor(cell, name, box = null) {
    this.cell = cell;
    this.#box = box;
    this.field = element("input", { ...FIELD, "aria-label": name });
    const number = element("small", { "aria-hidden": "true" }, String(cell.number ?? ""));
    this.box = element("span", { class: "cell" }, number, this.#letter, this.field);
    this.box.classList.toggle("given", cell.given !== "");
    this.box.classList.toggle("fixed", cell.fixed !== "");
  }

  /**
   * @param {State} state
   * @param {string} letter As it is drawn.
   */
  draw(state, letter = state.letters[this.cell.place]) {
    const { place, twins, row } = this.cell;
    const inHand = place === state.cursor && this.#box === state.box;
    // The rows are one stop for the Tab key and the bar is another, both at the letter in hand.
    const isStop = this.#box === null ? place === state.cursor : this.#box === boxOfCursor(state);
    setLetter(this.#letter, letter);
    this.box.classList.toggle("in-hand", inHand);
    this.box.classList.toggle("in-row", row === cellInHand(state).row);
    this.box.classList.toggle("twin", !inHand && twins.includes(state.cursor));
    this.box.classList.toggle("wrong", isRejected(state, this.cell));
    setAttribute(this.field, "aria-invalid", String(isRejected(state, this.cell)));
    setAttribute(this.field, "tabindex", isStop ? "0" : "-1");
  }
}
