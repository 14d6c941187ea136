import { readFileSync } from "node:fs";

/** The newest frozen save, grown to 3,500 modules and 50,000 draws in dated ten-pulls. */
export function largeSave() {
  const save = JSON.parse(readFileSync("tests/fixtures/saves/tower-v3.json", "utf8"));
  const { modules, draw_log: log } = save.data;
  const plain = modules.filter((/** @type {{ equipped: unknown }} */ held) => !held.equipped);
  for (let id = 100; modules.length < 3500; id++)
    modules.push({ ...plain[id % plain.length], id, presets: [] });
  log.entries = Array.from({ length: 5000 }, (_, at) =>
    at % 4 ? [20261002, 10, 3, 0, []] : [20261002, 10, 2, 1, ["om-chip"]],
  );
  return JSON.stringify(save);
}
