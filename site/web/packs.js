// Downloads the pages' code. It comes in packs of pieces; see site/src/packs.rs.

/** @type {[string, { pages: string[], pieces: string[] }][]} */
const packs = Object.entries(JSON.parse(document.getElementById("packs")?.textContent ?? "{}"));

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const downloads = new Map();

/** @param {string} file */
function download(file) {
  let pack = downloads.get(file);
  if (!pack) {
    // Not compileStreaming, which fails on hosts that do not know wasm's media type.
    pack = fetch(new URL(file, import.meta.url)).then(async (response) => {
      if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
      return WebAssembly.compile(await response.arrayBuffer());
    });
    downloads.set(file, pack);
    // Forgetting a failure lets the next call try again.
    pack.catch(() => downloads.delete(file));
  }
  return pack;
}

/**
 * Stands in for `fetch` in the splitter's script.
 * @param {URL} url where the piece would be as a file of its own
 */
export async function fetchPiece(url) {
  const piece = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  const [file] = packs.find(([, { pieces }]) => pieces.includes(piece)) ?? [];
  if (!file) throw new Error(`No pack holds ${piece}`);
  const [bytes] = WebAssembly.Module.customSections(await download(file), piece);
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Starts on a page's packs before the app is there to ask for them.
 * @param {string} hash the page's address
 */
export function prefetch(hash) {
  const [path] = hash.toLowerCase().split("?");
  const page = path.match(/[a-z0-9]+/g)?.join("_") ?? "home";
  const needed = packs.filter(([, { pages }]) => pages.includes(page));
  return Promise.allSettled(needed.map(([file]) => download(file)));
}
