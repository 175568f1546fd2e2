// The words that are on offer for the row in hand.

/** @import { Offer } from "../types.js" */
/** @import { ClueGrid } from "./clue-grid.js" */
import { element } from "../grid.js";

export class Offers {
  element = element("ul", { id: "offers", class: "offers", role: "listbox", tabindex: "0" });
  /** @type {readonly Offer[]} */
  #offers = [];
  #active = -1;
  #take;
  /** @type {HTMLElement[]} */
  #drivers = [];

  /**
   * @param {string} label
   * @param {(offer: Offer) => unknown} take
   */
  constructor(label, take) {
    this.#take = take;
    this.element.ariaLabel = label;
    this.driveFrom(this.element);
  }

  /**
   * Lets the arrows and Enter in a control choose from the list.
   * @param {HTMLElement} control
   */
  driveFrom(control) {
    this.#drivers.push(control);
    control.addEventListener("keydown", (event) => {
      const offer = this.#offers[this.#active];
      if (event.key === "ArrowDown") this.#activate(Math.min(this.#active + 1, this.#offers.length - 1));
      else if (event.key === "ArrowUp") this.#activate(Math.max(this.#active - 1, -1));
      else if (event.key === "Enter" && offer) this.#take(offer);
      else return;
      event.preventDefault();
    });
  }

  /** Those that are shown are for another row or an older puzzle, and can no longer be taken. */
  expire() {
    this.#offers = [];
    this.#activate(-1);
    this.element.ariaBusy = "true";
  }

  /** @param {readonly Offer[]} offers */
  show(offers) {
    const items = offers.map((offer, at) => {
      const parts = [
        element("strong", { dir: "auto" }, offer.word),
        element("span", { dir: "auto" }, offer.clue ?? ""),
        element("small", {}, offer.aside ?? ""),
      ];
      const item = element("li", { id: `offer-${at}`, role: "option" }, ...parts);
      item.addEventListener("click", () => this.#offers === offers && this.#take(offer));
      return item;
    });
    this.#offers = offers;
    this.element.replaceChildren(...items);
    this.element.hidden = offers.length === 0;
    this.element.ariaBusy = "false";
    this.element.scrollTop = 0;
    this.#activate(-1);
  }

  /** @param {number} active -1 for none. */
  #activate(active) {
    this.#active = active;
    const items = [...this.element.children];
    items.forEach((item, at) => (item.ariaSelected = String(at === active)));
    items[active]?.scrollIntoView({ block: "nearest" });
    for (const driver of this.#drivers) driver.setAttribute("aria-activedescendant", items[active]?.id ?? "");
  }
}

/**
 * The remarks on the row in hand, in full.
 * @param {ClueGrid} clueGrid
 */
export function remarksInFull(clueGrid) {
  const list = element("ul", { class: "remarks-in-full" });
  const draw = () => {
    const remarks = clueGrid.remarksOn(clueGrid.row);
    list.replaceChildren(...remarks.map(({ tone, message }) => element("li", { class: tone }, message)));
  };
  clueGrid.element.addEventListener("remarks", draw);
  clueGrid.view.onChange(draw);
  return list;
}
