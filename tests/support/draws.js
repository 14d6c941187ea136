// The live game's epics and the draws that they take, so that no test changes with a new epic.
import { readFileSync } from "node:fs";

/** Their names, in the order of the game's ids. */
export const EPICS = readFileSync("crates/engine/data/tower/modules.csv", "utf8")
  .split("\n")
  .map((row) => row.split(","))
  .filter((row) => row[3] === "epic")
  .sort((one, other) => Number(one[0]) - Number(other[0]))
  .map((row) => row[1]);

const CHANCE = 0.025;
const PITY = 150;

/** The mean draws to the next epic. */
export const drawsToEpic = (pity = 0) => (1 - (1 - CHANCE) ** (PITY - pity)) / CHANCE;

/**
 * The draws for copies of an epic that is one in `pool`, by a walk over every count and pity.
 * @param {{ copies: number, pity?: number, pool?: number }} question
 */
export function drawsFor({ copies, pity = 0, pool = EPICS.length }) {
  let states = new Float64Array((copies + 1) * PITY);
  states[pity] = 1;
  const levels = [0.5, 0.9, 0.99];
  const percentiles = [];
  for (let draws = 1, done = 0; percentiles.length < levels.length; draws++) {
    const next = new Float64Array(states.length);
    for (let state = 0; state < copies * PITY; state++) {
      const failures = state % PITY;
      const epic = states[state] * (failures === PITY - 1 ? 1 : CHANCE);
      next[state + 1] += states[state] - epic;
      next[state - failures] += epic * (1 - 1 / pool);
      next[state - failures + PITY] += epic / pool;
    }
    states = next;
    done += states[copies * PITY];
    while (done >= levels[percentiles.length]) percentiles.push(draws);
  }
  const [p50, p90, p99] = percentiles;
  return { mean: drawsToEpic(pity) + (copies * pool - 1) * drawsToEpic(), p50, p90, p99 };
}
