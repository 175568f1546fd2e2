// The browser's own storage, which may be full or switched off.

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`studio:${key}`) ?? "null");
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
 */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(`studio:${key}`);
    else localStorage.setItem(`studio:${key}`, JSON.stringify(value));
  } catch {
    // The open page still has it, and warns before it is closed with anything unsaved.
  }
}
