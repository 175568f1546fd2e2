// The tab with the puzzle's text, as it is in the file. Text with errors is saved like any other.

/** @import { BadLine } from "../types.js" */
/** @import { Desk } from "./screen.js" */
import { element } from "../grid.js";
import { button, field } from "../shell/controls.js";
import { fromLibrary, Notice } from "../shell/notice.js";
import { say } from "../shell/words.js";
import { gridPreview } from "./sheet.js";

/** @param {Desk} desk */
export function textTab(desk) {
  const { work, leaving } = desk;
  const area = element("textarea", { spellcheck: "false", wrap: "off", "data-first": "" });
  const [errors, notice] = [new Notice(), new Notice()];
  area.value = work.now.text;
  area.addEventListener("input", () => {
    notice.attempt(() => work.edit({ name: "read", fields: { text: area.value }, source: "text" }));
  });
  work.watch(() => {
    if (!work.isTypedIn("text")) area.value = work.now.text;
    area.ariaInvalid = String(work.now.errors.length > 0);
    if (work.now.errors.length === 0) errors.clear();
    else errors.show("fault", ...work.now.errors.map((error) => badLine(error, area)));
  }, leaving);
  const advice = element("small", {}, say("text.advice"));
  const editor = element("div", { class: "source" }, field(say("text.label"), area), advice);
  return [editor, element("div", { class: "beside" }, errors.element, notice.element, gridPreview(desk))];
}

/**
 * @param {BadLine} error
 * @param {HTMLTextAreaElement} area
 */
function badLine({ line, cause }, area) {
  if (line === null) return fromLibrary(cause);
  const goThere = () => {
    const lines = area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  };
  return element("div", { class: "line" }, button(say("text.line", { line }), goThere), fromLibrary(cause));
}
