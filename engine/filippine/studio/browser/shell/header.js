import { element } from "../grid.js";
import { menu } from "./controls.js";
import { language, say, switchLanguage, translatedLanguages } from "./i18n.js";

/** @param {HTMLElement[]} content Stands between the way home and the choice of language. */
export function header(...content) {
  const logo = element("img", { src: "studio/browser/icon.svg", alt: "" });
  const name = content.length > 0 ? say("shell.home") : "Filippine";
  const languages = menu(translatedLanguages(), language());
  languages.ariaLabel = say("shell.language");
  languages.addEventListener("change", () => switchLanguage(languages.value));
  return element(
    "header",
    {},
    element("a", { href: "#/", class: "brand" }, logo, name),
    ...content,
    languages,
  );
}

/** @param {string[]} parts */
export function addressOf(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}
