// An open puzzle: its header, and the tab that is shown.

/** @import { RemedyHandler } from "../shell/messages.js" */
/** @import { Folder, Snapshot } from "../types.js" */
import { element } from "../grid.js";
import { makeTab } from "../make/make.js";
import { pictureTab } from "../picture/picture.js";
import { playTab } from "../publish/play.js";
import { publishTab } from "../publish/publish.js";
import { button, iconButton, textInput } from "../shell/controls.js";
import { addressOf, header } from "../shell/header.js";
import { Notice } from "../shell/notice.js";
import { call } from "../shell/server.js";
import { language, say } from "../shell/i18n.js";
import { enterTab } from "../solve/enter.js";
import { solveTab } from "../solve/solve.js";
import { bindDetail, showDetails } from "./details.js";
import { puzzleRemedies } from "./remedies.js";
import { showRevisions } from "./revisions.js";
import { Saver } from "./saver.js";
import { SaveStatus } from "./save-status.js";
import { textTab } from "./text.js";
import { PuzzleEditor } from "./editor.js";

/**
 * @typedef {object} TabContext What a tab works with.
 * @property {PuzzleEditor} editor
 * @property {Saver} saver
 * @property {Folder} folder
 * @property {RemedyHandler} remedies
 * @property {AbortSignal} leaving Ends when the tab is closed.
 * @property {(tab: Tab) => void} goTo
 *
 * @typedef {keyof typeof TABS} Tab
 *
 * @typedef {{ name: string | null, revision: string | null, snapshot: Snapshot, like?: string }} Opened
 */

const TABS = {
  make: makeTab,
  enter: enterTab,
  solve: solveTab,
  picture: pictureTab,
  play: playTab,
  publish: publishTab,
  text: textTab,
};

/**
 * The puzzle that was open last, in case the user comes back to it or switches the language.
 * @type {TabContext | undefined}
 */
let lastContext;

/**
 * @param {AbortSignal} leaving
 * @param {string} name
 * @param {string} [tab]
 */
export async function puzzleScreen(leaving, name, tab) {
  const earlier = lastContext?.saver.place.name === name ? lastContext : undefined;
  // An edit that is still on its way to the file would pass for a change from elsewhere.
  await earlier?.editor.settled();
  await earlier?.saver.settled();
  const [folder, opened] = await Promise.all([call("folder"), call("open_puzzle", { name })]);
  leaving.throwIfAborted();
  return new PuzzleScreen(folder, { ...opened, like: name }, leaving).start(tab, earlier?.editor);
}

/** @param {AbortSignal} leaving */
export async function paperScreen(leaving) {
  const folder = await call("folder");
  const snapshot = await call("blank", { lang: folder.lang || language() });
  leaving.throwIfAborted();
  const opened = { name: null, revision: null, snapshot };
  return new PuzzleScreen(folder, opened, leaving).start("enter");
}

class PuzzleScreen {
  #heading = element("h1", { class: "unseen", tabindex: "-1" });
  #tabs = element("nav", { "aria-label": say("puzzle.tabs") });
  #main = element("main", { class: "desk" });
  #notice = new Notice();
  #closingTab = new AbortController();
  /** @type {Tab} */
  #tab = "text";
  #address = location.hash;
  #context;

  /**
   * @param {Folder} folder
   * @param {Opened} opened
   * @param {AbortSignal} leaving
   */
  constructor(folder, { snapshot, ...place }, leaving) {
    const editor = new PuzzleEditor(snapshot);
    const saver = new Saver(editor, { folder: folder.path, ...place }, leaving);
    const remedies = puzzleRemedies(editor, this.#notice, leaving);
    /** @type {TabContext} */
    const context = { editor, saver, folder, remedies, leaving, goTo: (tab) => this.#goTo(tab) };
    this.#context = context;
  }

  /**
   * @param {string | undefined} tab
   * @param {PuzzleEditor} [earlier]
   */
  async start(tab, earlier) {
    const { editor, saver, leaving } = this.#context;
    if (earlier) editor.resume(earlier);
    lastContext = this.#context;
    const saving = new SaveStatus(saver, editor, leaving);
    if (await saver.recover()) saving.tell(say("saving.recovered"));
    this.#show(this.#offered.find((name) => name === tab) ?? this.#offered[0]);
    editor.watch(() => this.#draw(), leaving);
    saver.addEventListener("change", () => this.#noteAddress());
    leaving.addEventListener("abort", () => this.#closingTab.abort());
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true, signal: leaving });
    // What is typed over or cut out must stay within reach of undo, and in a revision.
    addEventListener("beforeinput", ({ target }) => hasSelection(target) && editor.endStep(), {
      signal: leaving,
    });
    return [header(...this.#controls(saving.status)), saving.banner, this.#notice.element, this.#main];
  }

  /** @returns {Tab[]} */
  get #offered() {
    const { puzzle } = this.#context.editor.now;
    if (!puzzle) return ["text"];
    if (puzzle.answers) return ["make", "play", "publish", "text"];
    const wasScanned = puzzle.picture || puzzle.unsure.length > 0;
    return wasScanned
      ? ["solve", "picture", "enter", "publish", "text"]
      : ["solve", "enter", "publish", "text"];
  }

  /** @param {HTMLElement} status */
  #controls(status) {
    const { editor, leaving } = this.#context;
    const title = textInput({ class: "title", placeholder: say("puzzle.untitled") });
    title.ariaLabel = say("details.title");
    bindDetail(title, "title", this.#context, this.#notice);
    const undo = iconButton("undo", say("puzzle.undo"), () => editor.undo());
    const redo = iconButton("redo", say("puzzle.redo"), () => editor.redo());
    const details = iconButton("more", say("details.heading"), () => showDetails(this.#context));
    const revisions = iconButton("history", say("revisions.heading"), () =>
      this.#notice.attempt(() => showRevisions(this.#context)),
    );
    editor.watch(() => {
      undo.ariaDisabled = String(!editor.canUndo);
      redo.ariaDisabled = String(!editor.canRedo);
      title.disabled = details.disabled = !editor.now.puzzle;
    }, leaving);
    return [title, this.#tabs, element("div", { class: "tools" }, status, undo, redo, revisions, details)];
  }

  #draw() {
    const title = this.#context.editor.now.puzzle?.details.title || say("puzzle.untitled");
    document.title = `${title} · Filippine`;
    this.#heading.textContent = title;
    if (!this.#offered.includes(this.#tab)) this.#show(this.#offered[0]);
    const drawn = [...this.#tabs.children].map((tab) => tab.getAttribute("name"));
    if (String(drawn) !== String(this.#offered))
      this.#tabs.replaceChildren(...this.#offered.map(this.#tabButton));
    for (const tab of this.#tabs.children) {
      tab.ariaCurrent = tab.getAttribute("name") === this.#tab ? "page" : null;
    }
  }

  /** @param {Tab} tab */
  #tabButton = (tab) => {
    const made = button(say(`tab.${tab}`), () => this.#goTo(tab), { kind: "quiet" });
    made.name = tab;
    return made;
  };

  /** @param {Tab} tab */
  async #goTo(tab) {
    await this.#context.editor.settled();
    if (!this.#offered.includes(tab)) return;
    this.#show(tab);
    this.#draw();
    /** @type {HTMLElement | null} */ (this.#main.querySelector("[data-first]"))?.focus();
  }

  /** @param {Tab} tab */
  #show(tab) {
    this.#closingTab.abort();
    this.#closingTab = new AbortController();
    this.#tab = tab;
    this.#main.dataset.tab = tab;
    this.#main.replaceChildren(
      this.#heading,
      ...TABS[tab]({ ...this.#context, leaving: this.#closingTab.signal }),
    );
    this.#noteAddress();
  }

  #noteAddress() {
    const { saver, leaving } = this.#context;
    const address = saver.place.name && addressOf("puzzle", saver.place.name, this.#tab);
    // If the address is no longer ours, the user is on the way elsewhere, and the page has yet to hear of it.
    if (!address || leaving.aborted || location.hash !== this.#address) return;
    if (address !== this.#address) history.replaceState(null, "", address);
    this.#address = location.hash;
  }

  /**
   * A field that is no part of the puzzle keeps the browser's own undo.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    if (!(ctrlKey || metaKey) || altKey || !["z", "y"].includes(key)) return;
    if (target instanceof Element && target.closest("[data-own-undo], dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "y" || shiftKey) this.#context.editor.redo();
    else this.#context.editor.undo();
  }
}

/**
 * A cell of the grid is always selected, so that does not count.
 * @param {EventTarget | null} field
 */
function hasSelection(field) {
  const isText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return isText && field.selectionStart !== field.selectionEnd && !field.closest(".cell");
}
