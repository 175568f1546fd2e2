// The browser's own storage, which may be full or switched off.

/** @typedef {"localStorage" | "sessionStorage"} Place All tabs share the first. */

/**
 * What the browser would not take, for as long as the page lives.
 * @type {Record<Place, Map<string, unknown>>}
 */
const refused = { localStorage: new Map(), sessionStorage: new Map() };
/** @type {Set<string>} */
const keysAtRisk = new Set();

/** Tells of `change` when `isWorkAtRisk` may have. */
export const workAtRisk = new EventTarget();

/**
 * @param {string} key
 * @param {Place} place
 * @returns {any} Null if there is nothing.
 */
export function recall(key, place = "localStorage") {
  if (refused[place].has(key)) return refused[place].get(key);
  try {
    return JSON.parse(window[place].getItem(`studio:${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith("studio:") ? [key.slice(7)] : []));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null to forget it.
 * @param {Place} place
 */
export function store(key, value, place = "localStorage") {
  try {
    if (value === null) window[place].removeItem(`studio:${key}`);
    else window[place].setItem(`studio:${key}`, JSON.stringify(value));
    refused[place].delete(key);
  } catch {
    if (value === null) refused[place].delete(key);
    else refused[place].set(key, value);
  }
}

/**
 * As `store`, for what the user would have to type again.
 * @param {string} key
 * @param {unknown} value
 * @param {Place} place
 */
export function storeWork(key, value, place = "localStorage") {
  store(key, value, place);
  markAtRisk(key, value !== null && refused[place].has(key));
}

/**
 * @param {string} key
 * @param {boolean} isAtRisk
 */
export function markAtRisk(key, isAtRisk) {
  if (isAtRisk) keysAtRisk.add(key);
  else keysAtRisk.delete(key);
  workAtRisk.dispatchEvent(new Event("change"));
}

export function isWorkAtRisk() {
  return keysAtRisk.size > 0;
}
