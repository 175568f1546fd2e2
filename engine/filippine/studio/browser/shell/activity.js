// A bar for work that takes a while: what it is, how far it has come, and a way to stop it.

import { element, setText } from "../grid.js";
import { button } from "./controls.js";
import { call, running, server } from "./server.js";
import { lookUp, say } from "./i18n.js";

const PATIENCE_MILLISECONDS = 600;
const POLL_MILLISECONDS = 250;

export function activityBar() {
  const label = element("span", { id: "activity" });
  const meter = element("progress", { "aria-labelledby": "activity" });
  const stop = button("", cancel);
  const content = element("div", { hidden: "" }, label, meter, stop);
  let isWatching = false;

  async function watch() {
    isWatching = true;
    while (labelledJobs().length > 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      const indexing = slowJob() && (await call("status").catch(() => null))?.indexing;
      draw(indexing);
    }
    isWatching = false;
  }

  /** @param {{ name: string, share: number } | undefined} indexing */
  function draw(indexing) {
    const job = slowJob();
    content.hidden = !job;
    if (!job) return;
    setText(label, indexing ? say("shell.indexing", { name: indexing.name }) : say(`busy.${job.name}`));
    setText(stop, say("shell.cancel"));
    if (indexing) meter.value = indexing.share;
    else meter.removeAttribute("value");
  }

  server.addEventListener("busy", () => {
    if (!slowJob()) content.hidden = true;
    if (!isWatching) watch();
  });
  return element("div", { class: "activity", role: "status" }, content);
}

/** Those without a label, such as saving, are never shown or cancelled. */
function labelledJobs() {
  return [...running].filter((job) => lookUp(`busy.${job.name}`));
}

function slowJob() {
  return labelledJobs().find((job) => performance.now() - job.since > PATIENCE_MILLISECONDS);
}

function cancel() {
  for (const job of labelledJobs()) job.stop.abort();
  call("stop_indexing").catch(() => null);
}
