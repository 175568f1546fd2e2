// The controls for how a list is read, apart from the menus of its columns.

/** @import { List } from "../types.js" */
/** @import { Table } from "./rows.js" */
import { button, checkbox, field, menu, textInput } from "../shell/controls.js";
import { formatName, say } from "../shell/i18n.js";
import { hasOption } from "./remedies.js";

/** @typedef {(changes: Partial<List>) => void} Corrector */

/**
 * @param {List} list
 * @param {Table | undefined} table Undefined if the list cannot be read in this way.
 * @param {Corrector} correct
 */
export function everydayOptions(list, table, correct) {
  const reset = button(say("reading.reset_columns"), () => correct({ columns: "" }), { kind: "quiet" });
  return [
    ...sheetMenu(list, table, correct),
    ...pairing(list, table, correct),
    ...stems(list, correct),
    ...(list.columns ? [reset] : []),
  ];
}

/**
 * @param {List} list
 * @param {readonly string[]} formats
 * @param {Corrector} correct
 */
export function rareOptions(list, formats, correct) {
  const named = formats.map((name) => /** @type {const} */ ([name, formatName(name)]));
  const automatic = say("reading.automatic");
  const controls = [choice("format", menu([["", automatic], ...named]), list.format, correct)];
  if (hasOption(list, "encoding")) {
    controls.push(choice("encoding", textInput({ placeholder: automatic }), list.encoding, correct));
  }
  // A remedy switches repairs off, and this is the way back.
  if (list.repair === false) controls.push(tick("repair", false, (repair) => correct({ repair })));
  return controls;
}

/**
 * @param {List} list
 * @param {Table | undefined} table
 * @param {Corrector} correct
 */
function sheetMenu(list, table, correct) {
  const current = table?.sheet || list.sheet || "";
  // For an empty sheet, or a key of JSON, the way back is all that is known.
  const names = [...new Set([...(table?.sheet ? table.sheets : [""]), current])];
  const sheets = menu(names.map((name) => [name, name || say("reading.automatic")]));
  return names.length > 1 ? [choice("sheet", sheets, current, correct)] : [];
}

/**
 * @param {List} list
 * @param {Table | undefined} table
 * @param {Corrector} correct
 */
function pairing(list, table, correct) {
  const isPaired = list.format === "alternating" || table?.format === "alternating";
  const mayBe = table?.isEditable && !table.hasColumns && table.format !== "puzzle" && table.rows.length > 1;
  const pair = (/** @type {boolean} */ wanted) => {
    const otherwise = list.format === "alternating" ? "" : "plain";
    correct({ columns: "", format: wanted ? "alternating" : otherwise });
  };
  return isPaired || mayBe ? [tick("two_lines", isPaired, pair)] : [];
}

/**
 * It must also be there for a dictionary that is too large to be read with its inflections.
 * @param {List} list
 * @param {Corrector} correct
 */
function stems(list, correct) {
  const isDictionary = /\.dic(\.gz)?$/i.test(list.name) || list.format === "hunspell";
  return isDictionary ? [tick("stems", Boolean(list.stems), (stems) => correct({ stems }))] : [];
}

/**
 * @param {string} name
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string | undefined} value
 * @param {Corrector} correct
 */
function choice(name, control, value, correct) {
  control.name = name;
  control.value = value ?? "";
  // Columns that were chosen for another format or sheet no longer apply.
  control.addEventListener("change", () => correct({ columns: "", [name]: control.value }));
  return field(say(`reading.${name}`), control);
}

/**
 * @param {string} name
 * @param {boolean} isTicked
 * @param {(isTicked: boolean) => void} onChange
 */
function tick(name, isTicked, onChange) {
  const { input, label } = checkbox(say(`reading.${name}`), { name });
  input.checked = isTicked;
  input.addEventListener("change", () => onChange(input.checked));
  return label;
}
