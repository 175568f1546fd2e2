// Names for new files, which need no quotes on a command line. The server makes sure that they are free.

import { say } from "./i18n.js";

/** @param {string} title */
export function fileNameFor(title) {
  return nameOf(title) ?? `${say("puzzle.file_name")}.txt`;
}

/** @param {string} title That of the puzzle which the words are for, or empty. */
export function listNameFor(title) {
  return nameOf(`${say("words.file_name")} ${title}`);
}

/** @param {string} text */
function nameOf(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words && `${words.join("-")}.txt`;
}
