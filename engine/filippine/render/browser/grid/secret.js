// The bars in which the secrets are written out, with their spaces and punctuation.

/** @import { Board, Piece, Secret, SecretCell } from "./board.js" */
/** @import { Labels } from "./rows.js" */
/** @import { Action, State } from "./state.js" */
import { CellView } from "./cell.js";
import { element, setAttribute, setLetter } from "./dom.js";
import { select, selectBox } from "./state.js";

/** @typedef {Labels & { titles?: string[] }} SecretLabels With a heading for each bar, if they are wanted. */

/**
 * As running text, with a dot for each letter that is missing.
 * @param {State} state
 * @param {Secret} [secret] The main one if it is left out.
 */
export function secretText(state, secret = state.board.grid.secrets[0]) {
  /** @param {Piece} piece */
  const textOf = (piece) => ("text" in piece ? piece.text : letterOf(state, piece) || "·");
  return secret?.words.map((word) => word.map(textOf).join("")).join(" ") ?? "";
}

export class SecretsView {
  /**
   * The boxes that take letters: one for each of `board.boxes`, or none.
   * @type {CellView[]}
   */
  boxes = [];
  /** @type {Map<HTMLElement, Action>} */
  clicks = new Map();
  /** @type {((state: State) => void)[]} */
  #drawers = [];
  #board;
  #labels;

  /**
   * @param {Board} board
   * @param {SecretLabels} labels
   * @param {boolean} readOnly
   */
  constructor(board, labels, readOnly) {
    this.#board = board;
    this.#labels = labels;
    this.elements = board.grid.secrets.flatMap((secret, at) => {
      const title = labels.titles?.[at];
      const bar = this.#bar(secret, title || labels.secret, secret.showsNumbers && !readOnly);
      return title ? [element("h2", {}, title), bar] : [bar];
    });
  }

  /** @param {State} state */
  draw(state) {
    for (const draw of this.#drawers) draw(state);
  }

  /**
   * The nearest box on the line below, or with -1 above. Only the screen knows where the lines break.
   * @param {number} box
   * @param {1 | -1} direction
   */
  boxBelow(box, direction) {
    const corners = this.boxes.map((view, at) => ({ at, rect: view.box.getBoundingClientRect() }));
    const { x, y } = corners[box].rect;
    const beyond = corners
      .map(({ at, rect }) => ({ at, down: (rect.y - y) * direction, across: Math.abs(rect.x - x) }))
      .filter(({ down }) => down > 1)
      .sort((one, other) => one.down - other.down || one.across - other.across);
    return beyond[0]?.at ?? box;
  }

  /**
   * @param {Secret} secret
   * @param {string} title
   * @param {boolean} takesLetters
   */
  #bar(secret, title, takesLetters) {
    /**
     * @param {Piece} piece
     * @param {number} at
     * @param {Piece[]} word
     */
    const elementOf = (piece, at, word) => {
      if ("text" in piece) return element("span", { class: "printed" }, piece.text);
      const box = takesLetters ? this.#field(piece, word, title) : this.#picture(piece);
      const { label } = this.#board.grid.rows[this.#board.cells[piece.place].row];
      if (secret.showsRows) box.append(element("small", { class: "of-row", "aria-hidden": "true" }, label));
      return box;
    };
    const words = secret.words.map((word) => element("span", { class: "word" }, ...word.map(elementOf)));
    const dir = this.#board.grid.rightToLeft ? "rtl" : "ltr";
    const role = takesLetters ? "group" : "img";
    const bar = element("div", { class: "filippine-secret", role, dir }, ...words);
    bar.classList.toggle("spelled-by-numbers", secret.showsNumbers);
    bar.classList.toggle("numbered", bar.querySelector("small:not(:empty)") !== null);
    // A screen reader would repeat a group's name whenever it changes.
    this.#drawers.push((state) =>
      setAttribute(bar, "aria-label", takesLetters ? title : secretText(state, secret)),
    );
    return bar;
  }

  /**
   * A box to type in, named as in "Quotation, number 12, cell 2/5, Row C".
   * @param {SecretCell} piece
   * @param {Piece[]} word
   * @param {string} title
   */
  #field(piece, word, title) {
    const [labels, cell, box] = [this.#labels, this.#board.cells[piece.place], this.boxes.length];
    const row = this.#board.grid.rows[cell.row];
    const letters = word.filter((other) => "place" in other);
    const name = [
      title,
      `${labels.number} ${cell.number}`,
      `${labels.cell} ${letters.indexOf(piece) + 1}/${letters.length}`,
      `${labels.row} ${row.label}`,
      ...(cell.fixed ? [labels.given] : []),
    ];
    const view = new CellView(cell, name.join(", "), box);
    view.field.setAttribute("aria-description", row.clue);
    this.boxes.push(view);
    this.clicks.set(view.field, (state) => selectBox(state, box));
    this.#drawers.push((state) => view.draw(state, letterOf(state, piece)));
    return view.box;
  }

  /**
   * A box that only follows the grid. A click on it leads to its cell.
   * @param {SecretCell} piece
   */
  #picture(piece) {
    const { number, given, twins } = this.#board.cells[piece.place];
    const letter = element("span", { class: "letter" });
    const box = element("span", { class: "cell" }, element("small", {}, String(number ?? "")), letter);
    box.classList.toggle("given", given !== "");
    this.clicks.set(box, (state) => select(state, piece.place));
    this.#drawers.push((state) => {
      setLetter(letter, letterOf(state, piece));
      box.classList.toggle("twin", twins.includes(state.cursor));
    });
    return box;
  }
}

/**
 * @param {State} state
 * @param {SecretCell} piece
 */
function letterOf({ board, letters }, { place, endsWord }) {
  return endsWord ? (board.grid.spelling.finals[letters[place]] ?? letters[place]) : letters[place];
}
