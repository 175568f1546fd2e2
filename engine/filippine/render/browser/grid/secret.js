// The secret as far as the grid spells it, with its spaces and punctuation.

/** @import { Piece, SecretCell } from "./board.js" */
/** @import { State } from "./state.js" */
/** @import { GridView } from "./view.js" */
import { element, setAttribute, setLetter } from "./dom.js";
import { select } from "./state.js";

/**
 * As running text, with a dot for each letter that is missing.
 * @param {State} state
 */
export function secretText(state) {
  /** @param {Piece} piece */
  const textOf = (piece) => ("text" in piece ? piece.text : letterOf(state, piece) || "·");
  return state.board.grid.phrase.map((word) => word.map(textOf).join("")).join(" ");
}

/**
 * Shows it in boxes that follow the grid. A click on one leads to its cell.
 * @param {HTMLElement} root
 * @param {GridView} view
 */
export function showSecret(root, view) {
  let boxes = build(root, view);
  const draw = () => {
    for (const box of boxes) box.draw(view.state);
    setAttribute(root, "aria-label", secretText(view.state));
  };
  root.classList.add("filippine-secret");
  root.setAttribute("role", "img");
  draw();
  view.onChange((state, previous) => {
    if (state.board !== previous.board) boxes = build(root, view);
    draw();
  });
}

/**
 * @param {HTMLElement} root
 * @param {GridView} view
 */
function build(root, view) {
  const { phrase, rightToLeft } = view.state.board.grid;
  /** @type {SecretBox[]} */
  const boxes = [];
  /** @param {Piece} piece */
  const elementOf = (piece) => {
    if ("text" in piece) return element("span", { class: "printed" }, piece.text);
    const made = new SecretBox(view, piece);
    boxes.push(made);
    return made.box;
  };
  root.dir = rightToLeft ? "rtl" : "ltr";
  root.replaceChildren(...phrase.map((word) => element("span", { class: "word" }, ...word.map(elementOf))));
  return boxes;
}

class SecretBox {
  #piece;
  #letter = element("span", { class: "letter" });

  /**
   * @param {GridView} view
   * @param {SecretCell} piece
   */
  constructor(view, piece) {
    const { number, given } = view.state.board.cells[piece.place];
    this.#piece = piece;
    this.box = element("span", { class: "cell" }, element("small", {}, String(number ?? "")), this.#letter);
    this.box.classList.toggle("given", given !== "");
    this.box.addEventListener("click", () => {
      view.focus();
      view.apply((state) => select(state, piece.place));
    });
  }

  /** @param {State} state */
  draw(state) {
    setLetter(this.#letter, letterOf(state, this.#piece));
    this.box.classList.toggle("twin", state.board.cells[this.#piece.place].twins.includes(state.cursor));
  }
}

/**
 * @param {State} state
 * @param {SecretCell} piece
 */
function letterOf({ board, letters }, { place, endsWord }) {
  return endsWord ? (board.grid.spelling.finals[letters[place]] ?? letters[place]) : letters[place];
}
