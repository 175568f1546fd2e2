// The tab on which a puzzle that was read from a picture is compared with it.

/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Puzzle } from "../types.js" */
/** @import { Mender } from "./questions.js" */
import { element, setText } from "../grid.js";
import { bindDetail } from "../puzzle/details.js";
import { button, field, form, languageMenu, textInput } from "../shell/controls.js";
import { say } from "../shell/i18n.js";
import { Notice } from "../shell/notice.js";
import { PrintedClueGrid } from "../solve/printed-clues.js";
import { PictureView } from "./pages.js";
import { Questions, questionsOf, readingOf, unsureRemarks } from "./questions.js";

/** @param {TabContext} context */
export function pictureTab(context) {
  const { editor, leaving } = context;
  const notice = new Notice();
  /** @type {Mender} */
  const mend = (fields) => notice.attempt(() => editor.edit({ name: "mend_cell", fields }));
  const clueGrid = gridAsRead(context);
  const picture = new PictureView(context);
  const heading = element("h2", { "aria-live": "polite" });
  const advice = element("p", { class: "faint" }, say("picture.advice"));
  const solve = button(say("enter.solve"), () => context.goTo("solve"), { kind: "primary" });
  // This comes before the questions are redrawn, so that the last answer hands the focus on.
  editor.watch(() => {
    const count = questionsOf(editor.now.puzzle?.unsure ?? []).length;
    setText(heading, count > 0 ? say("picture.unsure", { count }) : say("picture.sure"));
    advice.hidden = count > 0;
    if (count === 0 && document.activeElement?.closest(".questions")) solve.focus();
  }, leaving);
  const questions = new Questions(context, clueGrid, picture, mend);
  const cell = cellForm(context, clueGrid, (fields) =>
    mend({ ...fields, comments: questions.commentsInHand }),
  );
  const lang = languageMenu(context.folder.languages, "");
  bindDetail(lang, "lang", context, notice, "change");
  const top = element("div", { class: "toolbar" }, heading, field(say("words.language"), lang), solve);
  const parts = [top, advice, questions.element, clueGrid.element, notice.element, cell];
  return [picture.element, element("div", { class: "bench" }, ...parts)];
}

/** @param {TabContext} context */
function gridAsRead({ editor, leaving }) {
  const clueGrid = new PrintedClueGrid(/** @type {Puzzle} */ (editor.now.puzzle).grid, { readOnly: true });
  editor.watch(() => {
    const { puzzle } = editor.now;
    if (!puzzle) return;
    clueGrid.show(puzzle.grid, []);
    clueGrid.remark("unsure", unsureRemarks(puzzle));
  }, leaving);
  return clueGrid;
}

/**
 * For a cell that is none of its readings, or was misread without a doubt.
 * @param {TabContext} context
 * @param {ClueGrid} clueGrid
 * @param {Mender} mend
 */
function cellForm({ editor, leaving }, clueGrid, mend) {
  const name = element("span");
  const input = textInput({
    class: "number",
    spellcheck: "false",
    autocapitalize: "off",
    "data-own-undo": "",
  });
  const place = () => ({ row: clueGrid.row + 1, cell: clueGrid.cell + 1 });
  const draw = () => {
    const [{ puzzle }, { row, cell }] = [editor.now, place()];
    if (!puzzle?.grid.rows[row - 1]?.cells[cell - 1]) return;
    setText(name, say("picture.cell", { row, cell }));
    input.value = readingOf(puzzle, row, cell).text;
  };
  clueGrid.view.onChange(draw);
  editor.watch(draw, leaving);
  return form(
    "toolbar cell-form",
    () => mend({ ...place(), reading: input.value }).then(() => clueGrid.view.focus()),
    element("label", { class: "field" }, name, input),
    element("button", { class: "button" }, say("picture.apply")),
    element("small", {}, say("picture.notation")),
  );
}
