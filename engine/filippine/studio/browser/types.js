// What the server sends. Rows and cells count from 1 in all of it, as they do in the library.

/** @import { Grid } from "./grid.js" */

/**
 * @typedef {object} List A word list, and how to read it.
 * @property {string} name A file of the folder, or a built-in list such as `wordfreq:nl`.
 * @property {string} [text] Pasted words that are no file yet.
 * @property {string} [columns]
 * @property {string} [format]
 * @property {string} [sheet]
 * @property {string} [encoding]
 * @property {boolean} [repair] False if damaged letters are left as they are.
 * @property {boolean} [stems] Whether a Hunspell dictionary is read without its inflections.
 * @property {import("./lists/edits.js").RowEdit[]} [edits] Those of its table, which are no file yet.
 * @property {string} [lang] The language in which that table was read.
 *
 * @typedef {object} Card A puzzle in the folder.
 * @property {string} name
 * @property {string | null} title
 * @property {number} seconds When it last changed.
 * @property {boolean} made Whether it has its answers.
 * @property {{ indent: number, shaded: boolean[] }[]} shape Empty if it cannot be read.
 *
 * @typedef {object} Folder
 * @property {string} path
 * @property {Card[]} puzzles
 * @property {List[]} lists
 * @property {string | null} lang The language that was used last.
 * @property {{ key: string, name: string, seconds: number }[]} trash
 * @property {string[]} languages
 * @property {string[]} sheetLanguages Those in which a sheet can have its instructions.
 * @property {string[]} formats
 * @property {boolean} hasWordfreq
 * @property {Record<string, Record<string, string>>} topics Their names, in each language that has clued words.
 * @property {number} uploadLimit In megabytes.
 *
 * @typedef {Record<"length" | "secret" | "cells" | "clue", string>} PaperRow
 *
 * @typedef {object} Kind
 * @property {string} form The `at` or the `kind` of `make`, or empty for the ordinary column.
 * @property {number | null} length Of every word, for a rectangle.
 * @property {number | null} rows Of a scattered secret.
 * @property {string} source What the initials of a double acrostic spell.
 * @property {string[]} [pins] Words that a double acrostic must have.
 * @property {boolean} vertical
 *
 * @typedef {object} Puzzle
 * @property {Grid} grid
 * @property {string[] | null} answers
 * @property {(PaperRow & { fault: Message | null, heldLetters: string[] | null })[]} paperRows A row that
 *   cannot be read yet has the reason, and the letters that a solver had filled in.
 * @property {Record<"title" | "author" | "note" | "lang" | "phrase" | "difficulty", string>} details
 * @property {boolean} phraseIsWaiting Whether the phrase does not fit the secret as it now is.
 * @property {number[]} locked Rows that a redraw leaves alone.
 * @property {string[][]} letters What a solver has filled in, by row.
 * @property {List[]} lists
 * @property {string[]} excluded The names of lists of words to leave out.
 * @property {Kind | null} kind Null if it has no answers or no secret.
 * @property {boolean} rowsSlide Whether a word can be shifted along the secret's column.
 * @property {boolean} keepsAccents Whether its file says so.
 * @property {boolean} readsNumbers
 * @property {boolean} wordBank
 * @property {number} decoys How many words of the bank belong in no row.
 * @property {boolean} ownList
 * @property {string | null} picture The key of the pictures that it was read from.
 * @property {Unsure[]} unsure
 * @property {string} verdictKey Equal for two puzzles if they have the same verdict.
 *
 * @typedef {{ text: string, number: number | null, given: string, secret: boolean }} CellReading
 *
 * @typedef {object} Unsure Something that may have been misread from a picture.
 * @property {string} comment The one in the file that keeps it open.
 * @property {number | null} row
 * @property {number | null} cell
 * @property {string} cause
 * @property {CellReading[]} readings What else the cell may be.
 * @property {boolean} isAboutBreak Whether the question is if a word starts at the cell.
 *
 * @typedef {{ option: string, value: string | null }} Remedy An option of the library that would help.
 *
 * @typedef {object} Message An error, a warning or a note.
 * @property {Record<string, string>} text By language.
 * @property {Remedy[]} remedies
 * @property {string | null} source The name of the file that it is about.
 *
 * @typedef {{ line: number | null, cause: Message }} BadLine
 *
 * @typedef {object} Snapshot Puzzle text, and what it says.
 * @property {string} text
 * @property {Puzzle | null} puzzle Null if the text has errors.
 * @property {BadLine[]} errors
 * @property {Message[]} [notes] On the edit that led to it.
 *
 * @typedef {object} Remark Something to point out on a row.
 * @property {number} row
 * @property {number | null} [cell] The one that it is about.
 * @property {string} label A word or two.
 * @property {string} message
 * @property {"fault" | "doubt" | "guess" | "quiet"} tone
 *
 * @typedef {{ word: string, clue?: string | null, cells?: string[], aside?: string }} Offer A word for a row.
 */

export {};
