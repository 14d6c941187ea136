// Serves the release build from a sub-folder, as a project page on a static host would.
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/some/folder";
const PORT = Number(process.env.TOWERWRIGHT_TEST_PORT ?? 4183);

export const SITE = `http://127.0.0.1:${PORT}${FOLDER}/`;

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

/** @returns {Promise<import("node:http").Server>} */
export function serve() {
  const files = sirv("dist", { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    files(request, response);
  });
  return new Promise((resolve) => server.listen(PORT, "127.0.0.1", () => resolve(server)));
}
