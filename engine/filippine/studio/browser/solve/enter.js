// The tab on which a paper puzzle is copied, all by keyboard.

/** @import { Desk } from "../puzzle/screen.js" */
import { element } from "../grid.js";
import { bindDetail } from "../puzzle/details.js";
import { gridPreview } from "../puzzle/sheet.js";
import { button, checkbox, field, languageMenu, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { say } from "../shell/words.js";
import { PaperRows } from "./rows.js";

/** @param {Desk} desk */
export function enterTab(desk) {
  const notice = new Notice();
  const rows = new PaperRows(desk, notice);
  const leave = async () => {
    const isSound = await rows.checked();
    await desk.work.settled();
    if (isSound && !notice.showsFault) desk.goTo("solve");
  };
  const solve = button(say("enter.solve"), leave, { kind: "primary" });
  const advice = element("p", { class: "faint" }, say("enter.advice"));
  const end = element("div", { class: "line ends" }, ...secretControls(desk, notice), solve);
  const entry = element("div", { class: "entry" }, advice, rows.element, end, notice.element);
  return [entry, element("div", { class: "beside" }, gridPreview(desk))];
}

/**
 * @param {Desk} desk
 * @param {Notice} notice
 */
function secretControls(desk, notice) {
  const { work, folder, leaving } = desk;
  const [phrase, lang] = [textInput({ placeholder: "4, 4, 5" }), languageMenu(folder.languages, "")];
  const fromNumbers = checkbox(say("enter.from_numbers"));
  bindDetail(phrase, "phrase", desk, notice, "change");
  bindDetail(lang, "lang", desk, notice, "change");
  const draw = () => (fromNumbers.input.checked = work.now.puzzle?.readsNumbers ?? false);
  fromNumbers.input.addEventListener("change", () => {
    const fields = { read: fromNumbers.input.checked ? "numbers" : "column" };
    notice.attempt(() => work.edit({ name: "set_details", fields })).then(draw);
  });
  work.watch(draw, leaving);
  return [field(say("enter.phrase"), phrase), field(say("words.language"), lang), fromNumbers.label];
}
