// Keeps the letters in the browser's storage, as one JSON array, and keeps all tabs of a puzzle in step.

/** @import { Board } from "../grid/board.js" */
/** @import { Letters } from "../grid/state.js" */
/** @import { GridView } from "../grid/view.js" */
import { adopt, sameLetters, withChanges } from "../grid/state.js";

/** @typedef {{ own: string, earlier: string[] }} StorageKeys */

const RELEASED_KEY = /^filippine:[0-9a-f]{16}$/;

/**
 * @param {GridView} view
 * @param {StorageKeys} keys
 */
export function keepProgress(view, keys) {
  const { board } = view.state;
  // The letters that storage has heard of. Only the changes since are written, because a tab that slept
  // may have missed what another one did.
  let shared = view.state.letters;

  const save = () => {
    const { letters } = view.state;
    if (sameLetters(letters, shared)) return;
    if (write(keys.own, withChanges(read(keys.own, board) ?? shared, shared, letters))) shared = letters;
  };
  const catchUp = () => {
    const stored = read(keys.own, board);
    if (!stored) return;
    const merged = withChanges(stored, shared, view.state.letters);
    shared = adopt(view.state, stored).letters;
    if (!sameLetters(merged, view.state.letters)) view.apply((state) => adopt(state, merged));
  };

  view.onChange(save);
  if (read(keys.own, board)) catchUp();
  else view.apply((state) => adopt(state, earlierProgress(keys.earlier, board) ?? []));
  window.addEventListener("storage", (event) => event.key === keys.own && catchUp());
  window.addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
}

/**
 * @param {string[]} keys
 * @param {Board} board
 */
function earlierProgress(keys, board) {
  /** @param {string[]} some */
  const saved = (some) => some.map((key) => read(key, board)).filter((letters) => letters !== undefined);
  return (
    saved(keys).find((letters) => typedCells(letters, board).length > 0) ??
    saved(releasedKeys()).find((letters) => isProgressOn(letters, board))
  );
}

/**
 * Release 1.0 hashed the clues into its key, so once one is mended only the letters tell whose they are.
 * They are this puzzle's if they have a whole row right, and most of what was typed.
 * @param {Letters} letters
 * @param {Board} board
 */
function isProgressOn(letters, board) {
  const typed = typedCells(letters, board);
  const right = typed.filter((cell) => letters[cell.place] === cell.answer);
  const hasRightRow = right.some(({ row }) =>
    board.rows[row].every((cell) => cell.fixed || right.includes(cell)),
  );
  return hasRightRow && right.length > typed.length / 2;
}

/**
 * @param {Letters} letters
 * @param {Board} board
 */
function typedCells(letters, board) {
  return board.cells.filter((cell) => letters[cell.place] && !cell.fixed);
}

function releasedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => RELEASED_KEY.test(key));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {Board} board
 * @returns {Letters | undefined} Nothing if storage is off, or holds something else than this grid's letters.
 */
function read(key, board) {
  try {
    const letters = JSON.parse(localStorage.getItem(key) ?? "[]");
    const fits = Array.isArray(letters) && letters.length === board.cells.length;
    return fits && letters.every((letter) => typeof letter === "string") ? letters : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Letters} letters
 * @returns {boolean} False if storage is off or full. The puzzle then still plays.
 */
function write(key, letters) {
  try {
    localStorage.setItem(key, JSON.stringify(letters));
    return true;
  } catch {
    return false;
  }
}
