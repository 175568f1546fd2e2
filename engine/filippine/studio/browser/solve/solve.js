// The tab on which a puzzle is solved. What is typed in the grid is saved with the puzzle.

/** @import { State } from "../grid.js" */
/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Puzzle } from "../types.js" */
import { element, fill, lettersOf } from "../grid.js";
import { unsureRemarks } from "../picture/questions.js";
import { VerdictView } from "../puzzle/verdict.js";
import { button } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { say } from "../shell/i18n.js";
import { CandidatesPanel } from "./candidates.js";
import { ChangedRows } from "./changed-rows.js";
import { Guesser } from "./guess.js";
import { PrintedClueGrid } from "./printed-clues.js";

/** @typedef {(rows: ReadonlyMap<number, readonly string[]>) => void} Writer Takes cells by row, counted from 0. */

/** @param {TabContext} context */
export function solveTab(context) {
  const notice = new Notice();
  const { grid } = /** @type {Puzzle} */ (context.editor.now.puzzle);
  const clueGrid = new PrintedClueGrid(grid, { readOnly: false });
  const changedRows = new ChangedRows(clueGrid);
  keepInStep(clueGrid, context, notice, changedRows);
  /** @type {Writer} */
  const write = (rows) => {
    clueGrid.view.apply((state) => withRows(state, rows));
    clueGrid.view.focus();
  };
  const verdict = new VerdictView(context, clueGrid, "solving", ({ verdict, rows }) => {
    const solve = () => write(new Map(rows.map((row, at) => [at, row.cells])));
    const isOpen = clueGrid.view.state.letters.includes("");
    return verdict === "unique" && isOpen ? [button(say("solve.fill_in"), solve, { kind: "primary" })] : [];
  });
  verdict.element.addEventListener("drawn", (event) => {
    clueGrid.clueInHand.dataset.standing = /** @type {CustomEvent} */ (event).detail;
  });
  const guesser = new Guesser(context, clueGrid, write);
  const clear = () => {
    clueGrid.view.apply((state) => fill(state, state.board.cells, () => ""));
    changedRows.forget();
  };
  const tools = [...guesser.buttons, button(say("solve.clear"), clear, { kind: "quiet" })];
  const toolbar = element(
    "div",
    { class: "toolbar", role: "group", "aria-label": say("make.tools") },
    ...tools,
  );
  const candidates = new CandidatesPanel(context, clueGrid, guesser, write);
  const notices = [guesser.slips.notice, guesser.notice, notice].map((own) => own.element);
  return [
    element("div", { class: "bench" }, toolbar, ...notices, clueGrid.clueInHand, clueGrid.element),
    element("div", { class: "panel" }, verdict.element, changedRows.element, candidates.element),
  ];
}

/**
 * The grid shows the puzzle's letters, and the puzzle gets those that are typed in the grid.
 * @param {PrintedClueGrid} clueGrid
 * @param {TabContext} context
 * @param {Notice} notice
 * @param {ChangedRows} changedRows
 */
function keepInStep(clueGrid, { editor, leaving }, notice, changedRows) {
  let isDrawn = false;
  let isShowing = false;
  let words = 0;
  /**
   * The cells that were typed in since the word began. An edit may be skipped for the next of the same word.
   * @type {{ source: string, places: Set<number> }}
   */
  let typed = { source: "", places: new Set() };
  const draw = () => {
    const { puzzle } = editor.now;
    if (!puzzle) return;
    const isAhead = isDrawn && editor.waiting.some(({ name }) => name === "write_in");
    isShowing = true;
    clueGrid.show(puzzle.grid, isAhead ? null : puzzle.letters.flat());
    isShowing = false;
    isDrawn = true;
    clueGrid.remark("unsure", unsureRemarks(puzzle));
    changedRows.draw();
  };
  editor.watch(draw, leaving);
  editor.addEventListener("queue", () => editor.waiting.length > 0 || draw(), { signal: leaving });
  clueGrid.view.onChange((state, previous) => {
    if (isShowing || String(state.letters) === String(previous.letters)) return;
    changedRows.note(previous);
    // A word that is typed undoes as one step.
    if (state.strokes.length <= 1) words++;
    const source = `letters ${clueGrid.row} ${words}`;
    if (source !== typed.source) typed = { source, places: new Set() };
    // The grid also copies a letter of the file to the cells with the same number.
    const saved = editor.now.puzzle?.letters.flat() ?? [];
    state.letters.forEach((letter, place) => {
      if (letter !== previous.letters[place] || (letter && !saved[place])) typed.places.add(place);
    });
    notice.attempt(() =>
      editor.edit({ name: "write_in", fields: { cells: cellsAt(state, typed.places) }, source }),
    );
  });
  clueGrid.gridElement.querySelector("input")?.setAttribute("data-first", "");
}

/**
 * @param {State} state
 * @param {ReadonlySet<number>} places
 */
function cellsAt({ board, letters }, places) {
  return board.rows.flatMap((cells, row) =>
    cells.flatMap(({ place }, at) =>
      places.has(place) ? [{ row: row + 1, cell: at + 1, letter: letters[place] }] : [],
    ),
  );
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
