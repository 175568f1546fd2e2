// What is not in a puzzle's file yet, kept in the browser's storage in case its page is closed.
//
// Each page has keys of its own, and holds a lock for as long as it lives. That tells other pages to leave
// its work alone: if both saved it, they would be in conflict.

/** @import { Edit } from "./editor.js" */
/** @import { PaperRow, Puzzle } from "../types.js" */
import { call } from "../shell/server.js";
import { recall, store, storedKeys } from "../shell/storage.js";

/**
 * @typedef {{ folder: string, name: string | null }} File
 *
 * @typedef {object} Unsaved
 * @property {{ text: string }} content
 * @property {string | null} revision The one that it builds on.
 * @property {string} [base] The text of that revision.
 * @property {readonly Edit[]} waiting
 */

const PAGE = crypto.randomUUID();
navigator.locks.request(PAGE, () => new Promise(() => {}));

/**
 * @param {File} file
 * @param {Unsaved | null} unsaved Null once all is saved.
 */
export function keepUnsaved(file, unsaved) {
  store(`${keyOf(file)}/${PAGE}`, unsaved);
}

/** @param {File} file */
export function hasUnsaved(file) {
  return keysOf(file).length > 0;
}

/**
 * Makes this page the keeper of what it, or a page that is gone, has left.
 * @param {File} file
 * @returns {Promise<Unsaved | null>}
 */
export async function takeUnsaved(file) {
  if (!hasUnsaved(file)) return null;
  const { held = [] } = await navigator.locks.query();
  const others = held.filter(({ name }) => name !== PAGE);
  const key = keysOf(file).find((key) => !others.some(({ name }) => key.endsWith(`/${name}`)));
  if (!key) return null;
  // The first studio had one key for all pages, and kept more than the text.
  const unsaved =
    key === keyOf(file) ? await call("upgrade_unsaved", { ...file, unsaved: recall(key) }) : recall(key);
  store(key, null);
  keepUnsaved(file, unsaved);
  return unsaved;
}

/**
 * The first studio kept the Enter tab's rows only here, for as long as one of them could not be read.
 * @param {File} file
 * @param {Puzzle | null} puzzle
 * @returns {Edit[]} What puts them in the puzzle, unless that has outgrown them.
 */
export function takeHeldRows({ folder, name }, puzzle) {
  const key = `rows:${folder}/${name ?? ""}`;
  /** @type {PaperRow[]} */
  const rows = recall(key)?.rows ?? [];
  if (!puzzle || puzzle.answers || rows.length < puzzle.paperRows.length) return [];
  store(key, null);
  return [{ name: "transcribe", fields: { rows, letters: puzzle.letters } }];
}

/** @param {File} file */
function keyOf({ folder, name }) {
  return `unsaved:${folder}/${name ?? ""}`;
}

/** @param {File} file */
function keysOf(file) {
  return storedKeys().filter((key) => `${key}/`.startsWith(`${keyOf(file)}/`));
}
