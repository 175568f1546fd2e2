// The grid, with a line beside each row for its clue and for what there is to remark on it.

/** @import { Grid, State } from "../grid.js" */
/** @import { Remark } from "../types.js" */
/** @import { TabContext } from "./screen.js" */
import { adopt, cellInHand, element, GridView, select, selectRow, start } from "../grid.js";
import { lookUp } from "../shell/i18n.js";

const WEIGHTIEST_FIRST = ["fault", "doubt", "guess", "quiet"];

export class ClueGrid {
  #grid = element("div");
  #lines = element("ol", { class: "clues" });
  #secret = element("div");
  #lineFor;
  /** @type {HTMLElement[]} */
  #tags = [];
  /** @type {Map<string, readonly Remark[]>} */
  #remarks = new Map();
  #drawn = "";

  /**
   * Its element tells of `remarks` when those change.
   * @param {Grid} grid
   * @param {(row: number) => HTMLElement[]} lineFor What stands beside a row, counted from 0.
   * @param {{ readOnly: boolean }} options
   */
  constructor(grid, lineFor, options) {
    this.#lineFor = lineFor;
    this.view = new GridView(this.#grid, start(grid), lookUp("grid"), {
      ...options,
      secrets: this.#secret,
    });
    this.view.onChange(() => this.#markRowInHand());
    const rows = element("div", { class: "rows-and-clues" }, this.#grid, this.#lines);
    this.element = element("div", { class: "sheet" }, element("div", { class: "leaf" }, rows, this.#secret));
    this.gridElement = this.#grid;
  }

  /** Counted from 0. */
  get row() {
    return cellInHand(this.view.state).row;
  }

  /** The position in its row of the cell in hand, counted from 0. */
  get cell() {
    return this.view.state.cursor - this.view.state.board.rows[this.row][0].place;
  }

  /**
   * The cursor stays where it is, as far as the grid allows.
   * @param {Grid} grid
   * @param {readonly string[] | null} letters Null leaves them as they are.
   */
  show(grid, letters) {
    if (this.#tags.length !== grid.rows.length) this.#buildLines(grid.rows.length);
    const drawn = JSON.stringify(grid);
    if (drawn !== this.#drawn) {
      const [row, cell, kept] = [this.row, this.cell, this.view.state.letters];
      this.#drawn = drawn;
      this.view.apply(() => withCursor(adopt(start(grid), letters ?? kept), row, cell));
      fitTo(this.element, grid);
      numberRows(this.element, grid);
      this.element.classList.toggle("words-down", this.view.state.board.grid.vertical);
      grid.rows.forEach(({ label }, row) =>
        this.#lines.children[row].setAttribute("data-label", shownLabel(label, row)),
      );
      this.#secret.hidden = grid.secrets.length === 0;
    } else if (letters) {
      this.view.apply((state) => adopt(state, letters));
    }
    this.#markRowInHand();
    this.#drawRemarks();
  }

  /** @param {number} row Counted from 0. */
  goTo(row) {
    if (row !== this.row) this.view.apply((state) => selectRow(state, row));
  }

  /**
   * @param {number} row Counted from 0.
   * @param {number} cell Likewise.
   */
  goToCell(row, cell) {
    this.view.apply((state) => withCursor(state, row, cell));
  }

  /**
   * @param {string} source Its earlier remarks go.
   * @param {readonly Remark[]} remarks
   */
  remark(source, remarks) {
    this.#remarks.set(source, remarks);
    this.#drawRemarks();
    this.element.dispatchEvent(new Event("remarks"));
  }

  /** @param {number} row Counted from 0. */
  remarksOn(row) {
    const all = [...this.#remarks.values()].flat().filter((remark) => remark.row === row + 1);
    return all.sort(
      (one, other) => WEIGHTIEST_FIRST.indexOf(one.tone) - WEIGHTIEST_FIRST.indexOf(other.tone),
    );
  }

  /** @param {number} count */
  #buildLines(count) {
    this.#tags = Array.from({ length: count }, () => element("span", { class: "remarks" }));
    const lines = this.#tags.map((tags, row) => {
      const line = element("li", {}, ...this.#lineFor(row));
      line.firstElementChild?.after(tags);
      for (const name of ["focusin", "click"]) line.addEventListener(name, () => this.goTo(row));
      return line;
    });
    this.#lines.replaceChildren(...lines);
  }

  #markRowInHand() {
    [...this.#lines.children].forEach((line, row) => line.classList.toggle("in-hand", row === this.row));
  }

  #drawRemarks() {
    /** @type {Map<number, string>} */
    const faults = new Map();
    this.#tags.forEach((tags, row) => {
      const remarks = this.remarksOn(row);
      const [first] = remarks;
      const title = remarks.map((remark) => remark.message).join("\n");
      const more = remarks.slice(1).filter((remark) => remark.tone !== "quiet").length;
      const label = more > 0 ? `${first.label} +${more}` : first?.label;
      tags.replaceChildren(first ? element("span", { class: `tag ${first.tone}`, title }, label) : "");
      if (first?.tone === "fault") faults.set(row, first.message);
    });
    this.view.showTrouble(faults);
    this.#grid.querySelectorAll(".row").forEach((line, row) => {
      const doubted = this.remarksOn(row).map(({ cell }) => cell);
      line
        .querySelectorAll(".cell")
        .forEach((box, at) => box.classList.toggle("doubted", doubted.includes(at + 1)));
    });
  }
}

/**
 * The grid alone, as it would be printed. It stays as it was while the text has errors.
 * @param {TabContext} context
 */
export function gridPreview({ editor, leaving }) {
  const root = element("div");
  const preview = element("div", { class: "sheet preview", inert: "" }, root);
  /** @type {GridView | undefined} */
  let view;
  editor.watch(() => {
    const grid = editor.now.puzzle?.grid;
    preview.classList.toggle("stale", !grid);
    if (!grid) return;
    view ??= new GridView(root, start(grid), lookUp("grid"), { readOnly: true });
    view.apply(() => start(grid));
    fitTo(preview, grid);
    numberRows(preview, grid);
  }, leaving);
  return preview;
}

/**
 * All messages name a row by its number, so one that is printed with a letter shows both.
 * @param {string} label
 * @param {number} row Counted from 0.
 */
export function shownLabel(label, row) {
  return label === String(row + 1) ? label : `${row + 1} ${label}`;
}

/**
 * @param {HTMLElement} sheet
 * @param {Grid} grid
 */
function numberRows(sheet, { rows }) {
  const labels = rows.map(({ label }, row) => shownLabel(label, row));
  sheet.querySelectorAll(".row .label").forEach((label, row) => (label.textContent = labels[row]));
  sheet.classList.toggle("lettered", labels[0] !== rows[0].label);
}

/**
 * The style sheet works out the size of the cells from these.
 * @param {HTMLElement} clueGrid
 * @param {Grid} grid
 */
function fitTo(clueGrid, { rows }) {
  clueGrid.style.setProperty(
    "--columns",
    String(Math.max(...rows.map((row) => row.indent + row.cells.length))),
  );
  clueGrid.style.setProperty("--rows", String(rows.length));
}

/**
 * @param {State} state
 * @param {number} row
 * @param {number} cell
 */
function withCursor(state, row, cell) {
  const cells = state.board.rows[Math.min(row, state.board.rows.length - 1)];
  return select(state, cells[Math.min(cell, cells.length - 1)].place);
}
