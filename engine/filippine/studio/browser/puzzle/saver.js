// Keeps a puzzle's file in step with the work on it.
//
// Each save names the revision that it builds on, and the server refuses it if the file has moved on.
// Until a change is in the file it is also in the browser's storage, from where it is taken up again.

/** @import { Edit, Work } from "./work.js" */
import { fileNameFor } from "../shell/names.js";
import { call, callPatiently, Refusal } from "../shell/server.js";
import { recall, store } from "../shell/storage.js";

/**
 * @typedef {object} Place
 * @property {string} folder
 * @property {string | null} name Null until the first save.
 * @property {string | null} revision
 *
 * @typedef {"saved" | "saving" | "conflict" | "failed"} Progress
 */

const CHECK_MILLISECONDS = 2000;

/**
 * Where the browser keeps what is not in a puzzle's file yet.
 * @param {string} folder
 * @param {string | null} name
 */
export function unsavedKey(folder, name) {
  return `unsaved:${folder}/${name ?? ""}`;
}

export class Saver extends EventTarget {
  /** @type {Progress} */
  progress = "saved";
  /** @type {unknown} */
  failure = null;
  #work;
  #saved;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /**
   * Tells of `change` when its progress or place changes, and of `reloaded` when it took over the file's text.
   * @param {Work} work
   * @param {Place} place
   * @param {AbortSignal} leaving
   */
  constructor(work, place, leaving) {
    super();
    this.place = place;
    this.#work = work;
    this.#saved = JSON.stringify(this.#work.subject);
    work.addEventListener("change", () => this.save());
    work.addEventListener("queue", () => this.#report());
    this.#check();
    const timer = setInterval(() => document.hidden || this.#check(), CHECK_MILLISECONDS);
    leaving.addEventListener("abort", () => clearInterval(timer));
    addEventListener("beforeunload", (event) => this.#isBehind && event.preventDefault(), {
      signal: leaving,
    });
  }

  /** Takes up what a page that was closed could not save. */
  async recover() {
    const kept = recall(this.#storageKey);
    if (!kept) return false;
    if (kept.content.text !== this.#work.now.text) this.place.revision = kept.revision;
    const edits = [{ name: "read", fields: kept.content }, ...kept.waiting];
    await Promise.allSettled(edits.map((/** @type {Edit} */ edit) => this.#work.edit(edit)));
    return true;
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

  /** Ends a conflict. The other version goes to the trash. */
  keepMine() {
    return this.#inTurn(() => this.#write({ force: true }));
  }

  /** Ends a conflict. Both versions are puzzles in the folder. */
  keepBoth() {
    return this.#inTurn(() => this.#write({ name: null, wish: this.place.name }));
  }

  /** Ends a conflict. Undo brings back the page's own version. */
  takeTheirs() {
    return this.#inTurn(() => this.#reload());
  }

  /** @param {string} wish */
  rename(wish) {
    return this.#inTurn(async () => this.#moveTo(await call("rename", { name: this.place.name, wish })));
  }

  get #hasChanges() {
    return JSON.stringify(this.#work.subject) !== this.#saved;
  }

  get #isBehind() {
    return this.#hasChanges || this.#work.waiting.length > 0;
  }

  get #storageKey() {
    return unsavedKey(this.place.folder, this.place.name);
  }

  /** @param {() => Promise<unknown>} action */
  #inTurn(action) {
    const done = this.#turn.then(action).finally(() => this.#report());
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @param {object} overrides */
  async #write(overrides) {
    const content = this.#work.subject;
    const { title = "", lang = "" } = this.#work.now.puzzle?.details ?? {};
    const fields = { ...content, ...this.place, wish: fileNameFor(title), lang, ...overrides };
    try {
      this.#moveTo(await callPatiently("save", fields));
      this.#saved = JSON.stringify(content);
      this.progress = "saved";
    } catch (error) {
      this.failure = error;
      this.progress = error instanceof Refusal && error.kind === "conflict" ? "conflict" : "failed";
    }
  }

  /** @param {Partial<Place>} place */
  #moveTo(place) {
    store(this.#storageKey, null);
    this.place = { ...this.place, ...place };
  }

  /** A change from elsewhere is taken over if this page has none of its own. */
  #check() {
    const look = async () => {
      if (!this.place.name || this.#isBehind || this.progress !== "saved") return;
      const { lists } = this.#work;
      const { revision, edition } = await call("revision", { name: this.place.name, lists });
      if (lists === this.#work.lists) this.#work.noteEdition(edition);
      if (revision === this.place.revision || this.#isBehind) return;
      if (revision === null) this.progress = "conflict";
      else await this.#reload();
    };
    // The banner tells of a server that has stopped, and the next save of a file that cannot be read.
    this.#inTurn(look).catch(() => {});
  }

  async #reload() {
    const wasAsked = this.progress === "conflict";
    const { snapshot, revision } = await call("open_puzzle", { name: this.place.name });
    if (this.#isBehind && !wasAsked) return;
    this.#saved = JSON.stringify(this.#work.subjectWith(snapshot));
    this.place.revision = revision;
    this.progress = "saved";
    await this.#work.replace(snapshot);
    this.dispatchEvent(new Event("reloaded"));
  }

  #report() {
    const isBehind = this.#isBehind;
    const wasBehind = this.progress !== "saved";
    if (this.progress === "saved" || this.progress === "saving")
      this.progress = isBehind ? "saving" : "saved";
    const kept = { content: this.#work.subject, revision: this.place.revision, waiting: this.#work.waiting };
    // Another tab may be keeping something under the same key.
    if (isBehind || wasBehind) store(this.#storageKey, isBehind ? kept : null);
    this.dispatchEvent(new Event("change"));
  }
}
