// The query names the build, so that no cache serves an older solver.
importScripts(`./solver.js${location.search}`);

// Reported as an error, since the page never hears of a rejected promise.
wasm_bindgen({ module_or_path: `./solver_bg.wasm${location.search}` }).catch(reportError);
