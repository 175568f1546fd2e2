// Takes over the progress of released pages: one JSON array of letters, under a key from
// `migrations/page_progress.py`.
//
// Such a key may have served a practice page and its test alike. So only one page gets its letters, and a
// solved grid goes only to a page that could reveal it anyway. The key stays, for the old page.

/** @import { Letters, State } from "../grid/state.js" */
/** @import { ProgressIds } from "./progress.js" */
import { outcome } from "../grid/checking.js";
import { saltedHash } from "../grid/hashes.js";
import { adopt, sameLetters } from "../grid/state.js";
import { readStrings } from "./storage.js";

const RELEASED_KEY = /^filippine:(letters:)?[0-9a-f]{16}$/;
const KEY_WITH_CLUES = /^filippine:[0-9a-f]{16}$/;

/**
 * @param {State} blank
 * @param {ProgressIds} ids
 * @param {(letters: Letters) => void} save Throws if it cannot, and the letters then stay on offer.
 */
export function takeOverReleased(blank, ids, save) {
  const { board } = blank;
  const records = Object.keys(localStorage)
    .filter((key) => RELEASED_KEY.test(key))
    .flatMap((key) => {
      const letters = readStrings(key, board.cells.length);
      return letters ? [{ key, hash: saltedHash(ids.own, key), state: adopt(blank, letters) }] : [];
    })
    // The first release stored a grid as soon as it was opened. A later one was emptied on purpose.
    .filter(({ key, state }) => !(KEY_WITH_CLUES.test(key) && sameLetters(state.letters, blank.letters)));
  const found =
    ids.released.map((hash) => records.find((record) => record.hash === hash)).find(Boolean) ??
    records.find(({ key, state }) => KEY_WITH_CLUES.test(key) && looksUnderWay(state));
  if (!found || localStorage.getItem(`${found.key}:taken`)) return;
  if (!board.hasAnswers && outcome(found.state) === "solved") return;
  save(found.state.letters);
  localStorage.setItem(`${found.key}:taken`, "yes");
}

/**
 * The first release hashed the clues into its key, so once one is mended only the letters tell whose they are.
 * They are this puzzle's if they have a whole row right, and most of what was typed.
 * @param {State} state
 */
function looksUnderWay(state) {
  const { board, letters } = state;
  const typed = board.cells.filter((cell) => letters[cell.place] && !cell.fixed);
  const right = typed.filter((cell) => letters[cell.place] === cell.answer);
  const hasRightRow = right.some(({ row }) =>
    board.rows[row].every((cell) => cell.fixed || right.includes(cell)),
  );
  return hasRightRow && right.length > typed.length / 2 && outcome(state) !== "solved";
}
