// Calls to the server. Each can be cancelled, and the server stops its work when that happens.

/** @import { Message } from "../types.js" */

/** The server understood a call, and could not do it. */
export class RefusedError extends Error {
  /** @param {{ kind: string, message: Message }} reply */
  constructor({ kind, message }) {
    super(kind);
    this.kind = kind;
    this.reason = message;
  }
}

/** The server has stopped, or was started again with another token. */
export class UnreachableError extends Error {}

/** Tells of `busy` when `running` changes, and of `lost` and `back` when the connection does. */
export const server = new EventTarget();

/** @type {Set<{ name: string, since: number, stop: AbortController }>} */
export const running = new Set();

let reachable = true;

export function isReachable() {
  return reachable;
}

/** @param {unknown} error */
export function wasCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * @param {string} name
 * @param {object} fields
 * @param {AbortController} stop
 * @returns {Promise<any>}
 */
export function call(name, fields = {}, stop = new AbortController()) {
  return post(name, `call/${name}`, JSON.stringify(fields), stop);
}

/**
 * As `call`, but it waits for a server that has stopped.
 * @param {string} name
 * @param {object} fields
 * @returns {Promise<any>}
 */
export async function callWithRetry(name, fields) {
  for (;;) {
    try {
      return await call(name, fields);
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
      await new Promise((resolve) => server.addEventListener("back", resolve, { once: true }));
    }
  }
}

/**
 * @param {File} file
 * @param {File} [affixes] The affix file, if the other is a Hunspell dictionary.
 * @returns {Promise<{ name: string, isPuzzle: boolean }>}
 */
export function upload(file, affixes) {
  const query = new URLSearchParams({ name: file.name, affixes: String(affixes?.size ?? "") });
  return post("upload", `upload?${query}`, affixes ? new Blob([file, affixes]) : file, new AbortController());
}

/**
 * @param {File[]} files The pictures of one puzzle.
 * @param {string} lang
 * @param {AbortController} stop
 */
export function uploadPictures(files, lang, stop) {
  const parts = files.flatMap(({ name, size }) => [
    ["name", name],
    ["size", String(size)],
  ]);
  return post("scan", `scan?${new URLSearchParams([["lang", lang], ...parts])}`, new Blob(files), stop);
}

/** Calls of which only the latest counts, so that a stale answer never replaces a newer one. */
export class LatestCall {
  #stop = new AbortController();

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    leaving.addEventListener("abort", () => this.drop());
  }

  /**
   * @param {string} name
   * @param {object} fields
   */
  call(name, fields) {
    this.drop();
    this.#stop = new AbortController();
    return call(name, fields, this.#stop);
  }

  drop() {
    this.#stop.abort(new DOMException("stale", "AbortError"));
  }
}

/** @param {unknown} error */
export function isStale(error) {
  return error instanceof DOMException && error.message === "stale";
}

/**
 * @param {string} name
 * @param {string} path
 * @param {BodyInit} body
 * @param {AbortController} stop
 */
async function post(name, path, body, stop) {
  const job = { name, since: performance.now(), stop };
  running.add(job);
  server.dispatchEvent(new Event("busy"));
  try {
    const { ok, answer } = await exchange(path, body, stop.signal);
    stop.signal.throwIfAborted();
    if (!ok) throw new RefusedError(answer);
    return answer;
  } finally {
    running.delete(job);
    server.dispatchEvent(new Event("busy"));
  }
}

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {AbortSignal} signal
 */
async function exchange(path, body, signal) {
  try {
    const response = await fetch(path, { method: "POST", body, signal });
    const answer = await response.json();
    setReachable(true);
    return { ok: response.ok, answer };
  } catch {
    signal.throwIfAborted();
    setReachable(false);
    throw new UnreachableError();
  }
}

/** @param {boolean} now */
function setReachable(now) {
  if (now === reachable) return;
  reachable = now;
  server.dispatchEvent(new Event(now ? "back" : "lost"));
}
