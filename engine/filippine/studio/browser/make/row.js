// The panel for the row in hand: its word, the cell in hand, and the words that could stand there instead.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { Offer } from "../types.js" */
import { cellInHand, element, setText } from "../grid.js";
import { Offers, remarksInFull } from "../puzzle/offers.js";
import { checkbox, field, form, iconButton, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { isStale, LatestCall, server } from "../shell/server.js";
import { say, series } from "../shell/i18n.js";
import { offerForRow } from "./clue-offers.js";

export class RowPanel {
  #heading = element("h2", { id: "row-heading" });
  #word = textInput({
    role: "combobox",
    "aria-controls": "offers",
    "aria-expanded": "true",
    "aria-label": say("row.word"),
    "data-own-undo": "",
    spellcheck: "false",
  });
  #earlier = iconButton("right", say("row.shift_right"), () => this.#shift(-1));
  #later = iconButton("left", say("row.shift_left"), () => this.#shift(1));
  #cellName = element("strong");
  #given = checkbox(say("row.give"), { "aria-keyshortcuts": "Space" });
  #number = textInput({ inputmode: "numeric", class: "number", "data-own-undo": "" });
  #numbered = checkbox(say("row.numbered"));
  #advice = element("small", { role: "status" });
  #offers = new Offers(say("row.alternatives"), (offer) => this.#place(offer));
  #notice;
  #offersNotice;
  #editor;
  #clueGrid;
  #latest;
  #asked = "";
  /**
   * The cell for which a number is being typed. A click may take another in hand before that is done.
   * @type {{ row: number, cell: number } | null}
   */
  #beingNumbered = null;

  /**
   * @param {TabContext} context
   * @param {ClueGrid} clueGrid
   */
  constructor(context, clueGrid) {
    const { editor, remedies, leaving } = context;
    this.#notice = new Notice(remedies);
    this.#offersNotice = new Notice(remedies);
    this.#editor = editor;
    this.#clueGrid = clueGrid;
    this.#latest = new LatestCall(leaving);
    const another = iconButton("redraw", say("row.another"), () =>
      this.#edit("remake", { reroll: [this.#row] }),
    );
    this.element = element(
      "section",
      { class: "row-panel", "aria-labelledby": this.#heading.id },
      element("div", { class: "line" }, this.#heading, this.#later, this.#earlier, another),
      this.#cellControls(),
      offerForRow(context, clueGrid),
      remarksInFull(clueGrid),
      form("", () => this.#word.value.trim() && this.#place({ word: this.#word.value }), this.#word),
      this.#notice.element,
      this.#offersNotice.element,
      this.#advice,
      this.#offers.element,
    );
    this.#offers.driveFrom(this.#word);
    this.#word.addEventListener("input", () => this.#offer());
    this.#word.addEventListener("keydown", (event) => event.key === "Escape" && this.#backToGrid());
    clueGrid.gridElement.addEventListener("keydown", (event) => this.#onGridKey(event));
    clueGrid.view.onChange((state, previous) => {
      if (cellInHand(state).row !== cellInHand(previous).row) this.#startAfresh();
      this.#draw();
    });
    server.addEventListener("back", () => this.#offer(), { signal: leaving });
    editor.watch(() => this.#draw(), leaving);
  }

  get #row() {
    return this.#clueGrid.row + 1;
  }

  get #inHand() {
    return { row: this.#row, cell: this.#clueGrid.cell + 1 };
  }

  get #cells() {
    return this.#clueGrid.view.state.board.rows[this.#clueGrid.row];
  }

  #cellControls() {
    this.#given.input.addEventListener("change", () =>
      this.#mark("give", { given: this.#given.input.checked }),
    );
    this.#numbered.input.addEventListener("change", () => {
      this.#mark("number", { number: this.#numbered.input.checked ? "auto" : "" });
    });
    this.#number.addEventListener("input", () => (this.#beingNumbered = this.#inHand));
    this.#number.addEventListener("blur", () => this.#applyNumber());
    this.#number.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#beingNumbered = null;
      if (event.key !== "Enter" && event.key !== "Escape") return;
      // Otherwise the key would go on to the grid.
      event.preventDefault();
      this.#clueGrid.view.focus();
      if (event.key === "Escape") this.#draw();
    });
    const number = field(say("row.number"), this.#number);
    number.firstElementChild?.classList.add("unseen");
    return element(
      "div",
      { class: "line cell-controls" },
      this.#cellName,
      this.#given.label,
      this.#numbered.label,
      number,
    );
  }

  /**
   * In the grid, Space gives a letter away, # numbers it, and a letter starts a word.
   * @param {KeyboardEvent} event
   */
  #onGridKey(event) {
    const { key, ctrlKey, metaKey } = event;
    const toggled = { " ": this.#given.input, "#": this.#numbered.input }[key];
    if (toggled) {
      event.preventDefault();
      toggled.click();
    } else if (/^\d$/.test(key)) {
      this.#number.select();
      this.#number.focus();
    } else if (/^(\p{L}|Dead|Process)$/u.test(key) && !ctrlKey && !metaKey) {
      this.#word.focus();
    }
  }

  #applyNumber() {
    const cell = this.#beingNumbered;
    this.#beingNumbered = null;
    if (cell) this.#mark("number", { ...cell, number: this.#number.value });
  }

  #backToGrid() {
    this.#startAfresh();
    this.#offer();
    this.#clueGrid.view.focus();
  }

  #startAfresh() {
    this.#word.value = "";
    this.#notice.clear();
  }

  /**
   * @param {string} name
   * @param {object} fields
   */
  #edit(name, fields) {
    return this.#notice.attempt(() => this.#editor.edit({ name, fields }));
  }

  /**
   * @param {string} name
   * @param {object} fields
   */
  async #mark(name, fields) {
    await this.#edit(name, { ...this.#inHand, ...fields });
    this.#draw();
  }

  /** @param {Offer} offer */
  #place({ word }) {
    const typed = this.#word.value;
    return this.#notice.attempt(async () => {
      await this.#editor.edit({ name: "place", fields: { row: this.#row, word } });
      if (typed && this.#word.value === typed) this.#backToGrid();
    });
  }

  /** @param {1 | -1} direction */
  #shift(direction) {
    const cell = this.#shiftTarget(direction);
    if (cell) this.#edit("shift", { row: this.#row, cell: this.#cells.indexOf(cell) + 1 });
  }

  /**
   * The nearest other cell with the secret's letter.
   * @param {1 | -1} direction
   */
  #shiftTarget(direction) {
    const cells = direction > 0 ? this.#cells : [...this.#cells].reverse();
    const at = cells.findIndex((cell) => cell.secret);
    return at < 0 ? undefined : cells.slice(at + 1).find((cell) => cell.answer === cells[at].answer);
  }

  #draw() {
    const cell = cellInHand(this.#clueGrid.view.state);
    const { kind, rowsSlide = false } = this.#editor.now.puzzle ?? {};
    const isAcrostic = kind?.form === "acrostic";
    setText(this.#heading, say("row.title", { row: this.#row }));
    const letter = series(this.#cells.filter((own) => own.secret).map((own) => own.answer));
    const wish = rowsSlide ? "row.type_word_with" : "row.type_word_in_place";
    this.#word.placeholder = letter ? say(wish, { letter }) : say("row.type_word");
    this.#earlier.hidden = this.#later.hidden = !rowsSlide;
    // Each cell of a double acrostic has its number in the quotation.
    this.#numbered.input.disabled = this.#number.disabled = isAcrostic;
    this.#earlier.ariaDisabled = String(!this.#shiftTarget(-1));
    this.#later.ariaDisabled = String(!this.#shiftTarget(1));
    setText(this.#cellName, cell.answer);
    this.#given.input.checked = cell.given !== "";
    this.#numbered.input.checked = cell.number !== null;
    if (!this.#beingNumbered) this.#number.value = String(cell.number ?? "");
    this.element.classList.toggle("right-to-left", this.#clueGrid.view.state.board.grid.rightToLeft);
    this.#offer();
  }

  async #offer() {
    const { words, now } = this.#editor;
    const fields = { row: this.#row, containing: this.#word.value.trim() };
    const asked = JSON.stringify([
      fields,
      words,
      now.puzzle?.answers,
      now.puzzle?.details.lang,
      now.puzzle?.kind,
      now.puzzle?.locked,
    ]);
    if (asked === this.#asked || !now.puzzle?.answers) return;
    this.#asked = asked;
    this.#offers.expire();
    this.#offersNotice.clear();
    try {
      const { offers } = await this.#latest.call("alternatives", { ...this.#editor.subject, ...fields });
      this.#offers.show(offers.map(withRefits));
      const state = offers.length > 0 ? "alternatives" : "no_alternatives";
      setText(
        this.#advice,
        fields.containing ? say("row.enter_places", { word: fields.containing }) : say(`row.${state}`),
      );
    } catch (error) {
      if (isStale(error)) return;
      this.#asked = "";
      this.#offers.show([]);
      setText(this.#advice, "");
      this.#offersNotice.fail(error);
    }
  }
}

/** @param {Offer & { refits: number }} offer */
function withRefits(offer) {
  return { ...offer, aside: offer.refits > 0 ? say("row.refits", { count: offer.refits }) : "" };
}
