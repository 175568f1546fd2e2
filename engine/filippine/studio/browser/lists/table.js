// The table of a list. Only the rows in view are drawn, so that a long list scrolls as a short one does.

/** @import { EditedRows, ReadRow } from "./rows.js" */
import { element } from "../grid.js";
import { say } from "../shell/i18n.js";
import { columnHeading, shownColumns } from "./columns.js";
import { RowView } from "./table-row.js";

const ROW_PIXELS = 34;
const ROWS_IN_VIEW = 10;
const SPARE_ROWS = 8;
const WIDTHS = { word: "minmax(6.5rem, 2fr)", clue: "minmax(6rem, 3.5fr)" };
const OTHER_WIDTH = "minmax(6rem, 1fr)";
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, Enter: 1, PageUp: 1 - ROWS_IN_VIEW, PageDown: ROWS_IN_VIEW - 1 };
/** @type {Record<string, number | undefined>} */
const STEPS_WITH_CONTROL = { Home: -Infinity, End: Infinity };

export class TableView {
  #head = element("tr", { "aria-rowindex": "1" });
  #body = element("tbody");
  #table = element("table", {}, element("thead", {}, this.#head), this.#body);
  element = element("div", { class: "list-table" }, this.#table);
  /** @type {EditedRows | undefined} */
  #rows;
  /** @type {ReadRow[]} */
  #listed = [];
  /** @type {number[]} */
  #columns = [];
  /** @type {Map<number, RowView>} */
  #drawn = new Map();
  /** Tab visits this row alone. It stays drawn, so that scrolling does not take the focus away. */
  #current = 0;
  #sought = "";
  #onEdit;

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#table.ariaLabel = say("reading.table");
    this.element.style.setProperty("--row", `${ROW_PIXELS}px`);
    this.element.style.setProperty("--rows-in-view", String(ROWS_IN_VIEW));
    this.element.addEventListener("scroll", () => this.#drawRows());
    this.#body.addEventListener("keydown", (event) => this.#onKey(event));
    this.#body.addEventListener("focusin", ({ target }) => {
      const [at] =
        [...this.#drawn].find(([, view]) => view.element.contains(/** @type {Node} */ (target))) ?? [];
      this.#makeCurrent(at ?? 0);
    });
  }

  /**
   * @param {EditedRows} rows
   * @param {(roles: string[]) => void} onChoose
   */
  show(rows, onChoose) {
    const { table } = (this.#rows = rows);
    this.#columns = shownColumns(table);
    const widths = this.#columns.map((at) => WIDTHS[/** @type {"word"} */ (table.roles[at])] ?? OTHER_WIDTH);
    this.element.style.setProperty("--columns", widths.join(" "));
    const unseen = (/** @type {string} */ key) => element("span", { class: "unseen" }, say(key));
    const headings = [
      unseen("reading.row"),
      ...this.#columns.map((at) => columnHeading(table, at, onChoose)),
      unseen("reading.actions"),
    ];
    this.#head.replaceChildren(...headings.map((heading) => element("th", { scope: "col" }, heading)));
    this.#body.replaceChildren();
    this.#drawn.clear();
    this.#list();
  }

  /** @param {string} text Only the rows that have it are shown. */
  find(text) {
    this.#sought = text.trim().toLowerCase();
    this.#current = this.element.scrollTop = 0;
    this.#list();
  }

  /** After an edit. A row that no longer has the text that is sought stays, since it may be typed in. */
  refresh() {
    if (!this.#sought) this.#list();
    for (const view of this.#drawn.values()) view.refresh();
  }

  /**
   * @param {number} row It is held within the table.
   * @param {number} control Which of the row's. By default that of the word.
   */
  focus(row, control = this.#columns.findIndex((at) => this.#rows?.table.roles[at] === "word")) {
    this.#makeCurrent(Math.max(0, Math.min(row, this.#listed.length - 1)));
    this.#drawRows();
    const view = this.#drawn.get(this.#current);
    view?.element.scrollIntoView({ block: "nearest" });
    view?.focus(control);
  }

  #list() {
    const rows = /** @type {EditedRows} */ (this.#rows);
    const isSought = (/** @type {ReadRow} */ row) =>
      rows.cellsOf(row).some((cell) => cell.toLowerCase().includes(this.#sought));
    this.#listed = this.#sought ? rows.all.filter(isSought) : rows.all;
    this.#current = Math.max(0, Math.min(this.#current, this.#listed.length - 1));
    this.#table.ariaRowCount = String(this.#listed.length + 1);
    this.#body.style.height = `${this.#listed.length * ROW_PIXELS}px`;
    this.#drawRows();
  }

  #drawRows() {
    const first = Math.max(0, Math.floor(this.element.scrollTop / ROW_PIXELS) - SPARE_ROWS);
    const near = Array.from({ length: ROWS_IN_VIEW + 2 * SPARE_ROWS }, (_, at) => first + at);
    const wanted = new Set([...near, this.#current].filter((at) => at < this.#listed.length));
    for (const [at, view] of this.#drawn) {
      if (wanted.has(at) && view.row[0] === this.#listed[at][0]) continue;
      this.#drawn.delete(at);
      view.element.remove();
    }
    // A screen reader goes by the order of the elements, and a row that is moved loses the focus.
    let next = null;
    for (const at of [...wanted].sort((one, other) => other - one)) {
      const view = this.#drawn.get(at) ?? this.#newRow(at);
      if (!view.element.parentNode) this.#body.insertBefore(view.element, next);
      next = view.element;
    }
    this.#makeCurrent(this.#current);
  }

  /** @param {number} at */
  #newRow(at) {
    const onEdit = () => {
      this.#onEdit();
      if (!view.element.parentNode) this.focus(at);
    };
    const rows = /** @type {EditedRows} */ (this.#rows);
    const view = new RowView(rows, this.#listed[at], at + 1, this.#columns, onEdit);
    view.element.style.top = `${at * ROW_PIXELS}px`;
    this.#drawn.set(at, view);
    return view;
  }

  /** @param {number} row */
  #makeCurrent(row) {
    this.#current = row;
    for (const [at, { controls }] of this.#drawn) {
      for (const control of controls) control.tabIndex = at === row ? 0 : -1;
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = (event.ctrlKey || event.metaKey ? STEPS_WITH_CONTROL : STEPS)[event.key];
    const pressesButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
    if (!step || pressesButton) return;
    event.preventDefault();
    const control = this.#drawn.get(this.#current)?.controls.findIndex((own) => own === event.target);
    this.focus(this.#current + step, control);
  }
}
