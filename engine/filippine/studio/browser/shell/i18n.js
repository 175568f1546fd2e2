// The interface's texts, from `translations/*.toml`. A new file there is a new language.

import { recall, store } from "./storage.js";

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, any>} */
let translations = {};
let current = "en";

/** Tells of `change` when the user picks another language. */
export const languageChoice = new EventTarget();

export async function loadTranslations() {
  translations = await (await fetch("translations")).json();
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  current = wishes.find((code) => code in translations) ?? "en";
  document.documentElement.lang = current;
}

export function language() {
  return current;
}

/** @returns {[string, string][]} Each code, with the language's own name. */
export function translatedLanguages() {
  return Object.entries(translations).map(([code, words]) => [code, words.name]);
}

/** @param {string} code */
export function switchLanguage(code) {
  store("language", code);
  document.documentElement.lang = current = code;
  languageChoice.dispatchEvent(new Event("change"));
}

/**
 * @param {string} key Such as `home.title`.
 * @returns {any} Undefined if there is no such key.
 */
export function lookUp(key) {
  /** @param {string} code */
  const within = (code) => key.split(".").reduce((words, part) => words?.[part], translations[code]);
  return within(current) ?? within("en");
}

/**
 * A text with its `{values}` filled in. One that has the forms `one` and `other` goes by `count`.
 * @param {string} key
 * @param {Values} values
 * @returns {string}
 */
export function say(key, values = {}) {
  const found = lookUp(key);
  if (found === undefined) throw new Error(`There are no words for ${key}`);
  const form = new Intl.PluralRules(current).select(Number(values.count));
  const text = typeof found === "string" ? found : (found[form] ?? found.other);
  return text.replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) =>
    values[name].toLocaleString(current),
  );
}

/** @param {readonly (string | number)[]} items */
export function series(items) {
  return new Intl.ListFormat(current).format(items.map(String));
}

/** @param {number} share From 0 to 1. It is rounded down, so that 100% means certain. */
export function percent(share) {
  return (Math.floor(share * 100) / 100).toLocaleString(current, { style: "percent" });
}

/** @param {string} code */
export function languageName(code) {
  return new Intl.DisplayNames(current, { type: "language" }).of(code) ?? code;
}

/** @param {string} format That of a word list. */
export function formatName(format) {
  return /** @type {string} */ (lookUp(`format.${format}`) ?? format);
}

/** @param {number} seconds Since 1970. */
export function moment(seconds) {
  return new Date(seconds * 1000).toLocaleString(current, { dateStyle: "medium", timeStyle: "short" });
}
