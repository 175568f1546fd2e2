// The grid on a screen. It draws a state, and applies the actions of keys, taps and its host.

/** @import { Labels } from "./rows.js" */
/** @import { Action, State } from "./state.js" */
import { element, neverTakeFocus } from "./dom.js";
import { Input } from "./input.js";
import { selectRow } from "./moving.js";
import { RowView } from "./rows.js";
import { cellInHand, select } from "./state.js";

/** @typedef {(state: State, previous: State) => void} Listener */

export class GridView {
  #root;
  #labels;
  #state;
  #input;
  #readOnly;
  #scroller = element("div", { class: "scroller" });
  #inputMode = "text";
  /** @type {RowView[]} */
  #rows = [];
  /** @type {Listener[]} */
  #listeners = [];

  /**
   * @param {HTMLElement} root Its content is replaced, and its width decides the size of the cells.
   * @param {State} state
   * @param {Labels} labels
   * @param {{ readOnly?: boolean }} options In a grid that is read only, keys move the cursor and no more.
   */
  constructor(root, state, labels, { readOnly = false } = {}) {
    this.#readOnly = readOnly;
    this.#root = root;
    this.#labels = labels;
    this.#state = state;
    this.#input = new Input(
      this.#scroller,
      () => this.#state,
      (action) => this.#change(readOnly ? onlyMoving(action) : action),
    );
    root.classList.add("filippine-grid");
    root.replaceChildren(this.#scroller);
    this.#build();
    this.#draw();
    this.#scroller.addEventListener("scroll", () => this.#hintAtHiddenColumns());
    new ResizeObserver(() => this.#hintAtHiddenColumns()).observe(this.#scroller);
  }

  get state() {
    return this.#state;
  }

  /**
   * Goes on to the state that the action gives, which may be that of another grid.
   * @param {Action} action
   */
  apply(action) {
    if (this.#input.isComposing) {
      this.#input.stopComposing();
      // Only losing the focus makes a keyboard let go of its word.
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
      this.focus();
    }
    this.#change(action);
  }

  /** @param {Listener} listener Is called after each change, be it only of the cursor. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {ReadonlyMap<number, string>} messages By row, counted from 0. Other rows lose theirs. */
  showTrouble(messages) {
    this.#rows.forEach((row, at) => row.showTrouble(messages.get(at) ?? ""));
  }

  /** @param {boolean} wanted Whether a phone brings up its own keyboard. */
  useDeviceKeyboard(wanted) {
    this.#inputMode = wanted ? "text" : "none";
    for (const { field } of this.#cells) field.inputMode = this.#inputMode;
  }

  focus() {
    const { field } = this.#cells[this.#state.cursor];
    field.focus({ preventScroll: true });
    // Otherwise a keyboard that composes would take the letter there for the start of its word.
    field.setSelectionRange(0, field.value.length);
  }

  /** Scrolls no further than it must. A host with bars over the grid sets `--covered-below` to their height. */
  showCursor() {
    /** @type {ScrollIntoViewOptions} */
    const nearest = { block: "nearest", inline: "nearest" };
    const { word, label } = this.#rows[cellInHand(this.#state).row];
    const room = this.#scroller.clientWidth / (window.visualViewport?.scale ?? 1) - label.offsetWidth;
    if (word.offsetWidth <= room) word.scrollIntoView(nearest);
    this.#cells[this.#state.cursor].box.scrollIntoView(nearest);
  }

  get #cells() {
    return this.#rows.flatMap((row) => row.cells);
  }

  /** @param {Action} action */
  #change(action) {
    const previous = this.#state;
    const hadFocus = this.#scroller.contains(document.activeElement);
    this.#state = action(previous);
    if (this.#state.board !== previous.board) this.#build();
    this.#draw();
    if (hadFocus && !this.#input.isComposing) this.focus();
    if (this.#state === previous) return;
    for (const listener of this.#listeners) listener(this.#state, previous);
    if (hadFocus) this.showCursor();
  }

  #build() {
    const { board } = this.#state;
    this.#rows = board.rows.map((_, row) => new RowView(board, row, this.#labels));
    this.#rows.forEach(({ label }, row) => this.#onClick(label, (state) => selectRow(state, row)));
    this.#cells.forEach(({ field }, place) => {
      field.inputMode = this.#inputMode;
      field.readOnly = this.#readOnly;
      this.#onClick(field, (state) => select(state, place));
      // A screen reader moves the focus without a click.
      field.addEventListener("focus", () => {
        if (place !== this.#state.cursor) this.apply((state) => select(state, place));
      });
    });
    this.#root.dir = board.grid.rightToLeft ? "rtl" : "ltr";
    this.#root.style.setProperty(
      "--columns",
      String(Math.max(...board.cells.map((cell) => cell.column)) + 1),
    );
    this.#scroller.replaceChildren(element("div", { class: "rows" }, ...this.#rows.map((row) => row.line)));
  }

  /**
   * Acts when the button is let go, so that nothing scrolls away from under the pointer.
   * @param {HTMLElement} target
   * @param {Action} action
   */
  #onClick(target, action) {
    neverTakeFocus(target);
    target.addEventListener("click", () => {
      this.apply(action);
      this.focus();
      this.showCursor();
    });
  }

  #draw() {
    for (const row of this.#rows) row.draw(this.#state);
    if (this.#input.isComposing) return;
    this.#cells.forEach(({ field }, place) => {
      if (field.value !== this.#state.letters[place]) field.value = this.#state.letters[place];
    });
  }

  #hintAtHiddenColumns() {
    const { scrollLeft, scrollWidth, clientWidth } = this.#scroller;
    const before = Math.abs(scrollLeft);
    this.#root.classList.toggle("more-before", before > 1);
    this.#root.classList.toggle("more-after", scrollWidth - clientWidth - before > 1);
  }
}

/**
 * @param {Action} action
 * @returns {Action}
 */
function onlyMoving(action) {
  return (state) => {
    const next = action(state);
    return next.letters === state.letters ? select(state, next.cursor) : state;
  };
}
