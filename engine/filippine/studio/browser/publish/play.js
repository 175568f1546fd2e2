// The tab with the very page that an export gives. It runs in a sandbox, and so keeps no progress.

/** @import { TabContext } from "../puzzle/screen.js" */
import { element } from "../grid.js";
import { Notice } from "../shell/notice.js";
import { LatestCall } from "../shell/server.js";
import { say } from "../shell/i18n.js";

/** @param {TabContext} context */
export function playTab({ editor, remedies, leaving }) {
  const notice = new Notice(remedies);
  const latest = new LatestCall(leaving);
  const stage = element("div", { class: "stage" });
  editor.watch(() => {
    notice.attempt(async () => {
      const { path } = await latest.call("export", { ...editor.subject, format: "html", reveal: true });
      // A new frame adds nothing to the browser's history, as a new address for the old one would.
      const frame = element("iframe", {
        src: `${path}#test-play`,
        title: say("tab.play"),
        sandbox: "allow-scripts allow-modals",
      });
      frame.addEventListener("load", () => frame.focus());
      stage.replaceChildren(frame);
    });
  }, leaving);
  return [element("div", { class: "bench" }, notice.element, stage)];
}
