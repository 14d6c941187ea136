// Starts the app.
import init from "./app.js";

import "./focus.js";
import { workOffline } from "./offline.js";
import "./turns.js";

/**
 * Fills the bar as the wasm arrives.
 * @param {Response} response
 */
async function showProgress(response) {
  const [bar, reader] = [document.querySelector("progress"), response.body?.getReader()];
  if (!bar || !reader) return;
  for (let part; !(part = await reader.read()).done;) bar.value += part.value.length;
}

/** The browser keeps compiled code only for the response itself, so the bar reads a copy. */
async function fetchWasm() {
  const response = await fetch(new URL("app_bg.wasm", import.meta.url));
  // A failure reaches the page through the response.
  if (!navigator.serviceWorker?.controller) showProgress(response.clone()).catch(() => {});
  return response;
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  const started = init({ module_or_path: fetchWasm() }).catch((error) => {
    dispatchEvent(new Event("towerwright:unloaded"));
    throw error;
  });
  workOffline(Promise.allSettled([started]));
}
