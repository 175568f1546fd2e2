// Choosing the words: pasted ones, lists of the folder, and the language's built-in list.

/** @import { Folder, List } from "../types.js" */
import { element } from "../grid.js";
import { afterPause, button, checkbox, field, languageMenu, menu } from "../shell/controls.js";
import { listNameFor } from "../shell/names.js";
import { Notice } from "../shell/notice.js";
import { call } from "../shell/server.js";
import { languageName, say } from "../shell/words.js";
import { fileButton, takeDrops, uploadAll } from "./files.js";
import { ReadingView } from "./reading.js";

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

export class WordsPicker {
  paste = element("textarea", { rows: "7", dir: "auto", placeholder: say("words.paste_example") });
  builtIn = checkbox(say("words.built_in"));
  #folder;
  #chosen;
  /** @type {List} */
  #pastedReading = { name: say("words.pasted") };
  #files = element("ul", { class: "files" });
  #notice = new Notice();
  #reading;
  #difficulty;
  #difficultyField;
  #onChange;
  /** The list whose reading is shown. */
  #inView = "";

  /**
   * @param {Folder} folder
   * @param {{ lists: readonly string[], lang: string, difficulty?: string, pasted?: string }} choice
   *   Without a difficulty, not even an empty one, none is asked for.
   * @param {() => void} onChange
   * @param {AbortSignal} leaving
   */
  constructor(folder, choice, onChange, leaving) {
    this.#folder = folder;
    this.#chosen = new Set(choice.lists);
    this.#onChange = onChange;
    this.#reading = new ReadingView(folder.formats, (list) => this.#correct(list), leaving);
    this.language = languageMenu(folder.languages, choice.lang);
    this.#difficulty = difficultyMenu(choice.difficulty ?? "");
    this.#difficultyField = field(say("words.difficulty"), this.#difficulty);
    this.#difficultyField.hidden = choice.difficulty === undefined;
    this.paste.value = choice.pasted ?? "";
    this.builtIn.input.checked = choice.lists.some((name) => name.startsWith(BUILT_IN));

    const showPasted = () => this.#changed(this.#pastedReading.name);
    this.paste.addEventListener("input", afterPause(TYPING_PAUSE_MILLISECONDS, showPasted, leaving));
    this.language.addEventListener("change", () => this.#changed(this.#inView));
    this.builtIn.input.addEventListener("change", onChange);
    this.element = element("div", { class: "picker" }, this.#sources(), this.#reading.element);
    takeDrops(this.element, (files) => this.#add(files));
    this.#drawFiles();
    this.#draw();
  }

  /** The user's own words come first. */
  get lists() {
    const usesBuiltIn = this.builtIn.input.checked && !this.builtIn.input.disabled;
    return [...this.#ownLists, ...(usesBuiltIn ? [builtInList(this.language.value)] : [])];
  }

  get difficulty() {
    return this.#difficulty.disabled ? "" : this.#difficulty.value;
  }

  /**
   * Pasted words become a file of the folder.
   * @param {string} title What they are for, or empty.
   */
  async keepPasted(title) {
    const [pasted] = this.#ownLists;
    if (pasted?.text === undefined) return;
    /** @type {List} */
    const saved = await call("keep_list", { list: pasted, wish: listNameFor(title) });
    this.#folder.lists = [saved, ...this.#folder.lists.filter((list) => list.name !== saved.name)];
    this.#chosen.add(saved.name);
    this.paste.value = "";
    this.#drawFiles();
  }

  /** @returns {List[]} */
  get #ownLists() {
    const pasted = this.paste.value.trim() ? [{ ...this.#pastedReading, text: this.paste.value }] : [];
    return [...pasted, ...this.#folder.lists.filter((list) => this.#chosen.has(list.name))];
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
      const names = (await uploadAll(files, this.#folder.uploadLimit)).map((file) => file.name);
      const known = this.#folder.lists.map((list) => list.name);
      this.#folder.lists.push(...names.filter((name) => !known.includes(name)).map((name) => ({ name })));
      for (const name of names) this.#chosen.add(name);
      this.#drawFiles();
      this.#changed(names[0]);
    });
  }

  /** @param {List} list */
  #correct(list) {
    if (list.text !== undefined) this.#pastedReading = list;
    else this.#folder.lists = this.#folder.lists.map((old) => (old.name === list.name ? list : old));
    this.#changed(list.name);
  }

  /** @param {string} inView */
  #changed(inView) {
    this.#inView = inView;
    this.#draw();
    this.#onChange();
  }

  #draw() {
    this.builtIn.input.disabled = this.#difficulty.disabled =
      !this.language.value || !this.#folder.hasBuiltInLists;
    const shown = [...this.#ownLists, ...this.#folder.lists].find((list) => list.name === this.#inView);
    const list = shown ?? this.#ownLists[0];
    if (list) this.#reading.show(list, this.language.value);
    else this.#reading.showNothing(say("reading.nothing"));
  }

  #drawFiles() {
    const items = this.#folder.lists.map(({ name }) => {
      const { input, label } = checkbox(name);
      input.checked = this.#chosen.has(name);
      input.addEventListener("change", () => {
        if (input.checked) this.#chosen.add(name);
        else this.#chosen.delete(name);
        this.#changed(input.checked ? name : "");
      });
      const look = button(say("words.look"), () => this.#changed(name), { kind: "quiet" });
      look.ariaLabel = `${say("words.look")}: ${name}`;
      return element("li", {}, label, look);
    });
    this.#files.replaceChildren(...items);
  }
}
