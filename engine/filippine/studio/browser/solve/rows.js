// A line of fields for each row of a paper puzzle, and always an empty one at the end.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { PuzzleEditor } from "../puzzle/editor.js" */
/** @import { Notice } from "../shell/notice.js" */
/** @import { PaperRow } from "../types.js" */
import { element } from "../grid.js";
import { iconButton, textInput } from "../shell/controls.js";
import { messageView } from "../shell/messages.js";
import { say } from "../shell/i18n.js";

const FIELDS = /** @type {const} */ (["length", "secret", "cells", "clue"]);
// A puzzle has at least one cell, so this row stands for none.
const BLANK_ROW = { length: "1", secret: "", cells: "", clue: "" };

class RowFields {
  id = crypto.randomUUID();
  /**
   * What the solver has filled in moves along with its row.
   * @type {string[]}
   */
  letters = [];
  inputs = FIELDS.map((name) => textInput({ name, spellcheck: String(name === "clue") }));
  number = element("b", { "aria-hidden": "true" });
  error = element("div", { class: "error", role: "status" });
  element = element("li", {}, this.number, ...this.inputs);

  /** @returns {PaperRow} */
  get row() {
    const [length, secret, cells, clue] = this.inputs.map((input) => input.value);
    return { length, secret, cells, clue };
  }

  get isEmpty() {
    return this.inputs.every((input) => input.value.trim() === "");
  }
}

export class PaperRows {
  #list = element("ol");
  /** @type {RowFields[]} */
  #lines = [];
  #editor;
  #notice;
  #sent = Promise.resolve(true);

  /**
   * @param {TabContext} context
   * @param {Notice} notice
   */
  constructor({ editor, leaving }, notice) {
    this.#editor = editor;
    this.#notice = notice;
    const headings = ["", ...FIELDS.map((name) => say(`enter.${name}`))].map((text) =>
      element("span", {}, text),
    );
    const top = element("div", { class: "headings", "aria-hidden": "true" }, ...headings);
    this.element = element("div", { class: "paper-rows" }, top, this.#list);
    let drawn = "";
    editor.watch(() => {
      const rows = JSON.stringify([savedRows(editor), editor.now.puzzle?.letters]);
      if (rows !== drawn && !(drawn && editor.isTypedIn("rows"))) this.#fill(savedRows(editor));
      drawn = rows;
    }, leaving);
  }

  /** Whether all rows could be read. If not, the first that could not gets the focus. */
  async checked() {
    const isSent = await this.#sent;
    const bad = this.#lines.find((line) => line.error.hasChildNodes());
    bad?.inputs[0].focus();
    return isSent && !bad;
  }

  /** @param {readonly PaperRow[]} rows */
  #fill(rows) {
    while (this.#lines.length <= rows.length) this.#add();
    for (const line of this.#lines.splice(rows.length + 1)) line.element.remove();
    const { paperRows = [], letters = [] } = this.#editor.now.puzzle ?? {};
    this.#lines.forEach((line, at) => {
      FIELDS.forEach((name, column) => (line.inputs[column].value = rows[at]?.[name] ?? ""));
      line.letters = paperRows[at]?.heldLetters ?? letters[at] ?? [];
    });
    this.#sent = Promise.resolve(true);
    this.#showFaults(this.#lines);
    this.#label();
  }

  /** @param {number} at */
  #add(at = this.#lines.length) {
    const line = new RowFields();
    const remove = iconButton("trash", "", () => this.#remove(line));
    // Tab goes from a clue straight to the next row. Emptying a row's fields takes it out too.
    remove.tabIndex = -1;
    line.element.append(remove, line.error);
    line.inputs.forEach((input, column) => {
      input.addEventListener("input", () => this.#send(`${line.id} ${input.name}`));
      input.addEventListener("keydown", (event) => this.#onKey(event, line, column));
    });
    this.#list.insertBefore(line.element, this.#lines[at]?.element ?? null);
    this.#lines.splice(at, 0, line);
  }

  /** @param {RowFields} line */
  #remove(line) {
    const at = this.#lines.indexOf(line);
    if (at === this.#lines.length - 1) return;
    this.#lines.splice(at, 1);
    line.element.remove();
    this.#lines[at].inputs[0].focus();
    this.#send(`${line.id} removed`);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {RowFields} line
   * @param {number} column
   */
  #onKey({ key, ctrlKey, metaKey }, line, column) {
    const at = this.#lines.indexOf(line);
    if (key === "Enter" && (ctrlKey || metaKey)) {
      this.#add(at + 1);
      this.#label();
    }
    const targets = {
      Enter: this.#lines[at + 1]?.inputs[0],
      ArrowDown: this.#lines[at + 1]?.inputs[column],
      ArrowUp: this.#lines[at - 1]?.inputs[column],
    };
    targets[/** @type {keyof typeof targets} */ (key)]?.focus();
  }

  #label() {
    this.#lines.forEach(({ number, inputs, element }, at) => {
      const row = say("row.title", { row: at + 1 });
      number.textContent = String(at + 1);
      inputs.forEach((input, column) => {
        input.ariaLabel = `${row}: ${say(`enter.${FIELDS[column]}`)}`;
        input.placeholder = at === 0 ? say(`enter.example.${FIELDS[column]}`) : "";
        input.toggleAttribute("data-first", column === 0 && at === this.#lines.length - 1);
      });
      element.querySelector("button")?.setAttribute("aria-label", say("home.delete", { name: row }));
    });
  }

  /** @param {string} step Successive changes with the same step undo as one. */
  #send(step) {
    if (!this.#lines.at(-1)?.isEmpty) this.#add();
    this.#label();
    const lines = this.#lines.filter((line) => !line.isEmpty);
    const rows = lines.length > 0 ? lines.map((line) => line.row) : [BLANK_ROW];
    const fields = { rows, letters: lines.map((line) => line.letters) };
    const edit = { name: "transcribe", fields, source: `rows ${step}` };
    this.#sent = this.#editor.edit(edit).then(
      () => {
        if (!this.#editor.isWaitingFor("rows")) this.#showFaults(lines);
        return true;
      },
      (error) => {
        this.#notice.fail(error);
        return false;
      },
    );
  }

  /** @param {RowFields[]} lines One for each row of the puzzle. */
  #showFaults(lines) {
    const { paperRows = [], phraseIsWaiting } = this.#editor.now.puzzle ?? {};
    for (const line of this.#lines) {
      const fault = paperRows[lines.indexOf(line)]?.fault;
      line.error.replaceChildren(...(fault ? [messageView(fault)] : []));
    }
    if (phraseIsWaiting) this.#notice.show("doubt", say("enter.phrase_waits"));
    else this.#notice.clear();
  }
}

/**
 * The one blank cell that a new puzzle starts with is no row of the user's.
 * @param {PuzzleEditor} editor
 */
function savedRows({ now }) {
  const rows = now.puzzle?.paperRows ?? [];
  return rows.length === 1 && FIELDS.every((name) => rows[0][name] === BLANK_ROW[name]) ? [] : rows;
}
