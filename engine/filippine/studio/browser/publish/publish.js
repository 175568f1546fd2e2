// The tab with the pages as they will be printed, and the files to download.

/** @import { Desk } from "../puzzle/screen.js" */
/** @import { Options } from "./options.js" */
import { element } from "../grid.js";
import { afterPause, button, download } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { call, isStale, Question } from "../shell/server.js";
import { say } from "../shell/words.js";
import { optionsFor } from "./options.js";

const PAUSE_MILLISECONDS = 200;
const FORMATS = {
  single: ["pdf", "html", "png", "svg", "ipuz", "txt"],
  class_set: ["pdf", "site", "texts"],
  booklet: ["pdf", "site"],
};

/** @param {Desk} desk */
export function publishTab(desk) {
  const options = optionsFor(desk);
  const panel = element("div", { class: "panel" }, options.element, downloads(desk, options));
  return [preview(desk, options), panel];
}

/**
 * @param {Desk} desk
 * @param {Options} options
 */
function preview({ work, leaving }, options) {
  const notice = new Notice();
  const question = new Question(leaving);
  const pages = element("section", { class: "pages", tabindex: "0", "aria-label": say("publish.preview") });
  const draw = async () => {
    try {
      /** @type {{ paths: string[], warnings: string[] }} */
      const { paths, warnings } = await question.ask("preview", { ...work.subject, ...options.fields });
      const alt = (/** @type {number} */ at) => say("publish.page_of", { page: at + 1, count: paths.length });
      pages.replaceChildren(
        ...paths.map((src, at) => element("img", { loading: "lazy", src, alt: alt(at) })),
      );
      notice.warn(warnings);
    } catch (error) {
      if (isStale(error)) return;
      pages.replaceChildren();
      notice.fail(error);
    }
    pages.ariaBusy = "false";
  };
  const drawSoon = afterPause(PAUSE_MILLISECONDS, draw, leaving);
  const expire = () => {
    question.drop();
    pages.ariaBusy = "true";
    drawSoon();
  };
  options.element.addEventListener("input", expire, { signal: leaving });
  work.watch(expire, leaving);
  return element("div", { class: "bench" }, notice.element, pages);
}

/**
 * @param {Desk} desk
 * @param {Options} options
 */
function downloads({ work, leaving }, options) {
  const notice = new Notice();
  const buttons = element("div", { class: "formats" });
  /** @param {string} format */
  const fetchFile = (format) =>
    notice.attempt(async () => {
      const { name, path, warnings } = await call("export", { ...work.subject, ...options.fields, format });
      download(name, path);
      notice.warn(warnings);
    });
  const draw = () => {
    const [first, ...others] = FORMATS[options.kind];
    buttons.replaceChildren(
      button(say(`publish.format.${first}`), () => fetchFile(first), { kind: "primary", icon: "download" }),
      ...others.map((format) => button(say(`publish.format.${format}`), () => fetchFile(format))),
    );
  };
  options.element.addEventListener("input", draw, { signal: leaving });
  draw();
  return element(
    "section",
    { class: "downloads", "aria-label": say("publish.downloads") },
    notice.element,
    buttons,
  );
}
