// A list's rows as they stand with the user's edits. `list_edits.py` makes a new list by the same rules.

/** @import { List, Message } from "../types.js" */
/** @import { ListEdits } from "./edits.js" */
import { columnsOf } from "./columns.js";

/**
 * @typedef {[key: string, line: number, fate: string, cells: string[]]} ReadRow An added row has line 0.
 *
 * @typedef {object} Question
 * @property {Message} message
 * @property {Partial<List> | null} confirmation The options that say that the table is right, if any do.
 *
 * @typedef {object} Table A list as the server read it.
 * @property {ReadRow[]} rows
 * @property {string[]} roles
 * @property {boolean} hasColumns Whether its columns can be given other roles.
 * @property {boolean} isWhole False if these are only its first rows.
 * @property {boolean} isEditable
 * @property {string} format
 * @property {string} sheet
 * @property {string[]} sheets
 * @property {Question | null} question What the reader has not understood.
 * @property {Message[]} notes
 * @property {{ key: string | null, message: Message }[]} doubts The first ones, each with its row.
 * @property {string[]} doubtful All rows that are in doubt.
 */

export class EditedRows {
  #edits;
  #keys;
  #doubtful;
  #wordColumns;

  /**
   * @param {Table} table
   * @param {ListEdits} edits
   */
  constructor(table, edits) {
    this.table = table;
    this.#edits = edits;
    this.#keys = new Set(table.rows.map(([key]) => key));
    this.#doubtful = new Set(table.doubtful);
    this.#wordColumns = columnsOf(table.roles, "word");
  }

  /** @returns {ReadRow[]} */
  get all() {
    const added = this.#ownEdits.filter(({ isAdded }) => isAdded);
    return this.table.rows.concat(added.map(({ key }) => [key, 0, "entry", []]));
  }

  /** If so, a new list is made of the rows. */
  get areEdited() {
    return this.#ownEdits.some(({ key, isAdded }) => isAdded || this.#keys.has(key));
  }

  /** It stays while cells are corrected, until it is answered. */
  get question() {
    const isAnswered = this.#ownEdits.some(({ key, confirms }) => confirms && this.#keys.has(key));
    return isAnswered ? null : this.table.question;
  }

  /** The edits of rows that the list no longer has, since its text or its format has changed. */
  get strandedEdits() {
    return this.#ownEdits.filter(({ key, isAdded, shown }) => shown && !isAdded && !this.#keys.has(key));
  }

  get doubts() {
    return this.table.doubts.filter(({ key }) => !key || !this.#editOf(key)).map(({ message }) => message);
  }

  /** The first title above the entries. `Name: ____` on a worksheet is none. */
  get title() {
    for (const row of this.table.rows) {
      if (row[2] === "entry") break;
      const text = this.cellsOf(row).filter(Boolean).join(" ").replace(/:$/, "");
      if (this.fateOf(row) === "title" && !/[_.]{4}/.test(text)) return text;
    }
    return "";
  }

  /** @param {ReadRow} row */
  cellsOf([key, , , cells]) {
    const typed = this.#editOf(key)?.cells ?? [];
    return this.table.roles.map((_, column) => typed[column] ?? cells[column] ?? "");
  }

  /**
   * A row has several if pairs of columns stand side by side.
   * @param {ReadRow} row
   */
  wordsOf([key, , , cells]) {
    const typed = this.#editOf(key)?.cells;
    return this.#wordColumns.map((at) => (typed?.[at] ?? cells[at] ?? "").trim()).filter(Boolean);
  }

  /** @param {ReadRow} row */
  fateOf([key, , fate]) {
    const isEntry = this.#editOf(key)?.isEntry;
    if (isEntry === undefined) return fate;
    return isEntry ? "entry" : "dropped";
  }

  /** @param {ReadRow} row */
  isInDoubt([key]) {
    return this.#doubtful.has(key) && !this.#editOf(key);
  }

  /** @param {ReadRow} row */
  isTypedOver([key, line]) {
    return line > 0 && Boolean(this.#editOf(key)?.cells?.some((cell) => cell !== null));
  }

  /**
   * @param {ReadRow} row
   * @param {number} column
   * @param {string} text
   */
  type(row, column, text) {
    const typed = [...(this.#editOf(row[0])?.cells ?? [])];
    typed[column] = text === (row[3][column] ?? "") ? null : text;
    this.#edit(row, { cells: Array.from(typed, (cell) => cell ?? null) });
  }

  /** @param {ReadRow} row */
  restore(row) {
    this.#edit(row, { cells: [] });
  }

  /**
   * Drops an entry, or takes any other row for one.
   * @param {ReadRow} row
   */
  toggle(row) {
    const isEntry = this.fateOf(row) !== "entry";
    this.#edit(row, { isEntry: isEntry === (row[2] === "entry") ? undefined : isEntry });
  }

  /** @param {readonly string[][]} rows */
  add(rows) {
    const newKey = () => `${this.table.sheet}:${crypto.randomUUID()}`;
    this.#edits.put(rows.map((cells) => ({ key: newKey(), cells, isAdded: true })));
  }

  /** An edit that changes nothing, so that the rows become a list just as they are shown. */
  confirm() {
    const row = this.table.rows.find(([, , fate]) => fate === "entry");
    if (row) this.#edits.put([{ ...this.#edits.of(row[0]), key: row[0], confirms: true }]);
  }

  forgetStrandedEdits() {
    this.#edits.remove(this.strandedEdits.map(({ key }) => key));
  }

  /** Those of other sheets wait for their turn. */
  get #ownEdits() {
    return this.#edits.all.filter(({ key }) => this.#editOf(key) && key.startsWith(`${this.table.sheet}:`));
  }

  /** @param {string} key */
  #editOf(key) {
    return this.table.isEditable ? this.#edits.of(key) : undefined;
  }

  /**
   * @param {ReadRow} row
   * @param {{ cells?: (string | null)[], isEntry?: boolean }} change
   */
  #edit([key, , , cells], change) {
    const edit = { key, ...this.#edits.of(key), ...change };
    const shown = this.table.roles.map((_, column) => edit.cells?.[column] ?? cells[column] ?? "");
    const isVoid = edit.isAdded
      ? edit.isEntry === false && !shown.some(Boolean)
      : edit.isEntry === undefined && !edit.confirms && !edit.cells?.some((cell) => cell !== null);
    if (isVoid) this.#edits.remove([key]);
    else this.#edits.put([{ ...edit, shown }]);
  }
}
