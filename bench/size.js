// Prints what the built site weighs.
import { weights } from "../tests/support/weights.js";

const { firstDownload, worker, wholeSite } = weights();
console.log(`First download: ${firstDownload.toFixed(0)} KB gzipped`);
console.log(`The worker, on demand: ${worker.toFixed(0)} KB`);
console.log(`The whole site: ${wholeSite.toFixed(0)} KB`);
