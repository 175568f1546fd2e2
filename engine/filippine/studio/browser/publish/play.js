// The tab with the very page that an export gives. It runs in a sandbox, and so keeps no progress.

/** @import { Desk } from "../puzzle/screen.js" */
import { element } from "../grid.js";
import { Notice } from "../shell/notice.js";
import { Question } from "../shell/server.js";
import { say } from "../shell/words.js";

/** @param {Desk} desk */
export function playTab({ work, leaving }) {
  const notice = new Notice();
  const question = new Question(leaving);
  const stage = element("div", { class: "stage" });
  work.watch(() => {
    notice.attempt(async () => {
      const { path } = await question.ask("export", { ...work.subject, format: "html", reveal: true });
      // A new frame adds nothing to the browser's history, as a new address for the old one would.
      const frame = element("iframe", {
        src: path,
        title: say("tab.play"),
        sandbox: "allow-scripts allow-modals",
      });
      frame.addEventListener("load", () => frame.focus());
      stage.replaceChildren(frame);
    });
  }, leaving);
  return [element("div", { class: "bench" }, notice.element, stage)];
}
