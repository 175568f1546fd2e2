// The user's edits to the table of one list. They are kept in the browser, where all its tabs share them.

import { markAtRisk, recall, storeWork } from "../shell/storage.js";

/**
 * @typedef {object} RowEdit
 * @property {string} key That of its row.
 * @property {(string | null)[]} [cells] Null for a cell that stays as it was read.
 * @property {boolean} [isEntry] False if the row is dropped, and true if it is taken for an entry.
 * @property {boolean} [isAdded]
 * @property {boolean} [confirms] It answers the reader's question: the table is right as shown.
 * @property {string[]} [shown] The whole row, to show if the list loses it.
 */

/** Tells of `change` when another tab has edited the list. */
export class ListEdits extends EventTarget {
  #key;
  /** @type {Map<string, RowEdit>} */
  #byRow = new Map();

  /**
   * @param {string} folder
   * @param {string} list A file's name, or the id of pasted words.
   * @param {AbortSignal} leaving
   */
  constructor(folder, list, leaving) {
    super();
    this.#key = `edits:${folder}:${list}`;
    this.#load();
    const follow = (/** @type {StorageEvent} */ { key }) => {
      if (!key?.endsWith(this.#key)) return;
      this.#load();
      this.dispatchEvent(new Event("change"));
    };
    addEventListener("storage", follow, { signal: leaving });
  }

  get all() {
    return [...this.#byRow.values()];
  }

  /** @param {string} key */
  of(key) {
    return this.#byRow.get(key);
  }

  /** @param {readonly RowEdit[]} edits */
  put(edits) {
    for (const edit of edits) this.#byRow.set(edit.key, edit);
    storeWork(this.#key, this.all);
  }

  /** @param {readonly string[]} keys */
  remove(keys) {
    for (const key of keys) this.#byRow.delete(key);
    storeWork(this.#key, this.#byRow.size > 0 ? this.all : null);
  }

  /** A file of the folder has them now, so it is no loss if the browser could not store them. */
  noteSaved() {
    markAtRisk(this.#key, false);
  }

  #load() {
    /** @type {RowEdit[]} */
    const stored = recall(this.#key) ?? [];
    this.#byRow = new Map(stored.map((edit) => [edit.key, edit]));
  }
}
