// A question for each place that may be misread, with a button for each answer.

/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { CellReading, Puzzle, Remark, Unsure } from "../types.js" */
/** @import { PictureView } from "./pages.js" */
import { element } from "../grid.js";
import { button } from "../shell/controls.js";
import { say } from "../shell/i18n.js";
import { ownMessage, sentenceOf } from "../shell/messages.js";

/**
 * @typedef {Unsure[]} Question The doubts that one answer settles.
 * @typedef {(fields: object) => Promise<unknown>} Mender Takes the fields of `mend_cell`.
 */

export class Questions {
  element = element("ul", { class: "questions" });
  /** @type {Question[]} */
  #questions = [];
  #context;
  #clueGrid;
  #picture;
  #mend;

  /**
   * @param {TabContext} context
   * @param {ClueGrid} clueGrid
   * @param {PictureView} picture
   * @param {Mender} mend
   */
  constructor(context, clueGrid, picture, mend) {
    this.#context = context;
    this.#clueGrid = clueGrid;
    this.#picture = picture;
    this.#mend = mend;
    context.editor.watch(() => this.#draw(), context.leaving);
    clueGrid.view.onChange(() => this.#markInHand());
    // The next question moves up under the pointer, where a double click would answer it unseen.
    this.element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
    picture.element.addEventListener("loaded", () => this.#draw());
    picture.element.addEventListener("chosen", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      this.#focus(this.#questions.findIndex((question) => commentsOf(question).includes(detail)));
    });
  }

  /** Those of the doubts that a new reading of the cell in hand settles. */
  get commentsInHand() {
    return this.#questions.filter((own) => this.#isInHand(own) && isAboutCell(own[0])).flatMap(commentsOf);
  }

  #draw() {
    const { puzzle } = this.#context.editor.now;
    if (!puzzle) return;
    const focused = [...this.element.children].findIndex((item) => item.contains(document.activeElement));
    this.#questions = questionsOf(puzzle.unsure);
    this.element.replaceChildren(...this.#questions.map((question) => this.#item(question, puzzle)));
    this.#markInHand();
    if (focused >= 0) this.#focus(Math.min(focused, this.#questions.length - 1));
  }

  /** @param {number} at */
  #focus(at) {
    this.element.children[at]?.querySelector("button")?.focus();
  }

  /** @param {Question} question */
  #isInHand([{ row, cell }]) {
    const at = this.#clueGrid.cell + 1;
    return row === this.#clueGrid.row + 1 && (cell ?? at) === at;
  }

  #markInHand() {
    const inHand = this.#questions.map((question) => this.#isInHand(question));
    inHand.forEach((is, at) => this.element.children[at].classList.toggle("in-hand", is));
    this.#picture.pointAt(this.#questions.filter((_, at) => inHand[at]).flatMap(commentsOf));
  }

  /**
   * @param {Question} question
   * @param {Puzzle} puzzle
   */
  #item(question, puzzle) {
    const [{ row, cell, comment }] = question;
    const spot = this.#picture.spotOf(comment);
    const causes = question.map(({ comment, cause }) =>
      sentenceOf(this.#picture.spotOf(comment)?.cause ?? ownMessage(cause)),
    );
    const place = row ? say(cell ? "picture.cell" : "row.title", { row, cell: cell ?? "" }) : "";
    const text = element("p", {}, element("strong", {}, place), `${causes.join(". ")}.`);
    const answers = element("div", { class: "line" }, ...this.#answers(question, puzzle));
    const item = element("li", {}, spot && cell ? this.#picture.cutting(spot) : "", text, answers);
    for (const name of ["focusin", "click"])
      item.addEventListener(name, () => row && this.#clueGrid.goToCell(row - 1, (cell ?? 1) - 1));
    return item;
  }

  /**
   * The first leaves the puzzle as it is.
   * @param {Question} question
   * @param {Puzzle} puzzle
   */
  #answers(question, puzzle) {
    const [{ row, cell, isAboutBreak }] = question;
    const answer = (/** @type {string} */ label, change = {}) =>
      button(label, () => this.#mend({ comments: commentsOf(question), row, cell, ...change }));
    if (!row || !cell) {
      const change = button(say("picture.change"), () => this.#context.goTo("enter"), { kind: "quiet" });
      return [answer(say("picture.is_right")), change];
    }
    const now = puzzle.grid.rows[row - 1].cells[cell - 1];
    if (isAboutBreak) {
      const label = (/** @type {boolean} */ starts) => say(starts ? "picture.break" : "picture.no_break");
      return [
        answer(label(now.startsWord)),
        answer(label(!now.startsWord), { starts_word: !now.startsWord }),
      ];
    }
    const own = readingOf(puzzle, row, cell);
    const others = question.flatMap(({ readings }) => readings);
    const marksDiffer = others.some(({ secret }) => secret !== own.secret);
    const changes = new Map(others.map((other) => [labelOf(other, marksDiffer), { reading: other.text }]));
    changes.delete(labelOf(own, marksDiffer));
    return [answer(labelOf(own, marksDiffer)), ...[...changes].map((change) => answer(...change))];
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {Remark[]}
 */
export function unsureRemarks({ unsure }) {
  const remark = { label: say("picture.remark.label"), message: say("picture.remark.text") };
  return questionsOf(unsure).flatMap(([{ row, cell }]) =>
    row ? [{ ...remark, row, cell, tone: "doubt" }] : [],
  );
}

/**
 * The grid also tints the cells of a secret that numbers spell, so the marks are taken from the paper row.
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} cell
 * @returns {CellReading}
 */
export function readingOf({ grid, paperRows }, row, cell) {
  const { number, given } = grid.rows[row - 1].cells[cell - 1];
  const secret = paperRows[row - 1].secret.split(", ").includes(String(cell));
  const content = [number ?? "", given].filter((part) => part !== "").join("=");
  return { text: (secret ? "*" : "") + content || ".", number, given, secret };
}

/**
 * A reading is of a whole cell, so the doubts about one cell make one question.
 * @param {readonly Unsure[]} unsure
 */
export function questionsOf(unsure) {
  /** @type {Map<string | number, Question>} */
  const questions = new Map();
  unsure.forEach((doubt, at) => {
    const key = isAboutCell(doubt) ? `${doubt.row} ${doubt.cell}` : at;
    questions.set(key, [...(questions.get(key) ?? []), doubt]);
  });
  return [...questions.values()];
}

/** @param {Unsure} unsure */
function isAboutCell({ cell, isAboutBreak }) {
  return cell !== null && !isAboutBreak;
}

/** @param {Question} question */
function commentsOf(question) {
  return question.map(({ comment }) => comment);
}

/**
 * @param {CellReading} reading
 * @param {boolean} namesMark
 */
function labelOf({ number, given, secret }, namesMark) {
  const content = `${number ?? ""} ${given.toUpperCase()}`.trim() || say("picture.blank");
  const key = namesMark ? (secret ? "is_in_secret" : "is_outside_secret") : "is";
  return say(`picture.${key}`, { content });
}
