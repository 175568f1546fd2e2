// The pictures that a puzzle was read from, with an outline around each place that is still unsure.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { Message } from "../types.js" */
import { element } from "../grid.js";
import { button } from "../shell/controls.js";
import { say } from "../shell/i18n.js";
import { shape } from "../shell/icons.js";
import { Notice } from "../shell/notice.js";
import { LatestCall } from "../shell/server.js";

/**
 * @typedef {{ address: string, width: number, height: number }} Page
 *
 * @typedef {object} Spot Where a doubt is.
 * @property {string} comment
 * @property {Message} cause
 * @property {number} page Counted from 0.
 * @property {[number, number][]} corners Clockwise from the top left as it is read, in shares of the page.
 */

const ZOOMS = [1, 2, 4];
const MARGIN_OF_A_CUTTING = 0.2;

export class PictureView {
  /** @type {Page[]} */
  #pages = [];
  /** @type {Spot[]} */
  #spots = [];
  #sheets = element("div", {
    class: "sheets",
    tabindex: "0",
    role: "group",
    "aria-label": say("tab.picture"),
  });
  #notice = new Notice();
  #editor;
  #latest;
  #key = "";
  #turns = 0;
  #zoom = 0;

  /**
   * Its element tells of `loaded` when the pictures have come, and of `chosen` when an outline is clicked.
   * @param {TabContext} context
   */
  constructor({ editor, leaving }) {
    this.#editor = editor;
    this.#latest = new LatestCall(leaving);
    const tools = [
      button(say("picture.zoom"), () => this.#zoomOn(), { kind: "quiet" }),
      button(say("picture.turn"), () => this.#turn(), { kind: "quiet" }),
    ];
    const toolbar = element("div", { class: "line" }, ...tools);
    this.element = element("div", { class: "picture" }, toolbar, this.#notice.element, this.#sheets);
    editor.watch(() => this.#follow(), leaving);
  }

  /** @param {string} comment */
  spotOf(comment) {
    return this.#spots.find((spot) => spot.comment === comment);
  }

  /**
   * A cell by itself, large and upright.
   * @param {Spot} spot
   */
  cutting(spot) {
    const [[x, y], right, , below] = this.#pixelsOf(spot);
    const toPage = new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);
    const [start, size] = [-MARGIN_OF_A_CUTTING, 1 + 2 * MARGIN_OF_A_CUTTING];
    const image = shape("g", { transform: String(toPage.inverse()) }, imageOf(this.#pages[spot.page]));
    const viewBox = `${start} ${start} ${size} ${size}`;
    return shape("svg", { class: "cutting", viewBox, "aria-hidden": "true" }, image);
  }

  /** @param {readonly string[]} comments Their outlines stand out, and come into view. */
  pointAt(comments) {
    for (const outline of this.#sheets.querySelectorAll("polygon"))
      outline.classList.toggle("in-hand", comments.includes(outline.dataset.comment ?? ""));
    const box = this.#sheets.querySelector("polygon.in-hand")?.getBoundingClientRect();
    const frame = this.#sheets.getBoundingClientRect();
    if (!box) return;
    // `scrollIntoView` would also move the page, away from the button that was just reached.
    this.#sheets.scrollBy(
      (box.left + box.right - frame.left - frame.right) / 2,
      (box.top + box.bottom - frame.top - frame.bottom) / 2,
    );
  }

  async #follow() {
    const key = this.#editor.now.puzzle?.picture ?? "";
    this.element.hidden = !key;
    this.#showOpenSpots();
    if (key === this.#key || !key) return;
    this.#key = key;
    await this.#notice.attempt(async () => {
      ({ pages: this.#pages, spots: this.#spots } = await this.#latest.call("pictures", { key }));
      this.#draw();
      this.element.dispatchEvent(new Event("loaded"));
    });
  }

  #draw() {
    this.#sheets.replaceChildren(...this.#pages.map((page, at) => this.#sheet(page, at)));
    this.#showOpenSpots();
  }

  /**
   * @param {Page} page
   * @param {number} at
   */
  #sheet(page, at) {
    const outlines = this.#spots.filter((spot) => spot.page === at).map((spot) => this.#outline(spot));
    const [across, down] = this.#turns % 2 ? [page.height, page.width] : [page.width, page.height];
    const transform = `rotate(${90 * this.#turns}) translate(${-page.width / 2} ${-page.height / 2})`;
    const viewBox = `${-across / 2} ${-down / 2} ${across} ${down}`;
    const label = say("publish.page_of", { page: at + 1, count: this.#pages.length });
    const content = shape("g", { transform }, imageOf(page), ...outlines);
    return shape("svg", { viewBox, role: "img", "aria-label": label }, content);
  }

  /** @param {Spot} spot */
  #outline(spot) {
    const outline = shape("polygon", {
      points: this.#pixelsOf(spot).join(" "),
      "data-comment": spot.comment,
    });
    outline.addEventListener("click", () =>
      this.element.dispatchEvent(new CustomEvent("chosen", { detail: spot.comment })),
    );
    return outline;
  }

  #showOpenSpots() {
    const open = this.#editor.now.puzzle?.unsure ?? [];
    for (const outline of this.#sheets.querySelectorAll("polygon")) {
      const unsure = open.find(({ comment }) => comment === outline.dataset.comment);
      outline.classList.toggle("open", unsure !== undefined);
      outline.classList.toggle("of-cell", Boolean(unsure?.cell));
    }
  }

  /** @param {Spot} spot */
  #pixelsOf({ page, corners }) {
    const { width, height } = this.#pages[page];
    return corners.map(([x, y]) => [x * width, y * height]);
  }

  #turn() {
    this.#turns = (this.#turns + 1) % 4;
    this.#draw();
  }

  /** The middle of what is shown stays in the middle. */
  #zoomOn() {
    const sheets = this.#sheets;
    const across = (sheets.scrollLeft + sheets.clientWidth / 2) / sheets.scrollWidth;
    const down = (sheets.scrollTop + sheets.clientHeight / 2) / sheets.scrollHeight;
    this.#zoom = (this.#zoom + 1) % ZOOMS.length;
    sheets.style.setProperty("--zoom", String(ZOOMS[this.#zoom]));
    sheets.scrollTo(
      across * sheets.scrollWidth - sheets.clientWidth / 2,
      down * sheets.scrollHeight - sheets.clientHeight / 2,
    );
  }
}

/** @param {Page} page */
function imageOf({ address, width, height }) {
  return shape("image", { href: address, width, height });
}
