// What a puzzle has besides its grid: the title, author and note, its file's name, and its word lists.

/** @import { List, Puzzle } from "../types.js" */
/** @import { TabContext } from "./screen.js" */
import { element } from "../grid.js";
import { button, field, form, showDialog, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { call } from "../shell/server.js";
import { say } from "../shell/i18n.js";
import { Draft } from "../lists/draft.js";
import { builtInLists, ListPicker } from "../lists/picker.js";

/**
 * Makes a control edit one detail, and show it.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {keyof Puzzle["details"]} name
 * @param {TabContext} context
 * @param {Notice} notice
 * @param {"input" | "change"} when
 */
export function bindDetail(control, name, { editor, leaving }, notice, when = "input") {
  control.addEventListener(when, () => {
    notice.attempt(() =>
      editor.edit({ name: "set_details", fields: { [name]: control.value }, source: name }),
    );
  });
  control.value = editor.now.puzzle?.details[name] ?? "";
  editor.watch(() => {
    if (!editor.isTypedIn(name)) control.value = editor.now.puzzle?.details[name] ?? "";
  }, leaving);
}

/** @param {TabContext} context */
export function showDetails(context) {
  const notice = new Notice();
  const fields = /** @type {const} */ (["author", "note"]).map((name) => {
    const input = textInput();
    bindDetail(input, name, context, notice);
    return field(say(`details.${name}`), input);
  });
  const name = context.saver.place.name ?? "";
  const file = textInput({ value: name });
  if (name) fields.push(field(say("details.file"), file));
  const finish = async () => {
    if (file.value.trim() && file.value !== name) await context.saver.rename(file.value);
    dialog.close();
  };
  const done = element("button", { class: "button primary" }, say("shell.done"));
  const buttons = element("div", { class: "buttons" }, done);
  const content = form("stack", () => notice.attempt(finish), ...fields, notice.element, buttons);
  const dialog = showDialog(say("details.heading"), context.leaving, content);
}

/**
 * @param {Pick<TabContext, "editor" | "leaving">} context
 * @param {List} [inView] The one whose reading is shown first.
 */
export async function showLists({ editor, leaving }, inView) {
  const { answers, details, keepsAccents, ownList, lists } = /** @type {Puzzle} */ (editor.now.puzzle);
  const usesDefault = lists.length === 0 && !ownList && details.lang;
  const folder = await call("folder");
  // If its lists have accents that it does not keep, the user has chosen so.
  const isChosen = async () =>
    (await call("accented_word", { lists, lang: details.lang }).catch(() => null))?.word;
  const choice = {
    lists: usesDefault ? builtInLists(folder, details.lang) : lists,
    inView,
    lang: details.lang,
    difficulty: answers ? details.difficulty : undefined,
    keeps_accents: answers ? keepsAccents || !(await isChosen()) : undefined,
  };
  const draft = new Draft(folder.path, location.hash.split("/", 3).join("/"));
  const picker = new ListPicker(folder, choice, draft, () => {}, leaving);
  const notice = new Notice(picker.remedies);
  const finish = async () => {
    try {
      await picker.keepLists(details.title);
    } catch (error) {
      if (await picker.asksAbout(error)) return;
      throw error;
    }
    await editor.edit({ name: "set_lists", fields: picker.choice });
    dialog.close();
  };
  const buttons = element(
    "div",
    { class: "buttons" },
    button(say("shell.cancel"), () => dialog.close()),
    button(say("words.use"), () => notice.attempt(finish), { kind: "primary" }),
  );
  const dialog = showDialog(say("home.lists"), leaving, picker.element, notice.element, buttons);
  dialog.classList.add("wide");
}
