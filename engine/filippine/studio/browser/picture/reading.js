// From pictures that are dropped, pasted or chosen to a new puzzle.

/** @import { Notice } from "../shell/notice.js" */
/** @import { Folder, Snapshot } from "../types.js" */
import { checkSendable, fileButton } from "../lists/files.js";
import { fileNameFor } from "../shell/file-names.js";
import { addressOf } from "../shell/header.js";
import { language, say } from "../shell/i18n.js";
import { call, uploadPictures } from "../shell/server.js";

/** @param {File} file Not every system knows the type of a HEIC file. */
export function isPicture({ type, name }) {
  return type.startsWith("image/") || /\.(jpe?g|png|hei[cf]|pdf)$/i.test(name);
}

export class PictureReader {
  #folder;
  #notice;
  #stop = new AbortController();

  /**
   * It takes the pictures that are pasted, until the screen is left.
   * @param {Folder} folder
   * @param {Notice} notice
   * @param {AbortSignal} leaving
   */
  constructor(folder, notice, leaving) {
    this.#folder = folder;
    this.#notice = notice;
    this.button = fileButton(say("picture.read"), (files) => this.read(files));
    this.button.querySelector("input")?.setAttribute("accept", "image/*,.heic,.heif,.pdf");
    addEventListener("paste", (event) => this.#onPaste(event), { signal: leaving });
    leaving.addEventListener("abort", () => this.#drop());
  }

  /** @param {File[]} files All of one puzzle. */
  async read(files) {
    if (files.length === 0) return;
    const { lang, uploadLimit: limit } = this.#folder;
    if (files.reduce((total, file) => total + file.size, 0) > limit * 1e6)
      return this.#notice.show("fault", say("picture.too_large", { count: files.length, limit }));
    this.#drop();
    const stop = (this.#stop = new AbortController());
    await this.#notice.attempt(async () => {
      for (const file of files) await checkSendable(file, limit);
      /** @type {Snapshot} */
      const { text, puzzle } = await uploadPictures(files, lang || language(), stop);
      const { name } = await call("save", { wish: fileNameFor(puzzle?.details.title ?? ""), text });
      location.hash = addressOf("puzzle", name, "picture");
    });
  }

  #drop() {
    this.#stop.abort(new DOMException("stale", "AbortError"));
  }

  /**
   * Word processors put a picture of the copied text beside it, which a field has no use for.
   * @param {ClipboardEvent} event
   */
  #onPaste(event) {
    const { files = [], types = [] } = event.clipboardData ?? {};
    const pictures = [...files].filter(isPicture);
    const isForField = event.target instanceof HTMLInputElement && [...types].includes("text/plain");
    if (pictures.length === 0 || isForField) return;
    event.preventDefault();
    this.read(pictures);
  }
}
