// Blueprint strings, made and read with Node's zlib and none of the app's code.
import { deflateRawSync, inflateRawSync } from "node:zlib";

export const compressed = (json) => deflateRawSync(JSON.stringify(json)).toString("base64");
export const current = (...blueprints) => compressed({ blueprints });
export const legacy = (line) => Buffer.from(line).toString("base64");
export const linesIn = (code) => JSON.parse(inflateRawSync(Buffer.from(code, "base64"))).blueprints;
