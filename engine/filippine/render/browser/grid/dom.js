/**
 * Makes an element. Text among its children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Leaves equal text alone, which spares the layout, and a screen reader's user a repetition.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Three letters in one cell, such as the Hungarian DZS, are drawn smaller.
 * @param {Element} target
 * @param {string} letter
 */
export function setLetter(target, letter) {
  setText(target, letter);
  target.classList.toggle("long", /\p{L}{3}/u.test(letter));
}

/**
 * Leaves an equal value alone, since each key redraws every cell.
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * Whether the key is for a keyboard that composes. Safari's Enter comes after the word's end, with only this code.
 * @param {KeyboardEvent} event
 */
export function isForComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Keeps the focus, and with it a phone's keyboard, in the grid while this element is clicked or tapped.
 * @param {HTMLElement} target
 */
export function neverTakeFocus(target) {
  target.addEventListener("mousedown", (event) => event.preventDefault());
}
