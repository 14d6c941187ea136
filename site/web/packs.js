// Downloads and links the pages' code. It comes in packs; see site/src/packs.rs.
import init from "./app.js";

/** @type {[string, { users: string[] }][]} */
const packs = Object.entries(JSON.parse(document.getElementById("packs")?.textContent ?? "{}"));

/**
 * Does something once for each file, and again only after it has failed.
 * @template T
 * @param {(file: string) => Promise<T>} work
 * @returns {(file: string) => Promise<T>}
 */
function once(work) {
  const started = new Map();
  return (file) => {
    if (!started.has(file)) started.set(file, work(file));
    started.get(file).catch(() => started.delete(file));
    return started.get(file);
  };
}

// Not compileStreaming, which fails on hosts that do not know wasm's media type.
const download = once(async (file) => {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
});

// The app has started by now, so `init` only gives its exports.
const link = once(async (file) =>
  WebAssembly.instantiate(await download(file), { __wasm_split: await init() }),
);

/** @param {string} user a page or a part */
function filesOf(user) {
  return packs.filter(([, { users }]) => users.includes(user)).map(([file]) => file);
}

/**
 * What `wasm_split_helpers` calls to load a page or a part. It hears back through a function of its own.
 * @param {string} user
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loader(user) {
  return async (callback, data) => {
    const linked = Promise.all(filesOf(user).map(link));
    const isLoaded = await linked.then(
      () => true,
      (error) => (console.error(error), false),
    );
    const table = /** @type {WebAssembly.Table} */ ((await init()).__indirect_function_table);
    table.get(callback)(data, isLoaded);
  };
}

/**
 * Starts on a page's packs before the app is there to ask for them.
 * @param {string} hash the page's address
 */
export function prefetch(hash) {
  const [path] = hash.toLowerCase().split("?");
  const page = path.match(/[a-z0-9]+/g)?.join("_") ?? "home";
  const names = [page, page.replace(/[a-z0-9]+$/, "any")];
  return Promise.allSettled(names.flatMap(filesOf).map(download));
}
