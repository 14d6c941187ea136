// Trunk's post_build hook. It names the build, and fills in what Trunk cannot know.
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { buildId, filesIn, publicUrl, sha256 } from "./site.js";

process.chdir(process.env.TRUNK_STAGING_DIR ?? "");

/**
 * @param {string} file
 * @param {Record<string, string>} values by the mark that each replaces
 */
function fill(file, values) {
  let text = readFileSync(file, "utf8");
  for (const [mark, value] of Object.entries(values)) text = text.replaceAll(mark, () => value);
  writeFileSync(file, text);
}

// Only crawlers need the preview, so it is neither kept offline nor part of the id.
const appFiles = () => filesIn(".").filter((file) => file !== "preview.png");

const id = buildId(appFiles().map((file) => [file, readFileSync(file)]));
renameSync("code", id);
fill("index.html", {
  "{{build}}": id,
  "{{url}}": publicUrl(process.env.TOWERWRIGHT_URL),
  // A host that compresses it gives only the compressed length.
  "{{wasm-bytes}}": String(statSync(`${id}/app_bg.wasm`).size),
});

/** @param {string} file The index is hashed without the build's id, which the worker checks apart. */
const content = (file) =>
  file === "index.html" ? readFileSync(file, "utf8").replaceAll(id, "") : readFileSync(file);
const cached = appFiles().filter((file) => file !== "sw.js");
const hashes = Object.fromEntries(cached.map((file) => [file, sha256(content(file))]));
fill("sw.js", { "{{build}}": id, '{"{{files}}":""}': JSON.stringify(hashes) });

// Under `trunk serve`, a service worker would hold each edit back as an update. Without a manifest the
// page registers none.
const isServed = readFileSync("index.html", "utf8").includes(".well-known/trunk/ws");
if (isServed) fill("index.html", { 'rel="manifest"': "" });
