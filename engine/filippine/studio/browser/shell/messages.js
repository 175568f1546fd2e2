// The server's messages in the user's language, with a button for each remedy that can be applied here.

/** @import { Message, Remedy } from "../types.js" */
import { element } from "../grid.js";
import { button } from "./controls.js";
import { formatName, language, lookUp, say } from "./i18n.js";

/**
 * Gives what applies a remedy, or nothing if the screen has no control for it.
 * @typedef {(remedy: Remedy, source: string | null) => (() => unknown) | undefined} RemedyHandler
 */

/**
 * @param {Message} message
 * @param {RemedyHandler} [handler]
 */
export function messageView(message, handler) {
  const { remedies, source } = message;
  const paragraph = element("p", {}, sentenceOf(message));
  const buttons = remedies.flatMap((remedy) => {
    const action = handler?.(remedy, source);
    return action ? [button(labelOf(remedy), action)] : [];
  });
  return buttons.length > 0 ? element("div", { class: "line" }, paragraph, ...buttons) : paragraph;
}

/**
 * Many lines of a list may be in doubt for one reason, and the first of them gets the buttons.
 * @param {readonly Message[]} messages
 */
export function withoutRepeatedRemedies(messages) {
  return messages.map((message, at) => {
    const earlier = messages.slice(0, at).filter(({ source }) => !source || source === message.source);
    const offered = new Set(earlier.flatMap(({ remedies }) => remedies.map(keyOf)));
    return { ...message, remedies: message.remedies.filter((remedy) => !offered.has(keyOf(remedy))) };
  });
}

/**
 * A message of the page's own.
 * @param {string} text
 * @returns {Message}
 */
export function ownMessage(text) {
  return { text: { [language()]: text }, remedies: [], source: null };
}

/** @param {Message} message It is worded to follow a colon, and may start with a file's name. */
export function sentenceOf(message) {
  const text = message.text[language()];
  return /^\S*[.:]\S/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Remedy} remedy */
function keyOf({ option, value }) {
  return `${option} ${value}`;
}

/** @param {Remedy} remedy */
function labelOf({ option, value }) {
  if (value === null) return say(`remedy.${option}`);
  const roles = () => value.split(",").map((role) => lookUp(`reading.role.${role}`) ?? role);
  const shown = { format: () => formatName(value), columns: () => roles().join(" | ") }[option];
  return say(`remedy.with_value.${option}`, { value: shown?.() ?? value });
}
