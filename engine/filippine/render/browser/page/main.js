// The playable page: ties the grid to the clues, the buttons and the saved progress of `page.html`.

/** @import { Grid } from "../grid/board.js" */
/** @import { Action, State } from "../grid/state.js" */
/** @import { ProgressIds } from "./progress.js" */
import { check, outcome, revealLetter, revealRow, wrongCells, wrongRows } from "../grid/checking.js";
import { neverTakeFocus, setText } from "../grid/dom.js";
import { showKeyboard } from "../grid/keyboard.js";
import { firstOpenRow, nextRow, previousRow, selectRow, switchPlace } from "../grid/moving.js";
import { secretText } from "../grid/secret.js";
import { cellInHand, lettersInRow, redo, sameLetters, start, startOver, undo } from "../grid/state.js";
import { GridView } from "../grid/view.js";
import { keepInView } from "./dock.js";
import { keepProgress } from "./progress.js";
import { placeWord, spells, usedWords } from "./word-bank.js";

/**
 * @typedef {"row" | "cell" | "number" | "given" | "secret" | "erase" | "next_row"} GridLabel
 * @typedef {"solved" | "full" | "flawed" | "wrong" | "none_wrong" | "wrong_rows" | "only_full_rows"} Message
 *
 * @typedef {object} Settings
 * @property {Grid} grid
 * @property {string[][]} wordBank The letters of each word, in the order of the page's list.
 * @property {ProgressIds} progressIds
 * @property {Record<GridLabel | Message | "no_fit" | "erase_all", string>} labels
 * @property {string[]} titles One for each secret.
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const bytes = Uint8Array.from(atob(document.body.dataset.settings ?? ""), (byte) => byte.charCodeAt(0));
/** @type {Settings} */
const { grid, wordBank, progressIds, labels, titles } = JSON.parse(new TextDecoder().decode(bytes));
const view = new GridView(byId("grid"), start(grid), { ...labels, titles }, { secrets: byId("secret") });
const clues = [...byId("clues").querySelectorAll("li")];
const bankButtons = [...byId("word-bank").querySelectorAll("button")];

/** @param {State} state */
function drawClues(state) {
  const { row } = cellInHand(state);
  setText(byId("row-in-hand"), grid.rows[row].label);
  setText(byId("clue-in-hand"), grid.rows[row].clue);
  setText(byId("lengths-in-hand"), `(${grid.rows[row].lengths})`);
  for (const clue of clues) {
    clue.classList.toggle("in-hand", clue.value - 1 === row);
    clue.classList.toggle("done", !lettersInRow(state, clue.value - 1).includes(""));
  }
}

/** @param {State} state */
function drawWordBank(state) {
  const used = usedWords(state, wordBank);
  bankButtons.forEach((button, at) => button.classList.toggle("used", used.has(at)));
}

/**
 * @param {State} state
 * @param {string} news What a button has to report. That the puzzle is solved goes first.
 */
function drawStatus(state, news = "") {
  const messages = {
    open: news,
    full: news || labels.full,
    flawed: news || labels.flawed,
    solved: `${labels.solved} ${grid.secrets.map((secret) => secretText(state, secret)).join(" — ")}`,
  };
  setText(byId("status"), messages[outcome(state)]);
  byId("status").dataset.outcome = outcome(state);
}

/** @param {State} state */
function draw(state) {
  drawClues(state);
  drawWordBank(state);
  drawStatus(state);
  byId("switch-place").setAttribute("aria-pressed", String(state.box !== null));
  byId("undo").setAttribute("aria-disabled", String(state.past.length === 0));
  byId("redo").setAttribute("aria-disabled", String(state.future.length === 0));
}

/**
 * Typing goes on in the grid after any button.
 * @param {HTMLElement | null} button Null if this page does not have it.
 * @param {Action} action
 * @param {(state: State) => string} [report]
 */
function bind(button, action, report) {
  if (!button) return;
  neverTakeFocus(button);
  button.addEventListener("click", () => {
    view.apply(action);
    drawStatus(view.state, report?.(view.state));
    view.focus();
    view.showCursor();
  });
}

/** @param {State} state */
function reportCheck(state) {
  if (grid.hashes) {
    const unchecked = state.letters.includes("") ? ` ${labels.only_full_rows}` : "";
    return `${labels.wrong_rows}: ${wrongRows(state).length}/${grid.rows.length}.${unchecked}`;
  }
  const count = wrongCells(state).length;
  return count > 0 ? `${labels.wrong}: ${count}` : labels.none_wrong;
}

/** @param {State} state */
function reportRow(state) {
  const { row } = cellInHand(state);
  return `${labels.row} ${grid.rows[row].label}: ${lettersInRow(state, row).join("")}`;
}

function bindButtons() {
  bind(byId("previous-row"), previousRow);
  bind(byId("next-row"), nextRow);
  bind(byId("switch-place"), switchPlace);
  bind(byId("undo"), undo);
  bind(byId("redo"), redo);
  bind(byId("start-over"), startOverIfSure);
  bind(document.getElementById("check"), check, reportCheck);
  bind(document.getElementById("reveal-letter"), revealLetter);
  bind(document.getElementById("reveal-row"), revealRow, reportRow);
  for (const clue of clues) bind(clue, (state) => selectRow(state, clue.value - 1));
  wordBank.forEach((word, at) => {
    /** @param {State} state */
    const report = (state) => (spells(state, cellInHand(state).row, word) ? "" : labels.no_fit);
    bind(bankButtons[at], (state) => placeWord(state, word), report);
  });
}

/**
 * Asks first, unless there is nothing to lose.
 * @type {Action}
 */
function startOverIfSure(state) {
  const emptied = startOver(state);
  return sameLetters(emptied.letters, state.letters) || confirm(labels.erase_all) ? emptied : state;
}

function offerPrinting() {
  let isBlank = false;
  /** @param {boolean} blank */
  const print = (blank) => {
    isBlank = blank;
    document.body.classList.toggle("blank", blank);
    window.print();
  };
  byId("print").addEventListener("click", () => print(false));
  byId("print-blank").addEventListener("click", () => print(true));
  // Phones send `afterprint` before they have drawn the sheet, so it stays blank until the next one is begun.
  window.addEventListener("afterprint", () => (isBlank = false));
  window.addEventListener("beforeprint", () => document.body.classList.toggle("blank", isBlank));
}

/** A touch screen gets our keyboard if there is one for the script, and a button for the device's own. */
function offerKeyboard() {
  const button = byId("device-keyboard");
  if (grid.keyboard.length === 0 || !matchMedia("(pointer: coarse)").matches) return;
  /** @param {boolean} wanted */
  const useDeviceKeyboard = (wanted) => {
    view.useDeviceKeyboard(wanted);
    byId("keyboard").hidden = wanted;
    button.setAttribute("aria-pressed", String(wanted));
  };
  showKeyboard(byId("keyboard"), view, labels);
  useDeviceKeyboard(false);
  button.hidden = false;
  button.addEventListener("click", () => {
    useDeviceKeyboard(!byId("keyboard").hidden);
    // A phone looks at the kind of keyboard only when a field gains the focus.
    button.focus();
    view.focus();
  });
}

/** Typing goes on in the grid wherever the focus is. Only a button or a link keeps its Enter. */
function catchStrayKeys() {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut = event.ctrlKey || event.metaKey;
    const isForGrid = isShortcut ? /^[yz]$/i.test(key) : /^(\p{L}|Enter|Backspace|Delete)$/u.test(key);
    const presses = key === "Enter" && target instanceof Element && target.matches("a, button");
    if (isForGrid && !presses && !view.hasFocus) view.press(event);
  });
}

// The studio tries a page out in a sandbox, where nothing is meant to be saved.
if (location.hash !== "#test-play") keepProgress(view, progressIds, byId("unsaved"));
view.onChange(draw);
view.apply(firstOpenRow);
bindButtons();
offerPrinting();
offerKeyboard();
catchStrayKeys();
keepInView(byId("berth"), byId("dock"), view);
view.focus();
