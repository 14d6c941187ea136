// Prints the size of each file in dist/, and of the first download.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET_KB = 600;

/** @param {number} bytes */
const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(11);

let first = 0;
console.log(`${"".padEnd(44)}${"raw".padStart(11)}${"gzipped".padStart(11)}`);
for (const name of readdirSync("dist").sort()) {
  const bytes = readFileSync(`dist/${name}`);
  const gzipped = gzipSync(bytes, { level: 9 }).length;
  const onDemand = name.startsWith("solver");
  if (!onDemand) first += gzipped;
  console.log(
    `${name.padEnd(44)}${kb(bytes.length)}${kb(gzipped)}${onDemand ? "  on demand" : ""}`,
  );
}
console.log(`${"First download".padEnd(55)}${kb(first)}  of a budget of ${BUDGET_KB} KB`);
