"use strict";
const settings = JSON.parse(atob(document.querySelector("main").dataset.settings));
const rows = [...document.querySelectorAll(".row")].map((row) => [...row.querySelectorAll("input")]);
const cells = rows.flat();
const status = document.getElementById("status");
const forwardKey = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
const segmenter = Intl.Segmenter && new Intl.Segmenter();

const letters = new Map(cells.map((cell) => [cell, cell.defaultValue]));
let current = cells[0];
// The cell that the last key went into, and what was typed there, so that a J can join its I.
let lastTyped = null;

const answerOf = (cell) => settings.answers?.[cells.indexOf(cell)];
const rowOf = (cell) => rows.findIndex((row) => row.includes(cell));
const step = (cell, by) => cells[cells.indexOf(cell) + by];
const twinsOf = (cell) =>
  cell.dataset.number ? cells.filter((other) => other.dataset.number === cell.dataset.number) : [cell];

function put(cell, letter) {
  const twins = twinsOf(cell);
  const given = twins.find((twin) => twin.readOnly);
  for (const twin of twins) {
    letters.set(twin, given ? given.defaultValue : letter);
    twin.removeAttribute("aria-invalid");
  }
}

function joins(text, key) {
  if (segmenter && [...segmenter.segment(text + key)].length === 1) return true;
  if (!settings.digraphs.some((digraph) => digraph.startsWith(text + key))) return false;
  // In a word such as bijou the two letters have a cell each.
  const next = step(lastTyped.cell, 1);
  return !(next && answerOf(lastTyped.cell) === text && answerOf(next)?.startsWith(key));
}

function typeLetter(letter) {
  if (lastTyped && joins(lastTyped.text, letter)) {
    lastTyped.text = (lastTyped.text + letter).normalize();
    put(lastTyped.cell, lastTyped.text);
    return;
  }
  // A given letter may be typed along with the rest of its word, or left out.
  let cell = current;
  while (cell?.readOnly && !cell.defaultValue.startsWith(letter)) cell = step(cell, 1);
  if (!cell) return;
  put(cell, letter);
  (step(cell, 1) ?? cell).focus();
  lastTyped = { cell, text: letter };
}

function takeInput(cell, typed) {
  if (!typed) put(cell, "");
  for (const key of typed.normalize().replace(/[\s\-'’]/g, "")) {
    (settings.typed[key] ?? [key.toUpperCase()]).forEach(typeLetter);
  }
  update();
}

function moveVertically(by) {
  const distance = (cell) => Math.abs(cell.dataset.column - current.dataset.column);
  const row = rows[rowOf(current) + by];
  row?.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best)).focus();
}

function erase(backwards) {
  if (backwards && (current.readOnly || !letters.get(current))) step(current, -1)?.focus();
  put(current, "");
  lastTyped = null;
  update();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") step(current, event.key === forwardKey ? 1 : -1)?.focus();
  else if (event.key === "ArrowUp" || event.key === "ArrowDown") moveVertically(event.key === "ArrowUp" ? -1 : 1);
  else if (event.key === "Enter") rows[(rowOf(current) + 1) % rows.length][0].focus();
  else if (event.key === "Backspace" || event.key === "Delete") erase(event.key === "Backspace");
  // A given cell fires no input event.
  else if (current.readOnly && [...event.key].length === 1) takeInput(current, event.key);
  else return;
  event.preventDefault();
}

function onFocus(cell) {
  current = cell;
  lastTyped = null;
  cell.select();
  const twins = twinsOf(cell);
  const number = rowOf(cell) + 1;
  const clue = document.getElementById(`clue-${number}`);
  for (const other of cells) {
    other.parentNode.classList.toggle("twin", twins.includes(other));
    // One tab stop for the whole grid; the arrow keys move within it.
    other.tabIndex = other === cell ? 0 : -1;
  }
  for (const item of document.querySelectorAll("#clues li")) item.classList.toggle("active", item === clue);
  document.getElementById("current").textContent = clue ? `${number}. ${clue.textContent}` : "";
}

function update() {
  for (const cell of cells) cell.value = letters.get(cell);
  if (document.activeElement === current) current.select();
  const secret = settings.secret.map(([row, at]) => rows[row][at].value || "·").join("");
  document.querySelector("#secret span").textContent = secret;
  const solved = settings.answers?.every((answer, at) => answer === cells[at].value);
  status.textContent = solved ? `${settings.labels.solved} ${secret}` : "";
  try {
    localStorage.setItem(settings.storageKey, JSON.stringify([...letters.values()]));
  } catch {
    // Without storage the puzzle still plays.
  }
}

function restore() {
  let saved = [];
  try {
    saved = JSON.parse(localStorage.getItem(settings.storageKey)) ?? [];
  } catch {
    // Start from an empty grid.
  }
  cells.forEach((cell, at) => put(cell, saved[at] ?? ""));
  update();
}

for (const cell of cells) {
  cell.addEventListener("focus", () => onFocus(cell));
  cell.addEventListener("click", () => onFocus(cell));
  cell.addEventListener("keydown", onKey);
  cell.addEventListener("compositionend", (event) => takeInput(cell, event.data));
  cell.addEventListener("input", (event) => event.isComposing || takeInput(cell, event.data ?? cell.value));
}

document.getElementById("check").addEventListener("click", () => {
  const wrong = cells.filter((cell) => cell.value && cell.value !== answerOf(cell));
  update();
  for (const cell of wrong) cell.setAttribute("aria-invalid", "true");
  status.textContent ||= `${settings.labels.wrong}: ${wrong.length}`;
});

document.getElementById("reveal").addEventListener("click", () => {
  const isOpen = (row) => row.some((cell) => cell.value !== answerOf(cell));
  const row = [rows[rowOf(current)], ...rows].find(isOpen) ?? [];
  for (const cell of row) put(cell, answerOf(cell));
  update();
  status.textContent ||= `${settings.labels.row} ${rows.indexOf(row) + 1}: ${row.map(answerOf).join("")}`;
});

document.getElementById("clear").addEventListener("click", () => {
  if (!confirm(`${settings.labels.clear}?`)) return;
  for (const cell of cells) put(cell, "");
  update();
});

restore();
