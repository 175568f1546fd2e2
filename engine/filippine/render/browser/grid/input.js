// Turns the browser's key and text events into actions.
//
// Letters are taken from text events, since phones, dictation and dead keys send no usable key event.

/** @import { Action, State } from "./state.js" */
import { moveAlong, moveDown, nextRow, previousRow, rowEnd, rowStart } from "./moving.js";
import { redo, undo } from "./state.js";
import { backspace, erase, type } from "./typing.js";

/** @type {Record<string, Action | undefined>} */
const KEYS = {
  ArrowLeft: (state) => moveAlong(state, state.board.grid.rightToLeft ? 1 : -1),
  ArrowRight: (state) => moveAlong(state, state.board.grid.rightToLeft ? -1 : 1),
  ArrowUp: (state) => moveDown(state, -1),
  ArrowDown: (state) => moveDown(state, 1),
  Home: rowStart,
  End: rowEnd,
  Enter: nextRow,
  Backspace: backspace,
  Delete: erase,
};

/** @type {Record<string, Action | undefined>} */
const EDITS = {
  deleteContentBackward: backspace,
  deleteWordBackward: backspace,
  deleteContentForward: erase,
  deleteByCut: erase,
  insertLineBreak: nextRow,
  historyUndo: undo,
  historyRedo: redo,
};

export class Input {
  #apply;
  /**
   * A keyboard that composes sends the whole word again at each key, so it is typed anew from this state.
   * @type {State | null}
   */
  #beforeComposing = null;

  /**
   * @param {HTMLElement} root Holds the text fields.
   * @param {() => State} current
   * @param {(action: Action) => void} apply
   */
  constructor(root, current, apply) {
    this.#apply = apply;
    root.addEventListener("keydown", (event) => this.#perform(event, actionOfKey(event)));
    root.addEventListener("beforeinput", (event) => this.#perform(event, EDITS[event.inputType]));
    root.addEventListener("input", (event) => this.#onInput(/** @type {InputEvent} */ (event)));
    root.addEventListener("paste", (event) => {
      this.#perform(event, (state) => type(state, event.clipboardData?.getData("text") ?? ""));
    });
    root.addEventListener("compositionstart", () => (this.#beforeComposing = current()));
    root.addEventListener("compositionupdate", (event) => this.#compose(this.#beforeComposing, event.data));
    root.addEventListener("compositionend", (event) => {
      const before = this.#beforeComposing;
      this.#beforeComposing = null;
      this.#compose(before, event.data);
    });
  }

  /** Meanwhile, moving the focus or changing the field's text would break the word off. */
  get isComposing() {
    return this.#beforeComposing !== null;
  }

  /** Keeps the word as far as it has been composed, and ignores what the keyboard still says of it. */
  stopComposing() {
    this.#beforeComposing = null;
  }

  /**
   * @param {Event} event
   * @param {Action | undefined} action
   */
  #perform(event, action) {
    if (!action || this.isComposing) return;
    event.preventDefault();
    this.#apply(action);
  }

  /** @param {InputEvent} event */
  #onInput({ inputType = "", data, target }) {
    if (this.isComposing) return;
    // Firefox reports a composed word once more after its end, and Android a deletion that was handled.
    const isHandled = inputType.includes("Composition") || inputType.startsWith("delete");
    const text = isHandled ? "" : (data ?? /** @type {HTMLInputElement} */ (target).value);
    this.#apply((state) => type(state, text));
  }

  /**
   * @param {State | null} before
   * @param {string} text
   */
  #compose(before, text) {
    if (before) this.#apply(() => type(before, text));
  }
}

/** @param {KeyboardEvent} event */
function actionOfKey(event) {
  if (event.altKey || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) return actionOfShortcut(event);
  return event.key === "Enter" && event.shiftKey ? previousRow : KEYS[event.key];
}

/** @param {KeyboardEvent} event */
function actionOfShortcut({ key, code, shiftKey }) {
  // A Greek or Hebrew keyboard has no Z, so there the position of the key counts.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? redo : undo;
  return letter === "Y" ? redo : undefined;
}
