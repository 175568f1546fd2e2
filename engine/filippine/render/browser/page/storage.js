// Where a page's letters lie in the browser's storage.
//
//   filippine:page:<page>:<clues>          a record: a short hash of each clue, as JSON
//   filippine:page:<page>:<clues>/<place>  one letter
//   filippine:page:<page>:<clues>/erased   the letters before Start over, as JSON
//
// Each letter has its own key. Tabs hear late of each other's writes, and would overwrite a shared value.
// Any function here throws if storage is off or full.

/** @import { Board } from "../grid/board.js" */
/** @import { Letters } from "../grid/state.js" */
import { saltedHash } from "../grid/hashes.js";

export class SavedLetters {
  #board;
  #prefix;
  #clues;
  #ownKey;

  /**
   * @param {string} id From `progress.py`.
   * @param {Board} board
   */
  constructor(id, board) {
    this.#board = board;
    this.#prefix = `filippine:page:${shortHash(id, address())}:`;
    this.#clues = board.grid.rows.map((row) => shortHash(id, row.clue));
    this.#ownKey = this.#prefix + shortHash(id, ...this.#clues);
  }

  /** @returns {Letters | undefined} Nothing if this page was never played. */
  read() {
    const key = this.#findRecord();
    if (!key) return undefined;
    return this.#board.cells.map((cell) => localStorage.getItem(`${key}/${cell.twins[0]}`) ?? "");
  }

  /**
   * Stores only what has changed, because a tab that slept may have missed what another one did.
   * @param {Letters} from
   * @param {Letters} to
   */
  write(from, to) {
    const key = this.#findRecord() ?? this.#ownKey;
    for (const { place, twins } of this.#board.cells) {
      if (from[place] !== to[place]) store(`${key}/${twins[0]}`, to[place]);
    }
    // Last, so that no record stands for letters that did not fit.
    localStorage.setItem(key, JSON.stringify(this.#clues));
  }

  readErased() {
    return readStrings(`${this.#findRecord()}/erased`, this.#board.cells.length);
  }

  /** @param {Letters | undefined} letters */
  writeErased(letters) {
    store(`${this.#findRecord()}/erased`, letters ? JSON.stringify(letters) : "");
  }

  /** The key of the record with these clues, or else of one from before they were mended. */
  #findRecord() {
    if (localStorage.getItem(this.#ownKey) !== null) return this.#ownKey;
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#prefix) && !key.includes("/"))
      .sort()
      .find((key) => areMended(readStrings(key, this.#clues.length), this.#clues));
  }
}

/**
 * @param {string} key
 * @param {number} count
 * @returns {string[] | undefined} Nothing unless the key holds a JSON array of so many strings.
 */
export function readStrings(key, count) {
  const json = localStorage.getItem(key) ?? "[]";
  try {
    const values = JSON.parse(json);
    const fits = Array.isArray(values) && values.length === count;
    return fits && values.every((value) => typeof value === "string") ? values : undefined;
  } catch {
    return undefined;
  }
}

/**
 * One other clue is a mend, and so are fewer than half. More make another puzzle.
 * @param {string[] | undefined} old
 * @param {string[]} clues
 */
function areMended(old, clues) {
  if (!old) return false;
  const changed = clues.filter((clue, row) => clue !== old[row]).length;
  return changed <= 1 || changed < clues.length / 2;
}

/** On a website, the path. Elsewhere files get moved and downloaded again, so only the plain name counts. */
function address() {
  if (location.protocol.startsWith("http")) return location.pathname.replace(/(\/index)?(\.html)?\/?$/, "");
  const name = location.pathname.match(/[^/]*(?=\.html?$)/i)?.[0] ?? "";
  return name.replace(/(%20)?(\(|%28)\d+(\)|%29)$/, "");
}

/**
 * @param {string} salt
 * @param {...string} parts
 */
function shortHash(salt, ...parts) {
  return saltedHash(salt, ...parts).slice(0, 12);
}

/**
 * @param {string} key
 * @param {string} value Empty to remove the key.
 */
function store(key, value) {
  if (value) localStorage.setItem(key, value);
  else localStorage.removeItem(key);
}
