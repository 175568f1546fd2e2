// How a list was read: its table, what is in doubt, and the controls that correct it.

/** @import { RemedyHandler } from "../shell/messages.js" */
/** @import { List } from "../types.js" */
/** @import { ListEdits } from "./edits.js" */
/** @import { Table } from "./rows.js" */
import { element, setText } from "../grid.js";
import { TYPING_PAUSE_MILLISECONDS, afterPause, button, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { isStale, LatestCall } from "../shell/server.js";
import { formatName, say, series } from "../shell/i18n.js";
import { everydayOptions, rareOptions } from "./options.js";
import { EditedRows } from "./rows.js";
import { TableView } from "./table.js";

/**
 * @typedef {object} Listener
 * @property {(changes: Partial<List>) => void} onCorrect The list in view is to be read in another way.
 * @property {() => void} onEdit
 * @property {RemedyHandler} remedies
 *
 * @typedef {{ list: List, rows: EditedRows }} Shown
 */

const DOUBTS_SHOWN = 3;
const ROWS_WORTH_A_SEARCH = 30;
/** To count more at each key would hold up the typing. */
const ROWS_COUNTED_AT_ONCE = 5000;

export class ReadingView {
  #heading = element("h3", { dir: "auto" });
  #summary = element("p", { role: "status" });
  #search = textInput({ "aria-label": say("reading.find"), placeholder: say("reading.find") });
  #options = element("div", { class: "list-options" });
  #table = new TableView(() => this.#edited());
  #add = button(say("reading.add"), () => this.#addRow(), { kind: "quiet", icon: "add" });
  #advice = element("small");
  #stranded = new Notice();
  #rareOptions = element("div", { class: "list-options" });
  #more = element("details", {}, element("summary", {}, say("reading.more")), this.#rareOptions);
  #question;
  #findings;
  #notice;
  #latest;
  #summarizeSoon;
  #formats;
  #listener;
  /** @type {Shown | undefined} */
  #shown;

  /**
   * @param {readonly string[]} formats
   * @param {Listener} listener
   * @param {AbortSignal} leaving
   */
  constructor(formats, listener, leaving) {
    this.#formats = formats;
    this.#listener = listener;
    this.#latest = new LatestCall(leaving);
    this.#notice = new Notice(listener.remedies);
    this.#question = new Notice(listener.remedies);
    this.#question.element.classList.add("question");
    this.#question.element.tabIndex = -1;
    this.#summarizeSoon = afterPause(TYPING_PAUSE_MILLISECONDS, () => this.#summarize(), leaving);
    this.#search.addEventListener("input", () => this.#table.find(this.#search.value));
    const foot = element("div", { class: "line" }, this.#add, this.#advice);
    this.#findings = element("div", {}, this.#question.element, this.#table.element, foot);
    this.element = element(
      "section",
      { class: "reading" },
      element("div", { class: "line top" }, element("div", {}, this.#heading, this.#summary), this.#search),
      this.#options,
      this.#findings,
      this.#stranded.element,
      this.#notice.element,
      this.#more,
    );
  }

  /** The title that the list has, if any. */
  get title() {
    return this.#shown?.rows.title ?? "";
  }

  showNothing() {
    this.#latest.drop();
    this.#clear();
    this.#summary.replaceChildren(element("span", { class: "faint" }, say("reading.nothing")));
  }

  /**
   * @param {List} list
   * @param {ListEdits} edits
   */
  async show(list, edits) {
    this.element.ariaBusy = "true";
    const found = await this.#latest.call("list_table", { list }).catch((error) => error);
    if (isStale(found)) return;
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    const rows = found instanceof Error ? undefined : new EditedRows(found, edits);
    const earlier = this.#shown;
    this.#clear();
    this.#drawOptions(list, rows?.table);
    if (rows) this.#drawTable(list, rows, earlier);
    else this.#notice.fail(found);
    if (focused && focused !== document.activeElement) this.#refocus(focused);
  }

  /** Shows what the edits now make of the list. */
  refresh() {
    if (!this.#shown) return;
    const { list, rows } = this.#shown;
    const { question } = rows;
    this.#table.refresh();
    if (rows.table.rows.length > ROWS_COUNTED_AT_ONCE) this.#summarizeSoon();
    else this.#summarize();
    setText(this.#advice, advice(list, rows));
    this.#ask(rows);
    this.#showStrandedEdits(rows);
    // Most doubts follow from what the question is about.
    this.#notice.warn(question ? [] : [...rows.table.notes, ...rows.doubts.slice(0, DOUBTS_SHOWN)]);
  }

  /** @param {string} option */
  focusOn(option) {
    const control = this.element.querySelector(option === "columns" ? "th select" : `[name="${option}"]`);
    if (this.#more.contains(control)) this.#more.open = true;
    if (control instanceof HTMLElement) control.focus();
  }

  /** @returns {boolean} Whether there is one. */
  focusOnQuestion() {
    if (!this.#shown?.rows.question) return false;
    this.#question.element.querySelector("strong")?.append(` ${say("reading.answer_first")}`);
    // Not on a button, which a second Enter would press unread.
    this.#question.element.focus();
    return true;
  }

  #summarize() {
    if (this.#shown) this.#summary.replaceChildren(...summary(this.#shown.rows));
  }

  #clear() {
    this.#shown = undefined;
    this.element.ariaBusy = "false";
    this.#heading.textContent = say("reading.title");
    for (const part of [this.#summary, this.#options]) part.replaceChildren();
    for (const part of [this.#search, this.#findings, this.#more]) part.hidden = true;
    for (const notice of [this.#question, this.#stranded, this.#notice]) notice.clear();
  }

  /**
   * @param {List} list
   * @param {Table | undefined} table
   */
  #drawOptions(list, table) {
    const correct = this.#listener.onCorrect;
    if (list.text === undefined) this.#heading.textContent = list.name;
    this.#options.replaceChildren(...everydayOptions(list, table, correct));
    this.#rareOptions.replaceChildren(...rareOptions(list, this.#formats, correct));
    this.#more.hidden = false;
  }

  /**
   * @param {List} list
   * @param {EditedRows} rows
   * @param {Shown | undefined} earlier If that is the same list, the table stays where it was scrolled to.
   */
  #drawTable(list, rows, earlier) {
    const { table } = rows;
    this.#shown = { list, rows };
    this.#findings.hidden = false;
    this.#add.hidden = !table.isEditable;
    this.#search.hidden = table.rows.length < ROWS_WORTH_A_SEARCH;
    this.#table.show(rows, (roles) => this.#listener.onCorrect({ columns: roles.join(",") }));
    const isSame = earlier?.list.name === list.name && earlier.rows.table.sheet === table.sheet;
    if (!isSame || (this.#search.hidden && this.#search.value)) this.#showAllRows();
    this.refresh();
  }

  /** @param {Element} control One that had the focus, and has been drawn anew or is gone. */
  #refocus(control) {
    const name = control.getAttribute("name");
    if (name) this.focusOn(name);
    else if (this.#shown) this.#table.focus(0);
  }

  /** @param {EditedRows} rows */
  #ask(rows) {
    if (!rows.question) return this.#question.clear();
    const { message, confirmation } = rows.question;
    const confirm = () => {
      if (confirmation) return this.#listener.onCorrect(confirmation);
      rows.confirm();
      this.#edited();
      this.#table.focus(0);
    };
    const title = element("strong", {}, say("reading.question"));
    const yes = confirmation || rows.table.isEditable ? [button(say("reading.confirm"), confirm)] : [];
    this.#question.show("doubt", title, this.#question.viewOf(message), ...yes);
  }

  /** @param {EditedRows} rows */
  #showStrandedEdits(rows) {
    const edits = rows.strandedEdits;
    if (edits.length === 0) return this.#stranded.clear();
    const kept = edits.filter(({ isEntry }) => isEntry !== false).map(({ shown }) => shown ?? []);
    const settle = (/** @type {string[][]} */ added) => {
      rows.add(added);
      rows.forgetStrandedEdits();
      this.#edited();
      this.#add.focus();
    };
    const texts = edits.map(({ shown = [], isEntry }) => {
      const text = shown.filter(Boolean).join(" · ");
      return element("li", { dir: "auto" }, isEntry === false ? element("s", {}, text) : text);
    });
    const buttons = [
      ...(kept.length > 0 ? [button(say("reading.add_stranded"), () => settle(kept))] : []),
      button(say("reading.forget_stranded"), () => settle([])),
    ];
    this.#stranded.show(
      "doubt",
      element("p", {}, say("reading.stranded", { count: edits.length })),
      element("ul", {}, ...texts),
      element("div", { class: "line" }, ...buttons),
    );
  }

  #addRow() {
    this.#shown?.rows.add([[]]);
    this.#showAllRows();
    this.#edited();
    this.#table.focus(Infinity);
  }

  #showAllRows() {
    this.#table.find((this.#search.value = ""));
  }

  #edited() {
    this.refresh();
    this.#listener.onEdit();
  }
}

/** @param {EditedRows} rows */
function summary(rows) {
  const { all, table } = rows;
  const format = ` · ${formatName(table.format)}`;
  if (!table.isWhole)
    return [element("strong", {}, say("reading.first_rows", { count: all.length })), format];
  const words = new Set();
  const tally = { duplicate: 0, doubt: 0, dropped: 0 };
  for (const row of all) {
    const fate = rows.fateOf(row);
    if (fate === "dropped") tally.dropped++;
    if (rows.isInDoubt(row)) tally.doubt++;
    for (const word of fate === "entry" ? rows.wordsOf(row) : []) {
      if (words.has(word.toLowerCase())) tally.duplicate++;
      else words.add(word.toLowerCase());
    }
  }
  const found = Object.entries(tally).filter(([, count]) => count > 0);
  const others = found.map(([fate, count]) => say(`fate.${fate}`, { count }));
  const besides = others.length > 0 ? ` · ${series(others)}` : "";
  return [element("strong", {}, say("reading.words", { count: words.size })), format + besides];
}

/**
 * @param {List} list
 * @param {EditedRows} rows
 */
function advice(list, { table, areEdited }) {
  if (!table.isEditable) return say(table.isWhole ? "reading.dictionary" : "reading.long");
  if (!areEdited) return say("reading.advice");
  return say(list.text === undefined ? "reading.edited_file" : "reading.edited_text", { name: list.name });
}
