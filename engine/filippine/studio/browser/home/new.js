// From words and a secret to a puzzle.

/** @import { Folder, List } from "../types.js" */
import { element } from "../grid.js";
import { fileNameFor } from "../shell/file-names.js";
import { button, field, form, textInput } from "../shell/controls.js";
import { addressOf, header } from "../shell/header.js";
import { Notice } from "../shell/notice.js";
import { call, LatestCall, RefusedError } from "../shell/server.js";
import { recall, store } from "../shell/storage.js";
import { language, say } from "../shell/i18n.js";
import { builtInList, ListPicker } from "../lists/picker.js";

/**
 * @param {AbortSignal} leaving
 * @param {string} [list] One to start from.
 */
export async function newScreen(leaving, list) {
  return [header(), new NewPuzzle(await call("folder"), list, leaving).element];
}

/**
 * Saves a puzzle that was just made, and goes to it.
 * @param {{ text: string }} made
 * @param {{ lists: List[], lang: string, difficulty?: string }} choice Where its words came from.
 */
export async function openNew(made, choice) {
  const { text, puzzle } = await call("set_lists", { text: made.text, ...choice });
  const { name } = await call("save", { wish: fileNameFor(puzzle.details.title), text });
  location.hash = addressOf("puzzle", name);
}

class NewPuzzle {
  #secret = textInput({ required: "", class: "secret", placeholder: say("new.secret_example") });
  #title = textInput();
  #suggestions = element("div", { class: "suggestions" });
  #notice;
  #folder;
  #picker;
  #suggesting;
  #making;

  /**
   * @param {Folder} folder
   * @param {string | undefined} list
   * @param {AbortSignal} leaving
   */
  constructor(folder, list, leaving) {
    const pasted = list ? "" : (recall(`pasted:${folder.path}`) ?? "");
    const lists = list ? [folder.lists.find(({ name }) => name === list) ?? { name: list }] : [];
    const choice = { lists, lang: folder.lang ?? language(), difficulty: "", pasted };
    this.#folder = folder;
    this.#suggesting = new LatestCall(leaving);
    this.#making = new LatestCall(leaving);
    this.#picker = new ListPicker(folder, choice, () => this.#suggest(), leaving);
    this.#notice = new Notice(this.#picker.remedies);
    this.#picker.paste.addEventListener("input", () => this.#keepDraft());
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
    const line = element("div", { class: "line ends large" }, ...fields, make);
    return form("", () => this.#make(), line, this.#notice.element, this.#suggestions);
  }

  #keepDraft() {
    store(`pasted:${this.#folder.path}`, this.#picker.paste.value || null);
  }

  /** With no words at all, the language is all that was picked. */
  get #choice() {
    const { choice } = this.#picker;
    const isBare = choice.lists.length === 0 && choice.lang;
    return isBare ? { ...choice, lists: [builtInList(choice.lang)] } : choice;
  }

  async #suggest() {
    const { lists, language } = this.#picker;
    this.#suggesting.drop();
    this.#suggestions.replaceChildren();
    if (lists.length === 0) return;
    // What is wrong with a list shows beside it, and a puzzle needs no suggestion.
    const found = await this.#suggesting.call("secrets", { lists, lang: language.value }).catch(() => null);
    if (!found?.secrets.length) return;
    const offers = found.secrets.map((/** @type {string} */ secret) =>
      button(secret, () => {
        this.#secret.value = secret;
        this.#make();
      }),
    );
    this.#suggestions.replaceChildren(element("span", { class: "faint" }, say("new.suggested")), ...offers);
  }

  /** @param {{ gaps?: boolean }} leeway */
  async #make(leeway = {}) {
    const [secret, title] = [this.#secret.value, this.#title.value];
    await this.#notice.attempt(async () => {
      try {
        const made = await this.#making.call("make", { secret, title, ...this.#choice, ...leeway });
        await this.#picker.keepPasted(title);
        this.#keepDraft();
        await openNew(made, this.#choice);
      } catch (error) {
        if (!(error instanceof RefusedError && error.kind === "impossible")) throw error;
        this.#offerWaysOut(error);
      }
    });
    this.#notice.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {RefusedError} refusal */
  #offerWaysOut(refusal) {
    const builtIn = this.#picker.builtIn.input;
    const ways = [button(say("new.leave_gaps"), () => this.#make({ gaps: true }))];
    const fillUp = () => {
      builtIn.checked = true;
      this.#make();
    };
    if (!builtIn.disabled && !builtIn.checked) ways.push(button(say("new.fill_up"), fillUp));
    const title = element("strong", {}, say("new.impossible"));
    this.#notice.show(
      "doubt",
      title,
      this.#notice.viewOf(refusal.reason),
      element("div", { class: "line" }, ...ways),
    );
  }
}
