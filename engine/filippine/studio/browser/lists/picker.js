// Choosing the words: pasted ones, lists of the folder, and the language's built-in lists.

/** @import { RemedyHandler } from "../shell/messages.js" */
/** @import { Folder, List } from "../types.js" */
/** @import { Draft } from "./draft.js" */
import { element } from "../grid.js";
import {
  TYPING_PAUSE_MILLISECONDS,
  afterPause,
  button,
  checkbox,
  field,
  languageMenu,
  menu,
} from "../shell/controls.js";
import { listNameFor } from "../shell/file-names.js";
import { Notice } from "../shell/notice.js";
import { call, LatestCall, RefusedError } from "../shell/server.js";
import { language, languageName, say } from "../shell/i18n.js";
import { ListEdits } from "./edits.js";
import { fileButton, showRefusals, takeDrops, uploadAll } from "./files.js";
import { ReadingView } from "./reading.js";
import { hasOption, remedied } from "./remedies.js";

/**
 * @typedef {{ list: List, isChosen: boolean }} Entry A list that is on offer.
 * @typedef {{ difficulty?: string, topic?: string, keeps_accents?: boolean }} Wishes
 *   The user is not asked for one that is left out.
 */

const BUILT_IN = /^(clues|wordfreq):(.+)/;
const DIFFICULTIES = ["easy", "medium", "hard"];

/** @param {string} name */
export function listName(name) {
  const [, source, lang] = BUILT_IN.exec(name) ?? [];
  return source ? say(`words.built_in_name.${source}`, { language: languageName(lang) }) : name;
}

/**
 * @param {Folder} folder
 * @param {string} lang
 * @returns {List[]}
 */
export function builtInLists({ topics, hasWordfreq }, lang) {
  const sources = [...(lang in topics ? ["clues"] : []), ...(lang && hasWordfreq ? ["wordfreq"] : [])];
  return sources.map((source) => ({ name: `${source}:${lang}` }));
}

/**
 * @param {Folder} folder
 * @param {string} value
 */
function topicMenu({ topics }, value) {
  const named = Object.entries(topics[language()] ?? topics.en).map(
    ([topic, name]) => /** @type {const} */ ([topic, name[0].toUpperCase() + name.slice(1)]),
  );
  named.sort((one, other) => one[1].localeCompare(other[1]));
  return menu([["", say("words.any_topic")], ...named], value);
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
  paste = element("textarea", { rows: "4", dir: "auto", placeholder: say("words.paste_example") });
  builtIn = checkbox(say("words.built_in"));
  /**
   * Hears the title that the list in view has, which may be empty.
   * @type {(title: string) => void}
   */
  onTitle = () => {};
  #folder;
  #draft;
  #leaving;
  /** @type {Entry[]} */
  #entries;
  /** @type {Entry} */
  #pasted = { list: { name: say("words.pasted") }, isChosen: true };
  /** The edits of pasted words are kept under it. */
  #pasteId;
  /** @type {Map<string, ListEdits>} */
  #edits = new Map();
  #files = element("ul", { class: "files" });
  #notice = new Notice();
  #reading;
  #difficulty;
  #difficultyField;
  #topic;
  #topicField;
  #accents = checkbox("");
  #askingForAccents;
  /** A topic is for a new puzzle alone, whose edits then keep to it. */
  #asksTopic;
  #onChange;
  #onChangeSoon;
  /**
   * The one whose reading is shown.
   * @type {Entry | undefined}
   */
  #inView;

  /**
   * @param {Folder} folder
   * @param {{ lists: readonly List[], lang: string, inView?: List } & Wishes} choice
   * @param {Draft} draft It brings the pasted words, and is told of every choice.
   * @param {() => void} onChange
   * @param {AbortSignal} leaving
   */
  constructor(folder, choice, draft, onChange, leaving) {
    this.#draft = draft;
    this.#leaving = leaving;
    this.#folder = folder;
    // A puzzle's lists are read in its own way, whatever was chosen for other puzzles since.
    const ours = builtInLists(folder, choice.lang).map(({ name }) => name);
    const own = choice.lists.filter(({ name }) => !ours.includes(name));
    const others = folder.lists.filter((list) => !own.some(({ name }) => name === list.name));
    this.#entries = [...own, ...others].map((list) => ({ list, isChosen: own.includes(list) }));
    this.#askingForAccents = new LatestCall(leaving);
    this.#onChange = () => {
      if (choice.keeps_accents !== undefined) this.#offerAccents();
      onChange();
    };
    this.#onChangeSoon = afterPause(TYPING_PAUSE_MILLISECONDS, this.#onChange, leaving);
    /** @type {import("./reading.js").Listener} */
    const listener = {
      onCorrect: (changes) => this.#shown && this.#correct(this.#shown, changes),
      onEdit: () => this.#edited(),
      remedies: (remedy) => this.remedies(remedy, this.#shown?.list.name ?? null),
    };
    this.#reading = new ReadingView(folder.formats, listener, leaving);
    this.language = languageMenu(folder.languages, choice.lang);
    this.#difficulty = difficultyMenu(choice.difficulty ?? "");
    this.#difficultyField = field(say("words.difficulty"), this.#difficulty);
    this.#difficultyField.hidden = choice.difficulty === undefined;
    this.#topic = topicMenu(folder, choice.topic ?? "");
    this.#topicField = field(say("words.topic"), this.#topic);
    this.#asksTopic = choice.topic !== undefined;
    this.#accents.input.checked = choice.keeps_accents ?? false;
    this.#accents.label.hidden = true;
    const { text = "", id = crypto.randomUUID(), list = {}, isChosen = true } = draft.fields.pasted ?? {};
    this.paste.value = text;
    this.#pasteId = id;
    this.#pasted = { list: { ...list, ...this.#pasted.list }, isChosen };
    this.builtIn.input.checked = own.length < choice.lists.length;

    const showPasted = () => {
      this.#drawFiles();
      this.#draw(this.#pasted);
      this.#onChange();
    };
    this.paste.addEventListener("input", () => this.#notePaste());
    this.paste.addEventListener("input", afterPause(TYPING_PAUSE_MILLISECONDS, showPasted, leaving));
    this.language.addEventListener("change", () => this.#changed(this.#inView));
    // The words of a topic are built-in ones.
    this.#topic.addEventListener("change", () => (this.builtIn.input.checked ||= this.#topic.value !== ""));
    this.builtIn.input.addEventListener("change", () => (this.#topic.value = ""));
    for (const control of [this.#difficulty, this.#topic, this.builtIn.input, this.#accents.input])
      control.addEventListener("change", () => {
        this.#keepDraft();
        onChange();
      });
    const parts = [this.#settings(), this.#sources(), this.#reading.element];
    this.element = element("div", { class: "picker" }, ...parts);
    if (choice.keeps_accents !== undefined) this.#offerAccents();
    takeDrops(this.element, (files) => this.#add(files));
    this.#drawFiles();
    this.#draw(this.#entries.find(({ list }) => list.name === choice.inView?.name));
  }

  /** The user's own words come first. */
  get lists() {
    return [...this.ownLists, ...this.#builtInLists];
  }

  get ownLists() {
    return this.#chosen.map((entry) => this.#editedListOf(entry));
  }

  get choice() {
    const difficulty = this.#difficulty.disabled ? "" : this.#difficulty.value;
    const topic = this.#topicField.hidden ? "" : this.#topic.value;
    const keeps_accents = this.#accents.input.checked;
    return { lists: this.lists, lang: this.language.value, difficulty, topic, keeps_accents };
  }

  /** @type {RemedyHandler} */
  remedies = (remedy, source) => {
    if (remedy.option === "lang") return () => openMenu(this.language);
    if (remedy.option === "words") return () => this.paste.focus();
    const entry = this.#offered.find(({ list }) => list.name === source);
    if (!entry) return undefined;
    const list = this.#listOf(entry);
    const better = remedied(list, remedy);
    if (better) return () => this.#correct(entry, { ...better, text: undefined });
    if (!hasOption(list, remedy.option)) return undefined;
    return () => this.#draw(entry).then(() => this.#reading.focusOn(remedy.option));
  };

  /**
   * Pasted words become a file of the folder, and so does each list that was edited.
   * @param {string} title What they are for, or empty.
   */
  async keepLists(title) {
    for (const entry of this.#chosen) {
      const list = this.#editedListOf(entry);
      if (list.text === undefined && !list.edits) continue;
      /** @type {{ original: string, list: List }} */
      const kept = await call("keep_list", {
        list,
        wish: listNameFor(title),
        mark: say("words.edited_name"),
      });
      if (entry === this.#pasted) {
        if (list.edits) this.#editsOf(this.#entryFor(kept.original)).put(list.edits);
        this.paste.value = "";
        this.#pasteId = crypto.randomUUID();
        this.#pasted.list = { name: list.name };
      } else entry.isChosen = false;
      // It takes the place of the list that it was made from, since the first list's clues come first.
      const others = this.#entries.filter((other) => other === entry || other.list.name !== kept.list.name);
      others.splice(Math.max(others.indexOf(entry), 0), 0, { list: kept.list, isChosen: true });
      this.#entries = others;
    }
    for (const edits of this.#edits.values()) edits.noteSaved();
    this.#draft.forget();
    this.#drawFiles();
  }

  /**
   * Whether something failed because the reader has a question about a list. If so, that comes into view.
   * @param {unknown} error
   */
  async asksAbout(error) {
    const name = error instanceof RefusedError ? error.reason.source : null;
    const entry = this.#chosen.find(({ list }) => list.name === name);
    if (entry) await this.#draw(entry);
    return Boolean(entry) && this.#reading.focusOnQuestion();
  }

  get #chosen() {
    return this.#offered.filter(({ isChosen }) => isChosen);
  }

  get #builtInLists() {
    return this.builtIn.input.checked ? builtInLists(this.#folder, this.language.value) : [];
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

  /**
   * @param {Entry} entry
   * @returns {List}
   */
  #editedListOf(entry) {
    const [list, edits] = [this.#listOf(entry), this.#editsOf(entry).all];
    return edits.length > 0 ? { ...list, edits, lang: this.language.value } : list;
  }

  /** @param {Entry} entry */
  #editsOf(entry) {
    const id = entry === this.#pasted ? this.#pasteId : entry.list.name;
    const known = this.#edits.get(id);
    if (known) return known;
    const edits = new ListEdits(this.#folder.path, id, this.#leaving);
    edits.addEventListener("change", () => {
      this.#reading.refresh();
      this.#onChangeSoon();
    });
    this.#edits.set(id, edits);
    return edits;
  }

  #settings() {
    const menus = [field(say("words.language"), this.language), this.#difficultyField, this.#topicField];
    return element("div", { class: "line ends settings" }, ...menus, this.builtIn.label, this.#accents.label);
  }

  /** The choice is shown only for words that it bears on. What is wrong with a list shows beside it. */
  async #offerAccents() {
    const fields = { lists: this.ownLists, lang: this.language.value };
    const found = await this.#askingForAccents.call("accented_word", fields).catch(() => null);
    if (!found) return;
    this.#accents.label.hidden = !found.word;
    this.#accents.label.lastElementChild?.replaceChildren(say("words.accents", { word: found.word ?? "" }));
  }

  #sources() {
    const limit = say("words.file_advice", { limit: this.#folder.uploadLimit });
    const add = fileButton(say("words.add_file"), (files) => this.#add(files));
    return element(
      "div",
      { class: "sources" },
      field(say("words.paste"), this.paste),
      element("div", { class: "line" }, add, element("small", {}, limit)),
      this.#notice.element,
      this.#files,
      element("small", {}, this.#folder.hasWordfreq ? "" : say("words.no_built_in")),
    );
  }

  /** @param {File[]} files */
  #add(files) {
    return this.#notice.attempt(async () => {
      const { added, refusals } = await uploadAll(files, this.#folder.uploadLimit);
      const entries = added.map(({ name }) => this.#entryFor(name));
      for (const entry of entries) entry.isChosen = true;
      showRefusals(this.#notice, refusals);
      this.#drawFiles();
      this.#changed(entries[0] ?? this.#inView);
    });
  }

  /** @param {string} name */
  #entryFor(name) {
    const entry = this.#entries.find(({ list }) => list.name === name) ?? { list: { name }, isChosen: false };
    if (!this.#entries.includes(entry)) this.#entries.push(entry);
    return entry;
  }

  /**
   * @param {Entry} entry
   * @param {Partial<List>} changes
   */
  #correct(entry, changes) {
    entry.list = { ...entry.list, ...changes };
    this.#changed(entry);
  }

  /** Columns or a format that were chosen for some words do not hold for wholly other ones. */
  #notePaste() {
    const earlier = new Set(this.#draft.fields.pasted?.text.split("\n"));
    const goesOn = this.paste.value.split("\n").some((line) => line.trim() && earlier.has(line));
    if (!goesOn) this.#pasted.list = { name: this.#pasted.list.name };
    this.#inView = this.#pasted;
    this.#pasted.isChosen = true;
    this.#keepDraft();
  }

  #keepDraft() {
    const files = this.#entries.filter(({ isChosen }) => isChosen).map(({ list }) => list);
    const lists = [...files, ...this.#builtInLists];
    const inView = this.#inView === this.#pasted ? undefined : this.#inView?.list;
    this.#draft.keep({
      pasted: { text: this.paste.value, id: this.#pasteId, ...this.#pasted },
      choice: { ...this.choice, lists, inView, difficulty: this.#difficulty.value },
    });
  }

  #edited() {
    this.#keepDraft();
    this.onTitle(this.#reading.title);
    this.#onChangeSoon();
  }

  /** @param {Entry | undefined} inView */
  #changed(inView) {
    this.#draw(inView);
    this.#keepDraft();
    this.#onChange();
  }

  /** @param {Entry | undefined} inView */
  async #draw(inView) {
    this.#inView = inView;
    const lang = this.language.value;
    this.builtIn.input.disabled = this.#difficulty.disabled = builtInLists(this.#folder, lang).length === 0;
    this.#topicField.hidden = !(this.#asksTopic && lang in this.#folder.topics);
    const entry = this.#shown;
    if (!entry) this.#reading.showNothing();
    else
      await this.#reading.show({ ...this.#listOf(entry), lang: this.language.value }, this.#editsOf(entry));
    // A list that is only looked at has no say in the puzzle.
    if (this.#shown?.isChosen !== false) this.onTitle(this.#reading.title);
  }

  #drawFiles() {
    const items = (this.#entries.length > 0 ? this.#offered : []).map((entry) => {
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
