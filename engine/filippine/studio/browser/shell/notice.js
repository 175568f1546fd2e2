// A place for a message, beside the controls that it is about.

/** @import { Message } from "../types.js" */
/** @import { RemedyHandler } from "./messages.js" */
import { element } from "../grid.js";
import { isStale, RefusedError, UnreachableError, wasCancelled } from "./server.js";
import { say } from "./i18n.js";
import { messageView, withoutRepeatedRemedies } from "./messages.js";

export class Notice {
  element = element("div", { class: "notice", role: "status" });

  /** @param {RemedyHandler} [remedies] Without it, messages get no buttons. */
  constructor(remedies) {
    this.remedies = remedies;
  }

  /** @param {Message} message */
  viewOf = (message) => messageView(message, this.remedies);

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

  /** @param {readonly Message[]} warnings */
  warn(warnings) {
    if (warnings.length === 0) this.clear();
    else this.show("doubt", ...withoutRepeatedRemedies(warnings).map(this.viewOf));
  }

  /** @param {unknown} error */
  fail(error) {
    if (isStale(error)) return;
    if (wasCancelled(error)) this.show("doubt", say("shell.cancelled"));
    else if (error instanceof UnreachableError) this.show("fault", say("shell.stopped"));
    else if (error instanceof RefusedError) this.show("fault", this.viewOf(error.reason));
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
