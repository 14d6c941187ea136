// Starts the app.
import init from "./app.js";
import "./echo.js";
import "./focus.js";
import { workOffline } from "./offline.js";
import "./turns.js";

const started = init().catch((error) => {
  dispatchEvent(new Event("towerwright:unloaded"));
  throw error;
});
workOffline(Promise.allSettled([started]));
