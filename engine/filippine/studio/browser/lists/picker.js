// Choosing the words: pasted ones, lists of the folder, and the language's built-in list.

/** @import { RemedyHandler } from "../shell/messages.js" */
/** @import { Folder, List } from "../types.js" */
import { element } from "../grid.js";
import { afterPause, button, checkbox, field, languageMenu, menu } from "../shell/controls.js";
import { listNameFor } from "../shell/file-names.js";
import { Notice } from "../shell/notice.js";
import { call } from "../shell/server.js";
import { languageName, say } from "../shell/i18n.js";
import { fileButton, takeDrops, uploadAll } from "./files.js";
import { ReadingView } from "./reading.js";
import { hasOption, remedied } from "./remedies.js";

/** @typedef {{ list: List, isChosen: boolean }} Entry A list that is on offer. */

const BUILT_IN = "wordfreq:";
const DIFFICULTIES = ["easy", "medium", "hard"];
const TYPING_PAUSE_MILLISECONDS = 250;

/** @param {string} name */
export function listName(name) {
  if (!name.startsWith(BUILT_IN)) return name;
  return say("words.built_in_name", { language: languageName(name.slice(BUILT_IN.length)) });
}

/** @param {string} lang */
export function builtInList(lang) {
  return { name: BUILT_IN + lang };
}

/** @param {string} value */
function difficultyMenu(value) {
  const named = DIFFICULTIES.map((level) => /** @type {const} */ ([level, say(`words.level.${level}`)]));
  const made = menu([["", say("reading.automatic")], ...named], value);
  made.title = say("words.difficulty_advice");
  return made;
}

/** @param {HTMLSelectElement} control */
function openMenu(control) {
  control.focus();
  control.showPicker?.();
}

export class ListPicker {
  paste = element("textarea", { rows: "7", dir: "auto", placeholder: say("words.paste_example") });
  builtIn = checkbox(say("words.built_in"));
  #folder;
  /** @type {Entry[]} */
  #entries;
  /** @type {Entry} */
  #pasted = { list: { name: say("words.pasted") }, isChosen: true };
  #files = element("ul", { class: "files" });
  #notice = new Notice();
  #reading;
  #difficulty;
  #difficultyField;
  #onChange;
  /**
   * The one whose reading is shown.
   * @type {Entry | undefined}
   */
  #inView;

  /**
   * @param {Folder} folder
   * @param {{ lists: readonly List[], lang: string, difficulty?: string, pasted?: string, inView?: List }} choice
   *   Without a difficulty, not even an empty one, none is asked for.
   * @param {() => void} onChange
   * @param {AbortSignal} leaving
   */
  constructor(folder, choice, onChange, leaving) {
    this.#folder = folder;
    // A puzzle's lists are read in its own way, whatever was chosen for other puzzles since.
    const own = choice.lists.filter(({ name }) => name !== builtInList(choice.lang).name);
    const others = folder.lists.filter((list) => !own.some(({ name }) => name === list.name));
    this.#entries = [...own, ...others].map((list) => ({ list, isChosen: own.includes(list) }));
    this.#onChange = onChange;
    this.#reading = new ReadingView(
      folder.formats,
      (old, list) => this.#correct(old, list),
      (remedy) => this.remedies(remedy, this.#shown?.list.name ?? null),
      leaving,
    );
    this.language = languageMenu(folder.languages, choice.lang);
    this.#difficulty = difficultyMenu(choice.difficulty ?? "");
    this.#difficultyField = field(say("words.difficulty"), this.#difficulty);
    this.#difficultyField.hidden = choice.difficulty === undefined;
    this.paste.value = choice.pasted ?? "";
    this.builtIn.input.checked = own.length < choice.lists.length;

    const showPasted = () => this.#changed(this.#pasted);
    this.paste.addEventListener("input", afterPause(TYPING_PAUSE_MILLISECONDS, showPasted, leaving));
    this.language.addEventListener("change", () => this.#changed(this.#inView));
    this.builtIn.input.addEventListener("change", onChange);
    this.element = element("div", { class: "picker" }, this.#sources(), this.#reading.element);
    takeDrops(this.element, (files) => this.#add(files));
    this.#drawFiles();
    this.#draw(this.#entries.find(({ list }) => list === choice.inView));
  }

  /** The user's own words come first. */
  get lists() {
    const usesBuiltIn = this.builtIn.input.checked && !this.builtIn.input.disabled;
    return [...this.#ownLists, ...(usesBuiltIn ? [builtInList(this.language.value)] : [])];
  }

  get choice() {
    const difficulty = this.#difficulty.disabled ? "" : this.#difficulty.value;
    return { lists: this.lists, lang: this.language.value, difficulty };
  }

  /** @type {RemedyHandler} */
  remedies = (remedy, source) => {
    if (remedy.option === "lang") return () => openMenu(this.language);
    if (remedy.option === "words") return () => this.paste.focus();
    const entry = this.#offered.find(({ list }) => list.name === source);
    if (!entry) return undefined;
    const list = this.#listOf(entry);
    const better = remedied(list, remedy);
    if (better) return () => this.#correct(list, better);
    if (!hasOption(list, remedy.option)) return undefined;
    return () => this.#draw(entry).then(() => this.#reading.focusOn(remedy.option));
  };

  /**
   * Pasted words become a file of the folder.
   * @param {string} title What they are for, or empty.
   */
  async keepPasted(title) {
    const [pasted] = this.#ownLists;
    if (pasted?.text === undefined) return;
    /** @type {List} */
    const saved = await call("keep_list", { list: pasted, wish: listNameFor(title) });
    const others = this.#entries.filter(({ list }) => list.name !== saved.name);
    this.#entries = [{ list: saved, isChosen: true }, ...others];
    this.paste.value = "";
    this.#drawFiles();
  }

  /** @returns {List[]} */
  get #ownLists() {
    return this.#offered.filter(({ isChosen }) => isChosen).map((entry) => this.#listOf(entry));
  }

  get #shown() {
    const offered = this.#offered;
    return offered.find((own) => own === this.#inView) ?? offered.find(({ isChosen }) => isChosen);
  }

  get #offered() {
    return this.paste.value.trim() ? [this.#pasted, ...this.#entries] : this.#entries;
  }

  /** @param {Entry} entry */
  #listOf(entry) {
    return entry === this.#pasted ? { ...entry.list, text: this.paste.value } : entry.list;
  }

  #sources() {
    const limit = say("words.file_advice", { limit: this.#folder.uploadLimit });
    const add = fileButton(say("words.add_file"), (files) => this.#add(files));
    const language = field(say("words.language"), this.language);
    return element(
      "div",
      { class: "sources" },
      field(say("words.paste"), this.paste),
      element("div", { class: "line" }, add, element("small", {}, limit)),
      this.#notice.element,
      this.#files,
      element("div", { class: "line ends" }, language, this.builtIn.label, this.#difficultyField),
      element("small", {}, this.#folder.hasBuiltInLists ? "" : say("words.no_built_in")),
    );
  }

  /** @param {File[]} files */
  #add(files) {
    return this.#notice.attempt(async () => {
      const added = (await uploadAll(files, this.#folder.uploadLimit)).map(({ name }) =>
        this.#entryFor(name),
      );
      for (const entry of added) entry.isChosen = true;
      this.#drawFiles();
      this.#changed(added[0]);
    });
  }

  /** @param {string} name */
  #entryFor(name) {
    const entry = this.#entries.find(({ list }) => list.name === name) ?? { list: { name }, isChosen: false };
    if (!this.#entries.includes(entry)) this.#entries.push(entry);
    return entry;
  }

  /**
   * @param {List} old
   * @param {List} corrected
   */
  #correct(old, corrected) {
    const named = this.#entries.filter(({ list }) => list.name === old.name);
    const entry =
      old.text === undefined ? (named.find(({ list }) => list === old) ?? named[0]) : this.#pasted;
    entry.list = corrected;
    this.#changed(entry);
  }

  /** @param {Entry | undefined} inView */
  #changed(inView) {
    this.#draw(inView);
    this.#onChange();
  }

  /** @param {Entry | undefined} inView */
  async #draw(inView) {
    this.#inView = inView;
    this.builtIn.input.disabled = this.#difficulty.disabled =
      !this.language.value || !this.#folder.hasBuiltInLists;
    const entry = this.#shown;
    if (entry) await this.#reading.show(this.#listOf(entry), this.language.value);
    else this.#reading.showNothing(say("reading.nothing"));
  }

  #drawFiles() {
    const items = this.#entries.map((entry) => {
      const name = listName(entry.list.name);
      const { input, label } = checkbox(name);
      input.checked = entry.isChosen;
      input.addEventListener("change", () => {
        entry.isChosen = input.checked;
        this.#changed(input.checked ? entry : undefined);
      });
      const look = button(say("words.look"), () => this.#changed(entry), { kind: "quiet" });
      look.ariaLabel = `${say("words.look")}: ${name}`;
      return element("li", {}, label, look);
    });
    this.#files.replaceChildren(...items);
  }
}
