// What changes the whole puzzle: its secret, its kind, its words, its numbers and its word bank.

/** @import { TabContext } from "../puzzle/screen.js" */
/** @import { ClueGrid } from "../puzzle/clue-grid.js" */
/** @import { Edit } from "../puzzle/editor.js" */
/** @import { Notice } from "../shell/notice.js" */
import { element, secretText } from "../grid.js";
import { button, checkbox, field, form, textInput, wholeNumberIn } from "../shell/controls.js";
import { percent, say } from "../shell/i18n.js";
import { showKinds } from "./kind-dialog.js";
import { kindButton } from "./kinds.js";
import { lettersLeft } from "./letters-left.js";

/**
 * @param {TabContext} context
 * @param {ClueGrid} clueGrid
 * @param {Notice} notice
 */
export function toolbar(context, clueGrid, notice) {
  const { editor, leaving } = context;
  /** @param {Edit} change */
  const edit = (change) => notice.attempt(() => editor.edit(change));
  const redraw = button(say("make.redraw"), () => edit({ name: "redraw", fields: {} }), { icon: "redraw" });
  redraw.title = say("make.redraw_advice");

  const bank = checkbox(say("make.word_bank"));
  bank.label.title = say("make.word_bank_advice");
  const drawBank = () => (bank.input.checked = editor.now.puzzle?.wordBank ?? false);
  bank.input.addEventListener("change", () => {
    edit({ name: "remake", fields: { word_bank: bank.input.checked } }).then(drawBank);
  });
  editor.watch(drawBank, leaving);
  const bankTools = [bank.label, decoysField(context, edit)];
  const tools = [
    secretField(context, clueGrid, notice),
    kindTool(context, clueGrid),
    redraw,
    numbersSlider(context, edit),
    ...bankTools,
    unlockedLetters(context),
  ];
  return element("div", { class: "toolbar", role: "group", "aria-label": say("make.tools") }, ...tools);
}

/**
 * @param {TabContext} context
 * @param {ClueGrid} clueGrid
 * @param {Notice} notice
 */
function secretField({ editor, leaving }, clueGrid, notice) {
  const input = textInput({ class: "secret", required: "", "data-own-undo": "" });
  const apply = element("button", { class: "button primary", hidden: "" }, say("make.apply"));
  let isBeingTyped = false;
  const draw = () => {
    if (!isBeingTyped) input.value = secretText(clueGrid.view.state);
    isBeingTyped = input.value !== secretText(clueGrid.view.state);
    apply.hidden = !isBeingTyped;
  };
  const change = () =>
    notice.attempt(async () => {
      const secret = input.value;
      await editor.edit({ name: "set_secret", fields: { secret } });
      isBeingTyped = input.value !== secret;
      draw();
    });
  input.addEventListener("input", () => {
    isBeingTyped = true;
    draw();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    isBeingTyped = false;
    draw();
  });
  editor.watch(draw, leaving);
  return form("line", change, field(say("new.secret_field"), input), apply);
}

/**
 * @param {TabContext} context
 * @param {ClueGrid} clueGrid
 */
function kindTool(context, clueGrid) {
  const { editor, leaving } = context;
  const tool = kindButton(async () => {
    await editor.settled();
    const kind = editor.now.puzzle?.kind;
    if (kind) showKinds(context, kind, secretText(clueGrid.view.state));
  });
  editor.watch(() => {
    const kind = editor.now.puzzle?.kind;
    tool.element.hidden = !kind;
    if (kind) tool.show(kind);
  }, leaving);
  return tool.element;
}

/**
 * Those that Redraw has for the rows of a double acrostic that are not locked.
 * @param {TabContext} context
 */
function unlockedLetters({ editor, leaving }) {
  const place = element("div", { class: "letters-left" });
  editor.watch(() => {
    const { kind, grid, locked = [] } = editor.now.puzzle ?? {};
    const open = grid?.rows.filter((_, at) => !locked.includes(at + 1)) ?? [];
    const letters = open.flatMap((row) => row.cells.map((cell) => cell.answer));
    place.hidden = kind?.form !== "acrostic";
    place.replaceChildren(locked.length > 0 ? lettersLeft(letters, open.length) : say("kind.lock_advice"));
  }, leaving);
  return place;
}

/**
 * @param {TabContext} context
 * @param {(change: Edit) => Promise<void>} edit
 */
function decoysField({ editor, leaving }, edit) {
  const input = element("input", { type: "number", min: "0", max: "99", class: "number" });
  const label = field(say("make.decoys"), input);
  label.title = say("make.decoys_advice");
  // The lists may have fewer to spare than were asked for.
  const draw = () => {
    const isAhead = editor.isWaitingFor("decoys");
    if (!isAhead) input.value = String(editor.now.puzzle?.decoys ?? 0);
  };
  input.addEventListener("change", () => {
    edit({ name: "remake", fields: { decoys: wholeNumberIn(input) }, source: "decoys" }).then(draw);
  });
  /** @type {number | undefined} */
  let drawn;
  editor.watch(() => {
    const { wordBank, decoys } = editor.now.puzzle ?? {};
    label.hidden = !wordBank;
    if (decoys !== drawn) draw();
    drawn = decoys;
  }, leaving);
  return label;
}

/**
 * @param {TabContext} context
 * @param {(change: Edit) => Promise<void>} edit
 */
function numbersSlider({ editor, leaving }, edit) {
  const slider = element("input", { type: "range", min: "0", max: "100", step: "5" });
  const shown = element("span", { class: "share", "aria-hidden": "true" });
  const line = element("div", { class: "line" }, field(say("make.numbers"), slider), shown);
  slider.addEventListener("input", () => {
    edit({ name: "remake", fields: { numbered: slider.valueAsNumber }, source: "numbers" });
  });
  editor.watch(() => {
    const cells = editor.now.puzzle?.grid.rows.flatMap((row) => row.cells) ?? [];
    const share = cells.filter((cell) => cell.number !== null).length / cells.length;
    if (!editor.isTypedIn("numbers")) slider.value = String(share * 100);
    shown.textContent = slider.ariaValueText = percent(share);
    line.hidden = editor.now.puzzle?.kind?.form === "acrostic";
  }, leaving);
  return line;
}
