// A place for a message, beside the controls that it is about.

import { element } from "../grid.js";
import { isStale, RefusedError, UnreachableError, wasCancelled } from "./server.js";
import { say } from "./i18n.js";

export class Notice {
  element = element("div", { class: "notice", role: "status" });

  /**
   * @param {"fault" | "doubt" | "good" | "news"} tone
   * @param {(Node | string)[]} content
   */
  show(tone, ...content) {
    this.element.replaceChildren(element("div", { class: tone }, ...content));
  }

  get showsFault() {
    return this.element.firstElementChild?.className === "fault";
  }

  clear() {
    this.element.replaceChildren();
  }

  /** @param {readonly string[]} warnings The library's. */
  warn(warnings) {
    if (warnings.length === 0) this.clear();
    else this.show("doubt", ...warnings.map(fromLibrary));
  }

  /** @param {unknown} error */
  fail(error) {
    if (isStale(error)) return;
    if (wasCancelled(error)) this.show("doubt", say("shell.cancelled"));
    else if (error instanceof UnreachableError) this.show("fault", say("shell.stopped"));
    else if (error instanceof RefusedError) this.show("fault", fromLibrary(error.message));
    else throw error;
  }

  /**
   * Does something, and shows why if it fails.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    this.clear();
    try {
      await action();
    } catch (error) {
      this.fail(error);
    }
  }
}

/**
 * The library speaks English, in sentences that are made to follow a colon.
 * @param {string} message
 */
export function fromLibrary(message) {
  const startsWithName = /^\S*[.:]\S/.test(message);
  const sentence = startsWithName ? message : message.charAt(0).toUpperCase() + message.slice(1);
  return element("p", { lang: "en" }, sentence);
}
