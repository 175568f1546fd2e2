// The tab on which a puzzle is made: the tools above the grid, the clues beside it, and the panel.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Message, Puzzle, Remark } from "../types.js" */
import { element } from "../grid.js";
import { ClueGrid } from "../puzzle/clue-grid.js";
import { VerdictView } from "../puzzle/verdict.js";
import { afterPause, button, iconButton, textInput } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { sentenceOf } from "../shell/messages.js";
import { Notice } from "../shell/notice.js";
import { isStale, LatestCall, server, UnreachableError } from "../shell/server.js";
import { say } from "../shell/i18n.js";
import { offerForAll } from "./clue-offers.js";
import { RowPanel } from "./row.js";
import { toolbar } from "./toolbar.js";

const REVIEW_PAUSE_MILLISECONDS = 200;

/**
 * What there was to say on making a puzzle, by its text. Its file does not keep that.
 * @type {Map<string, Message[]>}
 */
export const firstNotes = new Map();

/** @param {TabContext} context */
export function makeTab(context) {
  const { editor, leaving } = context;
  const notice = new Notice(context.remedies);
  const lines = new ClueLines(context, notice);
  const { grid } = /** @type {Puzzle} */ (editor.now.puzzle);
  const clueGrid = new ClueGrid(grid, (row) => lines.build(row), { readOnly: true });
  editor.watch(() => {
    const { puzzle } = editor.now;
    if (!puzzle?.answers) return;
    clueGrid.show(
      puzzle.grid,
      puzzle.grid.rows.flatMap((row) => row.cells.map((cell) => cell.answer)),
    );
    lines.draw(puzzle);
    notice.warn(editor.now.notes ?? firstNotes.get(editor.now.text) ?? []);
  }, leaving);

  /** @type {() => unknown} */
  const makeUnique = () =>
    verdict.notice.attempt(() => editor.edit({ name: "remake", fields: { unique: true } }));
  const verdict = new VerdictView(context, clueGrid, "making", (reply) =>
    reply.verdict === "multiple" ? [button(say("make.unique"), makeUnique, { kind: "primary" })] : [],
  );
  review(context, clueGrid, notice);
  traceClues(context, lines);
  const tools = [toolbar(context, clueGrid, notice), offerForAll(context, notice)];
  const panel = element("div", { class: "panel" }, verdict.element, new RowPanel(context, clueGrid).element);
  return [element("div", { class: "bench" }, ...tools, notice.element, clueGrid.element), panel];
}

class ClueLines {
  /** @type {{ clue: HTMLInputElement, origin: HTMLElement, lock: HTMLElement }[]} */
  #lines = [];
  #editor;
  #notice;

  /**
   * @param {TabContext} context
   * @param {Notice} notice
   */
  constructor({ editor }, notice) {
    this.#editor = editor;
    this.#notice = notice;
  }

  /** @param {number} at Counted from 0. */
  build(at) {
    const row = at + 1;
    const clue = textInput({
      "aria-label": say("make.clue_of", { row }),
      placeholder: say("make.write_clue"),
    });
    clue.addEventListener("input", () => {
      const edit = { name: "set_clue", fields: { row, clue: clue.value }, source: `clue ${row}` };
      this.#notice.attempt(() => this.#editor.edit(edit));
    });
    clue.addEventListener("keydown", (event) => {
      const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) this.#lines[at + step]?.clue.focus();
    });
    const lock = iconButton("locked", say("make.lock_row", { row }), () =>
      this.#notice.attempt(() => this.#editor.edit({ name: "toggle_lock", fields: { row } })),
    );
    const origin = element("small", { class: "origin" });
    this.#lines[at] = { clue, origin, lock };
    return [clue, origin, lock];
  }

  /** @param {readonly (string | null)[]} origins */
  showOrigins(origins) {
    this.#lines.forEach(({ origin }, at) => {
      origin.textContent = origins[at] ? say(`clues.origin.${origins[at]}.label`) : "";
      origin.title = origins[at] ? say(`clues.origin.${origins[at]}.text`) : "";
    });
  }

  /** @param {Puzzle} puzzle */
  draw({ paperRows, locked }) {
    paperRows.forEach((row, at) => {
      const { clue, lock } = this.#lines[at];
      if (!this.#editor.isTypedIn(`clue ${at + 1}`)) clue.value = row.clue;
      clue.title = row.clue;
      const isLocked = locked.includes(at + 1);
      if (lock.ariaPressed !== String(isLocked)) lock.replaceChildren(icon(isLocked ? "locked" : "unlocked"));
      lock.ariaPressed = String(isLocked);
    });
  }
}

/**
 * Keeps it up to date where each clue came from. If the lists cannot be read, the verdict says so.
 * @param {TabContext} context
 * @param {ClueLines} lines
 */
function traceClues({ editor, leaving }, lines) {
  const latest = new LatestCall(leaving);
  const ask = () =>
    latest.call("clue_origins", editor.subject).then(
      ({ origins }) => lines.showOrigins(origins),
      (error) => isStale(error) || lines.showOrigins([]),
    );
  const askSoon = afterPause(REVIEW_PAUSE_MILLISECONDS, ask, leaving);
  editor.watch(() => {
    latest.drop();
    askSoon();
  }, leaving);
}

/**
 * Keeps the remarks on words and clues up to date.
 * @param {TabContext} context
 * @param {ClueGrid} clueGrid
 * @param {Notice} notice
 */
function review({ editor, saver, leaving }, clueGrid, notice) {
  const latest = new LatestCall(leaving);
  const ask = async () => {
    const { findings } = await latest.call("review", { ...editor.subject, name: saver.place.name });
    clueGrid.remark("review", findings.map(remarkOf));
  };
  const askSoon = afterPause(
    REVIEW_PAUSE_MILLISECONDS,
    () => ask().catch((error) => error instanceof UnreachableError || notice.fail(error)),
    leaving,
  );
  server.addEventListener("back", askSoon, { signal: leaving });
  editor.watch(() => {
    latest.drop();
    askSoon();
  }, leaving);
}

/**
 * @param {{ row: number, kind: string, text: Message }} finding
 * @returns {Remark}
 */
function remarkOf({ row, kind, text }) {
  const tone = kind === "no word" || kind === "gives away" ? "fault" : "doubt";
  return { row, label: say(`remark.${kind.replaceAll(" ", "_")}.label`), message: sentenceOf(text), tone };
}
