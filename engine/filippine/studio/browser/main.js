// Start reading here. The address after the # says which screen is shown.
//
// `shell/` has what all screens share: the server, the translations and the controls. `puzzle/` has an open puzzle
// with its history and its file, and `make/`, `solve/`, `picture/` and `publish/` have the tabs on it.

import { element, isForComposing } from "./grid.js";
import { homeScreen } from "./home/home.js";
import { newScreen } from "./home/new.js";
import { paperScreen, puzzleScreen } from "./puzzle/screen.js";
import { activityBar } from "./shell/activity.js";
import { connectionBanner } from "./shell/connection.js";
import { link } from "./shell/controls.js";
import { header } from "./shell/header.js";
import { Notice } from "./shell/notice.js";
import { storageBanner } from "./shell/storage-warning.js";
import { languageChoice, loadTranslations, say } from "./shell/i18n.js";

/** @typedef {(leaving: AbortSignal, ...parts: string[]) => Promise<HTMLElement[]>} Screen */

/** @type {Record<string, Screen | undefined>} */
const SCREENS = { new: newScreen, paper: paperScreen, puzzle: puzzleScreen };

const root = element("div", { class: "screen" });
let shown = new AbortController();

async function show() {
  shown.abort();
  const leaving = (shown = new AbortController()).signal;
  const parts = await screenAt(location.hash, leaving).catch(failedScreen);
  if (leaving.aborted) return;
  root.replaceChildren(...parts);
  const first = root.querySelector("[data-first]") ?? root.querySelector("h1");
  if (first instanceof HTMLElement) first.focus();
}

/**
 * @param {string} address
 * @param {AbortSignal} leaving
 */
async function screenAt(address, leaving) {
  const [, name = "", ...parts] = address.split("/").map(decodeURIComponent);
  document.title = "Filippine";
  return (SCREENS[name] ?? homeScreen)(leaving, ...parts);
}

/** @param {unknown} error */
function failedScreen(error) {
  const notice = new Notice();
  notice.fail(error);
  const heading = element("h1", { tabindex: "-1" }, say("shell.cannot_open"));
  const back = element("p", {}, link(say("shell.home"), "#/", "button"));
  return [header(), element("main", { class: "page" }, heading, notice.element, back)];
}

await loadTranslations();
document.body.replaceChildren(connectionBanner(), storageBanner(), root, activityBar());
addEventListener("hashchange", show);
languageChoice.addEventListener("change", show);
// The keys that compose a word, and the Enter that ends it, are not for any control.
addEventListener("keydown", (event) => isForComposing(event) && event.stopImmediatePropagation(), true);
// A file that is dropped beside its target would replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
await show();
