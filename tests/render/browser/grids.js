// Small grids for the tests of the state machine.

import { lettersInRow, start } from "#grid/state.js";

/**
 * In a pattern, a dot is an empty cell, a digit a numbered one, and a letter is given.
 * An answer is a word, or has spaces between its cells.
 */
export function startOn(patterns, answers = [], spelling = {}) {
  const rows = patterns.map((pattern, row) => {
    const answer = answers[row]?.split(answers[row].includes(" ") ? " " : "");
    const cells = [...pattern.trim()].map((sign, at) => ({
      given: /\p{L}/u.test(sign) ? sign : "",
      number: /\d/.test(sign) ? Number(sign) : null,
      answer: answer?.[at] ?? "",
    }));
    return { cells, indent: pattern.length - pattern.trimStart().length };
  });
  return start({
    rows,
    spelling: { typed: {}, digraphs: [], unlikelyEndings: [], signs: [], finals: {}, ...spelling },
  });
}

/** The rows with slashes between them. A cell of several letters stands in brackets. */
export function shown(state) {
  const written = (letter) => (letter.length > 1 ? `[${letter}]` : letter || ".");
  return state.board.rows.map((_, row) => lettersInRow(state, row).map(written).join("")).join("/");
}
