// From what is typed to the letters of cells. The rules are the engine's, and arrive as tables.

/**
 * @typedef {object} Spelling
 * @property {Record<string, string[]>} typed The letters of each character that is not just its capital.
 * @property {string[]} digraphs
 * @property {string[]} unlikelyEndings A letter and a digraph that words hardly ever end in.
 * @property {string[]} signs The characters other than letters that a cell may hold.
 * @property {string[] | null} ignoredSigns If there are any, a cell may hold every sign but these.
 * @property {Record<string, string>} finals The form of a letter at the end of a word.
 */

const LETTER = /^[\p{L}\p{M}]$/u;
const SIGN = /^(?!\p{Pd})[\p{N}\p{P}\p{S}]$/u;
const MARK = /^\p{M}/u;
// Firefox has had one since version 125.
const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/**
 * The letters that one character stands for: none for a question mark, and two for a German ß.
 * @param {Spelling} spelling
 * @param {string} character
 * @returns {string[]}
 */
export function lettersOf(spelling, character) {
  const { signs, ignoredSigns } = spelling;
  const mayBeNeeded = ignoredSigns && SIGN.test(character) && !ignoredSigns.includes(character);
  const usable = LETTER.test(character) || signs.includes(character) || mayBeNeeded;
  return spelling.typed[character] ?? (usable ? [character.toUpperCase()] : []);
}

/**
 * Whether it is an accent or a vowel sign, which cannot have a cell to itself.
 * @param {string} letter
 */
export function isMark(letter) {
  return MARK.test(letter);
}

/**
 * Whether two keys write one letter in any language, as क् and ष do.
 * @param {string} first
 * @param {string} second
 */
export function isOneLetter(first, second) {
  return segmenter ? [...segmenter.segment(first + second)].length === 1 : isMark(second);
}
