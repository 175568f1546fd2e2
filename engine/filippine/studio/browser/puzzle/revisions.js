// The earlier versions of a puzzle. Going back to one is an edit like any other, so it loses nothing.

/** @import { TabContext } from "./screen.js" */
import { element } from "../grid.js";
import { button, menu, showDialog } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { call, LatestCall } from "../shell/server.js";
import { moment, say } from "../shell/i18n.js";

/** @typedef {{ key: string, seconds: number, excerpt: string }} Revision */

/** @param {TabContext} context */
export async function showRevisions(context) {
  const { editor, saver, leaving } = context;
  await editor.settled();
  await saver.settled();
  const { name } = saver.place;
  /** @type {Revision[]} */
  const revisions = name ? (await call("revisions", { ...editor.subject, name })).revisions : [];
  const cancel = button(say("shell.cancel"), () => dialog.close());
  const buttons = element("div", { class: "buttons" }, cancel);
  const content =
    revisions.length > 0
      ? chooser(context, revisions, buttons, () => dialog.close())
      : [element("p", {}, say("revisions.none"))];
  const dialog = showDialog(say("revisions.heading"), leaving, ...content, buttons);
  dialog.classList.toggle("wide", revisions.length > 0);
}

/**
 * @param {TabContext} context
 * @param {Revision[]} revisions
 * @param {HTMLElement} buttons It adds its own to these.
 * @param {() => void} close
 */
function chooser({ editor, saver, leaving }, revisions, buttons, close) {
  const [notice, latest] = [new Notice(), new LatestCall(leaving)];
  const list = menu(
    revisions.map(({ key, seconds, excerpt }) => [
      key,
      [moment(seconds), excerpt].filter(Boolean).join(" · "),
    ]),
  );
  list.size = 12;
  list.ariaLabel = say("revisions.heading");
  const preview = element("textarea", { readonly: "", wrap: "off", "aria-label": say("revisions.text") });
  const fetchChosen = () => latest.call("open_revision", { name: saver.place.name, key: list.value });
  const show = () => notice.attempt(async () => (preview.value = (await fetchChosen()).text));
  const goBack = async () => {
    await editor.edit({ name: "read", fields: await fetchChosen() });
    close();
  };
  buttons.append(button(say("revisions.go_back"), () => notice.attempt(goBack), { kind: "primary" }));
  list.addEventListener("change", show);
  show();
  const advice = element("small", {}, say("revisions.advice"));
  return [advice, element("div", { class: "revisions" }, list, preview), notice.element];
}
