// A nudge, or the whole guess. Both come from the clues, so neither is proved, and nothing is filled in unasked.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Message, Offer, Remark } from "../types.js" */
/** @import { PrintedClueGrid } from "./printed-clues.js" */
/** @import { Slip } from "./slips.js" */
/** @import { Writer } from "./solve.js" */
import { element, lettersInRow } from "../grid.js";
import { button } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { LatestCall } from "../shell/server.js";
import { percent, say } from "../shell/i18n.js";
import { Slips } from "./slips.js";

/**
 * @typedef {{ word: string, cells: string[], confidence: number }} Guessed
 *
 * @typedef {object} Guess
 * @property {string | null} phrase
 * @property {{ row: number, best: Guessed, others: Guessed[] }[]} rows The open rows that have a guess.
 * @property {number | null} nudge The surest of them.
 * @property {Slip[]} slips
 * @property {Message[]} warnings
 */

const SURE = 0.9;

export class Guesser {
  /** @type {Guess["rows"]} */
  #rows = [];
  #editor;
  #clueGrid;
  #write;
  #latest;

  /**
   * @param {TabContext} context
   * @param {PrintedClueGrid} clueGrid
   * @param {Writer} write
   */
  constructor(context, clueGrid, write) {
    const { editor, remedies, leaving } = context;
    this.slips = new Slips(context, clueGrid);
    this.notice = new Notice(remedies);
    this.#editor = editor;
    this.#clueGrid = clueGrid;
    this.#write = write;
    this.#latest = new LatestCall(leaving);
    this.buttons = [
      button(say("solve.nudge"), () => this.#nudge()),
      button(say("solve.guess"), () => this.#ask((guess) => this.#showGuess(guess))),
      this.slips.button,
    ];
    editor.addEventListener("change", () => this.#forget(), { signal: leaving });
  }

  /**
   * @param {number} row
   * @returns {Offer[]}
   */
  offersFor(row) {
    const found = this.#rows.find((own) => own.row === row);
    return found
      ? [found.best, ...found.others].map((word) => ({ ...word, aside: percent(word.confidence) }))
      : [];
  }

  /** A guess is for the letters that were there when it was asked. */
  #forget() {
    this.#latest.drop();
    this.notice.clear();
    this.#mark([]);
  }

  /** @param {(guess: Guess) => void} show */
  #ask(show) {
    return this.notice.attempt(async () => {
      await this.#editor.settled();
      /** @type {Guess} */
      const guess = await this.#latest.call("guess", this.#editor.subject);
      if (guess.rows.length > 0) show(guess);
      else
        this.notice.show(
          "doubt",
          element("p", {}, say("solve.no_guess")),
          ...guess.warnings.map(this.notice.viewOf),
        );
    });
  }

  /** It is for the row in hand. If that is full, it is for the surest of the others. */
  #nudge() {
    const inHand = this.#clueGrid.row;
    const isFull = lettersInRow(this.#clueGrid.view.state, inHand).every(Boolean);
    return this.#ask((guess) => this.#showNudge(guess, isFull ? (guess.nudge ?? inHand + 1) : inHand + 1));
  }

  /**
   * @param {Guess} guess
   * @param {number} row
   */
  #showNudge({ rows, slips, warnings }, row) {
    const nudged = rows.find((own) => own.row === row);
    this.#clueGrid.typeIn(row - 1);
    // A slip in another row would give that row's word away.
    this.slips.show(slips.filter((slip) => slip.row === row));
    if (!nudged) return this.#tell(say("solve.no_nudge", { row }), warnings);
    const { word, confidence } = nudged.best;
    const text = say("solve.nudged", { row, word, confidence: percent(confidence) });
    this.#mark([nudged]);
    this.#tell(text, warnings, this.#fillButton(say("solve.take"), [nudged]));
  }

  /** @param {Guess} guess */
  #showGuess({ rows, phrase, slips, warnings }) {
    this.slips.show(slips);
    const sure = rows.filter((own) => own.best.confidence >= SURE);
    const buttons = [this.#fillButton(say("solve.take_all"), rows)];
    if (sure.length > 0 && sure.length < rows.length) {
      buttons.unshift(
        this.#fillButton(say("solve.take_sure", { count: sure.length, share: percent(SURE) }), sure),
      );
    }
    this.#mark(rows);
    this.#tell(phrase ? say("solve.guessed_secret", { phrase }) : say("solve.guessed"), warnings, ...buttons);
  }

  /**
   * @param {string} text
   * @param {Message[]} warnings
   * @param {HTMLElement[]} buttons
   */
  #tell(text, warnings, ...buttons) {
    const line = element("div", { class: "line" }, element("strong", {}, text), ...buttons);
    this.notice.show("news", line, ...warnings.map(this.notice.viewOf));
  }

  /**
   * @param {string} label
   * @param {Guess["rows"]} rows
   */
  #fillButton(label, rows) {
    return button(label, () => this.#write(new Map(rows.map(({ row, best }) => [row - 1, best.cells]))));
  }

  /** @param {Guess["rows"]} rows */
  #mark(rows) {
    this.#rows = rows;
    this.#clueGrid.remark("guess", rows.map(remarkOf));
  }
}

/**
 * @param {Guess["rows"][number]} row
 * @returns {Remark}
 */
function remarkOf({ row, best }) {
  const values = { word: best.word, confidence: percent(best.confidence) };
  const tone = best.confidence >= SURE ? "guess" : "quiet";
  return {
    row,
    label: `${values.word} ${values.confidence}`,
    message: say("solve.guess_remark", values),
    tone,
  };
}
