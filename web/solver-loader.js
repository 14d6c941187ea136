importScripts("./solver.js");

// The page hears of errors, but never of a rejected promise.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

wasm_bindgen({ module_or_path: "./solver_bg.wasm" });
