// Turns the browser's key and text events into actions.
//
// Letters are taken from text events, since phones, dictation and dead keys send no usable key event.

/** @import { Action, State } from "./state.js" */
import { isForComposing } from "./dom.js";
import { lineEnd, lineStart, moveAcross, moveAlong, nextWord, previousWord } from "./moving.js";
import { redo, selectBox, undo } from "./state.js";
import { backspace, erase, type } from "./typing.js";

/** @typedef {(box: number, direction: 1 | -1) => number} BoxBelow */

/** @type {Record<string, Action | undefined>} */
const KEYS = {
  Home: lineStart,
  End: lineEnd,
  Enter: nextWord,
  Backspace: backspace,
  Delete: erase,
};

/** @type {Record<string, Action | undefined>} */
const EDITS = {
  deleteContentBackward: backspace,
  deleteWordBackward: backspace,
  deleteContentForward: erase,
  deleteByCut: erase,
  insertLineBreak: nextWord,
  historyUndo: undo,
  historyRedo: redo,
};

export class Input {
  #apply;
  #boxBelow;
  /**
   * A keyboard that composes sends the whole word again at each key, so it is typed anew from this state.
   * @type {State | null}
   */
  #beforeComposing = null;

  /**
   * @param {HTMLElement[]} roots They hold the text fields.
   * @param {() => State} current
   * @param {(action: Action) => void} apply
   * @param {BoxBelow} boxBelow
   */
  constructor(roots, current, apply, boxBelow) {
    this.#apply = apply;
    this.#boxBelow = boxBelow;
    for (const root of roots) this.#listen(root, current);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#perform(event, actionOfKey(event, this.#boxBelow));
  }

  /**
   * @param {HTMLElement} root
   * @param {() => State} current
   */
  #listen(root, current) {
    root.addEventListener("keydown", (event) => this.press(event));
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

/**
 * @param {KeyboardEvent} event
 * @param {BoxBelow} boxBelow
 */
function actionOfKey(event, boxBelow) {
  if (event.altKey || isForComposing(event)) return undefined;
  if (event.ctrlKey || event.metaKey) return actionOfShortcut(event);
  if (event.key.startsWith("Arrow")) return actionOfArrow(event.key, boxBelow);
  return event.key === "Enter" && event.shiftKey ? previousWord : KEYS[event.key];
}

/**
 * An arrow moves the way it points, whichever way the words run.
 * @param {string} key
 * @param {BoxBelow} boxBelow
 * @returns {Action}
 */
function actionOfArrow(key, boxBelow) {
  return (state) => {
    const { rightToLeft, vertical } = state.board.grid;
    const isUpOrDown = key === "ArrowUp" || key === "ArrowDown";
    const direction = key === "ArrowDown" || key === (rightToLeft ? "ArrowLeft" : "ArrowRight") ? 1 : -1;
    if (state.box === null) return (isUpOrDown === vertical ? moveAlong : moveAcross)(state, direction);
    return isUpOrDown ? selectBox(state, boxBelow(state.box, direction)) : moveAlong(state, direction);
  };
}

/** @param {KeyboardEvent} event */
function actionOfShortcut({ key, code, shiftKey }) {
  // A Greek or Hebrew keyboard has no Z, so there the position of the key counts.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? redo : undo;
  return letter === "Y" ? redo : undefined;
}
