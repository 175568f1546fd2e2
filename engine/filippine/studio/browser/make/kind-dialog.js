// A change of mind about the kind of an open puzzle.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Kind } from "../types.js" */
import { element } from "../grid.js";
import { button, field, form, showDialog, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { say } from "../shell/i18n.js";
import { KindPicker } from "./kinds.js";

/**
 * @param {TabContext} context
 * @param {Kind} kind
 * @param {string} secret
 */
export function showKinds({ editor, leaving }, kind, secret) {
  const input = textInput({ class: "secret", required: "", value: secret });
  const picker = new KindPicker(kind, () => ({ ...editor.subject, secret: input.value }), leaving);
  input.addEventListener("input", picker.countSoon);
  const notice = new Notice();
  const apply = async () => {
    await editor.edit({ name: "set_kind", fields: { secret: input.value, kind: picker.kind } });
    dialog.close();
  };
  const buttons = element(
    "div",
    { class: "buttons" },
    button(say("shell.cancel"), () => dialog.close()),
    element("button", { class: "button primary" }, say("make.apply")),
  );
  const parts = [picker.element, field(say("new.secret_field"), input), notice.element];
  const advice = element("small", {}, say("kind.keeps_words"));
  const content = form("stack", () => notice.attempt(apply), ...parts, advice, buttons);
  const dialog = showDialog(say("kind.heading"), leaving, content);
  dialog.classList.add("wide");
}
