// The letters of a double acrostic's quotation that its pinned words leave for the other rows.

import { element } from "../grid.js";
import { say } from "../shell/i18n.js";

/**
 * @param {readonly string[]} letters
 * @param {number} rows
 */
export function lettersLeft(letters, rows) {
  const runs = [...new Set(letters)].sort().map((letter) => letters.filter((own) => own === letter).join(""));
  const counts = say("kind.left", { count: letters.length, rows: say("home.made", { count: rows }) });
  return element("p", { class: "letters-left" }, `${counts} `, element("b", {}, runs.join(" ")));
}
