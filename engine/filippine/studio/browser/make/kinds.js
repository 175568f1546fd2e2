// Choosing the kind of a puzzle from small pictures, with the few fields that each kind has.

/** @import { Kind } from "../types.js" */
import { element } from "../grid.js";
import {
  TYPING_PAUSE_MILLISECONDS,
  afterPause,
  button,
  field,
  textInput,
  wholeNumberIn,
} from "../shell/controls.js";
import { shape } from "../shell/icons.js";
import { Notice } from "../shell/notice.js";
import { LatestCall } from "../shell/server.js";
import { lookUp, say } from "../shell/i18n.js";
import { lettersLeft } from "./letters-left.js";

/** @type {Kind} */
export const COLUMN = { form: "", length: null, rows: null, source: "", vertical: false };

/** In a picture, a dot is a cell, a star one of the secret, and a digit a numbered one. */
const FORMS = [
  { form: "", name: "column", picture: [" ..*..", "...*.", "  .*...", " ..*.", "...*..."] },
  { form: "1", name: "first", picture: ["*....", "*......", "*...", "*.....", "*...."] },
  { form: "3", name: "third", picture: ["..*...", "..*.", "..*....", "..*..", "..*..."] },
  { form: "1,3", name: "first_and_third", picture: ["*.*...", "*.*.", "*.*....", "*.*..", "*.*..."] },
  { form: "1,last", name: "first_and_last", picture: ["*....*", "*..*", "*.....*", "*...*", "*....*"] },
  { form: "diagonal", name: "diagonal", picture: ["*....", ".*....", "..*..", "...*...", "....*."] },
  { form: "scattered", name: "scattered", picture: [".3..1.", "2..5", ".6..4..", "", "123 456"] },
  { form: "acrostic", name: "acrostic", picture: ["*528", "*71", "*46", "", "123 456"] },
];
const VERTICAL = [" . .  .", "... ...", "*******", ".......", ". ..  ."];

/**
 * It shows the kind that it is given.
 * @param {() => unknown} action
 */
export function kindButton(action) {
  const made = button("", action);
  made.classList.add("kind-button");
  /** @param {Kind} kind */
  const show = ({ form, vertical }) => {
    const known = FORMS.find((own) => own.form === form);
    const name = known ? say(`kind.${known.name}.name`) : say("kind.other");
    made.replaceChildren(diagram(vertical ? VERTICAL : (known ?? FORMS[0]).picture), name);
    made.ariaLabel = made.title = say("kind.button", { name });
  };
  return { element: made, show };
}

export class KindPicker {
  #forms = FORMS.map(({ form, name, picture }) =>
    choice(name, picture, { type: "radio", name: "form", value: form }),
  );
  #vertical = choice("vertical", VERTICAL, { type: "checkbox" });
  #advice = element("small");
  #length = element("input", { type: "number", min: "2", max: "30", placeholder: say("kind.any") });
  #rows = element("input", { type: "number", min: "1", max: "300", placeholder: say("reading.automatic") });
  #source = textInput({ placeholder: say("kind.source_example") });
  #pins = textInput({ placeholder: say("kind.pins_example"), spellcheck: "false" });
  #left = new Notice();
  #latest;
  #first;
  #subject;

  /**
   * Its element tells of `input`.
   * @param {Kind} kind
   * @param {() => object} subject The `secret` as it is typed, and what decides its spelling.
   * @param {AbortSignal} leaving
   */
  constructor(kind, subject, leaving) {
    this.#first = kind;
    this.#subject = subject;
    this.#latest = new LatestCall(leaving);
    for (const { input } of this.#forms) input.checked = input.value === kind.form;
    this.#vertical.input.checked = kind.vertical;
    this.#length.value = String(kind.length ?? "");
    this.#rows.value = String(kind.rows ?? "");
    this.#source.value = kind.source;
    this.#pins.value = kind.pins?.join(", ") ?? "";
    const pictures = [...this.#forms, this.#vertical].map(({ label }) => label);
    const fields = { length: this.#length, rows: this.#rows, source: this.#source, pins: this.#pins };
    const labelled = Object.entries(fields).map(([name, input]) => field(say(`kind.${name}`), input));
    this.element = element(
      "fieldset",
      { class: "kinds", "aria-label": say("kind.heading") },
      element("div", { class: "pictures" }, ...pictures),
      this.#advice,
      element("div", { class: "line ends" }, ...labelled),
      this.#left.element,
    );
    /** To be called when the subject has changed. */
    this.countSoon = afterPause(TYPING_PAUSE_MILLISECONDS, () => this.#countLetters(), leaving);
    this.element.addEventListener("input", () => this.#draw());
    this.#draw();
  }

  /** @returns {Kind} */
  get kind() {
    // A puzzle from a file may have its secret in a place that has no picture.
    const form = this.#forms.find(({ input }) => input.checked)?.input.value ?? this.#first.form;
    /** @param {HTMLInputElement} input */
    const numberIn = (input) => (input.value && !input.disabled ? wholeNumberIn(input) : null);
    const pins = this.#pins.value.split(/[,;]/).map((word) => word.trim());
    return {
      form,
      length: numberIn(this.#length),
      rows: numberIn(this.#rows),
      source: this.#source.value,
      pins: pins.filter(Boolean),
      vertical: this.#vertical.input.checked,
    };
  }

  #draw() {
    const { form } = this.kind;
    offer(this.#length, !["", "scattered", "acrostic"].includes(form));
    offer(this.#rows, form === "scattered");
    for (const input of [this.#source, this.#pins]) offer(input, form === "acrostic");
    this.#advice.textContent = lookUp(`kind.${FORMS.find((own) => own.form === form)?.name}.advice`) ?? "";
    this.countSoon();
  }

  async #countLetters() {
    const { kind } = this;
    this.#latest.drop();
    if (kind.form !== "acrostic" || !kind.source || !kind.pins?.length) return this.#left.clear();
    try {
      const { letters, rows } = await this.#latest.call("letters_left", { ...this.#subject(), kind });
      this.#left.show("news", lettersLeft(letters, rows));
    } catch (error) {
      this.#left.fail(error);
    }
    if (this.element.contains(document.activeElement))
      this.#left.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {boolean} isWanted
 */
function offer(input, isWanted) {
  input.disabled = !isWanted;
  input.closest("label")?.toggleAttribute("hidden", !isWanted);
}

/**
 * @param {string} name
 * @param {readonly string[]} picture
 * @param {Record<string, string>} attributes
 */
function choice(name, picture, attributes) {
  const input = element("input", { ...attributes, "aria-label": say(`kind.${name}.name`) });
  const caption = element("span", {}, say(`kind.${name}.name`));
  const label = element("label", { title: say(`kind.${name}.advice`) }, input, diagram(picture), caption);
  return { input, label };
}

/** @param {readonly string[]} picture */
function diagram(picture) {
  const parts = picture.flatMap((line, y) =>
    [...line].flatMap((sign, x) => {
      if (sign === " ") return [];
      const box = shape("rect", { x, y, width: 1, height: 1, class: sign === "*" ? "shaded" : "" });
      const number = shape("text", { x: x + 0.5, y: y + 0.76 });
      number.textContent = sign;
      return /\d/.test(sign) ? [box, number] : [box];
    }),
  );
  return shape("svg", { class: "diagram", viewBox: "-0.1 -0.1 7.2 5.2", "aria-hidden": "true" }, ...parts);
}
