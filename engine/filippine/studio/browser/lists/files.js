// Files that are dropped or picked are copied into the folder.

/** @import { Notice } from "../shell/notice.js" */
/** @import { Message } from "../types.js" */
import { element } from "../grid.js";
import { button } from "../shell/controls.js";
import { RefusedError, upload } from "../shell/server.js";
import { say } from "../shell/i18n.js";
import { ownMessage } from "../shell/messages.js";

/** @typedef {(files: File[]) => unknown} Receiver */

/**
 * @param {string} label
 * @param {Receiver} receive
 */
export function fileButton(label, receive) {
  const input = element("input", { type: "file", multiple: "", hidden: "" });
  input.addEventListener("change", () => {
    receive([...(input.files ?? [])]);
    input.value = "";
  });
  return element(
    "span",
    {},
    button(label, () => input.click(), { icon: "file" }),
    input,
  );
}

/**
 * @param {HTMLElement} target
 * @param {Receiver} receive
 */
export function takeDrops(target, receive) {
  target.addEventListener("dragover", (event) => {
    target.classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (event.dataTransfer?.files.length) receive([...event.dataTransfer.files]);
  });
}

/**
 * A file that is refused does not keep the others out. A Hunspell dictionary and its affix file go as one,
 * so that they get names that match.
 * @param {File[]} files
 * @param {number} limit In megabytes.
 */
export async function uploadAll(files, limit) {
  const pairs = new Map(files.map((file) => [file, files.find((other) => isAffixFileOf(file, other))]));
  const added = [];
  const refusals = [];
  for (const [file, affixes] of pairs) {
    if ([...pairs.values()].includes(file)) continue;
    try {
      for (const part of affixes ? [file, affixes] : [file]) await checkSendable(part, limit);
      added.push(await upload(file, affixes));
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      refusals.push(error.reason);
    }
  }
  return { added, refusals };
}

/**
 * @param {Notice} notice
 * @param {readonly Message[]} refusals
 */
export function showRefusals(notice, refusals) {
  if (refusals.length > 0) notice.show("fault", ...refusals.map(notice.viewOf));
}

/**
 * A browser that is cut off halfway, or is asked to send a folder, would only report a lost connection.
 * @param {File} file
 * @param {number} limit
 */
export async function checkSendable(file, limit) {
  /** @param {string} key */
  const refuse = (key) => {
    throw new RefusedError({ kind: "input", message: ownMessage(say(key, { name: file.name, limit })) });
  };
  if (file.size > limit * 1e6) refuse("words.too_large");
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => refuse("words.unreadable"));
}

/**
 * @param {File} dictionary
 * @param {File} other
 */
function isAffixFileOf(dictionary, other) {
  const stem = /^(.*)\.dic(\.gz)?$/.exec(dictionary.name.toLowerCase())?.[1];
  return stem !== undefined && other.name.toLowerCase() === `${stem}.aff`;
}
