// What is to be published, and how it is set on paper.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { PuzzleEditor } from "../puzzle/editor.js" */
/** @import { Remedy } from "../types.js" */
import { element } from "../grid.js";
import { checkbox, field, languageMenu, menu, textInput, wholeNumberIn } from "../shell/controls.js";
import { recall, store } from "../shell/storage.js";
import { say } from "../shell/i18n.js";

/** @typedef {"single" | "class_set" | "booklet"} Kind */

const FLAGS = /** @type {const} */ (["key", "name_line", "how_to_play", "large_print"]);

/**
 * The options of each open puzzle, which outlast a visit to another tab.
 * @type {WeakMap<PuzzleEditor, Options>}
 */
const kept = new WeakMap();

/** @param {TabContext} context */
export function optionsFor(context) {
  const earlier = kept.get(context.editor);
  const options = earlier?.fits(context.editor) ? earlier : new Options(context);
  kept.set(context.editor, options);
  return options;
}

export class Options {
  #kinds;
  #versions = element("input", { type: "number", min: "2", max: "200", value: "30", class: "number" });
  /** A class set that is printed again, or whose answers are printed later, must be the same. */
  #seed = element("input", { type: "number", min: "1", max: "999", value: "1", class: "number" });
  #others;
  #title = textInput();
  #paper = menu([
    ["a4", "A4"],
    ["letter", "Letter"],
  ]);
  #flags = FLAGS.map((name) => checkbox(say(`publish.${name}`), { name }));
  #instructions = textInput();
  #gridWidth = element("input", { type: "number", min: "1", max: "2000", class: "number" });
  #reveal = checkbox(say("publish.reveal"), { name: "reveal", checked: "" });
  #vertical = checkbox(say("publish.vertical"), { name: "vertical" });
  #noLengths = checkbox(say("publish.no_lengths"), { name: "no_lengths" });
  #language;
  #ofClassSet;
  #ofBooklet;

  /**
   * Its element tells of `input`.
   * @param {TabContext} context
   */
  constructor({ editor, saver, folder }) {
    this.#kinds = kindsFor(editor).map((value) =>
      checkbox(say(`publish.${value}`), { type: "radio", name: "kind", value }),
    );
    this.#kinds[0].input.checked = true;
    this.#language = languageMenu(folder.sheetLanguages, "");
    this.#language.options[0].text = say("publish.own_language");
    const others = folder.puzzles.filter(({ name, shape }) => name !== saver.place.name && shape.length > 0);
    others.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
    this.#others = others.map(({ name, title }) => checkbox(title ?? name, { value: name }));
    const counts = [field(say("publish.versions"), this.#versions), field(say("publish.seed"), this.#seed)];
    this.#ofClassSet = group(element("div", { class: "line ends" }, ...counts), advice("class_set_advice"));
    this.#ofBooklet = group(
      advice(others.length > 0 ? "booklet_advice" : "no_others"),
      element("div", { class: "others" }, ...this.#others.map(({ label }) => label)),
      field(say("publish.booklet_title"), this.#title),
    );
    this.element = element("div", { class: "options", "data-own-undo": "" }, ...this.#sections());
    this.element.addEventListener("input", () => this.#changed());
    this.#restore();
    this.#changed();
  }

  /** @param {PuzzleEditor} editor */
  fits(editor) {
    return kindsFor(editor).length === this.#kinds.length;
  }

  get kind() {
    return /** @type {Kind} */ (this.#kinds.find(({ input }) => input.checked)?.input.value);
  }

  get fields() {
    const others = this.#others.filter(({ input }) => input.checked).map(({ input }) => input.value);
    const ofKind = {
      single: {},
      class_set: { versions: wholeNumberIn(this.#versions), seed: wholeNumberIn(this.#seed) },
      booklet: { others, title: this.#title.value },
    };
    const gridWidth = this.#gridWidth.value ? wholeNumberIn(this.#gridWidth) : null;
    return {
      ...ofKind[this.kind],
      ...this.#habits,
      instructions: this.#instructions.value,
      grid_width: gridWidth,
      instructions_lang: this.#language.value,
      vertical: this.#vertical.input.checked,
    };
  }

  /** @param {Remedy} remedy */
  actionFor({ option, value }) {
    if (option !== "grid_width" || value === null) return undefined;
    return () => {
      this.#gridWidth.valueAsNumber = Math.ceil(parseFloat(value));
      this.element.dispatchEvent(new Event("input"));
    };
  }

  /** What carries over to the next puzzle. */
  get #habits() {
    const flags = [...this.#flags, this.#reveal, this.#noLengths].map(({ input }) => [
      input.name,
      input.checked,
    ]);
    return { ...Object.fromEntries(flags), paper: this.#paper.value };
  }

  #sections() {
    const kinds = this.#kinds.map(({ label }) => label);
    const sizes = [
      field(say("publish.paper"), this.#paper),
      field(say("publish.grid_width"), this.#gridWidth),
    ];
    return [
      section("what", element("div", { class: "segments" }, ...kinds), this.#ofClassSet, this.#ofBooklet),
      section(
        "sheet",
        ...this.#flags.map(({ label }) => label),
        field(say("publish.instructions"), this.#instructions),
        element("div", { class: "line ends" }, ...sizes),
      ),
      section("page", this.#reveal.label),
      section(
        "everywhere",
        this.#vertical.label,
        this.#noLengths.label,
        field(say("publish.language"), this.#language),
      ),
    ];
  }

  #restore() {
    const habits = recall("publishing");
    if (!habits) return;
    for (const { input } of [...this.#flags, this.#reveal, this.#noLengths])
      input.checked = Boolean(habits[input.name]);
    this.#paper.value = habits.paper;
  }

  #changed() {
    this.#ofClassSet.hidden = this.kind !== "class_set";
    this.#ofBooklet.hidden = this.kind !== "booklet";
    // A class set always has the line for a name.
    this.#flags[FLAGS.indexOf("name_line")].label.hidden = this.kind === "class_set";
    // A grid alone has no room for these.
    const ofWholeSheet = [...this.#flags.slice(1).map(({ input }) => input), this.#instructions];
    for (const input of ofWholeSheet) input.disabled = this.#gridWidth.value !== "";
    store("publishing", this.#habits);
  }
}

/** @param {PuzzleEditor} editor */
function kindsFor({ now }) {
  return now.puzzle?.answers ? ["single", "class_set", "booklet"] : ["single", "booklet"];
}

/**
 * @param {string} name
 * @param {HTMLElement[]} content
 */
function section(name, ...content) {
  return element("fieldset", {}, element("legend", {}, say(`publish.${name}`)), ...content);
}

/** @param {HTMLElement[]} content */
function group(...content) {
  return element("div", { class: "stack" }, ...content);
}

/** @param {string} name */
function advice(name) {
  return element("small", {}, say(`publish.${name}`));
}
