// Says so when the server has stopped, and finds it again.
//
// A server that is started again has a new token. The tab that it opens passes that on to the older ones.

import { element } from "../grid.js";
import { call, isReachable, server } from "./server.js";
import { say } from "./words.js";

const RETRY_MILLISECONDS = 1500;

export function connectionBanner() {
  const banner = element("div", { class: "banner fault", role: "alert" });
  server.addEventListener("lost", () => {
    banner.replaceChildren(element("strong", {}, say("shell.stopped")), " ", say("shell.stopped_advice"));
  });
  server.addEventListener("back", () => banner.replaceChildren());
  setInterval(() => isReachable() || knock(), RETRY_MILLISECONDS);
  followRestarts();
  return banner;
}

async function followRestarts() {
  const own = await knock();
  const tabs = new BroadcastChannel("studio");
  tabs.postMessage({ folder: own?.folder, path: location.pathname });
  tabs.addEventListener("message", ({ data }) => {
    if (!own || data.folder !== own.folder || data.path === location.pathname) return;
    history.replaceState(null, "", data.path + location.hash);
    knock();
  });
}

/** @returns {Promise<{ folder: string } | null>} */
function knock() {
  return call("status").catch(() => null);
}
