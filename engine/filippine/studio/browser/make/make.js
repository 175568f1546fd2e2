// The tab on which a puzzle is made: the tools above the grid, the clues beside it, and the panel.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Puzzle, Remark } from "../types.js" */
import { element } from "../grid.js";
import { ClueGrid } from "../puzzle/clue-grid.js";
import { VerdictView } from "../puzzle/verdict.js";
import { afterPause, button, iconButton, textInput } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { Notice } from "../shell/notice.js";
import { LatestCall, server, UnreachableError } from "../shell/server.js";
import { say, series } from "../shell/i18n.js";
import { RowPanel } from "./row.js";
import { toolbar } from "./toolbar.js";

const REVIEW_PAUSE_MILLISECONDS = 200;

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
    notice.clear();
  }, leaving);

  /** @type {() => unknown} */
  const makeUnique = () =>
    verdict.notice.attempt(() => editor.edit({ name: "remake", fields: { unique: true } }));
  const verdict = new VerdictView(context, clueGrid, "making", (reply) =>
    reply.verdict === "multiple" ? [button(say("make.unique"), makeUnique, { kind: "primary" })] : [],
  );
  review(context, clueGrid, notice);
  const panel = element("div", { class: "panel" }, verdict.element, new RowPanel(context, clueGrid).element);
  return [
    element("div", { class: "bench" }, toolbar(context, clueGrid, notice), notice.element, clueGrid.element),
    panel,
  ];
}

class ClueLines {
  /** @type {{ clue: HTMLInputElement, lock: HTMLElement }[]} */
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
      if (step && !event.isComposing) this.#lines[at + step]?.clue.focus();
    });
    const lock = iconButton("locked", say("make.lock_row", { row }), () =>
      this.#notice.attempt(() => this.#editor.edit({ name: "toggle_lock", fields: { row } })),
    );
    this.#lines[at] = { clue, lock };
    return [clue, lock];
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
 * @param {{ row: number, kind: string, puzzles: string[] }} finding
 * @returns {Remark}
 */
function remarkOf({ row, kind, puzzles }) {
  const key = `remark.${kind.replaceAll(" ", "_")}`;
  const tone = kind === "no word" || kind === "gives away" ? "fault" : "doubt";
  return { row, label: say(`${key}.label`), message: say(`${key}.text`, { puzzles: series(puzzles) }), tone };
}
