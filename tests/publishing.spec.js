import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { expect, test } from "./support/app.js";

const NAME = `towerwright-${readFileSync("Cargo.toml", "utf8").match(/^version = "(.+)"/m)[1]}`;
const FOLDER = "my games/tôwer (v2)+100%/a.b";

/** All that a browser insists on. Wasm goes as plain bytes. */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/**
 * @param {string} root
 * @returns {Promise<import("node:http").Server>}
 */
function serveDumbly(root) {
  const server = createServer(async ({ url }, response) => {
    const path = decodeURIComponent(new URL(url, "http://host").pathname);
    const file = join(root, path.replace(/\/$/, "/index.html"));
    const body = await readFile(file).catch(() => undefined);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}

/** @param {string} folder */
const namesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

const unpacked = test.extend({
  withServiceWorker: true,
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "towerwright-"));
    const folder = join(root, FOLDER);
    mkdirSync(folder, { recursive: true });
    execFileSync("unzip", ["-q", `${NAME}.zip`, "-d", folder]);
    const server = await serveDumbly(root);
    const stop = () => server.close().closeAllConnections();
    const url = encodeURI(`http://127.0.0.1:${server.address().port}/${FOLDER}/${NAME}/`);
    await use({ folder, url, stop });
    stop();
    rmSync(root, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});

unpacked(
  "the archive runs Today and a solver from any folder of a dumb server, and then without it",
  { tag: "@release" },
  async ({ app, page, host }) => {
    expect(readdirSync(host.folder)).toEqual([NAME]);
    expect(namesIn(join(host.folder, NAME))).toEqual([...namesIn("dist"), "LICENSE"].sort());
    for (const name of namesIn(join(host.folder, NAME))) {
      const stat = statSync(join(host.folder, NAME, name));
      if (stat.isFile()) expect(stat.mtime.getFullYear(), "no trace of the clock").toBe(1980);
    }
    const answer = { "missing-copies": 8, "forecast-accounts": 10000 };
    await app.open("tower/planner?goal=astral-deliverance:ancestral&gems-a-day=450");
    await app.expectFigures(answer);
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    host.stop();
    await page.reload();
    await app.expectFigures(answer);
    await app.open("tower/today");
    await app.button("Discard").click();
    await app.button("Try a sample account").click();
    await expect(page.locator(".step-card").first()).toBeVisible();
    await app.open("tpt2/lab/universal?tiles=2021&steps=10");
    await app.button("Solve").click();
    await app.expectFigures({ "best-orb-hits": 9 });
  },
);

test("a crawler finds a preview of all three games, which no player downloads", async ({
  request,
}) => {
  const html = await (await request.get("./")).text();
  /** @param {string} name */
  const tag = (name) => html.match(new RegExp(`="${name}"\\s+content="(.*?)"`))?.[1];
  expect(tag("og:title")).toContain("Towerwright");
  expect(tag("og:description")).toMatch(/The Tower.*Perfect Tower II.*Universal Tower Defense/);
  expect(tag("description")).toBe(tag("og:description"));
  expect(tag("og:image")).toMatch(/^(https?:.*\/)?preview\.png$/);
  expect(tag("twitter:image")).toBe(tag("og:image"));
  const png = await (await request.get("preview.png")).body();
  expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(
    `${tag("og:image:width")}x${tag("og:image:height")}`,
  );
  expect(await (await request.get("sw.js")).text()).not.toContain("preview.png");
});
