// What the page says about the puzzle's file.

/** @import { Saver } from "./saver.js" */
/** @import { PuzzleEditor } from "./editor.js" */
import { element, setText } from "../grid.js";
import { button, download } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { isReachable, server } from "../shell/server.js";
import { say } from "../shell/i18n.js";
import { fileNameFor } from "../shell/file-names.js";

export class SaveStatus {
  status = element("small", { class: "saving" });
  banner = element("div", { class: "banner doubt", role: "alert" });
  #saver;
  #editor;
  #shown = "saved";

  /**
   * @param {Saver} saver
   * @param {PuzzleEditor} editor
   * @param {AbortSignal} leaving
   */
  constructor(saver, editor, leaving) {
    this.#saver = saver;
    this.#editor = editor;
    saver.addEventListener("change", () => this.#draw());
    saver.addEventListener("reloaded", () => this.tell(say("saving.reloaded")));
    for (const name of ["lost", "back"])
      server.addEventListener(name, () => this.#draw(), { signal: leaving });
    this.#draw();
  }

  /** @param {string} news It stays until the puzzle next changes. */
  tell(news) {
    if (this.#shown !== "saved") return;
    const text = element("span", {}, news);
    this.banner.replaceChildren(text);
    this.#editor.addEventListener("change", () => text.remove(), { once: true });
  }

  #draw() {
    const { progress, place } = this.#saver;
    const state = progress === "saving" && !isReachable() ? "stranded" : progress;
    setText(this.status, state === "saved" && !place.name ? "" : say(`saving.${state}`));
    this.status.title = place.name ?? "";
    const trouble = state === "saving" ? "saved" : state;
    if (trouble !== this.#shown) this.banner.replaceChildren(...this.#advice(trouble));
    this.#shown = trouble;
  }

  /** @param {string} trouble */
  #advice(trouble) {
    const saver = this.#saver;
    const notice = new Notice();
    const copy = button(say("saving.download"), () => this.#downloadCopy(), { icon: "download" });
    if (trouble === "stranded") return [element("span", {}, say("saving.kept")), copy];
    if (trouble === "failed") {
      notice.fail(saver.failure);
      const aside = saver.place.name ? [button(say("saving.keep_both"), () => saver.keepBoth())] : [];
      return [notice.element, button(say("saving.retry"), () => saver.save()), ...aside, copy];
    }
    if (trouble !== "conflict") return [];
    return [
      element("span", {}, say("saving.conflict_advice", { name: saver.place.name ?? "" })),
      button(say("saving.keep_both"), () => saver.keepBoth(), { kind: "primary" }),
      button(say("saving.keep_mine"), () => saver.keepMine()),
      button(say("saving.take_theirs"), () => notice.attempt(() => saver.takeTheirs())),
      notice.element,
    ];
  }

  /** Edits that the server has not seen go along as comments. */
  #downloadCopy() {
    const waiting = new Map(this.#editor.waiting.map((edit, at) => [edit.source ?? at, edit]));
    const comments = [...waiting.values()].map(({ name, fields }) => `# ${name} ${JSON.stringify(fields)}\n`);
    const href = URL.createObjectURL(new Blob([this.#editor.now.text, ...comments]));
    download(this.#saver.place.name ?? fileNameFor(""), href);
  }
}
