// The tab on which a paper puzzle is copied, all by keyboard.

/** @import { TabContext } from "../puzzle/screen.js" */
import { element } from "../grid.js";
import { takeDrops } from "../lists/files.js";
import { PictureView } from "../picture/pages.js";
import { PictureReader } from "../picture/reading.js";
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
  if (context.saver.place.name === null) entry.prepend(pictureOffer(context, entry));
  const beside = [new PictureView(context).element, gridPreview(context)];
  return [entry, element("div", { class: "beside" }, ...beside)];
}

/**
 * A picture always becomes a puzzle of its own, so it replaces no row that was typed.
 * @param {TabContext} context
 * @param {HTMLElement} target
 */
function pictureOffer({ folder, leaving }, target) {
  const notice = new Notice();
  const reader = new PictureReader(folder, notice, leaving);
  takeDrops(target, (files) => reader.read(files));
  const advice = element("span", { class: "faint" }, say("picture.offer"));
  return element("div", {}, element("div", { class: "line" }, reader.button, advice), notice.element);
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
