// Grids that are only to look at.

/** @import { Card } from "../types.js" */
import { element } from "../grid.js";
import { shape } from "../shell/icons.js";

// A small puzzle is not blown up to fill its card.
const LEAST_ROWS = 8;

/** @param {Card["shape"]} rows */
export function thumbnail(rows) {
  const boxes = rows.flatMap(({ indent, shaded }, y) =>
    shaded.map((isShaded, at) =>
      shape("rect", {
        x: indent + at,
        y,
        width: 1,
        height: 1,
        class: isShaded ? "secret" : "",
      }),
    ),
  );
  const width = Math.max(1, ...rows.map((row) => row.indent + row.shaded.length));
  const height = Math.max(LEAST_ROWS, rows.length);
  const viewBox = `-0.5 ${(rows.length - height) / 2 - 0.5} ${width + 1} ${height + 1}`;
  return shape("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...boxes);
}

/** @param {readonly string[]} words The capital in each is a letter of the secret. */
export function emblem(words) {
  const column = Math.max(...words.map((word) => word.search(/\p{Lu}/u)));
  const rows = words.map((word) => {
    const at = word.search(/\p{Lu}/u);
    const cells = [...word].map((letter, cell) =>
      element("span", { class: cell === at ? "secret" : "" }, letter),
    );
    const row = element("div", {}, ...cells);
    row.style.setProperty("--indent", String(column - at));
    return row;
  });
  return element("div", { class: "emblem", "aria-hidden": "true" }, ...rows);
}
