// Starts the app.
import init from "./app.js";

import "./focus.js";
import { workOffline } from "./offline.js";
import "./turns.js";

if (!document.documentElement.hasAttribute("data-too-old")) {
  const started = init().catch((error) => {
    dispatchEvent(new Event("towerwright:unloaded"));
    throw error;
  });
  workOffline(Promise.allSettled([started]));
}
