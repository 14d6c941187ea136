// What the built site weighs.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { filesIn } from "../../scripts/site.js";

/** In KB, gzipped. The first download is all that the page needs to start. */
export function weights() {
  const sizes = filesIn("dist").map((file) => ({
    file,
    kb: gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 1000,
  }));
  /** @param {RegExp} names */
  const weigh = (names) =>
    sizes.filter(({ file }) => names.test(file)).reduce((sum, { kb }) => sum + kb, 0);
  return {
    firstDownload: weigh(/^index|^icon.svg|\/(?!solver)/),
    worker: weigh(/\/solver/),
    wholeSite: weigh(/./),
  };
}
