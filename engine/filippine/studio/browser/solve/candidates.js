// The panel for the row in hand: the listed words that fit it.

/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Offer } from "../types.js" */
/** @import { Guesser } from "./guess.js" */
/** @import { Writer } from "./solve.js" */
import { element, setText } from "../grid.js";
import { Offers, remarksInFull } from "../puzzle/offers.js";
import { Notice } from "../shell/notice.js";
import { isStale, LatestCall, server } from "../shell/server.js";
import { say } from "../shell/i18n.js";

export class CandidatesPanel {
  #heading = element("h2", { id: "row-heading" });
  #clue = element("p", { class: "clue", dir: "auto" });
  #count = element("small", { role: "status" });
  #notice = new Notice();
  #offers;
  #editor;
  #clueGrid;
  #guesser;
  #latest;
  #asked = "";

  /**
   * @param {TabContext} context
   * @param {ClueGrid} clueGrid
   * @param {Guesser} guesser
   * @param {Writer} write
   */
  constructor({ editor, leaving }, clueGrid, guesser, write) {
    this.#editor = editor;
    this.#clueGrid = clueGrid;
    this.#guesser = guesser;
    this.#latest = new LatestCall(leaving);
    this.#offers = new Offers(say("solve.candidates"), ({ cells = [] }) =>
      write(new Map([[clueGrid.row, cells]])),
    );
    const parts = [
      this.#clue,
      remarksInFull(clueGrid),
      this.#notice.element,
      this.#count,
      this.#offers.element,
    ];
    this.element = element(
      "section",
      { class: "row-panel", "aria-labelledby": this.#heading.id },
      this.#heading,
      ...parts,
    );
    clueGrid.view.onChange(() => this.#draw());
    clueGrid.element.addEventListener("remarks", () => this.#draw());
    server.addEventListener("back", () => this.#draw(), { signal: leaving });
    editor.watch(() => this.#draw(), leaving);
  }

  async #draw() {
    const { puzzle } = this.#editor.now;
    const row = this.#clueGrid.row + 1;
    const guessed = this.#guesser.offersFor(row);
    const asked = JSON.stringify([row, puzzle?.verdictKey, this.#editor.words, guessed]);
    if (asked === this.#asked || !puzzle) return;
    this.#asked = asked;
    const { clue } = this.#clueGrid.view.state.board.grid.rows[row - 1];
    setText(this.#heading, say("row.title", { row }));
    setText(this.#clue, clue);
    this.#offers.expire();
    this.#notice.clear();
    try {
      /** @type {{ count: number, offers: Offer[] }} */
      const { count, offers } = await this.#latest.call("candidates", { ...this.#editor.subject, row });
      const others = offers.filter(({ word }) => !guessed.some((offer) => offer.word === word));
      this.#offers.show([...guessed, ...others]);
      setText(this.#count, count > 0 ? say("solve.fitting", { count }) : say("solve.none_fitting"));
    } catch (error) {
      if (isStale(error)) return;
      this.#asked = "";
      this.#offers.show([]);
      setText(this.#count, "");
      this.#notice.fail(error);
    }
  }
}
