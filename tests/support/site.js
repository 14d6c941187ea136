// Serves the release build from a sub-folder, as a project page on a static host would.
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/some/folder";
const PORT = Number(process.env.TOWERWRIGHT_TEST_PORT ?? 4183);

export const SITE = `http://127.0.0.1:${PORT}${FOLDER}/`;

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

/** Their addresses. A file like `gems_solved.csv` is a further table of an experiment. */
export const experiments = () =>
  readdirSync("crates/engine/data/tpt2/lab")
    .filter((file) => !file.includes("_"))
    .map((file) => `tpt2/lab/${file.split(".")[0]}`);

/**
 * Every page's address, without its `#/`. The home page has a card for all but the experiments.
 * @param {import("@playwright/test").Page} page the home page
 * @returns {Promise<string[]>}
 */
export async function addressesOn(page) {
  const cards = page.locator("a.card");
  await cards.first().waitFor({ state: "attached" });
  const hashes = await cards.evaluateAll((all) => all.map((card) => card.getAttribute("href")));
  return ["", ...hashes.map((hash) => hash?.slice(2) ?? ""), ...experiments()];
}

/**
 * @param {number} port 0 for any that is free
 * @param {() => string} root the folder to serve, which may change as it does with a new release
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port = PORT, root = () => "dist") {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    sirv(root(), { dev: true })(request, response);
  });
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}
