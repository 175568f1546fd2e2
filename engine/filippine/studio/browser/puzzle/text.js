// The tab with the puzzle's text, as it is in the file. Text with errors is saved like any other.

/** @import { BadLine } from "../types.js" */
/** @import { TabContext } from "./screen.js" */
import { element } from "../grid.js";
import { button, field } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { messageView } from "../shell/messages.js";
import { say } from "../shell/i18n.js";
import { gridPreview } from "./clue-grid.js";

/** @param {TabContext} context */
export function textTab(context) {
  const { editor, leaving } = context;
  const area = element("textarea", { spellcheck: "false", wrap: "off", "data-first": "" });
  const [errors, notice] = [new Notice(), new Notice()];
  area.value = editor.now.text;
  area.addEventListener("input", () => {
    notice.attempt(() => editor.edit({ name: "read", fields: { text: area.value }, source: "text" }));
  });
  editor.watch(() => {
    if (!editor.isTypedIn("text")) area.value = editor.now.text;
    area.ariaInvalid = String(editor.now.errors.length > 0);
    if (editor.now.errors.length === 0) errors.clear();
    else errors.show("fault", ...editor.now.errors.map((error) => badLine(error, area)));
  }, leaving);
  const advice = element("small", {}, say("text.advice"));
  const source = element("div", { class: "source" }, field(say("text.label"), area), advice);
  return [source, element("div", { class: "beside" }, errors.element, notice.element, gridPreview(context))];
}

/**
 * @param {BadLine} error
 * @param {HTMLTextAreaElement} area
 */
function badLine({ line, cause }, area) {
  if (line === null) return messageView(cause);
  const goThere = () => {
    const lines = area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  };
  return element("div", { class: "line" }, button(say("text.line", { line }), goThere), messageView(cause));
}
