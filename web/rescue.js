// What must work when nothing else does, and so is inside index.html: the plain page after a crash or a
// failed download, with the player's raw data, and Repair.
{
  const PREFIX = "towerwright:";
  const BUILD = "{{build}}";
  const MENDED = `${PREFIX}mended`;
  /** The player's data is on offer by then, however slow a repair is. */
  const MENDING_MS = 10_000;

  /** The same file as the app's backup; see docs/reference/formats.md. */
  const downloadData = () => {
    /** @type {Record<string, string>} */
    const records = {};
    try {
      for (const [key, text] of Object.entries(localStorage))
        if (key.startsWith(PREFIX)) records[key.slice(PREFIX.length)] = text;
    } catch {
      // Storage is blocked, so all there is is what the app could not store.
    }
    Object.assign(records, Reflect.get(window, "towerwrightUnsaved"));
    const file = { format: "towerwright-backup", version: 1, made: new Date(), records };
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
    link.download = "towerwright-backup.json";
    link.click();
  };

  const scope = new URL(".", location.href).href;

  /** Without the host, a repair would leave no app. */
  const isOnline = () =>
    fetch("sw.js", { cache: "no-store" }).then(
      (response) => response.ok,
      () => false,
    );

  /**
   * Forgets this copy of the app, and nothing of the player's.
   * @param {string} build whose cache goes, or empty for all
   */
  const forgetApp = async (build) => {
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration?.scope === scope) await registration.unregister();
    for (const name of (await window.caches?.keys()) ?? [])
      if (name.startsWith(`${PREFIX}${scope}:${build}`)) await caches.delete(name);
    // The browser's own cache may hold a damaged file too.
    const files = [scope, ...performance.getEntriesByType("resource").map(({ name }) => name)];
    await Promise.allSettled(
      files.map((file) => fetch(file, { cache: "reload" }).then((r) => r.blob())),
    );
  };

  const repair = async () => {
    if (!(await isOnline())) return alert("Repair needs a connection. Nothing was changed.");
    await forgetApp("");
    location.reload();
  };

  /** A page that an automatic repair has loaded tries no other, so there is never a loop. */
  let mayMend = false;
  try {
    mayMend = !sessionStorage.getItem(MENDED);
    sessionStorage.removeItem(MENDED);
  } catch {
    // With nowhere to note a repair, it is left to the player.
  }

  /** The automatic repair, for a file that came or was kept damaged. It fails if it cannot be made. */
  const mend = async () => {
    if (!mayMend || !(await isOnline())) throw new Error("no repair is possible");
    sessionStorage.setItem(MENDED, BUILD);
    await forgetApp(BUILD);
    location.reload();
  };

  /** @type {Record<string, () => unknown>} */
  const actions = {
    download: downloadData,
    repair,
    reload: () => location.reload(),
    home: () => {
      history.replaceState(null, "", "#/");
      location.reload();
    },
  };

  /** @param {string} message */
  const rescue = (message) => {
    if (document.readyState === "loading")
      return addEventListener("DOMContentLoaded", () => rescue(message));
    if (document.getElementById("rescue")) return;
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("rescue-page"));
    document.body.replaceChildren(template.content);
    document.querySelector("[role=alert]")?.append(message);
  };
  const crashed = () => rescue("Something went wrong in Towerwright, and it has stopped.");
  const giveUp = () => rescue("The app could not be loaded. Check your connection and reload.");
  let hasFailed = false;
  const unloaded = () => {
    if (hasFailed || document.documentElement.hasAttribute("data-too-old")) return;
    hasFailed = true;
    // Once the app has started, a reload could lose what the player is doing.
    if (!document.getElementById("loading")) return giveUp();
    setTimeout(giveUp, MENDING_MS);
    mend().catch(() => {
      giveUp();
      addEventListener("online", () => mend().catch(giveUp));
    });
  };

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-rescue]") : null;
    actions[button?.getAttribute("data-rescue") ?? ""]?.();
  });
  addEventListener("towerwright:panic", crashed);
  addEventListener("towerwright:unloaded", unloaded);
  // A script's failure to load does not bubble, and running out of memory is no panic.
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) unloaded();
      else if (event.error instanceof WebAssembly.RuntimeError) crashed();
      else if (document.getElementById("loading") && event.filename?.includes(BUILD)) unloaded();
    },
    true,
  );
}
