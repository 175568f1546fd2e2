// A keyboard for touch screens, with the puzzle's own alphabet. It never corrects, composes or suggests.

/** @import { Action } from "./state.js" */
/** @import { GridView } from "./view.js" */
import { element, neverTakeFocus } from "./dom.js";
import { nextWord } from "./moving.js";
import { backspace, type } from "./typing.js";

/**
 * @param {HTMLElement} root
 * @param {GridView} view
 * @param {Record<"erase" | "next_row", string>} labels
 */
export function showKeyboard(root, view, labels) {
  const rows = view.state.board.grid.keyboard.map((letters) =>
    letters.map((letter) => key(view, letter, (state) => type(state, letter))),
  );
  const bottom = rows.at(-1);
  bottom?.unshift(key(view, "↵", nextWord, { class: "wide", "aria-label": labels.next_row }));
  bottom?.push(key(view, "⌫", backspace, { class: "wide", "aria-label": labels.erase }));
  root.classList.add("filippine-keyboard");
  // Hebrew keyboards too are laid out from the left.
  root.dir = "ltr";
  root.style.setProperty("--keys", String(Math.max(...rows.map((keys) => keys.length))));
  root.replaceChildren(...rows.map((keys) => element("div", {}, ...keys)));
  neverTakeFocus(root);
}

/**
 * @param {GridView} view
 * @param {string} face
 * @param {Action} action
 * @param {Record<string, string>} attributes
 */
function key(view, face, action, attributes = {}) {
  const button = element("button", { type: "button", tabindex: "-1", ...attributes }, face);
  const press = () => {
    view.apply(action);
    view.showCursor();
  };
  // Two thumbs overlap in quick typing, and a browser makes no click of a touch that overlaps another.
  button.addEventListener("touchstart", (event) => {
    event.preventDefault();
    press();
  });
  button.addEventListener("click", press);
  return button;
}
