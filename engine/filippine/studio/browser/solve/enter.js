// The tab on which a paper puzzle is copied, all by keyboard.

/** @import { TabContext } from "../puzzle/screen.js" */
import { element } from "../grid.js";
import { bindDetail } from "../puzzle/details.js";
import { gridPreview } from "../puzzle/clue-grid.js";
import { button, checkbox, field, languageMenu, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { say } from "../shell/i18n.js";
import { PaperRows } from "./rows.js";

/** @param {TabContext} context */
export function enterTab(context) {
  const notice = new Notice();
  const rows = new PaperRows(context, notice);
  const leave = async () => {
    const isSound = await rows.checked();
    await context.editor.settled();
    if (isSound && !notice.showsFault) context.goTo("solve");
  };
  const solve = button(say("enter.solve"), leave, { kind: "primary" });
  const advice = element("p", { class: "faint" }, say("enter.advice"));
  const end = element("div", { class: "line ends" }, ...secretControls(context, notice), solve);
  const entry = element("div", { class: "entry" }, advice, rows.element, end, notice.element);
  return [entry, element("div", { class: "beside" }, gridPreview(context))];
}

/**
 * @param {TabContext} context
 * @param {Notice} notice
 */
function secretControls(context, notice) {
  const { editor, folder, leaving } = context;
  const [phrase, lang] = [textInput({ placeholder: "4, 4, 5" }), languageMenu(folder.languages, "")];
  const fromNumbers = checkbox(say("enter.from_numbers"));
  bindDetail(phrase, "phrase", context, notice, "change");
  bindDetail(lang, "lang", context, notice, "change");
  const draw = () => (fromNumbers.input.checked = editor.now.puzzle?.readsNumbers ?? false);
  fromNumbers.input.addEventListener("change", () => {
    const fields = { read: fromNumbers.input.checked ? "numbers" : "column" };
    notice.attempt(() => editor.edit({ name: "set_details", fields })).then(draw);
  });
  editor.watch(draw, leaving);
  return [field(say("enter.phrase"), phrase), field(say("words.language"), lang), fromNumbers.label];
}
