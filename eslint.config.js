import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/solver-loader.js"],
    languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
