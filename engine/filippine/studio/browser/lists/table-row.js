// One row of a list's table: its number or what it was taken for, its cells, and its buttons.

/** @import { EditedRows, ReadRow } from "./rows.js" */
import { element, setText } from "../grid.js";
import { iconButton, textInput } from "../shell/controls.js";
import { say } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { NUMBER } from "./columns.js";

export class RowView {
  #status = element("span");
  #rows;
  #number;
  #columns;
  #inputs;
  #toggle;
  #restore;

  /**
   * @param {EditedRows} rows
   * @param {ReadRow} row
   * @param {number} number
   * @param {readonly number[]} columns
   * @param {() => void} onEdit
   */
  constructor(rows, row, number, columns, onEdit) {
    this.row = row;
    this.#rows = rows;
    this.#number = number;
    this.#columns = columns;
    this.#inputs = columns.map((column) => this.#input(column, onEdit));
    this.#toggle = iconButton("trash", "", () => {
      rows.toggle(row);
      onEdit();
    });
    this.#restore = iconButton("undo", say("reading.restore", { row: number }), () => {
      rows.restore(row);
      this.#toggle.focus();
      onEdit();
    });
    const buttons = rows.table.isEditable ? [this.#restore, this.#toggle] : [];
    /** @type {HTMLElement[]} */
    this.controls = [...this.#inputs, ...buttons];
    this.element = element(
      "tr",
      { "aria-rowindex": String(number + 1) },
      element("th", { scope: "row" }, this.#status),
      ...this.#inputs.map((input) => element("td", {}, input)),
      element("td", { class: "actions" }, ...buttons),
    );
    this.refresh();
  }

  /** @param {number} at Which of its controls. */
  focus(at) {
    const control = this.controls[at].hidden ? this.#toggle : this.controls[at];
    control.focus();
  }

  refresh() {
    const [cells, fate] = [this.#rows.cellsOf(this.row), this.#rows.fateOf(this.row)];
    this.element.dataset.fate = fate;
    for (const [at, input] of this.#inputs.entries()) {
      const text = cells[this.#columns[at]];
      if (input.value !== text) input.value = text;
      input.title = text;
      const isBadScore = input.dataset.role === "score" && fate === "entry" && text && !NUMBER.test(text);
      input.ariaInvalid = isBadScore ? "true" : null;
    }
    this.#drawStatus(fate);
    this.#drawButtons(fate);
  }

  /** @param {string} fate */
  #drawStatus(fate) {
    const remark = fate === "entry" ? this.#remarkOnEntry() : fate;
    setText(this.#status, remark ? say(`reading.tag.${remark}`) : String(this.#number));
    this.#status.className = remark ? `tag ${["doubt", "no word"].includes(remark) ? "doubt" : "quiet"}` : "";
  }

  /** @param {string} fate */
  #drawButtons(fate) {
    this.#restore.hidden = !this.#rows.isTypedOver(this.row);
    const action = { entry: "drop", dropped: "put_back" }[fate] ?? "take";
    const label = say(`reading.${action}`, { row: this.#number });
    if (this.#toggle.title === label) return;
    this.#toggle.ariaLabel = this.#toggle.title = label;
    this.#toggle.replaceChildren(icon(fate === "entry" ? "trash" : "add"));
  }

  #remarkOnEntry() {
    if (this.#rows.wordsOf(this.row).length === 0) return "no word";
    return this.#rows.isInDoubt(this.row) ? "doubt" : "";
  }

  /**
   * @param {number} column
   * @param {() => void} onEdit
   */
  #input(column, onEdit) {
    const { roles, isEditable } = this.#rows.table;
    const label = say(`reading.cell.${roles[column]}`, { row: this.#number });
    const input = textInput({ "aria-label": label, "data-role": roles[column], spellcheck: "false" });
    input.readOnly = !isEditable;
    const type = (/** @type {string} */ text) => {
      this.#rows.type(this.row, column, text);
      onEdit();
    };
    let before = "";
    input.addEventListener("focus", () => (before = input.value));
    input.addEventListener("input", () => type(input.value));
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || input.value === before) return;
      // It would close a dialog too.
      event.preventDefault();
      type(before);
    });
    return input;
  }
}
