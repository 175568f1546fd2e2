// The tab on which a puzzle is solved. What is typed in the grid is saved with the puzzle.

/** @import { State } from "../grid.js" */
/** @import { Desk } from "../puzzle/screen.js" */
/** @import { Puzzle } from "../types.js" */
import { element, fill, lettersInRow, lettersOf, setText } from "../grid.js";
import { Sheet } from "../puzzle/sheet.js";
import { VerdictView } from "../puzzle/verdict.js";
import { button } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { say } from "../shell/words.js";
import { CandidatesPanel } from "./candidates.js";
import { Guesser } from "./guess.js";

/** @typedef {(rows: ReadonlyMap<number, readonly string[]>) => void} Writer Takes cells by row, counted from 0. */

/** @param {Desk} desk */
export function solveTab(desk) {
  const { work, leaving } = desk;
  const notice = new Notice();
  const sheet = fillableSheet(desk, notice);
  /** @type {Writer} */
  const write = (rows) => {
    sheet.view.apply((state) => withRows(state, rows));
    sheet.view.focus();
  };
  const verdict = new VerdictView(desk, sheet, "solving", ({ verdict, rows }) => {
    const solve = () => write(new Map(rows.map((row, at) => [at, row.cells])));
    const isOpen = sheet.view.state.letters.includes("");
    return verdict === "unique" && isOpen ? [button(say("solve.fill_in"), solve, { kind: "primary" })] : [];
  });
  const guesser = new Guesser(desk, sheet, write);
  const clear = () => sheet.view.apply((state) => fill(state, state.board.cells, () => ""));
  const tools = [...guesser.buttons, button(say("solve.clear"), clear, { kind: "quiet" })];
  const toolbar = element(
    "div",
    { class: "toolbar", role: "group", "aria-label": say("make.tools") },
    ...tools,
  );
  const candidates = new CandidatesPanel(work, sheet, guesser, write, leaving);
  return [
    element("div", { class: "bench" }, toolbar, guesser.notice.element, notice.element, sheet.element),
    element("div", { class: "panel" }, verdict.element, candidates.element),
  ];
}

/**
 * @param {Desk} desk
 * @param {Notice} notice
 */
function fillableSheet({ work, leaving }, notice) {
  /** @type {HTMLElement[]} */
  const clues = [];
  const lineFor = (/** @type {number} */ row) => [
    (clues[row] = element("span", { class: "clue", dir: "auto" })),
  ];
  const sheet = new Sheet(/** @type {Puzzle} */ (work.now.puzzle).grid, lineFor, { readOnly: false });
  let isShowing = false;
  let words = 0;
  work.watch(() => {
    const { puzzle } = work.now;
    if (!puzzle) return;
    isShowing = true;
    sheet.show(puzzle.grid, clues.length > 0 && work.isTypedIn("letters") ? null : work.now.letters.flat());
    isShowing = false;
    puzzle.grid.rows.forEach(({ clue, lengths }, row) =>
      setText(clues[row], (clues[row].title = `${clue} (${lengths})`)),
    );
  }, leaving);
  sheet.view.onChange((state, previous) => {
    if (isShowing || String(state.letters) === String(previous.letters)) return;
    const letters = state.board.rows.map((_, row) => lettersInRow(state, row));
    // A word that is typed undoes as one step.
    if (state.strokes.length <= 1) words++;
    const edit = { name: "write_in", fields: { letters }, source: `letters ${sheet.row} ${words}` };
    notice.attempt(() => work.edit(edit));
  });
  sheet.gridElement.querySelector("input")?.setAttribute("data-first", "");
  return sheet;
}

/**
 * @param {State} state
 * @param {ReadonlyMap<number, readonly string[]>} rows
 */
function withRows(state, rows) {
  const { grid, rows: cells } = state.board;
  /** @param {string} cell As the library spells it. */
  const capital = (cell) => [...cell].flatMap((letter) => lettersOf(grid.spelling, letter)).join("") || cell;
  const written = [...rows.keys()].flatMap((row) => cells[row]);
  return fill(state, written, (cell) => capital(rows.get(cell.row)?.[cells[cell.row].indexOf(cell)] ?? ""));
}
