// What a remedy does to an open puzzle. It is an edit like any other, so it can be undone.

/** @import { RemedyHandler } from "../shell/messages.js" */
/** @import { Notice } from "../shell/notice.js" */
/** @import { List, Puzzle } from "../types.js" */
/** @import { PuzzleEditor } from "./editor.js" */
import { hasOption, remedied } from "../lists/remedies.js";
import { showLists } from "./details.js";

/**
 * @param {PuzzleEditor} editor
 * @param {Notice} notice Shows why a remedy failed.
 * @param {AbortSignal} leaving
 * @returns {RemedyHandler}
 */
export function puzzleRemedies(editor, notice, leaving) {
  return (remedy, source) => {
    const lists = editor.now.puzzle?.lists;
    if (!lists) return undefined;
    const list = lists.find(({ name }) => name === source);
    const better = list && remedied(list, remedy);
    if (better) {
      const changed = lists.map((own) => (own === list ? better : own));
      return () => notice.attempt(() => setLists(editor, changed));
    }
    const isInDialog = ["words", "lang"].includes(remedy.option) || (list && hasOption(list, remedy.option));
    return isInDialog ? () => notice.attempt(() => showLists({ editor, leaving }, list)) : undefined;
  };
}

/**
 * @param {PuzzleEditor} editor
 * @param {List[]} lists
 */
export function setLists(editor, lists) {
  const { lang, difficulty } = /** @type {Puzzle} */ (editor.now.puzzle).details;
  return editor.edit({ name: "set_lists", fields: { lists, lang, difficulty } });
}
