// The tab with the pages as they will be printed, and the files to download.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Message } from "../types.js" */
/** @import { Options } from "./options.js" */
import { element } from "../grid.js";
import { afterPause, button, download } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { call, isStale, LatestCall } from "../shell/server.js";
import { say } from "../shell/i18n.js";
import { optionsFor } from "./options.js";

const PAUSE_MILLISECONDS = 200;
const FORMATS = {
  single: ["pdf", "html", "png", "svg", "ipuz", "txt", "desk"],
  class_set: ["pdf", "site", "texts"],
  booklet: ["pdf", "site"],
};

/** @param {TabContext} context */
export function publishTab(context) {
  const options = optionsFor(context);
  const panel = element("div", { class: "panel" }, options.element, downloads(context, options));
  return [preview(context, options), panel];
}

/**
 * @param {TabContext} context
 * @param {Options} options
 */
function preview({ editor, remedies, leaving }, options) {
  const notice = new Notice((remedy, source) => options.actionFor(remedy) ?? remedies(remedy, source));
  const latest = new LatestCall(leaving);
  const pages = element("section", { class: "pages", tabindex: "0", "aria-label": say("publish.preview") });
  const draw = async () => {
    try {
      /** @type {{ paths: string[], warnings: Message[] }} */
      const { paths, warnings } = await latest.call("preview", { ...editor.subject, ...options.fields });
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
    latest.drop();
    pages.ariaBusy = "true";
    drawSoon();
  };
  options.element.addEventListener("input", expire, { signal: leaving });
  editor.watch(expire, leaving);
  return element("div", { class: "bench" }, notice.element, pages);
}

/**
 * @param {TabContext} context
 * @param {Options} options
 */
function downloads({ editor, remedies, leaving }, options) {
  const notice = new Notice((remedy, source) => options.actionFor(remedy) ?? remedies(remedy, source));
  const buttons = element("div", { class: "formats" });
  /** @param {string} format */
  const fetchFile = (format) =>
    notice.attempt(async () => {
      const { name, path, warnings } = await call("export", { ...editor.subject, ...options.fields, format });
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
