// From words and a secret to a puzzle.

/** @import { Folder, List, Message } from "../types.js" */
import { element } from "../grid.js";
import { fileNameFor } from "../shell/file-names.js";
import { button, field, form, textInput } from "../shell/controls.js";
import { addressOf, header } from "../shell/header.js";
import { Notice } from "../shell/notice.js";
import { call, LatestCall, RefusedError } from "../shell/server.js";
import { recall, store } from "../shell/storage.js";
import { language, say } from "../shell/i18n.js";
import { Draft } from "../lists/draft.js";
import { builtInLists, ListPicker } from "../lists/picker.js";
import { COLUMN, kindButton, KindPicker } from "../make/kinds.js";
import { firstNotes } from "../make/make.js";

/**
 * @param {AbortSignal} leaving
 * @param {string} [list] One to start from.
 */
export async function newScreen(leaving, list) {
  return [header(), new NewPuzzle(await call("folder"), list, leaving).element];
}

/**
 * Saves a puzzle that was just made, and goes to it.
 * @param {{ text: string, notes: Message[] }} made
 * @param {{ lists: List[], lang: string, difficulty?: string }} choice Where its words came from.
 */
export async function openNew(made, choice) {
  const { text, puzzle } = await call("set_lists", { text: made.text, ...choice });
  const { name } = await call("save", { wish: fileNameFor(puzzle.details.title), text });
  firstNotes.set(text, made.notes);
  location.hash = addressOf("puzzle", name);
}

/**
 * Earlier releases kept pasted words by themselves.
 * @param {Draft} draft
 * @param {string} folder
 */
function adoptEarlierPaste(draft, folder) {
  const text = recall(`pasted:${folder}`);
  if (!text || draft.fields.pasted) return;
  draft.keep({ pasted: { text } });
  store(`pasted:${folder}`, null);
}

/**
 * @param {{ lists: List[], lang: string } | undefined} choice That of a draft.
 * @param {Folder} folder
 */
function stillThere(choice, folder) {
  if (!choice) return {};
  const names = [...folder.lists, ...builtInLists(folder, choice.lang)].map(({ name }) => name);
  return { ...choice, lists: choice.lists.filter(({ name }) => names.includes(name)) };
}

class NewPuzzle {
  #secret = textInput({ required: "", class: "secret", placeholder: say("new.secret_example") });
  #title = textInput();
  #suggestions = element("div", { class: "suggestions" });
  #notice;
  #folder;
  #draft;
  #picker;
  #kinds;
  #suggesting;
  #making;

  /**
   * @param {Folder} folder
   * @param {string | undefined} list
   * @param {AbortSignal} leaving
   */
  constructor(folder, list, leaving) {
    this.#folder = folder;
    this.#draft = new Draft(folder.path, list ? `#/new/${list}` : "#/new");
    if (!list) adoptEarlierPaste(this.#draft, folder.path);
    const { fields } = this.#draft;
    const lists = list ? [folder.lists.find(({ name }) => name === list) ?? { name: list }] : [];
    const choice = {
      lists,
      lang: folder.lang ?? language(),
      difficulty: "",
      topic: "",
      keeps_accents: true,
      ...stillThere(fields.choice, folder),
    };
    this.#suggesting = new LatestCall(leaving);
    this.#making = new LatestCall(leaving);
    this.#picker = new ListPicker(folder, choice, this.#draft, () => this.#suggest(), leaving);
    this.#picker.onTitle = (title) => (this.#title.value = this.#draft.fields.title ?? title);
    const subject = () => ({ secret: this.#secret.value, ...this.#choice });
    this.#kinds = new KindPicker(fields.kind ?? COLUMN, subject, leaving);
    this.#secret.addEventListener("input", this.#kinds.countSoon);
    this.#notice = new Notice(this.#picker.remedies);
    for (const [name, input] of Object.entries({ secret: this.#secret, title: this.#title })) {
      input.value = fields[name] ?? "";
      input.addEventListener("input", () => this.#draft.keep({ [name]: input.value }));
    }
    (list ? this.#secret : this.#picker.paste).dataset.first = "";
    this.element = element(
      "main",
      { class: "page new" },
      element("h1", {}, say("new.title")),
      element("section", { class: "step" }, element("h2", {}, say("new.words")), this.#picker.element),
      element("section", { class: "step" }, element("h2", {}, say("new.secret")), this.#secretForm()),
    );
    this.#suggest();
  }

  #secretForm() {
    const make = element("button", { class: "button primary" }, say("new.make"));
    const fields = [field(say("new.secret_field"), this.#secret), field(say("new.title_field"), this.#title)];
    const line = element("div", { class: "line ends large" }, ...fields, this.#kindButton(), make);
    return form("", () => this.#make(), line, this.#suggestions, this.#kinds.element, this.#notice.element);
  }

  /** The pictures stay out of a newcomer's sight until they are asked for. */
  #kindButton() {
    const { element: pictures, kind } = this.#kinds;
    /** @param {boolean} isOpen */
    const open = (isOpen) => {
      pictures.hidden = !isOpen;
      toggle.element.ariaExpanded = String(isOpen);
    };
    const toggle = kindButton(() => {
      open(toggle.element.ariaExpanded !== "true");
      pictures.scrollIntoView({ block: "nearest" });
    });
    pictures.addEventListener("input", () => {
      this.#draft.keep({ kind: this.#kinds.kind });
      toggle.show(this.#kinds.kind);
      this.#suggestions.hidden = this.#kinds.kind.form === "acrostic";
      pictures.scrollIntoView({ block: "nearest" });
    });
    open(kind.form !== "");
    toggle.show(kind);
    this.#suggestions.hidden = kind.form === "acrostic";
    return toggle.element;
  }

  /** With no words at all, the language is all that was picked. */
  get #choice() {
    const { choice } = this.#picker;
    return choice.lists.length > 0 ? choice : { ...choice, lists: builtInLists(this.#folder, choice.lang) };
  }

  /** Left to find the built-in lists itself, the library opens the slow one only if it must. */
  get #quickChoice() {
    const choice = this.#choice;
    return this.#picker.ownLists.length === 0 && choice.lang in this.#folder.topics
      ? { ...choice, lists: [] }
      : choice;
  }

  async #suggest() {
    const { lists, lang } = this.#picker.choice;
    this.#suggesting.drop();
    this.#suggestions.replaceChildren();
    if (lists.length === 0 && !(lang in this.#folder.topics)) return;
    // What is wrong with a list shows beside it, and a puzzle needs no suggestion.
    const found = await this.#suggesting.call("secrets", this.#quickChoice).catch(() => null);
    if (!found?.secrets.length) return;
    const offers = found.secrets.map((/** @type {string} */ secret) =>
      button(secret, () => {
        this.#secret.value = secret;
        this.#draft.keep({ secret });
        this.#make();
      }),
    );
    this.#suggestions.replaceChildren(element("span", { class: "faint" }, say("new.suggested")), ...offers);
  }

  /** @param {{ gaps?: boolean }} leeway */
  async #make(leeway = {}) {
    const [secret, title, kind] = [this.#secret.value, this.#title.value, this.#kinds.kind];
    await this.#notice.attempt(async () => {
      try {
        const choice = leeway.gaps ? this.#choice : this.#quickChoice;
        const made = await this.#making.call("make", { secret, title, kind, ...choice, ...leeway });
        await this.#picker.keepLists(title);
        await openNew(made, this.#choice);
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
        if (error.kind === "impossible") this.#offerWaysOut(error);
        else if (!(await this.#picker.asksAbout(error))) throw error;
      }
    });
    const isAsking = document.activeElement?.closest(".question");
    (isAsking ?? this.#notice.element).scrollIntoView({ block: "nearest" });
  }

  /** @param {RefusedError} refusal */
  #offerWaysOut(refusal) {
    const builtIn = this.#picker.builtIn.input;
    const isColumn = this.#kinds.kind.form === "";
    const ways = isColumn ? [button(say("new.leave_gaps"), () => this.#make({ gaps: true }))] : [];
    const fillUp = () => {
      builtIn.checked = true;
      this.#make();
    };
    if (!builtIn.disabled && !builtIn.checked && this.#picker.ownLists.length > 0)
      ways.push(button(say("new.fill_up"), fillUp));
    const title = element("strong", {}, say(isColumn ? "new.impossible" : "new.impossible_kind"));
    this.#notice.show(
      "doubt",
      title,
      this.#notice.viewOf(refusal.reason),
      element("div", { class: "line" }, ...ways),
    );
  }
}
