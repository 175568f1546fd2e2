// The grid with its clues as a solver reads them. A click on a clue leads to its row.

/** @import { Grid } from "../grid.js" */
import { element, selectRow, setText } from "../grid.js";
import { ClueGrid, shownLabel } from "../puzzle/clue-grid.js";

export class PrintedClueGrid extends ClueGrid {
  /** For a window that is too narrow to have the clues beside their rows. The grid already names it. */
  clueInHand = element("p", { class: "clue-in-hand", dir: "auto", "aria-hidden": "true" });
  #clues;

  /**
   * @param {Grid} grid
   * @param {{ readOnly: boolean }} options
   */
  constructor(grid, options) {
    /** @type {HTMLElement[]} */
    const clues = [];
    super(grid, (row) => [(clues[row] = element("span", { class: "clue", dir: "auto" }))], options);
    this.#clues = clues;
    this.view.onChange(() => this.#drawClueInHand());
    this.element.addEventListener("remarks", () => this.#drawClueInHand());
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".clues li")) this.typeIn(this.row);
    });
  }

  /**
   * @param {Grid} grid
   * @param {readonly string[] | null} letters
   */
  show(grid, letters) {
    super.show(grid, letters);
    grid.rows.forEach(({ clue, lengths }, row) =>
      setText(this.#clues[row], (this.#clues[row].title = `${clue} (${lengths})`)),
    );
    this.#drawClueInHand();
  }

  /**
   * Sends the next keys to the start of a row.
   * @param {number} row Counted from 0.
   */
  typeIn(row) {
    this.view.apply((state) => selectRow(state, row));
    this.view.focus();
    this.view.showCursor();
  }

  #drawClueInHand() {
    const { label, clue, lengths } = this.view.state.board.grid.rows[this.row];
    setText(this.clueInHand, `${shownLabel(label, this.row)}. ${clue} (${lengths})`);
    this.clueInHand.dataset.remark = this.remarksOn(this.row)[0]?.label ?? "";
  }
}
