const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  unlocked: "M6 11h12v9H6zM8.5 11V6.5a3.5 3.5 0 0 1 6.8-1.2",
  redraw: "M20 4v5h-5M4 20v-5h5M19.5 9A8 8 0 0 0 5 8M4.5 15A8 8 0 0 0 19 16",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  add: "M12 5v14M5 12h14",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4M12 11v6M9 14h6",
  more: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  history: "M4 5v5h5M4.3 10a8 8 0 1 1 .7 5.8M12 8v4.5l3 1.5",
  unique: "m5 12.5 4.5 4.5L19 7.5",
  multiple: "M12 20v-7L6 6M12 13l6-7",
  none: "M7 7l10 10M17 7 7 17",
  undecided: "M6 12h.1M12 12h.1M18 12h.1",
};

/** @typedef {keyof typeof PATHS} Icon */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {Icon} name */
export function icon(name) {
  const drawing = shape("path", { d: PATHS[name] });
  return shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
}
