// How a list was read, and the controls that correct it.

/** @import { RemedyHandler } from "../shell/messages.js" */
/** @import { List, Message } from "../types.js" */
import { element } from "../grid.js";
import { button, checkbox, field, menu, textInput } from "../shell/controls.js";
import { Notice } from "../shell/notice.js";
import { isStale, LatestCall } from "../shell/server.js";
import { formatName, lookUp, say, series } from "../shell/i18n.js";
import { hasOption } from "./remedies.js";

/**
 * @typedef {object} Inspection
 * @property {string} format
 * @property {string} encoding
 * @property {string[]} columns
 * @property {number} words
 * @property {Record<string, number>} account How many lines met each fate.
 * @property {{ word: string, clue: string | null, score: number | null }[]} entries
 * @property {Message[]} warnings
 */

const ROLES = ["word", "clue", "score", "-"];

export class ReadingView {
  #heading = element("h3", { dir: "auto" });
  #findings = element("div", { class: "findings" });
  #corrections = element("div", { class: "corrections" });
  #notice;
  /** @type {Set<string>} */
  #insistedOn = new Set();
  #latest;
  #formats;
  #onCorrect;
  element = element("section", { class: "reading" });

  /**
   * @param {readonly string[]} formats
   * @param {(old: List, corrected: List) => void} onCorrect
   * @param {RemedyHandler} remedies
   * @param {AbortSignal} leaving
   */
  constructor(formats, onCorrect, remedies, leaving) {
    this.#notice = new Notice(remedies);
    this.#latest = new LatestCall(leaving);
    this.#formats = formats;
    this.#onCorrect = onCorrect;
    this.element.append(this.#heading, this.#findings, this.#notice.element, this.#corrections);
  }

  /** @param {string} advice What to show when no list is in view. */
  showNothing(advice) {
    this.#latest.drop();
    this.#notice.clear();
    this.#heading.textContent = say("reading.title");
    this.#findings.ariaBusy = "false";
    this.#findings.replaceChildren(element("p", { class: "faint" }, advice));
    this.#corrections.replaceChildren();
  }

  /**
   * @param {List} list
   * @param {string} lang
   */
  async show(list, lang) {
    this.#findings.ariaBusy = "true";
    try {
      const found = await this.#latest.call("inspect", {
        list,
        lang,
        insist: this.#insistedOn.has(list.name),
      });
      if (found) this.#draw(list, found);
      else this.#offerToRead(list, lang);
    } catch (error) {
      if (isStale(error)) return;
      this.#draw(list, null);
      this.#notice.fail(error);
    }
  }

  /** @param {string} option */
  focusOn(option) {
    const name = option === "columns" ? "column-0" : option;
    /** @type {HTMLElement | null} */ (this.#corrections.querySelector(`[name="${name}"]`))?.focus();
  }

  /**
   * @param {List} list A large one.
   * @param {string} lang
   */
  #offerToRead(list, lang) {
    const insist = () => {
      this.#insistedOn.add(list.name);
      this.show(list, lang);
    };
    this.showNothing(say("reading.large"));
    this.#heading.textContent = list.name;
    this.#corrections.append(button(say("reading.insist"), insist), ...this.#stemsControl(list));
  }

  /**
   * @param {List} list
   * @param {Inspection | null} found
   */
  #draw(list, found) {
    const focused = document.activeElement?.closest(".corrections [name]")?.getAttribute("name");
    this.#heading.textContent = list.text === undefined ? list.name : say("reading.title");
    this.#findings.ariaBusy = "false";
    this.#findings.replaceChildren(...(found ? [summary(found), table(found.entries)] : []));
    this.#notice.warn(found?.warnings ?? []);
    const columns = found?.columns ?? list.columns?.split(",") ?? [];
    const controls = [
      this.#columnControls(list, columns),
      this.#fileControls(list),
      this.#stemsControl(list),
      this.#repairControl(list),
    ];
    this.#corrections.replaceChildren(...controls.flat());
    if (focused) this.focusOn(focused);
  }

  /**
   * @param {List} list
   * @param {string[]} columns
   */
  #columnControls(list, columns) {
    if (columns.length < 2) return [];
    /** @param {string[]} roles */
    const correct = (roles) => this.#onCorrect(list, { ...list, columns: roles.join(",") });
    const menus = columns.map((role, at) => {
      const roles = menu(
        ROLES.map((name) => [name, say(`reading.role.${name}`)]),
        role,
      );
      roles.name = `column-${at}`;
      roles.addEventListener("change", () => correct(withRole(columns, at, roles.value)));
      return field(say("reading.column", { number: at + 1 }), roles);
    });
    if (!columns.includes("clue")) return menus;
    const swap = button(say("reading.swap"), () =>
      correct(withRole(columns, columns.indexOf("clue"), "word")),
    );
    swap.name = "swap";
    return [...menus, swap];
  }

  /**
   * It must also be there for a dictionary that is too large to be read with its inflections.
   * @param {List} list
   */
  #stemsControl(list) {
    if (!(/\.dic(\.gz)?$/i.test(list.name) || list.format === "hunspell")) return [];
    const { input, label } = checkbox(say("reading.stems"), { name: "stems" });
    input.checked = Boolean(list.stems);
    input.addEventListener("change", () => this.#onCorrect(list, { ...list, stems: input.checked }));
    return [label];
  }

  /**
   * A remedy switches repairs off, and this is the way back.
   * @param {List} list
   */
  #repairControl(list) {
    if (list.repair !== false) return [];
    const { input, label } = checkbox(say("reading.repair"));
    input.addEventListener("change", () => this.#onCorrect(list, { ...list, repair: true }));
    return [label];
  }

  /** @param {List} list */
  #fileControls(list) {
    const named = this.#formats.map((name) => /** @type {const} */ ([name, formatName(name)]));
    const hint = { placeholder: say("reading.automatic") };
    const controls = {
      format: menu([["", say("reading.automatic")], ...named]),
      ...(list.text === undefined || list.sheet ? { sheet: textInput(hint) } : {}),
      ...(hasOption(list, "encoding") ? { encoding: textInput(hint) } : {}),
    };
    return Object.entries(controls).map(([name, control]) => {
      control.name = name;
      control.value = list[/** @type {keyof typeof controls} */ (name)] ?? "";
      control.addEventListener("change", () =>
        this.#onCorrect(list, { ...list, columns: "", [name]: control.value }),
      );
      return field(say(`reading.${name}`), control);
    });
  }
}

/**
 * A column that had the role already takes this column's in exchange.
 * @param {string[]} columns
 * @param {number} at
 * @param {string} role
 */
function withRole(columns, at, role) {
  const exchanged = columns.map((old) => (old === role && role !== "-" ? columns[at] : old));
  return exchanged.map((old, column) => (column === at ? role : old));
}

/** @param {Inspection} found */
function summary({ words, format, account }) {
  const others = Object.entries(account).filter(([fate]) => lookUp(`fate.${fate}`));
  const counts = others.map(([fate, count]) => say(`fate.${fate}`, { count }));
  const besides = counts.length > 0 ? say("reading.besides", { lines: series(counts) }) : "";
  const size = element("strong", {}, say("reading.words", { count: words }));
  return element("p", { role: "status" }, size, ` · ${formatName(format)}. ${besides}`);
}

/** @param {Inspection["entries"]} entries */
function table(entries) {
  const roles = /** @type {const} */ (["word", "clue", "score"]);
  const shown = roles.filter((role) => entries.some((entry) => entry[role] !== null));
  const headings = shown.map((role) => element("th", { scope: "col" }, say(`reading.role.${role}`)));
  const rows = entries.map((entry) =>
    element("tr", {}, ...shown.map((role) => element("td", { dir: "auto" }, String(entry[role] ?? "")))),
  );
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows),
  );
}
