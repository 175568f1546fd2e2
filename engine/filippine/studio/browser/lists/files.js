// Files that are dropped or picked are copied into the folder.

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
 * A Hunspell dictionary and its affix file go as one, so that they get names that match.
 * @param {File[]} files
 * @param {number} limit In megabytes.
 */
export async function uploadAll(files, limit) {
  for (const file of files) {
    // A browser that is cut off halfway would report a lost connection, and not the server's reason.
    if (file.size > limit * 1e6) {
      throw new RefusedError({
        kind: "input",
        message: ownMessage(say("words.too_large", { name: file.name, limit })),
      });
    }
    // So would one that is asked to send a folder.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new RefusedError({
          kind: "input",
          message: ownMessage(say("words.unreadable", { name: file.name })),
        });
      });
  }
  const pairs = new Map(files.map((file) => [file, files.find((other) => isAffixFileOf(file, other))]));
  const uploaded = [];
  for (const [file, affixes] of pairs) {
    if (![...pairs.values()].includes(file)) uploaded.push(await upload(file, affixes));
  }
  return uploaded;
}

/**
 * @param {File} dictionary
 * @param {File} other
 */
function isAffixFileOf(dictionary, other) {
  const stem = /^(.*)\.dic(\.gz)?$/.exec(dictionary.name.toLowerCase())?.[1];
  return stem !== undefined && other.name.toLowerCase() === `${stem}.aff`;
}
