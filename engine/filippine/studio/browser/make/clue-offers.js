// Our clues for words that have none. They are filled in only when the user asks.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { Puzzle } from "../types.js" */
import { element, setText } from "../grid.js";
import { button } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { LatestCall } from "../shell/server.js";
import { say } from "../shell/i18n.js";

/**
 * For all rows at once.
 * @param {TabContext} context
 * @param {Notice} notice
 */
export function offerForAll({ editor, leaving }, notice) {
  const count = element("span");
  const fill = () => notice.attempt(() => editor.edit({ name: "fill_clues", fields: {} }));
  const line = element("div", { class: "line without-clues" }, count, button(say("clues.fill"), fill));
  editor.watch(() => {
    const rows = rowsWithoutClue(editor.now.puzzle);
    // The rows must not move while a clue is typed in one of them.
    if (!editor.isTypedIn("clue")) line.hidden = rows.length === 0;
    setText(count, say("clues.missing", { count: rows.length }));
  }, leaving);
  return line;
}

/**
 * For the row in hand.
 * @param {TabContext} context
 * @param {ClueGrid} clueGrid
 */
export function offerForRow({ editor, remedies, leaving }, clueGrid) {
  const [notice, latest] = [new Notice(remedies), new LatestCall(leaving)];
  /**
   * @param {number} row
   * @param {{ text: string, origin: string }} clue
   */
  const choice = (row, { text, origin }) => {
    const made = button(text, () => {
      clueGrid.view.focus();
      notice.attempt(() => editor.edit({ name: "set_clue", fields: { row, clue: text } }));
    });
    made.append(element("small", {}, say(`clues.origin.${origin}.label`)));
    return made;
  };
  const ask = async () => {
    const row = clueGrid.row + 1;
    const { clues } = await latest.call("clues", { ...editor.subject, row });
    if (clues.length === 0) notice.show("news", say("clues.none"));
    else notice.show("news", ...clues.map((/** @type {any} */ clue) => choice(row, clue)));
  };
  const suggest = button(say("clues.suggest"), () => notice.attempt(ask));
  let shownFor = "";
  const draw = () => {
    const { puzzle } = editor.now;
    suggest.hidden = !rowsWithoutClue(puzzle).includes(clueGrid.row);
    const subject = JSON.stringify([clueGrid.row, puzzle?.answers?.[clueGrid.row], suggest.hidden]);
    if (subject === shownFor) return;
    shownFor = subject;
    latest.drop();
    notice.clear();
  };
  clueGrid.view.onChange(draw);
  editor.watch(draw, leaving);
  return element("div", { class: "clue-offers" }, suggest, notice.element);
}

/**
 * Counted from 0. A row of one cell has no word yet, and a word bank needs no clues.
 * @param {Puzzle | null} puzzle
 */
function rowsWithoutClue(puzzle) {
  if (!puzzle || puzzle.wordBank) return [];
  return puzzle.grid.rows.flatMap(({ clue, cells }, at) => (!clue && cells.length > 1 ? [at] : []));
}
