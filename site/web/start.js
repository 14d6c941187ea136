// Starts the app, and downloads the opened page's code alongside it.
import init from "./app.js";
import { prefetch } from "./packs.js";

prefetch(location.hash);
init().catch((error) => {
  const message = document.querySelector("#loading p");
  message?.setAttribute("role", "alert");
  message?.replaceChildren("The app could not be loaded. Check your connection and reload.");
  throw error;
});
