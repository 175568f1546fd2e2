// Says so when the browser could not store a draft, and asks before the page is closed with it.

import { element, setText } from "../grid.js";
import { languageChoice, say } from "./i18n.js";
import { isWorkAtRisk, workAtRisk } from "./storage.js";

export function storageBanner() {
  const banner = element("div", { class: "banner doubt", role: "alert" });
  const draw = () => setText(banner, isWorkAtRisk() ? say("shell.cannot_store") : "");
  for (const source of [workAtRisk, languageChoice]) source.addEventListener("change", draw);
  addEventListener("beforeunload", (event) => isWorkAtRisk() && event.preventDefault());
  return banner;
}
