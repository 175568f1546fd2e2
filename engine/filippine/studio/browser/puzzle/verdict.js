// The live verdict, in plain words, with the lists that it holds for.

/** @import { Icon } from "../shell/icons.js" */
/** @import { List, Message, Puzzle, Remark } from "../types.js" */
/** @import { TabContext } from "./screen.js" */
/** @import { ClueGrid } from "./clue-grid.js" */
import { element } from "../grid.js";
import { questionsOf } from "../picture/questions.js";
import { afterPause, button } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { sentenceOf } from "../shell/messages.js";
import { Notice } from "../shell/notice.js";
import { isStale, LatestCall, server } from "../shell/server.js";
import { say, series } from "../shell/i18n.js";
import { listName } from "../lists/picker.js";
import { showLists } from "./details.js";
import { setLists } from "./remedies.js";

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {"list" | "own" | "bank" | "answers" | "excluded"} kind
 * @property {number} words
 * @property {("inflections" | "compounds")[]} notFormed What a Hunspell dictionary allows beyond these words.
 *
 * @typedef {object} KeyCheck What else would fit beside a maker's answers.
 * @property {Message[]} summary
 * @property {{ kind: "rivals" | "together" | "undecided", rows: number[], text: Message }[]} otherWords
 *
 * @typedef {"follows" | "full" | "solved" | "proved"} Standing With a solver's letters there is one fill. It
 *   `follows` from those alone, or is `full` with unlisted words, or `solved`, or `proved` by the blank grid too.
 *
 * @typedef {object} VerdictReply
 * @property {"unique" | "multiple" | "none" | "undecided" | "unfinished" | "no_words"} verdict
 * @property {VerdictReply["verdict"] | Standing} [standing] What a solver is told.
 * @property {number[]} [unlisted] A solver's full rows that no list has.
 * @property {number} [gaps] How many rows have no word, if it is unfinished.
 * @property {Source[]} lists
 * @property {List[]} [lastLists] Those that were used last, if the puzzle names no words.
 * @property {{ rows: number[], reason: Message } | null} conflict
 * @property {{ cells: string[] }[]} rows
 * @property {KeyCheck | null} key
 * @property {Message[]} warnings
 * @property {Message[]} notes On a puzzle that may have been meant as another kind.
 */

const PAUSE_MILLISECONDS = 120;
const SECONDS = 8;
const SECONDS_ON_REQUEST = 120;
const SHARE_OF_TIME_FOR_RIVALS = 1 / 4;
/** @type {Record<string, Icon | undefined>} */
const BADGES = { unique: "unique", proved: "unique", solved: "unique", multiple: "multiple", none: "none" };

export class VerdictView {
  #badge = element("span", { class: "badge" });
  #summary = element("div", { role: "status" });
  #explanation = element("p");
  #actions = element("div", { class: "line" });
  #latest;
  #context;
  #clueGrid;
  #mode;
  #actionsFor;
  #asked = "";

  /**
   * Its element tells of `drawn`, with the verdict's title.
   * @param {TabContext} context
   * @param {ClueGrid} clueGrid
   * @param {"making" | "solving"} mode
   * @param {(reply: VerdictReply) => HTMLElement[]} actionsFor
   */
  constructor(context, clueGrid, mode, actionsFor) {
    const { editor, leaving } = context;
    this.notice = new Notice(context.remedies);
    this.#context = context;
    this.#clueGrid = clueGrid;
    this.#mode = mode;
    this.#actionsFor = actionsFor;
    this.#latest = new LatestCall(leaving);
    // This button is never drawn anew, so a verdict that arrives takes no click or focus from it.
    const showWords = () => this.notice.attempt(() => showLists(context));
    const lists = button(say("verdict.lists"), showWords, { kind: "quiet" });
    const buttons = element("div", { class: "line" }, this.#actions, lists);
    const parts = [this.#badge, this.#summary, buttons, this.notice.element];
    this.element = element("section", { class: "verdict", "aria-label": say("verdict.title") }, ...parts);
    const askSoon = afterPause(PAUSE_MILLISECONDS, () => this.#ask(SECONDS), leaving);
    server.addEventListener("back", askSoon, { signal: leaving });
    editor.watch(() => {
      const asked = JSON.stringify([editor.now.puzzle?.verdictKey, editor.words]);
      if (asked === this.#asked) return;
      this.#asked = asked;
      this.#wait();
      askSoon();
    }, leaving);
  }

  /** What was said of the puzzle before an edit no longer holds. */
  #wait() {
    this.#latest.drop();
    this.#clueGrid.remark("verdict", []);
    this.notice.clear();
    this.#draw("waiting", [element("h2", {}, say("verdict.checking"))], []);
  }

  /** @param {number} seconds */
  async #ask(seconds) {
    const { editor } = this.#context;
    this.#wait();
    try {
      const reply = await this.#latest.call("verdict", { ...editor.subject, seconds });
      this.#show(reply);
      if (this.#mode === "making" && ["multiple", "undecided"].includes(reply.verdict))
        this.#findRivals(reply, seconds * SHARE_OF_TIME_FOR_RIVALS);
    } catch (error) {
      if (isStale(error)) return;
      const again = button(say("verdict.again"), () => this.#ask(SECONDS));
      this.#draw("undecided", [element("h2", {}, say("verdict.not_checked"))], [again]);
      this.notice.fail(error);
    }
  }

  /**
   * The verdict stands without these, so a failure is not worth a message.
   * @param {VerdictReply} shown
   * @param {number} seconds
   */
  async #findRivals(shown, seconds) {
    const fields = { ...this.#context.editor.subject, seconds, details: true };
    const reply = await this.#latest.call("verdict", fields).catch(() => null);
    if (!reply?.key) return;
    const summary = reply.key.summary.map(sentenceOf).join(" ");
    if (summary && shown.verdict === "multiple") this.#explanation.textContent = summary;
    if (reply.warnings.length > shown.warnings.length) this.notice.warn(reply.warnings);
    this.#clueGrid.remark("verdict", rivals(reply.key));
  }

  /** @param {VerdictReply} reply */
  #show(reply) {
    const { conflict, lists, warnings, unlisted = [], standing: verdict = reply.verdict } = reply;
    const { unsure } = /** @type {Puzzle} */ (this.#context.editor.now.puzzle);
    const open = this.#mode === "solving" ? questionsOf(unsure).length : 0;
    const key = verdict === "no_words" ? "verdict.no_words" : `verdict.${this.#mode}.${verdict}`;
    this.#explanation.textContent = say(`${key}.text`, {
      count: reply.gaps ?? unlisted.length,
      rows: series(unlisted),
    });
    /** @type {HTMLElement[]} */
    const summary = [element("h2", {}, say(`${key}.title`)), this.#explanation];
    if (open > 0) summary.push(element("p", { class: "unsure" }, say("verdict.unsure", { count: open })));
    if (conflict) summary.push(this.notice.viewOf(conflict.reason));
    const names = lists.map((list) =>
      say(`verdict.source.${list.kind}`, { name: listName(list.name), count: list.words }),
    );
    if (names.length > 0)
      summary.push(element("p", { class: "faint" }, say("verdict.holds_for", { lists: series(names) })));
    const unformed = lists.flatMap(({ name, notFormed }) =>
      notFormed.map((kind) => say(`verdict.not_formed.${kind}`, { name })),
    );
    const notes = [...unformed, ...reply.notes.map(sentenceOf)];
    summary.push(...notes.map((text) => element("p", { class: "faint" }, text)));
    const compare = button(say("verdict.compare"), () => this.#context.goTo("picture"));
    this.#draw(verdict, summary, [...this.#buttonsFor(reply), ...(open > 0 ? [compare] : [])]);
    this.notice.warn(warnings);
    this.#clueGrid.remark("verdict", [...conflicts(reply), ...unlisted.map(notListed)]);
  }

  /** @param {VerdictReply} reply */
  #buttonsFor(reply) {
    const { verdict, lastLists = [] } = reply;
    if (verdict === "undecided") return [button(say("verdict.longer"), () => this.#ask(SECONDS_ON_REQUEST))];
    if (lastLists.length === 0) return this.#actionsFor(reply);
    const label = say("verdict.use_lists", { lists: series(lastLists.map(({ name }) => listName(name))) });
    const use = () => this.notice.attempt(() => setLists(this.#context.editor, lastLists));
    return [button(label, use, { kind: "primary" })];
  }

  /**
   * @param {VerdictReply["verdict"] | Standing | "waiting"} state
   * @param {HTMLElement[]} summary
   * @param {HTMLElement[]} actions
   */
  #draw(state, summary, actions) {
    if (this.#actions.contains(document.activeElement)) this.#clueGrid.view.focus();
    this.element.dataset.verdict = state;
    this.#summary.ariaBusy = String(state === "waiting");
    this.#badge.replaceChildren(icon(BADGES[state] ?? "undecided"));
    this.#summary.replaceChildren(...summary);
    this.element.dispatchEvent(new CustomEvent("drawn", { detail: summary[0].textContent }));
    this.#actions.replaceChildren(...actions);
  }
}

/**
 * @param {VerdictReply} reply
 * @returns {Remark[]}
 */
function conflicts({ conflict }) {
  if (!conflict) return [];
  const [count, rows] = [conflict.rows.length, series(conflict.rows)];
  const [label, message] = [
    say("remark.conflict.label", { count }),
    say("remark.conflict.text", { count, rows }),
  ];
  return conflict.rows.map((row) => ({ row, label, message, tone: "fault" }));
}

/**
 * @param {number} row
 * @returns {Remark}
 */
function notListed(row) {
  return { row, label: say("remark.unlisted.label"), message: say("remark.unlisted.text"), tone: "doubt" };
}

/**
 * @param {KeyCheck} key
 * @returns {Remark[]}
 */
function rivals({ otherWords }) {
  return otherWords.flatMap(({ kind, rows, text }) =>
    rows.map((row) => ({
      row,
      label: say(`remark.${kind}.label`),
      message: sentenceOf(text),
      tone: "quiet",
    })),
  );
}
