// Small grids for the tests of the state machine.

import { lettersInRow, start } from "#grid/state.js";

/**
 * In a pattern, a dot is an empty cell, a digit a numbered one, and a letter is given.
 * An answer is a word, or has spaces between its cells. A `bar` such as "21, 2" has a box for each digit.
 */
export function startOn(patterns, answers = [], spelling = {}, bar = "") {
  const rows = patterns.map((pattern, row) => {
    const answer = answers[row]?.split(answers[row].includes(" ") ? " " : "");
    const cells = [...pattern.trim()].map((sign, at) => ({
      given: /\p{L}/u.test(sign) ? sign : "",
      number: /\d/.test(sign) ? Number(sign) : null,
      answer: answer?.[at] ?? "",
    }));
    return { cells, indent: pattern.length - pattern.trimStart().length };
  });
  const numbers = rows.flatMap((row) => row.cells).map((cell) => String(cell.number));
  const piece = (sign) => (/\d/.test(sign) ? { place: numbers.indexOf(sign) } : { text: sign });
  return start({
    rows,
    secrets: bar ? [{ words: bar.split(" ").map((word) => [...word].map(piece)), showsNumbers: true }] : [],
    spelling: { typed: {}, digraphs: [], unlikelyEndings: [], signs: [], finals: {}, ...spelling },
  });
}

/** The rows with slashes between them. A cell of several letters stands in brackets. */
export function shown(state) {
  const written = (letter) => (letter.length > 1 ? `[${letter}]` : letter || ".");
  return state.board.rows.map((_, row) => lettersInRow(state, row).map(written).join("")).join("/");
}
