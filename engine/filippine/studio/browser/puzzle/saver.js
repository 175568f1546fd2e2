// Keeps a puzzle's file in step with the work on it.
//
// Each save names the revision that it builds on. If the file has moved on, the server merges a solver's
// letters, and refuses anything else. Until a change is in the file it is also in the browser's storage.

/** @import { Edit, PuzzleEditor } from "./editor.js" */
import { fileNameFor } from "../shell/file-names.js";
import { call, callWithRetry, RefusedError } from "../shell/server.js";
import { keepUnsaved, takeHeldRows, takeUnsaved } from "./unsaved.js";

/**
 * @typedef {object} Place
 * @property {string} folder
 * @property {string | null} name Null until the first save.
 * @property {string | null} revision
 * @property {string} [like] The file that it was opened from, if it is to be saved as another.
 *
 * @typedef {"saved" | "saving" | "conflict" | "failed"} Progress
 */

const CHECK_MILLISECONDS = 2000;
// Keys that follow each other within this time make one revision.
const TYPING_MILLISECONDS = 3000;

export class Saver extends EventTarget {
  /** @type {Progress} */
  progress = "saved";
  /** @type {unknown} */
  failure = null;
  #editor;
  /** The text of the revision in `place`. */
  #saved;
  #wasBehind = false;
  #lastSave = { step: -1, time: 0 };
  /**
   * The name that the title called for last. Null if the file's name does not follow the title.
   * @type {string | null}
   */
  #wish = null;
  #otherTabs = new BroadcastChannel("files");
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /**
   * Tells of `change` when its progress or place changes, and of `reloaded` when it took over the file's text.
   * @param {PuzzleEditor} editor
   * @param {Place} place
   * @param {AbortSignal} leaving
   */
  constructor(editor, place, leaving) {
    super();
    this.place = place;
    this.#editor = editor;
    this.#saved = editor.now.text;
    editor.addEventListener("change", () => this.save());
    editor.addEventListener("queue", () => this.#report());
    this.#check();
    const timer = setInterval(() => document.hidden || this.#check(), CHECK_MILLISECONDS);
    leaving.addEventListener("abort", () => clearInterval(timer));
    const check = () => this.#check();
    document.addEventListener("visibilitychange", check, { signal: leaving });
    this.#otherTabs.addEventListener("message", check, { signal: leaving });
    addEventListener("beforeunload", (event) => this.#isBehind && event.preventDefault(), {
      signal: leaving,
    });
  }

  /** Takes up what a page that was closed could not save. */
  async recover() {
    const kept = await takeUnsaved(this.place);
    if (kept && kept.content.text !== this.#editor.now.text) {
      this.place.revision = kept.revision;
      this.#saved = kept.base ?? "";
    }
    if (kept) await this.#replay([{ name: "read", fields: kept.content }, ...kept.waiting]);
    const heldRows = takeHeldRows(this.place, this.#editor.now.puzzle);
    await this.#replay(heldRows);
    return kept !== null || heldRows.length > 0;
  }

  /** @param {Edit[]} edits */
  #replay(edits) {
    return Promise.allSettled(edits.map((edit) => this.#editor.edit(edit)));
  }

  save() {
    this.#report();
    return this.#inTurn(async () => {
      if (this.#hasChanges && this.progress !== "conflict") await this.#write({});
    });
  }

  /** Resolves when the saves so far are done. */
  settled() {
    return this.#turn;
  }

  /** Ends a conflict. The other version is kept as a revision. */
  keepMine() {
    return this.#inTurn(() => this.#write({ force: true }));
  }

  /** Ends a conflict. Both versions are puzzles in the folder. */
  keepBoth() {
    return this.#inTurn(() => this.#write({ name: null, wish: this.place.name, like: this.place.name }));
  }

  /** Ends a conflict. Undo brings back the page's own version. */
  takeTheirs() {
    return this.#inTurn(() => this.#reload({ overMine: true }));
  }

  /** @param {string} wish */
  rename(wish) {
    this.#wish = null;
    return this.#inTurn(() => this.#rename(wish));
  }

  get #hasChanges() {
    return this.#editor.now.text !== this.#saved;
  }

  get #isBehind() {
    return this.#hasChanges || this.#editor.waiting.length > 0;
  }

  /** @param {() => Promise<unknown>} action */
  #inTurn(action) {
    const done = this.#turn.then(action).finally(() => this.#report());
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @param {object} overrides */
  async #write(overrides) {
    const { now, steps } = this.#editor;
    const wish = fileNameFor(now.puzzle?.details.title ?? "");
    const { step, time } = this.#lastSave;
    const isTypedOn = step === steps && Date.now() - time < TYPING_MILLISECONDS;
    try {
      const fields = { text: now.text, ...this.place, wish, typed_on: isTypedOn, ...overrides };
      const { isMerged, ...place } = await this.#send(fields);
      if (!this.place.name) this.#wish = wish;
      this.#moveTo(place);
      this.#saved = now.text;
      this.#lastSave = { step: steps, time: Date.now() };
      this.progress = "saved";
      if (isMerged || !this.#editor.knowsEdition) this.#check();
    } catch (error) {
      this.failure = error;
      this.progress = isConflict(error) ? "conflict" : "failed";
      return;
    }
    if (now.puzzle) await this.#followTitle(wish);
  }

  /**
   * The text that a save builds on goes along only when it is needed for a merge.
   * @param {object} fields
   */
  #send(fields) {
    return callWithRetry("save", fields).catch((error) => {
      if (!isConflict(error)) throw error;
      return callWithRetry("save", { ...fields, base: this.#saved });
    });
  }

  /**
   * A new puzzle is saved at its title's first letter, so its name grows along with that.
   * @param {string} wish
   */
  async #followTitle(wish) {
    if (this.#wish === null || this.#wish === wish) return;
    this.#wish = wish;
    // The work is safe under the earlier name too.
    await this.#rename(wish).catch(() => {});
  }

  /** @param {string} wish */
  async #rename(wish) {
    this.#moveTo(await call("rename", { name: this.place.name, wish }));
  }

  /** @param {Partial<Place>} place */
  #moveTo(place) {
    keepUnsaved(this.place, null);
    this.place = { ...this.place, ...place };
    this.#otherTabs.postMessage(null);
  }

  /** Follows the file to a new name, and takes over a change from elsewhere if this page has none of its own. */
  #check() {
    const look = async () => {
      if (!this.place.name || this.progress === "failed") return;
      const lists = this.#editor.listNames;
      const { name, revision, edition } = await call("revision", { name: this.place.name, lists });
      this.#editor.noteEdition(lists, edition);
      if (name !== this.place.name) {
        this.#wish = null;
        this.#moveTo({ name });
      }
      if (revision === this.place.revision) this.#endConflict();
      else if (this.#isBehind) return;
      else if (revision === null) this.progress = "conflict";
      else await this.#reload();
    };
    // The banner tells of a server that has stopped, and the next save of a file that cannot be read.
    this.#inTurn(look).catch(() => {});
  }

  /** The file is as this page knew it, as when it is back from the trash. */
  #endConflict() {
    if (this.progress !== "conflict") return;
    this.progress = "saved";
    this.save();
  }

  /** @param {{ overMine?: boolean }} how */
  async #reload({ overMine = false } = {}) {
    const { text } = this.#editor.now;
    const { snapshot, revision, addsLetters } = await call("open_puzzle", { name: this.place.name, text });
    if (this.#isBehind && !overMine) return;
    const isNews = snapshot.text !== this.#editor.now.text;
    this.#saved = snapshot.text;
    this.place.revision = revision;
    this.progress = "saved";
    await (addsLetters ? this.#editor.addLetters(snapshot, text) : this.#editor.replace(snapshot));
    this.#report();
    if (isNews) this.dispatchEvent(new Event("reloaded"));
  }

  #report() {
    const isBehind = this.#isBehind;
    if (this.progress === "saved" || this.progress === "saving")
      this.progress = isBehind ? "saving" : "saved";
    const { subject: content, waiting } = this.#editor;
    const unsaved = { content, base: this.#saved, revision: this.place.revision, waiting };
    // What an earlier screen has left there is for `recover`.
    if (isBehind || this.#wasBehind) keepUnsaved(this.place, isBehind ? unsaved : null);
    this.#wasBehind = isBehind;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {unknown} error */
function isConflict(error) {
  return error instanceof RefusedError && error.kind === "conflict";
}
