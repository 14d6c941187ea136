// Tabs write to localStorage in turn, under a Web Lock; see docs/contributing/architecture.md. A tab keeps its turn until another
// asks for it, so the tab in use writes at once. crates/kit/src/store is the other half.

const LOCK = "towerwright:turn";
/** The start of a lock's name. The rest is the stamp that its holder stored at the end of its turn. */
const STAMP_LOCK = "towerwright:stamp:";
/** Not under the app's prefix, as it is no data. */
const STAMP_KEY = "towerwright-stamp";

const ASK_EVERY_MS = 50;
/** A tab that has not answered by then is taken to be frozen. */
const PATIENCE_MS = 5000;
/** The longest that a write takes to reach another tab. */
const LAG_MS = 1000;

const channel = navigator.locks && new BroadcastChannel(LOCK);

/** Without Web Locks, as over plain HTTP, it is always this tab's turn. */
let hasTurn = !channel;
let isAsking = false;
let isLeaving = false;
let endTurn = () => {};
let ownStamp = 0;
let dropStamp = () => {};
/** @type {HTMLElement[]} */
const heldTaps = [];

/** Whether this tab may write now. If not, `towerwright:turn` is fired once it may. */
function takeTurn() {
  if (hasTurn || isLeaving) return true;
  if (!isAsking) ask();
  return false;
}

function ask() {
  isAsking = true;
  const nudge = () => channel.postMessage("wanted");
  const nudging = setInterval(nudge, ASK_EVERY_MS);
  const patience = AbortSignal.timeout(PATIENCE_MS);
  let isGranted = false;
  const granted = () => {
    isGranted = true;
    clearInterval(nudging);
    return useTurn();
  };
  nudge();
  navigator.locks
    .request(LOCK, { signal: patience }, granted)
    .catch((error) => {
      if (isGranted || !patience.aborted) throw error;
      return navigator.locks.request(LOCK, { steal: true }, granted);
    })
    .catch(() => {
      clearInterval(nudging);
      // Either another tab has stolen the lock, or the browser blocks locks as it does storage.
      if (isGranted) hasTurn = false;
      else begin();
    });
}

async function useTurn() {
  await lastWritesSeen();
  const ended = new Promise((resolve) => (endTurn = () => resolve((hasTurn = false))));
  begin();
  if (document.hidden) endTurn();
  await ended;
  await leaveStamp();
}

function begin() {
  [hasTurn, isAsking] = [true, false];
  catchUp();
}

function catchUp() {
  dispatchEvent(new Event("towerwright:turn"));
  // All at once, before the page is drawn again and any of the buttons is replaced.
  for (const button of heldTaps.splice(0)) if (button.isConnected) button.click();
}

function storedStamp() {
  try {
    return Number(localStorage.getItem(STAMP_KEY)) || 0;
  } catch {
    return Infinity;
  }
}

/** A lock can come before its last holder's writes do. They come in order, and its stamp is the last. */
async function lastWritesSeen() {
  const { held = [] } = await navigator.locks.query();
  const stamps = held.map(({ name = "" }) => Number(name.split(STAMP_LOCK)[1] ?? 0));
  const latest = Math.max(...stamps);
  const deadline = performance.now() + LAG_MS;
  while (latest > ownStamp && storedStamp() < latest && performance.now() < deadline)
    await new Promise((resolve) => {
      addEventListener("storage", resolve, { once: true, capture: true });
      setTimeout(resolve, ASK_EVERY_MS);
    });
}

async function leaveStamp() {
  // Always as long as the one before, so that it needs no more room.
  ownStamp = Math.max(Date.now(), storedStamp() + 1);
  dropStamp();
  await new Promise((held) => {
    const hold = () => new Promise((drop) => held((dropStamp = () => drop(null))));
    navigator.locks.request(STAMP_LOCK + ownStamp, { mode: "shared" }, hold);
  });
  try {
    localStorage.setItem(STAMP_KEY, String(ownStamp));
  } catch {
    // The next tab waits for it in vain, which gives the writes time to arrive.
  }
}

/** The tab may never run again, so what waits is stored now, with or without a turn. */
function leave() {
  isLeaving = true;
  if (isAsking) catchUp();
  endTurn();
}

if (channel) {
  channel.onmessage = () => hasTurn && endTurn();
  Reflect.set(window, "towerwrightTakeTurn", takeTurn);
  takeTurn();
  // So that the turn is here before the edit is.
  for (const type of ["focus", "pointerdown"]) addEventListener(type, takeTurn, true);
  addEventListener("pagehide", leave);
  addEventListener("towerwright:panic", leave);
  addEventListener("pageshow", () => (isLeaving = false));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return void takeTurn();
    const wasLeaving = isLeaving;
    leave();
    isLeaving = wasLeaving;
  });
  // A button may add one to what is there, and two such edits cannot be told from one afterwards. So a tap
  // waits for the turn. This comes after the guard against double taps, which listens on the window.
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element && event.target.closest("button");
      if (!button || takeTurn()) return;
      event.preventDefault();
      event.stopPropagation();
      heldTaps.push(button);
    },
    true,
  );
  // Until then the page stays as it was tapped.
  addEventListener("storage", (event) => heldTaps.length && event.stopImmediatePropagation());
}
