import js from "@eslint/js";
import globals from "globals";

const STATE_MACHINE = ["board", "spelling", "state", "moving", "typing", "checking"];

export default [
  { ignores: [".venv*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    rules: { complexity: ["error", 12], eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    // The state machine gets no globals of the browser, so it cannot touch the DOM.
    files: ["engine/**/*.js"],
    ignores: STATE_MACHINE.map((name) => `engine/filippine/render/browser/grid/${name}.js`),
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
];
