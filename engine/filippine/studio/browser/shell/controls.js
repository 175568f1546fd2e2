// Buttons, fields and dialogs. Users' text only ever reaches the page through `element`, as text.

/** @import { Icon } from "./icons.js" */
import { element } from "../grid.js";
import { icon } from "./icons.js";
import { languageName, say } from "./i18n.js";

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ kind?: "primary" | "quiet", icon?: Icon }} looks
 */
export function button(label, action, looks = {}) {
  const made = element("button", { type: "button", class: `button ${looks.kind ?? ""}` }, label);
  if (looks.icon) made.prepend(icon(looks.icon));
  made.addEventListener("click", () => action());
  return made;
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const attributes = { type: "button", class: "button bare", "aria-label": label, title: label };
  const made = element("button", attributes, icon(name));
  made.addEventListener("click", () => action());
  return made;
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} classes
 */
export function link(label, href, classes = "") {
  return element("a", { href, class: classes }, label);
}

/** @param {Record<string, string>} attributes */
export function textInput(attributes = {}) {
  return element("input", { type: "text", autocomplete: "off", dir: "auto", ...attributes });
}

/**
 * The nearest that a number field allows to what was typed in it.
 * @param {HTMLInputElement} input
 */
export function wholeNumberIn({ valueAsNumber, min, max }) {
  return Math.min(Math.max(Math.round(valueAsNumber) || 0, Number(min)), Number(max));
}

/**
 * @param {readonly (readonly [string, string])[]} options Each value, with its label.
 * @param {string} value
 */
export function menu(options, value = options[0][0]) {
  const made = element("select", {}, ...options.map(([value, label]) => element("option", { value }, label)));
  made.value = value;
  return made;
}

/**
 * @param {readonly string[]} codes
 * @param {string} value
 */
export function languageMenu(codes, value) {
  const named = codes.map((code) => /** @type {const} */ ([code, languageName(code)]));
  named.sort((one, other) => one[1].localeCompare(other[1]));
  return menu([["", say("words.no_language")], ...named], value);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * @param {string} text
 * @param {Record<string, string>} attributes
 */
export function checkbox(text, attributes = {}) {
  const input = element("input", { type: "checkbox", ...attributes });
  return {
    input,
    label: element("label", { class: "check" }, input, element("span", { dir: "auto" }, text)),
  };
}

/**
 * A form that Enter submits.
 * @param {string} classes
 * @param {() => unknown} action
 * @param {HTMLElement[]} children
 */
export function form(classes, action, ...children) {
  const made = element("form", { class: classes }, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return made;
}

/**
 * @param {string} title
 * @param {AbortSignal} leaving
 * @param {HTMLElement[]} content
 */
export function showDialog(title, leaving, ...content) {
  const heading = element("h2", { id: "dialog-title" }, title);
  const dialog = element("dialog", { "aria-labelledby": heading.id }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  leaving.addEventListener("abort", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} name
 * @param {string} href
 */
export function download(name, href) {
  element("a", { href, download: name }).click();
}

export const TYPING_PAUSE_MILLISECONDS = 250;

/**
 * The action, put off until nobody has asked for it for a while.
 * @param {number} milliseconds
 * @param {() => unknown} action
 * @param {AbortSignal} leaving
 */
export function afterPause(milliseconds, action, leaving) {
  let timer = 0;
  leaving.addEventListener("abort", () => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
