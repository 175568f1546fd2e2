// The first screen: the ways to begin, and what is in the folder.

/** @import { Card, Folder } from "../types.js" */
import { element } from "../grid.js";
import { isPicture, PictureReader } from "../picture/reading.js";
import { hasUnsaved } from "../puzzle/unsaved.js";
import { button, iconButton, link } from "../shell/controls.js";
import { addressOf, header } from "../shell/header.js";
import { listNameFor } from "../shell/file-names.js";
import { Notice } from "../shell/notice.js";
import { call } from "../shell/server.js";
import { language, lookUp, moment, say } from "../shell/i18n.js";
import { fileButton, showRefusals, takeDrops, uploadAll } from "../lists/files.js";
import { emblem, thumbnail } from "./pictures.js";
import { openNew } from "./new.js";

/** @param {AbortSignal} leaving */
export async function homeScreen(leaving) {
  const [folder, notice] = [await call("folder"), new Notice()];
  const pictures = new PictureReader(folder, notice, leaving);
  const contents = new FolderContents(folder, pictures);
  const main = element("main", { class: "page home" }, welcome(pictures, notice), contents.element);
  takeDrops(main, (files) => contents.add(files));
  return [header(), main];
}

/**
 * @param {PictureReader} pictures
 * @param {Notice} notice
 */
function welcome(pictures, notice) {
  const actions = element(
    "div",
    { class: "line large" },
    link(say("home.make"), "#/new", "button primary"),
    link(say("home.solve"), "#/paper", "button"),
    pictures.button,
    button(say("home.example"), () => notice.attempt(openExample), { kind: "quiet" }),
  );
  const heading = element("h1", { tabindex: "-1" }, say("home.title"));
  const text = element("div", {}, heading, element("p", {}, say("home.lead")), actions, notice.element);
  return element("section", { class: "welcome" }, text, emblem(lookUp("home.emblem")));
}

async function openExample() {
  const { title, secret, words, seed } = lookUp("example");
  const wish = listNameFor(title);
  const lists = [(await call("keep_list", { list: { name: wish, text: words }, wish })).list];
  const made = await call("make", { secret, title, lists, seed, lang: language(), numbered: 40 });
  await openNew(made, { lists, lang: language() });
}

class FolderContents {
  #folder;
  #pictures;
  #heading = element("h2", { tabindex: "-1" }, say("home.puzzles"));
  #notice = new Notice();
  #body = element("div");

  /**
   * @param {Folder} folder
   * @param {PictureReader} pictures
   */
  constructor(folder, pictures) {
    this.#pictures = pictures;
    this.#folder = folder;
    const path = element("small", { class: "path" }, folder.path);
    const add = fileButton(say("home.add_file"), (files) => this.add(files));
    const top = element("div", { class: "line" }, this.#heading, path, add);
    this.element = element("section", { class: "contents" }, top, this.#notice.element, this.#body);
    this.#draw();
  }

  /** @param {File[]} files */
  add(files) {
    if (files.every(isPicture)) return this.#pictures.read(files);
    return this.#change(async () => {
      const { added, refusals } = await uploadAll(files, this.#folder.uploadLimit);
      showRefusals(this.#notice, refusals);
      if (added.length !== 1 || refusals.length > 0) return;
      location.hash = addressOf(added[0].isPuzzle ? "puzzle" : "new", added[0].name);
    });
  }

  /** @param {() => Promise<unknown>} action */
  #change(action) {
    return this.#notice.attempt(async () => {
      await action();
      this.#folder = await call("folder");
      this.#draw();
    });
  }

  /** @param {string} name */
  #deleteButton(name) {
    return iconButton("trash", say("home.delete", { name }), () =>
      this.#change(async () => {
        const { key } = await call("delete", { name });
        const undo = button(say("puzzle.undo"), () => this.#restore(key));
        this.#notice.show("good", element("span", { dir: "auto" }, say("home.deleted", { name })), undo);
        undo.focus();
      }),
    );
  }

  /** @param {string} key */
  #restore(key) {
    this.#heading.focus();
    return this.#change(() => call("restore", { key }));
  }

  #draw() {
    const { puzzles, lists, trash } = this.#folder;
    const cards = puzzles.map((puzzle) =>
      element("li", {}, card(puzzle, this.#folder.path), this.#deleteButton(puzzle.name)),
    );
    const files = lists.map(({ name }) =>
      element("li", {}, link(name, addressOf("new", name)), this.#deleteButton(name)),
    );
    this.#body.replaceChildren(
      cards.length > 0
        ? element("ul", { class: "cards" }, ...cards)
        : element("p", { class: "empty" }, say("home.no_puzzles")),
    );
    if (files.length > 0) {
      this.#body.append(element("h2", {}, say("home.lists")), element("ul", { class: "tags" }, ...files));
    }
    if (trash.length > 0) this.#body.append(this.#trash());
  }

  #trash() {
    const items = this.#folder.trash.map(({ key, name, seconds }) => {
      const restore = button(say("home.restore"), () => this.#restore(key), { kind: "quiet" });
      restore.ariaLabel = `${say("home.restore")}: ${name}`;
      return element("li", {}, element("bdi", {}, name), element("small", {}, moment(seconds)), restore);
    });
    const summary = element("summary", {}, say("home.trash", { count: items.length }));
    return element("details", { class: "trash" }, summary, element("ul", {}, ...items));
  }
}

/**
 * @param {Card} puzzle
 * @param {string} folder
 */
function card({ name, title, shape, made, seconds }, folder) {
  const state = say(made ? "home.made" : "home.to_solve", { count: shape.length });
  return element(
    "a",
    { href: addressOf("puzzle", name) },
    thumbnail(shape),
    hasUnsaved({ folder, name }) ? element("span", { class: "tag doubt" }, say("home.unsaved")) : "",
    element("strong", { dir: "auto" }, title ?? name),
    element("small", {}, shape.length > 0 ? state : say("home.unfinished")),
    element("small", {}, title ? `${name} · ${moment(seconds)}` : moment(seconds)),
  );
}
