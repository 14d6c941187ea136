// Times a first visit at 10 Mbit/s, with the processor slowed four times, from a host that compresses.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { filesIn } from "../scripts/site.js";
import { launchOptions } from "../tests/support/site.js";
import { median } from "./median.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const LINE = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };

const browser = await chromium.launch(launchOptions);

/**
 * @param {string} url
 * @returns {Promise<number[]>} milliseconds to the first paint, and to the first answer
 */
async function visit(url) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const chrome = await page.context().newCDPSession(page);
  await chrome.send("Network.enable");
  await chrome.send("Network.emulateNetworkConditions", LINE);
  await chrome.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url, { waitUntil: "commit" });
  const answered = await page.waitForFunction(
    () => document.querySelector("main .answer") && performance.now(),
  );
  const painted = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  const times = [painted, Number(await answered.jsonValue())];
  await page.close();
  return times;
}

for (const [encoding, compress] of Object.entries({ gzip: gzipSync, br: brotliCompressSync })) {
  const names = filesIn("dist").filter((name) => !name.includes("solver"));
  const files = new Map(names.map((name) => [`/${name}`, compress(readFileSync(`dist/${name}`))]));
  const server = createServer(({ url = "" }, response) => {
    const headers = { "content-encoding": encoding, "content-type": TYPES[extname(url)] ?? "" };
    response.writeHead(files.has(url) ? 200 : 404, headers).end(files.get(url));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {number[][]} */
  const runs = [];
  for (let run = 0; run < 5; run++)
    runs.push(await visit(`http://127.0.0.1:${port}/index.html#/tower/today`));
  const [painted, answered] = [0, 1].map((at) => median(runs.map((run) => run[at])));
  const wasm = [...files].find(([name]) => name.endsWith(".wasm"))?.[1].length ?? 0;
  console.log(
    `First visit with ${encoding}, ${(wasm / 1000).toFixed(0)} KB of wasm: painted in ${painted} ms, answered in ${answered} (target 2,500)`,
  );
  server.close();
}
await browser.close();
