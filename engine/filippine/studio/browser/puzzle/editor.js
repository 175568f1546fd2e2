// An open puzzle: its text, the edits that are on their way, and its history.
//
// The page never changes puzzle text itself. It sends the text and an edit, and gets the next version back.
// Edits wait their turn, so each applies to the result of the one before.

/** @import { Snapshot } from "../types.js" */
import { callWithRetry } from "../shell/server.js";

/**
 * @typedef {object} Edit
 * @property {string} name The call that does it.
 * @property {object} fields
 * @property {string} [source] The field that it was typed in. Such edits replace each other, and undo as one.
 *
 * @typedef {object} Version One that undo or redo leads to.
 * @property {Snapshot} snapshot
 * @property {string} [base] The text that it was one step from, if letters from elsewhere came in since.
 */

const MOST_UNDO_STEPS = 500;

export class PuzzleEditor extends EventTarget {
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} */
  #future = [];
  /** @type {Edit[]} */
  #waiting = [];
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {string | undefined} */
  #lastSource;
  #stepsEnded = 0;
  /** @type {Map<string, string>} */
  #editions = new Map();
  #editsToLists = 0;
  /** Counts the steps of undo that were taken, either way. Typing on in one field is no new step. */
  steps = 0;

  /**
   * Tells of `change` when the snapshot or the lists change, and of `queue` when `waiting` does.
   * @param {Snapshot} now
   */
  constructor(now) {
    super();
    this.now = now;
  }

  /** The names of the lists that the puzzle's words depend on. */
  get listNames() {
    const { lists = [], excluded = [] } = this.now.puzzle ?? {};
    return [...lists.map((list) => list.name), ...excluded];
  }

  /** What every call about this puzzle sends. */
  get subject() {
    return { text: this.now.text };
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
    return isWithin(this.#lastSource, source) || this.isWaitingFor(source);
  }

  /**
   * Whether a field is ahead of the puzzle.
   * @param {string} source
   */
  isWaitingFor(source) {
    return this.#waiting.some((edit) => isWithin(edit.source, source));
  }

  /** The next edit is a new step, even if it is typed in the same field. */
  endStep() {
    this.#stepsEnded++;
  }

  /** @param {Edit} edit */
  edit({ name, fields, source: field }) {
    const source = field && `${field} ${this.#stepsEnded}`;
    this.#waiting.push({ name, fields, source });
    this.dispatchEvent(new Event("queue"));
    return this.#inTurn(async () => {
      try {
        if (source && this.#waiting[1]?.source === source) return;
        this.#step(await callWithRetry(name, { ...this.subject, ...fields }), source);
      } finally {
        this.#waiting.shift();
        this.dispatchEvent(new Event("queue"));
      }
    });
  }

  /** @param {Snapshot} snapshot */
  replace(snapshot) {
    return this.#inTurn(() => this.#step(snapshot, undefined));
  }

  /**
   * Takes in letters that were added elsewhere. That is no step: undo and redo leave them in place.
   * @param {Snapshot} snapshot
   * @param {string} base The text that they were added to.
   */
  addLetters(snapshot, base) {
    return this.#inTurn(() => {
      if (this.now.text !== base) return this.#step(snapshot, undefined);
      for (const versions of [this.#past, this.#future]) noteBase(versions, base);
      this.#arrive(snapshot, undefined);
    });
  }

  /** What was said about the words holds for as long as this stays the same. */
  get words() {
    const { lists, excluded, details } = this.now.puzzle ?? {};
    return [lists, excluded, details?.difficulty, this.#editsToLists];
  }

  get knowsEdition() {
    return this.#editions.has(String(this.listNames));
  }

  /**
   * @param {string[]} names
   * @param {string} edition That of those lists' files, as the server tells it.
   */
  noteEdition(names, edition) {
    const lists = String(names);
    const earlier = this.#editions.get(lists) ?? edition;
    this.#editions.set(lists, edition);
    if (earlier === edition) return;
    this.#editsToLists++;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Takes over the history of earlier work on the puzzle, if that ended where this begins.
   * @param {PuzzleEditor} earlier
   */
  resume(earlier) {
    if (earlier.now.text !== this.now.text) return;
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
   * @param {Snapshot} next
   * @param {string | undefined} source
   */
  #step(next, source) {
    if (next.text === this.now.text) return;
    if (!source || source !== this.#lastSource)
      this.#past = [...this.#past, { snapshot: this.now }].slice(-MOST_UNDO_STEPS);
    this.#future = [];
    this.#arrive(next, source);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  async #travel(from, to) {
    const { snapshot, base } = from.at(-1) ?? {};
    if (!snapshot) return;
    const fields = { ...this.subject, base, version: snapshot.text };
    const next = base ? await callWithRetry("carry_letters", fields) : snapshot;
    from.pop();
    if (base) noteBase(from, snapshot.text);
    to.push({ snapshot: this.now });
    this.#arrive(next, undefined);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string | undefined} source
   */
  #arrive(snapshot, source) {
    if (!source || source !== this.#lastSource) this.steps++;
    this.now = snapshot;
    this.#lastSource = source;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {string | undefined} source
 * @param {string} field
 */
function isWithin(source, field) {
  return source?.startsWith(`${field} `) ?? false;
}

/**
 * @param {Version[]} versions
 * @param {string} base
 */
function noteBase(versions, base) {
  const nearest = versions.at(-1);
  if (nearest) nearest.base ??= base;
}
