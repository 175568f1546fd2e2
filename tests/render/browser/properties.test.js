// What holds after any actions on any grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";

import * as checking from "#grid/checking.js";
import * as moving from "#grid/moving.js";
import * as states from "#grid/state.js";
import { backspace, erase, type } from "#grid/typing.js";
import { startOn } from "./grids.js";

const { adopt, draftOf, redo, sameLetters, select, undo } = states;

fc.configureGlobal({ seed: 1, numRuns: 3 * Number(process.env.FILIPPINE_EXAMPLES ?? 100) });

const textOf = (signs, maxLength) => fc.string({ unit: fc.constantFrom(...signs), minLength: 1, maxLength });
const answerOf = (pattern) => pattern.replaceAll(".", "B").replaceAll("1", "I").replaceAll("2", "J");
const barOf = (rows) => [...rows].reverse().join(" ").replace(/[.A]/g, "").trim();
const grids = fc
  .array(textOf("...12A", 5), { minLength: 1, maxLength: 4 })
  .map((rows) =>
    startOn(rows, rows.map(answerOf), { digraphs: ["IJ"], typed: { ß: ["S", "S"] } }, barOf(rows)),
  );

// A J at the start could join the step before it, which the scenarios show.
const texts = textOf("abijß? \n", 6).map((text) => text.replace(/^\?*j/, "ij"));
const edits = fc.oneof(
  { weight: 4, arbitrary: texts.map((text) => (state) => type(state, text)) },
  fc.constantFrom(backspace, erase, states.startOver),
  fc.constantFrom(checking.check, checking.revealLetter, checking.revealRow),
  fc.constantFrom(moving.nextRow, moving.previousRow, moving.lineEnd, moving.firstOpenRow),
  fc.constant((state) => (state.board.boxes.length > 0 ? moving.switchPlace(state) : state)),
  fc.nat().map((place) => (state) => select(state, place % state.letters.length)),
);
const actions = fc.oneof(
  { weight: 5, arbitrary: edits },
  fc.constantFrom(undo, redo),
  fc.array(fc.constantFrom("", "X", "Y")).map((letters) => (state) => adopt(state, letters)),
);
const many = (arbitrary) => fc.array(arbitrary, { maxLength: 30, size: "max" });
const after = (state, steps) => steps.reduce((now, step) => step(now), state);
const played = fc.tuple(grids, many(actions)).map(([state, steps]) => after(state, steps));

const always = (name, ...parts) => test(name, () => fc.assert(fc.property(...parts)));

always("equal numbers agree, and given letters stay", grids, many(actions), (state, steps) => {
  for (const step of steps) {
    state = step(state);
    const cells = state.board.grid.rows.flatMap((row) => row.cells);
    for (const number of [1, 2]) {
      assert.ok(new Set(state.letters.filter((_, place) => cells[place].number === number)).size <= 1);
    }
    assert.ok(cells.every((cell, place) => !cell.given || state.letters[place] === cell.given));
    assert.ok(cells[state.cursor]);
    assert.ok(state.box === null || state.board.boxes[state.box].place === state.cursor);
  }
});

always("undo restores the letters and the cursor, and redo the change", played, edits, (state, edit) => {
  const changed = edit(state);
  fc.pre(!sameLetters(changed.letters, state.letters));
  assert.deepEqual(draftOf(undo(changed)), { ...draftOf(state), surplus: [], fallback: null });
  assert.deepEqual(redo(undo(changed)).letters, changed.letters);
});

always("undo passes through every earlier grid, and redo back again", grids, many(edits), (state, steps) => {
  const history = [state.letters];
  for (const step of steps) {
    state = step(state);
    if (!sameLetters(state.letters, history.at(-1))) history.push(state.letters);
  }
  for (const letters of [...history].reverse()) {
    assert.deepEqual(state.letters, letters);
    state = undo(state);
  }
  for (const letters of history) {
    assert.deepEqual(state.letters, letters);
    state = redo(state);
  }
});

always("Backspace takes back each letter that was typed", played, textOf("abi", 12), (state, text) => {
  const erased = [...text].reduce((now) => backspace(now), type(state, text));
  assert.deepEqual(draftOf(erased), draftOf(state));
});

always("text has the same effect at once as key by key", played, texts, (state, text) => {
  assert.deepEqual(
    draftOf(type(state, text)),
    draftOf([...text].reduce((now, key) => type(now, key), state)),
  );
});

always("a word of one letter too many changes what it would without", played, (state) => {
  const atStart = moving.lineStart(select(state, state.cursor));
  const word = "z".repeat(state.board.rows[states.cellInHand(state).row].length);
  assert.deepEqual(type(atStart, `${word}q`).letters, type(atStart, word).letters);
});

always("what is typed beyond a row replaces no letter", played, textOf("abz", 9), (state, more) => {
  const atStart = moving.lineStart(select(state, state.cursor));
  const cells = state.board.rows[states.cellInHand(state).row];
  const full = type(atStart, cells.map((cell) => cell.fixed || "z").join(""));
  const { letters } = type(full, more);
  assert.ok(full.letters.every((letter, place) => !letter || letters[place] === letter));
});

always("typing the answers solves the puzzle from any state", played, (state) => {
  const answers = state.board.rows.map((cells) => cells.map((cell) => cell.answer).join(""));
  assert.equal(checking.outcome(type(select(state, 0), answers.join("\n"))), "solved");
});

always("no action changes the state that it is given", played, actions, (state, action) => {
  const copy = structuredClone(state);
  action(state);
  assert.deepEqual(state, copy);
});
