"""Times the whole distribution of draws for 18 copies of an epic, in GGanalysis and in the engine."""

import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import GGanalysis as gg

RUNS = 9
EPICS = Path("crates/engine/data/tower/modules.csv").read_text().count(",epic,")


def theirs() -> tuple[float, list[int]]:
    pity = [0.0] + [0.025] * 149 + [1.0]
    draws = gg.PityBernoulliModel(pity, 1 / EPICS)(item_num=18)
    return float(draws.exp), [int(draws.quantile_point(level)) for level in (0.5, 0.9, 0.99)]


def their_milliseconds() -> float:
    start = time.perf_counter()
    theirs()
    return (time.perf_counter() - start) * 1e3


def ours() -> tuple[float, float, list[int]]:
    command = (
        "cargo bench --profile solver -q -p towerwright-bench --bench engine"
        " -- --exact draws-18-copies --output-format bencher"
    )
    output = subprocess.run(command.split(), check=True, capture_output=True, text=True).stdout
    found = re.search(r"([\d,]+) ns/iter.*?mean ([\d.]+) p50 (\d+) p90 (\d+) p99 (\d+)", output, re.S)
    if not found:
        sys.exit(f"Unexpected output from the engine's benchmark: {output}")
    nanoseconds, mean, *percentiles = found.groups()
    return int(nanoseconds.replace(",", "")) / 1e6, float(mean), list(map(int, percentiles))


def main() -> None:
    their_mean, their_percentiles = theirs()
    their_time = statistics.median(their_milliseconds() for _ in range(RUNS))
    our_time, our_mean, our_percentiles = ours()
    print(f"GGanalysis  {their_time:9.3f} ms   mean {their_mean:.6f} {their_percentiles}")
    print(f"Towerwright {our_time:9.3f} ms   mean {our_mean:.6f} {our_percentiles}")
    if abs(our_mean - their_mean) > 1e-4 or our_percentiles != their_percentiles:
        sys.exit("The answers differ, so the times cannot be compared.")
    print(f"{their_time / our_time:.0f} times faster; the target is 20")


if __name__ == "__main__":
    main()
