// A letter goes to all cells with its number. This tells when that changes another row that was full.

/** @import { State } from "../grid.js" */
/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
import { element, lettersInRow } from "../grid.js";
import { say } from "../shell/i18n.js";
import { Notice } from "../shell/notice.js";

export class ChangedRows {
  #notice = new Notice();
  element = element("div", { class: "changed-rows" }, this.#notice.element);
  /**
   * The word that each row had, before the solver came to the line in hand.
   * @type {Map<number, string>}
   */
  #earlier = new Map();
  /** @type {number | "bar" | null} */
  #line = null;
  #clueGrid;

  /** @param {ClueGrid} clueGrid */
  constructor(clueGrid) {
    this.#clueGrid = clueGrid;
  }

  /**
   * After the solver has written something.
   * @param {State} previous
   */
  note(previous) {
    const { board, box, cursor } = previous;
    const line = box === null ? board.cells[cursor].row : "bar";
    if (line !== this.#line) this.#earlier.clear();
    this.#line = line;
    board.rows.forEach((_, row) => {
      const letters = lettersInRow(previous, row);
      if (row !== line && letters.every(Boolean) && !this.#earlier.has(row))
        this.#earlier.set(row, letters.join(""));
    });
    this.draw();
  }

  forget() {
    this.#earlier.clear();
    this.draw();
  }

  draw() {
    const { state } = this.#clueGrid.view;
    const remarks = [];
    for (const [row, was] of this.#earlier) {
      const isThere = row < state.board.rows.length;
      const now = isThere && lettersInRow(state, row).reduce((word, letter) => word + (letter || "·"), "");
      if (!now || now === was) this.#earlier.delete(row);
      else remarks.push({ row: row + 1, message: say("solve.changed.text", { row: row + 1, was, now }) });
    }
    const label = say("solve.changed.label");
    this.#clueGrid.remark(
      "changed",
      remarks.map((remark) => ({ ...remark, label, tone: "doubt" })),
    );
    if (remarks.length === 0) this.#notice.clear();
    else this.#notice.show("doubt", ...remarks.map(({ message }) => element("p", {}, message)));
  }
}
