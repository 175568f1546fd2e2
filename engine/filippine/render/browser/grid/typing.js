// Actions of the letter keys, Backspace and Delete.
//
// Each key is remembered as a stroke. Backspace takes one back, and so restores what a typo replaced.
// A J takes back the I before it, to write IJ instead. `writing.js` says where a letter lands.

/** @import { Action, State } from "./state.js" */
import { matchesHash } from "./hashes.js";
import { nextWord } from "./moving.js";
import { isMark, isOneLetter, lettersOf } from "./spelling.js";
import {
  afresh,
  atPosition,
  cellInHand,
  draftOf,
  fill,
  lettersInRow,
  lineInHand,
  put,
  undoable,
} from "./state.js";
import { write } from "./writing.js";

// More than fills any grid. Without a limit, a document that is pasted by mistake would freeze the page.
const MOST_CHARACTERS = 5000;
const WORD_BREAK = /[\s\p{Pd}]/u;

/**
 * Types any text: one key, a word that a keyboard composed, or pasted lines.
 * @param {State} state
 * @param {string} text
 */
export function type(state, text) {
  let typed = state;
  for (const character of text.slice(0, MOST_CHARACTERS).normalize()) typed = typeCharacter(typed, character);
  const before = beforeJoinedKeys(state, typed);
  return undoable(before, { ...typed, past: before.past });
}

/**
 * `state` without the steps of the keys that `typed` has joined to another, so that Undo takes all of a CH.
 * @param {State} state
 * @param {State} typed
 * @returns {State}
 */
function beforeJoinedKeys(state, typed) {
  const joined = state.strokes.find(({ letter }, at) => {
    const now = typed.strokes[at]?.letter;
    return now && now.normalize("NFD").length > letter.normalize("NFD").length && letter;
  });
  const step = state.past.findLastIndex(({ before }) => before.letters === joined?.before.letters);
  return step < 0 ? state : { ...state, ...state.past[step].before, past: state.past.slice(0, step) };
}

/** @type {Action} */
export function backspace(state) {
  if (state.strokes.length > 0) return undoable(state, takeBack(state, 1));
  const cell = cellInHand(state);
  const erasable = state.letters[cell.place] && !cell.fixed;
  const there = afresh(atPosition(state, lineInHand(state).at - (erasable ? 0 : 1)));
  return undoable(state, put(there, cellInHand(there), ""));
}

/** @type {Action} */
export function erase(state) {
  return fill(state, [cellInHand(state)], () => "");
}

/**
 * @param {State} state
 * @param {string} character
 */
function typeCharacter(state, character) {
  if (character === "\n") return nextWord(state);
  if (WORD_BREAK.test(character) || isPrintedSign(state, character)) return endWord(state);
  return lettersOf(state.board.grid.spelling, character).reduce(typeLetter, state);
}

/**
 * A sentence is typed with its commas, which the bar already has.
 * @param {State} state
 * @param {string} character
 */
function isPrintedSign({ board, box }, character) {
  return box !== null && !/\p{L}/u.test(character) && board.printed.includes(character);
}

/** @type {Action} */
function endWord(state) {
  const last = state.strokes.at(-1);
  return last ? { ...state, strokes: [...state.strokes.slice(0, -1), { ...last, letter: "" }] } : state;
}

/**
 * @param {State} state
 * @param {string} letter
 */
function typeLetter(state, letter) {
  const joined = lettersJoinedBy(state, letter);
  if (joined.length === 0 && isMark(letter)) return state;
  return splitDigraph(strike(takeBack(state, joined.length), [...joined, letter].join("").normalize()));
}

/**
 * Writes a letter, and remembers that as a stroke.
 * @param {State} state
 * @param {string} letter
 * @returns {State}
 */
function strike(state, letter) {
  return { ...write(state, letter), strokes: [...state.strokes, { before: draftOf(state), letter }] };
}

/**
 * Takes a digraph apart if that completes a hashed answer. Only at its U does bijou show to have no IJ.
 * @type {Action}
 */
function splitDigraph(state) {
  const { board } = state;
  const { row } = cellInHand(state);
  /** @param {State} tried */
  const isRight = (tried) => matchesHash(board, row, lettersInRow(tried, row));
  if (!board.grid.hashes || state.box !== null || isRight(state)) return state;
  const word = lastLettersOfWord(state, board.rows[row].length);
  for (const [at, letter] of word.entries()) {
    if (!board.grid.spelling.digraphs.includes(letter)) continue;
    const split = [...letter, ...word.slice(at + 1)].reduce(strike, takeBack(state, word.length - at));
    if (isRight(split)) return split;
  }
  return state;
}

/**
 * @param {State} state
 * @param {number} most
 */
function lastLettersOfWord(state, most) {
  const typed = state.strokes.slice(-most).map((stroke) => stroke.letter);
  return typed.slice(typed.lastIndexOf("") + 1);
}

/**
 * @param {State} state
 * @param {number} count
 * @returns {State}
 */
function takeBack(state, count) {
  if (count === 0) return state;
  const kept = state.strokes.length - count;
  return { ...state, ...state.strokes[kept].before, strokes: state.strokes.slice(0, kept) };
}

/**
 * The last letters typed that share a cell with this one: the I for a Dutch J, and mostly none.
 * @param {State} state
 * @param {string} letter
 */
function lettersJoinedBy(state, letter) {
  const { digraphs } = state.board.grid.spelling;
  const reach = Math.max(1, ...digraphs.map((digraph) => digraph.length));
  const word = lastLettersOfWord(state, reach);
  if (word.length > 0 && isOneLetter(word[word.length - 1], letter)) return word.slice(-1);
  for (let at = 0; at < word.length; at++) {
    const joined = word.slice(at);
    const digraph = joined.join("") + letter;
    if (!digraphs.includes(digraph)) continue;
    if (!standApart(state, [...joined, letter]) && !endsBefore(state, digraph)) return joined;
  }
  return [];
}

/**
 * Whether the puzzle has a cell for each of these letters, of which all but the last are typed.
 * The I and J of bijou have, and so have those of taxi and jas in two rows.
 * @param {State} state
 * @param {string[]} letters
 */
function standApart(state, letters) {
  const next = (state.box ?? state.cursor) + (state.pastEnd ? 1 : 0) + state.surplus.length;
  const cells = (state.box === null ? state.board.cells : state.board.boxes).slice(next - letters.length + 1);
  if (cells[0]?.fixed === letters[0]) return true;
  if (state.pastEnd && state.surplus.length === 0 && rightlyEndsIn(state, state.letters[state.cursor]))
    return true;
  return letters.every((letter, at) => cells[at]?.answer === letter);
}

/**
 * Whether the word is better left without this digraph in its last cell: mooi and a J are not mooij.
 * @param {State} state
 * @param {string} digraph
 */
function endsBefore(state, digraph) {
  const ending = (state.strokes.at(-digraph.length)?.letter ?? "") + digraph;
  const isUnlikely = state.board.grid.spelling.unlikelyEndings.includes(ending);
  return state.pastEnd && state.surplus.length === 0 && isUnlikely && !rightlyEndsIn(state, digraph);
}

/**
 * Whether this letter is known to belong in the cell in hand, which is the last of its row.
 * @param {State} state
 * @param {string} letter
 */
function rightlyEndsIn(state, letter) {
  const { row, answer } = cellInHand(state);
  return (
    answer === letter || matchesHash(state.board, row, [...lettersInRow(state, row).slice(0, -1), letter])
  );
}
