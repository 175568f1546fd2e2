// Answers that are known by their hashes alone. `hashes.py` makes those.

/** @import { Board } from "./board.js" */
import { sha256 } from "./sha256.js";

/**
 * @param {string} salt
 * @param {...string} parts
 */
export function saltedHash(salt, ...parts) {
  return sha256([salt, ...parts].join("\n"));
}

/**
 * Whether these letters are the whole answer of a row. Never so in a grid without hashes.
 * @param {Board} board
 * @param {number} row
 * @param {readonly string[]} letters
 */
export function matchesHash({ grid: { hashes } }, row, letters) {
  return hashes ? hashes.rows[row] === saltedHash(hashes.salt, String(row), ...letters) : false;
}
