// The grid on a screen. It draws a state, and applies the actions of keys, taps and its host.

/** @import { SecretLabels } from "./secret.js" */
/** @import { Action, State } from "./state.js" */
import { element, neverTakeFocus } from "./dom.js";
import { Input } from "./input.js";
import { selectRow } from "./moving.js";
import { RowView } from "./rows.js";
import { SecretsView } from "./secret.js";
import { afresh, cellInHand, select } from "./state.js";

/** @typedef {(state: State, previous: State) => void} Listener */

export class GridView {
  #root;
  #labels;
  #state;
  #input;
  #readOnly;
  #secretsRoot;
  /** @type {SecretsView | undefined} */
  #secrets;
  #scroller = element("div", { class: "scroller" });
  #inputMode = "text";
  /** @type {RowView[]} */
  #rows = [];
  /** @type {Listener[]} */
  #listeners = [];

  /**
   * @param {HTMLElement} root Its content is replaced, and its width decides the size of the cells.
   * @param {State} state
   * @param {SecretLabels} labels
   * @param {object} options
   * @param {boolean} [options.readOnly] Keys then move the cursor and no more.
   * @param {HTMLElement} [options.secrets] Where the bars of the secrets go, if they are wanted.
   */
  constructor(root, state, labels, { readOnly = false, secrets } = {}) {
    this.#secretsRoot = secrets;
    this.#readOnly = readOnly;
    this.#root = root;
    this.#labels = labels;
    this.#state = state;
    this.#input = new Input(
      secrets ? [this.#scroller, secrets] : [this.#scroller],
      () => this.#state,
      (action) => this.#change(readOnly ? onlyMoving(action) : action),
      (box, direction) => this.#secrets?.boxBelow(box, direction) ?? box,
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

  /**
   * Takes a key that was pressed elsewhere. A letter finds its own way, once the focus is here.
   * @param {KeyboardEvent} event
   */
  press(event) {
    this.focus();
    this.#input.press(event);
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
    const { field } = this.#inHand;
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
    if (this.#state.box === null && word.offsetWidth <= room) word.scrollIntoView(nearest);
    this.#inHand.box.scrollIntoView(nearest);
  }

  get hasFocus() {
    return [this.#scroller, this.#secretsRoot].some((root) => root?.contains(document.activeElement));
  }

  /** Those of the rows, and then those of the bar of numbers. */
  get #cells() {
    return [...this.#rows.flatMap((row) => row.cells), ...(this.#secrets?.boxes ?? [])];
  }

  get #inHand() {
    const { board, box, cursor } = this.#state;
    return this.#cells[box === null ? cursor : board.cells.length + box];
  }

  /** @param {Action} action */
  #change(action) {
    const previous = this.#state;
    const hadFocus = this.hasFocus;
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
    this.#secrets = this.#secretsRoot && new SecretsView(board, this.#labels, this.#readOnly);
    this.#rows.forEach(({ label, cells }, row) => {
      this.#onChoice(label, (state) => selectRow(state, row));
      for (const { field, cell } of cells) this.#onChoice(field, (state) => select(state, cell.place));
    });
    for (const [target, action] of this.#secrets?.clicks ?? []) this.#onChoice(target, action);
    for (const { field } of this.#cells) {
      field.inputMode = this.#inputMode;
      field.readOnly = this.#readOnly;
    }
    const { rightToLeft, vertical } = board.grid;
    const columns = vertical ? board.rows.length : Math.max(...board.cells.map((cell) => cell.column)) + 1;
    this.#root.dir = rightToLeft ? "rtl" : "ltr";
    this.#root.classList.toggle("vertical", vertical);
    this.#root.classList.toggle(
      "numbered",
      board.cells.some((cell) => cell.number !== null),
    );
    this.#root.style.setProperty("--columns", String(columns));
    this.#secretsRoot?.replaceChildren(...(this.#secrets?.elements ?? []));
    this.#scroller.replaceChildren(element("div", { class: "rows" }, ...this.#rows.map((row) => row.line)));
  }

  /**
   * Acts when the button is let go, so that nothing scrolls away from under the pointer.
   * The Tab key and screen readers move the focus without a click.
   * @param {HTMLElement} target
   * @param {Action} action
   */
  #onChoice(target, action) {
    neverTakeFocus(target);
    target.addEventListener("click", () => {
      this.apply(action);
      this.focus();
      this.showCursor();
    });
    target.addEventListener("focus", () => {
      if (target !== this.#inHand.field) this.apply(action);
    });
  }

  #draw() {
    for (const row of this.#rows) row.draw(this.#state);
    this.#secrets?.draw(this.#state);
    if (this.#input.isComposing) return;
    for (const { field, cell } of this.#cells) {
      if (field.value !== this.#state.letters[cell.place]) field.value = this.#state.letters[cell.place];
    }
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
    return next.letters === state.letters ? afresh(next) : state;
  };
}
