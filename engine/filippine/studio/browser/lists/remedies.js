// The remedies that change how a word list is read.

/** @import { List, Remedy } from "../types.js" */

const READING_OPTIONS = ["format", "columns", "sheet", "encoding"];

/**
 * The list as the remedy would have it read. Nothing if the remedy is not of that kind, or lacks its value.
 * @param {List} list
 * @param {Remedy} remedy
 * @returns {List | undefined}
 */
export function remedied(list, { option, value }) {
  if (option === "stems") return { ...list, stems: true };
  if (option === "no_repair") return { ...list, repair: false };
  if (value === null || !hasOption(list, option)) return undefined;
  // Columns that were chosen for another format or sheet no longer apply.
  return { ...list, columns: "", [option]: value };
}

/**
 * @param {List} list
 * @param {string} option
 */
export function hasOption(list, option) {
  const isPasted = list.text !== undefined;
  return READING_OPTIONS.includes(option) && !(isPasted && option === "encoding");
}
