// The one door to the grid component, which the studio shares with the playable page.

/** @typedef {import("../../render/browser/grid/board.js").Grid} Grid */
/** @typedef {import("../../render/browser/grid/state.js").State} State */

export { element, isForComposing, setText } from "../../render/browser/grid/dom.js";
export { selectRow } from "../../render/browser/grid/moving.js";
export { secretText } from "../../render/browser/grid/secret.js";
export { lettersOf } from "../../render/browser/grid/spelling.js";
export { adopt, cellInHand, fill, lettersInRow, select, start } from "../../render/browser/grid/state.js";
export { GridView } from "../../render/browser/grid/view.js";
