// Says so when the server has stopped, and finds it again.
//
// A server that is started again has a new token. The tab that it opens passes that on to the older ones.

import { element } from "../grid.js";
import { call, isReachable, server } from "./server.js";
import { say } from "./i18n.js";

const RETRY_MILLISECONDS = 1500;

export function connectionBanner() {
  const banner = element("div", { class: "banner fault", role: "alert" });
  server.addEventListener("lost", () => {
    banner.replaceChildren(element("strong", {}, say("shell.stopped")), " ", say("shell.stopped_advice"));
  });
  server.addEventListener("back", () => banner.replaceChildren());
  setInterval(() => isReachable() || ping(), RETRY_MILLISECONDS);
  followRestarts();
  return banner;
}

async function followRestarts() {
  const own = await ping();
  const tabs = new BroadcastChannel("studio");
  tabs.postMessage({ folder: own?.folder, path: location.pathname });
  tabs.addEventListener("message", ({ data }) => {
    if (!own || data.folder !== own.folder || data.path === location.pathname) return;
    history.replaceState(null, "", data.path + location.hash);
    ping();
  });
}

/** @returns {Promise<{ folder: string } | null>} */
function ping() {
  return call("status").catch(() => null);
}
