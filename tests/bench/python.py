"""Times the Python package, with maze-dataset as the peer. It exits with 1 if a target is missed.

pip install . maze-dataset==1.4.2 'muutils<0.9' 'zanj<0.6'
python tests/bench/python.py
"""

import importlib
import statistics
import sys
import time
from collections.abc import Callable

import mazekit

ROUNDS = 5
SIDE = 10
MAZES, PEER_MAZES, SINGLES = 100_000, 300, 10_000
MOST_SECONDS, LEAST_RATIO, MOST_MICROSECONDS = 1, 300, 50


def seconds(work: Callable[[], object]) -> float:
    """Time one run."""
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def one_at_a_time() -> None:
    """Generate and solve mazes one by one, and fetch each path."""
    for seed in range(SINGLES):
        assert mazekit.solve(mazekit.generate(size=SIDE, seed=seed), algorithm="bfs").path


def peer() -> Callable[[], object]:
    """Make maze-dataset generate and solve mazes by the same algorithm, in one process and with no cache."""
    module = importlib.import_module("maze_dataset")
    config = module.MazeDatasetConfig(
        name="benchmark", grid_n=SIDE, n_mazes=PEER_MAZES, maze_ctor=module.LatticeMazeGenerators.gen_dfs
    )
    return lambda: module.MazeDataset.generate(config)


def main() -> int:
    """Print a table of the medians."""
    theirs = peer()
    pairs = [(seconds(lambda: mazekit.dataset(MAZES, size=SIDE)), seconds(theirs)) for _ in range(ROUNDS)]
    own, other = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = statistics.median((MAZES / ours) / (PEER_MAZES / peers) for ours, peers in pairs)
    single = statistics.median(seconds(one_at_a_time) for _ in range(ROUNDS)) / SINGLES * 1e6
    print("| Work | Measured | Wanted |\n|---|---|---|")
    print(f"| `dataset({MAZES:_}, size={SIDE})` | {own:.2f} s | under {MOST_SECONDS} s |")
    rates = f"{MAZES / own:,.0f} and {PEER_MAZES / other:,.0f} mazes a second"
    print(f"| its rate against maze-dataset's | {ratio:.0f} times: {rates} | {LEAST_RATIO} times |")
    print(f"| `generate`, `solve` and `path` of one maze | {single:.1f} µs | under {MOST_MICROSECONDS} µs |")
    return 0 if own < MOST_SECONDS and ratio >= LEAST_RATIO and single < MOST_MICROSECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
