// Saves the letters as they are typed, and keeps all tabs of a page in step.

/** @import { Letters, State } from "../grid/state.js" */
/** @import { GridView } from "../grid/view.js" */
import { adopt, sameLetters, startOver, withChanges } from "../grid/state.js";
import { takeOverReleased } from "./released.js";
import { SavedLetters } from "./storage.js";

/** @typedef {{ own: string, withoutAnswers: string, released: string[] }} ProgressIds */

/**
 * @param {GridView} view With no letters typed yet.
 * @param {ProgressIds} ids
 * @param {HTMLElement} warning Is shown while letters could not be saved.
 */
export function keepProgress(view, ids, warning) {
  const blank = view.state;
  const saved = new SavedLetters(ids.own, blank.board);
  // On a test, the next pupil at the same computer must not get the letters back.
  const keepsErased = !blank.board.grid.hashes;
  // The letters that storage has heard of.
  let shared = blank.letters;

  const save = () => {
    const { letters } = view.state;
    if (sameLetters(letters, shared)) return;
    warning.hidden = succeeds(() => {
      saved.write(shared, letters);
      saved.writeErased(keepsErased && sameLetters(letters, blank.letters) ? shared : undefined);
      shared = letters;
    });
  };
  const catchUp = () => {
    succeeds(() => {
      const stored = saved.read();
      if (!stored) return;
      const known = shared;
      shared = adopt(blank, stored).letters;
      const merged = withChanges(shared, known, view.state.letters);
      if (!sameLetters(merged, view.state.letters)) view.apply((state) => adopt(state, merged));
    });
  };
  const offerUndo = () => {
    const erased = saved.readErased();
    if (erased && sameLetters(shared, blank.letters)) view.apply((state) => startOver(adopt(state, erased)));
  };

  succeeds(() => takeOverEarlier(saved, blank, ids));
  catchUp();
  succeeds(offerUndo);
  view.onChange(save);
  window.addEventListener("storage", catchUp);
  window.addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
}

/**
 * Makes the letters of an earlier export this page's own.
 * @param {SavedLetters} saved
 * @param {State} blank
 * @param {ProgressIds} ids
 */
function takeOverEarlier(saved, blank, ids) {
  // No letter changes, but the record gets the mended clues, from which the next mend is measured.
  if (saved.read()) return saved.write(blank.letters, blank.letters);
  /** @param {Letters} letters */
  const save = (letters) => saved.write(blank.letters, letters);
  const unchecked = new SavedLetters(ids.withoutAnswers, blank.board).read();
  if (unchecked) save(unchecked);
  else takeOverReleased(blank, ids, save);
}

/**
 * The puzzle still plays when storage is off or full.
 * @param {() => void} useStorage
 */
function succeeds(useStorage) {
  try {
    useStorage();
    return true;
  } catch {
    return false;
  }
}
