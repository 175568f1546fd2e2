// The head of a list's table: for each column, a menu of what it holds.

/** @import { Table } from "./rows.js" */
import { element } from "../grid.js";
import { menu } from "../shell/controls.js";
import { say } from "../shell/i18n.js";

export const NUMBER = /^\s*-?\d{1,15}([.,]\d+)?\s*$/;
const ROWS_LOOKED_AT = 100;
const PAIR = ["word", "clue"];

/**
 * @param {readonly string[]} roles
 * @param {string} role
 */
export function columnsOf(roles, role) {
  return [...roles.keys()].filter((at) => roles[at] === role);
}

/**
 * The columns that are worth their room.
 * @param {Table} table
 */
export function shownColumns({ roles, rows }) {
  return [...roles.keys()].filter((at) => roles[at] !== "-" || rows.some(([, , , cells]) => cells[at]));
}

/**
 * @param {Table} table
 * @param {number} at
 * @param {(roles: string[]) => void} onChoose
 */
export function columnHeading(table, at, onChoose) {
  const columns = shownColumns(table);
  const role = table.roles[at];
  if (!table.hasColumns || columns.length < 2) return element("span", {}, say(`reading.role.${role}`));
  const entries = table.rows.slice(0, ROWS_LOOKED_AT).filter(([, , fate]) => fate === "entry");
  const mayScore = role === "score" || entries.some(([, , , cells]) => NUMBER.test(cells[at]));
  const offered = ["word", "clue", ...(mayScore ? ["score"] : []), "-"];
  const roles = menu(
    offered.map((name) => [name, say(`reading.role.${name}`)]),
    role,
  );
  roles.name = `column-${at}`;
  roles.ariaLabel = say("reading.column", { number: columns.indexOf(at) + 1 });
  roles.addEventListener("change", () => onChoose(withRole(table.roles, columns, at, roles.value)));
  return roles;
}

/**
 * A column that had the role already takes this column's in exchange, and the words always keep a column.
 * @param {readonly string[]} roles
 * @param {readonly number[]} columns Those that are shown.
 * @param {number} at
 * @param {string} role
 */
function withRole(roles, columns, at, role) {
  if (columnsOf(roles, "word").length > 1 && PAIR.includes(roles[at])) return amongPairs(roles, at, role);
  const others = columns.filter((column) => column !== at);
  const holder = (/** @type {string} */ wanted) => others.find((column) => roles[column] === wanted);
  let other = role === "-" ? undefined : holder(role);
  if (roles[at] === "word") other ??= holder("clue") ?? others[0];
  const chosen = roles.map((old, column) => (column === other ? roles[at] : old));
  chosen[at] = role;
  return chosen;
}

/**
 * Pairs that stand side by side are all swapped at once, and a pair is skipped as a whole.
 * @param {readonly string[]} roles
 * @param {number} at
 * @param {string} role
 */
function amongPairs(roles, at, role) {
  if (PAIR.includes(role)) return roles.map((old) => ({ word: "clue", clue: "word" })[old] ?? old);
  const pair = columnsOf(roles, roles[at]).indexOf(at);
  const skipped = PAIR.map((own) => columnsOf(roles, own)[pair]);
  const chosen = roles.map((old, column) => (skipped.includes(column) ? "-" : old));
  chosen[at] = role;
  return chosen;
}
