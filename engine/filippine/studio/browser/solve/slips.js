// Numbers and lengths that may have been copied wrongly, each with a button that mends it.

/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Message } from "../types.js" */
import { element } from "../grid.js";
import { button } from "../shell/controls.js";
import { say } from "../shell/i18n.js";
import { sentenceOf } from "../shell/messages.js";
import { Notice } from "../shell/notice.js";
import { LatestCall } from "../shell/server.js";

/**
 * @typedef {object} Slip
 * @property {number} row
 * @property {number} cell
 * @property {"number" | "insert" | "remove"} change
 * @property {number | null} number
 * @property {string} word
 * @property {Message} cause
 */

export class Slips {
  notice = new Notice();
  button = button(say("slips.look"), () => this.#look());
  #editor;
  #clueGrid;
  #latest;
  #grid = "";

  /**
   * @param {TabContext} context
   * @param {ClueGrid} clueGrid
   */
  constructor({ editor, leaving }, clueGrid) {
    this.#editor = editor;
    this.#clueGrid = clueGrid;
    this.#latest = new LatestCall(leaving);
    editor.watch(() => this.#follow(), leaving);
  }

  /** @param {readonly Slip[]} slips */
  show(slips) {
    const label = say("slips.label");
    this.#clueGrid.remark(
      "slips",
      slips.map(({ row, cell, cause }) => ({ row, cell, label, message: sentenceOf(cause), tone: "doubt" })),
    );
    if (slips.length === 0) return this.notice.clear();
    const dismiss = button(say("slips.dismiss"), () => this.#close(), { kind: "quiet" });
    const heading = element("div", { class: "line" }, element("strong", {}, say("slips.title")), dismiss);
    this.notice.show("doubt", heading, ...slips.map((slip) => this.#line(slip)));
  }

  /** A slip is in the grid, so it outlasts the letters that are filled in. */
  #follow() {
    const grid = JSON.stringify(this.#editor.now.puzzle?.grid.rows);
    if (grid === this.#grid) return;
    this.#grid = grid;
    this.#latest.drop();
    this.show([]);
  }

  #look() {
    return this.notice.attempt(async () => {
      await this.#editor.settled();
      const { slips } = await this.#latest.call("slips", this.#editor.subject);
      this.show(slips);
      if (slips.length === 0) this.notice.show("news", say("slips.none"));
    });
  }

  #close() {
    this.show([]);
    this.#clueGrid.view.focus();
  }

  /** @param {Slip} slip */
  #line({ cause, ...slip }) {
    const mend = button(say("slips.mend"), async () => {
      // A second click would insert or remove a second cell.
      this.#close();
      await this.notice.attempt(async () => {
        await this.#editor.edit({ name: "mend_slip", fields: slip });
        this.#clueGrid.goTo(slip.row - 1);
      });
    });
    return element("div", { class: "line" }, element("p", {}, sentenceOf(cause)), mend);
  }
}
