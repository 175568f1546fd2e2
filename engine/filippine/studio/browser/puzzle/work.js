// An open puzzle: its text, the edits that are on their way, and its history.
//
// The page never changes puzzle text itself. It sends the text and an edit, and gets the next version back.
// Edits wait their turn, so each applies to the result of the one before.

/** @import { Snapshot, Supply } from "../types.js" */
import { callPatiently } from "../shell/server.js";

/**
 * @typedef {object} Edit
 * @property {string} name The call that does it.
 * @property {object} fields
 * @property {string} [source] The field that it was typed in. Such edits replace each other, and undo as one.
 */

const MOST_UNDO_STEPS = 500;

export class Work extends EventTarget {
  /** @type {Snapshot[]} */
  #past = [];
  /** @type {Snapshot[]} */
  #future = [];
  /** @type {Edit[]} */
  #waiting = [];
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {string | undefined} */
  #lastSource;
  /** @type {Map<string, string>} */
  #editions = new Map();
  #editsToLists = 0;

  /**
   * Tells of `change` when the snapshot or the lists change, and of `queue` when `waiting` does.
   * @param {Snapshot} now
   * @param {Supply} supply
   */
  constructor(now, supply) {
    super();
    this.now = now;
    this.supply = supply;
  }

  get lists() {
    return this.supply.lists;
  }

  /** What every call about this puzzle sends. */
  get subject() {
    return this.subjectWith(this.now);
  }

  /** @param {Snapshot} snapshot */
  subjectWith({ text, locked, letters, puzzle }) {
    // How common a word is depends on its language.
    const difficulty = puzzle?.details.lang ? this.supply.difficulty : "";
    return { text, locked, letters, lists: this.lists, difficulty };
  }

  /** @returns {readonly Edit[]} */
  get waiting() {
    return this.#waiting;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Calls the listener now, and after each change until the screen is left.
   * @param {() => void} listener
   * @param {AbortSignal} leaving
   */
  watch(listener, leaving) {
    this.addEventListener("change", listener, { signal: leaving });
    listener();
  }

  /**
   * Whether a field is ahead of the puzzle, or was the last to change it. Its text must then be left alone.
   * @param {string} source
   */
  isTypedIn(source) {
    const sources = [this.#lastSource, ...this.#waiting.map((edit) => edit.source)];
    return sources.some((own) => own === source || own?.startsWith(`${source} `));
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#waiting.push(edit);
    this.dispatchEvent(new Event("queue"));
    return this.#inTurn(async () => {
      try {
        const { name, fields, source } = edit;
        if (source && this.#waiting[1]?.source === source) return;
        this.#step(await callPatiently(name, { ...this.subject, ...fields }), source);
      } finally {
        this.#waiting.shift();
        this.dispatchEvent(new Event("queue"));
      }
    });
  }

  /** @param {Partial<Snapshot>} changes */
  replace(changes) {
    return this.#inTurn(() => this.#step(changes, undefined));
  }

  /** @param {Supply} supply */
  useSupply(supply) {
    this.supply = supply;
    this.dispatchEvent(new Event("change"));
  }

  /** What was said about the words holds for as long as this stays the same. */
  get words() {
    return [this.supply, this.#editsToLists];
  }

  /** @param {string} edition That of the lists' files, as the server tells it. */
  noteEdition(edition) {
    const lists = JSON.stringify(this.lists);
    const earlier = this.#editions.get(lists) ?? edition;
    this.#editions.set(lists, edition);
    if (earlier === edition) return;
    this.#editsToLists++;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Takes over the history of earlier work on the puzzle, if that ended where this begins.
   * @param {Work} earlier
   */
  resume(earlier) {
    if (contentOf(earlier.now) !== contentOf(this.now)) return;
    this.#past = earlier.#past;
    this.#future = earlier.#future;
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.#past, this.#future));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.#future, this.#past));
  }

  /** Resolves when the edits so far are done. */
  settled() {
    return this.#inTurn(() => {});
  }

  /**
   * @template Result
   * @param {() => Result | Promise<Result>} action
   */
  #inTurn(action) {
    const done = this.#turn.then(action);
    this.#turn = done.catch(() => {});
    return done;
  }

  /**
   * @param {Partial<Snapshot>} changes
   * @param {string | undefined} source
   */
  #step(changes, source) {
    const next = { ...this.now, ...changes };
    if (contentOf(next) === contentOf(this.now)) return;
    if (!source || source !== this.#lastSource)
      this.#past = [...this.#past, this.now].slice(-MOST_UNDO_STEPS);
    this.#future = [];
    this.#arrive(next, source);
  }

  /**
   * @param {Snapshot[]} from
   * @param {Snapshot[]} to
   */
  #travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.now);
    this.#arrive(next, undefined);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string | undefined} source
   */
  #arrive(snapshot, source) {
    this.now = snapshot;
    this.#lastSource = source;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {Snapshot} snapshot */
function contentOf({ text, locked, letters }) {
  return JSON.stringify([text, locked, letters]);
}
