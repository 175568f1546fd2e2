// What was typed and chosen on a screen, until a puzzle holds it.
//
// A tab keeps its own draft through a reload, and a new tab starts from the latest. Each version has a key
// of its own, and a tab removes only the one that it has seen. So each unfinished draft comes up in its turn.

import { recall, storedKeys, storeWork } from "../shell/storage.js";

/** @typedef {Record<string, any>} Fields */

export class Draft {
  #prefix;
  /** @type {string} */
  #version;
  /** @type {Fields} */
  fields;

  /**
   * @param {string} folder
   * @param {string} screen
   */
  constructor(folder, screen) {
    this.#prefix = `draft:${JSON.stringify([folder, screen])}`;
    const versions = storedKeys().filter((key) => key.startsWith(this.#prefix));
    const own = recall(this.#prefix, "sessionStorage");
    this.#version = own?.version ?? versions.sort().at(-1) ?? this.#prefix;
    this.fields = own?.fields ?? recall(this.#version) ?? {};
  }

  /** @param {Fields} changes */
  keep(changes) {
    this.fields = { ...this.fields, ...changes };
    // The storage may have no room for both versions.
    storeWork(this.#version, null);
    this.#version = `${this.#prefix}${Date.now()}:${crypto.randomUUID()}`;
    storeWork(this.#version, this.fields);
    storeWork(this.#prefix, { version: this.#version, fields: this.fields }, "sessionStorage");
  }

  forget() {
    this.fields = {};
    storeWork(this.#version, null);
    storeWork(this.#prefix, null, "sessionStorage");
  }
}
