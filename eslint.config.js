import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // What the site ships keeps to the browsers that package.json lists.
  {
    files: ["web/**/*.js"],
    ...compat.configs["flat/recommended"],
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
  },
  {
    files: ["web/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["web/solver-loader.js"],
    languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
