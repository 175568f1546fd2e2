// Keeps the dock with the clue and the buttons on screen, and the cell in hand clear of it.
//
// CSS holds the dock to the bottom of the window. Someone who pinches to zoom, or whose phone has put its
// keyboard over the page, sees only a part of that window. The dock is then moved to the bottom of that part,
// and scaled back to its usual size.

/** @import { GridView } from "../grid/view.js" */

// A keyboard that comes up may hide the cell in hand. A browser's bar that slides in while the player scrolls
// takes fewer pixels than this, and must not make the page jump back.
const LEAST_KEYBOARD_HEIGHT = 120;

/**
 * @param {HTMLElement} berth Stays where CSS puts it.
 * @param {HTMLElement} dock Its content.
 * @param {GridView} view
 */
export function keepInView(berth, dock, view) {
  const seen = window.visualViewport;
  if (!seen) return;

  const place = () => {
    const { left, bottom } = berth.getBoundingClientRect();
    const page = document.documentElement;
    // Browsers differ on whether elements are measured from the window or from the part that is seen.
    const origin = page.getBoundingClientRect();
    const across = seen.pageLeft + origin.left - left;
    const down = seen.pageTop + origin.top + seen.height - bottom;
    const isPartlySeen = seen.height < page.clientHeight - 1;
    dock.style.transform = isPartlySeen ? `translate(${across}px, ${down}px) scale(${1 / seen.scale})` : "";
    page.style.setProperty("--covered-below", `${dock.offsetHeight / seen.scale}px`);
  };
  seen.addEventListener("scroll", place);
  seen.addEventListener("resize", place);
  window.addEventListener("scroll", place);
  place();

  new ResizeObserver(() => {
    place();
    view.showCursor();
  }).observe(berth);
  let height = seen.height * seen.scale;
  seen.addEventListener("resize", () => {
    if (height - seen.height * seen.scale > LEAST_KEYBOARD_HEIGHT) view.showCursor();
    height = seen.height * seen.scale;
  });
}
