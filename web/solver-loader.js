importScripts("./solver.js");

// The page hears of errors, but never of a rejected promise.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

const WASM = "./solver_bg.wasm";

// A cache may hold a damaged copy.
wasm_bindgen({ module_or_path: WASM }).catch(() =>
  wasm_bindgen({ module_or_path: fetch(WASM, { cache: "reload" }) }),
);
