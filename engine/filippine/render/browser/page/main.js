// The playable page: ties the grid to the clues, the buttons and the saved progress of `page.html`.

/** @import { Grid } from "../grid/board.js" */
/** @import { Action, State } from "../grid/state.js" */
/** @import { ProgressIds } from "./progress.js" */
import { check, outcome, revealLetter, revealRow, wrongCells, wrongRows } from "../grid/checking.js";
import { neverTakeFocus, setText } from "../grid/dom.js";
import { showKeyboard } from "../grid/keyboard.js";
import { firstOpenRow, nextRow, previousRow, selectRow } from "../grid/moving.js";
import { secretText, showSecret } from "../grid/secret.js";
import { cellInHand, lettersInRow, redo, start, startOver, undo } from "../grid/state.js";
import { GridView } from "../grid/view.js";
import { keepInView } from "./dock.js";
import { keepProgress } from "./progress.js";

/**
 * @typedef {"row" | "cell" | "number" | "given" | "secret" | "erase" | "next_row"} GridLabel
 * @typedef {"solved" | "full" | "flawed" | "wrong" | "none_wrong" | "wrong_rows" | "only_full_rows"} Message
 *
 * @typedef {object} Settings
 * @property {Grid} grid
 * @property {string[][]} wordBank The letters of each word, in the order of the page's list.
 * @property {ProgressIds} progressIds
 * @property {Record<GridLabel | Message, string>} labels
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const bytes = Uint8Array.from(atob(document.body.dataset.settings ?? ""), (byte) => byte.charCodeAt(0));
/** @type {Settings} */
const { grid, wordBank, progressIds, labels } = JSON.parse(new TextDecoder().decode(bytes));
const view = new GridView(byId("grid"), start(grid), labels);
const clues = [...byId("clues").querySelectorAll("li")];

/** @param {State} state */
function drawClues(state) {
  const { row } = cellInHand(state);
  setText(byId("row-in-hand"), String(row + 1));
  setText(byId("clue-in-hand"), grid.rows[row].clue);
  setText(byId("lengths-in-hand"), `(${grid.rows[row].lengths})`);
  for (const clue of clues) {
    clue.classList.toggle("in-hand", clue.value - 1 === row);
    clue.classList.toggle("done", !lettersInRow(state, clue.value - 1).includes(""));
  }
}

/**
 * Strikes out one word of the bank for each row that spells it.
 * @param {State} state
 */
function drawWordBank(state) {
  const unused = new Set(wordBank.keys());
  for (const row of grid.rows.keys()) {
    const word = lettersInRow(state, row).join(" ");
    unused.delete([...unused].find((at) => wordBank[at].join(" ") === word) ?? -1);
  }
  [...byId("word-bank").querySelectorAll("li")].forEach((item, at) => {
    item.classList.toggle("used", !unused.has(at));
  });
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
    solved: `${labels.solved} ${secretText(state)}`,
  };
  setText(byId("status"), messages[outcome(state)]);
  byId("status").dataset.outcome = outcome(state);
}

/** @param {State} state */
function draw(state) {
  drawClues(state);
  drawWordBank(state);
  drawStatus(state);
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
  return `${labels.row} ${row + 1}: ${lettersInRow(state, row).join("")}`;
}

function bindButtons() {
  bind(byId("previous-row"), previousRow);
  bind(byId("next-row"), nextRow);
  bind(byId("undo"), undo);
  bind(byId("redo"), redo);
  bind(byId("start-over"), startOver);
  bind(document.getElementById("check"), check, reportCheck);
  bind(document.getElementById("reveal-letter"), revealLetter);
  bind(document.getElementById("reveal-row"), revealRow, reportRow);
  for (const clue of clues) bind(clue, (state) => selectRow(state, clue.value - 1));
}

function offerPrinting() {
  /** @param {boolean} blank */
  const print = (blank) => {
    document.body.classList.toggle("blank", blank);
    window.print();
  };
  byId("print").addEventListener("click", () => print(false));
  byId("print-blank").addEventListener("click", () => print(true));
  // Phones send `afterprint` before they have drawn the sheet, so it stays blank until play goes on.
  view.onChange(() => document.body.classList.remove("blank"));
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

/** A letter goes into the grid wherever the focus is. */
function catchStrayLetters() {
  document.addEventListener("keydown", (event) => {
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (isLetter && !byId("grid").contains(document.activeElement)) view.focus();
  });
}

showSecret(byId("secret"), view);
// The studio tries a page out in a sandbox, where nothing is meant to be saved.
if (location.hash !== "#test-play") keepProgress(view, progressIds, byId("unsaved"));
view.onChange(draw);
view.apply(firstOpenRow);
bindButtons();
offerPrinting();
offerKeyboard();
catchStrayLetters();
keepInView(byId("berth"), byId("dock"), view);
view.focus();
