import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["app/**", "cover.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, RELEASE: false, FILES: false } },
  },
  { files: ["tools/**"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // Tests run in Node.js, and send functions to the page, where they find these names too.
    files: ["tests/**"],
    languageOptions: {
      globals: {
        ...globals.nodeBuiltin,
        ...globals.browser,
        ...{ app: false, cancelled: false, game: false, heard: false },
      },
    },
  },
];
