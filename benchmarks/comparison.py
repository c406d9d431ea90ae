"""The default `veridim compare`, as a whole command, beside that of another checkout.

python benchmarks/comparison.py OTHER_CHECKOUT [ROWS or FILE ...] [--fresh] [--no-bytecode]

With --fresh, each side starts with nothing compiled, as after an installation.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from harness import print_table

HERE = Path(__file__).resolve().parents[1]


def heavy_tailed_clusters(rows, columns=50, *, seed=0):
    """25 clusters in 12 latent dimensions, plus noise."""
    rng = np.random.default_rng(seed)
    latent = 4 * rng.normal(size=(25, 12))[rng.integers(25, size=rows)] + rng.standard_t(4, size=(rows, 12))
    points = latent @ rng.normal(size=(12, columns)) / 12**0.5 + 0.3 * rng.normal(size=(rows, columns))
    return points.astype(np.float32)


def run(checkout, data, env):
    """Wall seconds, CPU seconds, and each method's recall."""
    command = [sys.executable, "-m", "veridim", "compare", data, "--json"]
    env = os.environ | env | {"PYTHONPATH": str(checkout / "src")}
    cpu, wall = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    printed = subprocess.run(command, env=env, check=True, capture_output=True).stdout
    wall, cpu = time.perf_counter() - wall, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu
    return wall, cpu, {name: row["neighbor_recall"] for name, row in json.loads(printed)["scores"].items()}


def table_rows(arguments, folder):
    def timed(side, checkout, data):
        env = {"NUMBA_CACHE_DIR": tempfile.mkdtemp(dir=folder)} if arguments.fresh else {}
        if not arguments.no_bytecode:  # As after an installation by pip.
            env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        if side not in warmed:
            run(checkout, small, {key: value for key, value in env.items() if key != "NUMBA_CACHE_DIR"})
            warmed.add(side)
        return run(checkout, data, env)

    warmed, small = set(), folder / "small.npy"
    np.save(small, heavy_tailed_clusters(150))
    for case in arguments.cases:
        data = folder / "data.npy" if case.isdecimal() else Path(case)
        if case.isdecimal():
            np.save(data, heavy_tailed_clusters(int(case)))
        wall, cpu, recall = timed("this", HERE, data)
        other_wall, other_cpu, other_recall = timed("other", arguments.other.resolve(), data)
        changes = {name: recall[name] - other for name, other in other_recall.items()}
        worst = min(changes, key=changes.get)
        times = f"{wall:.1f} s ({cpu:.1f})", f"{other_wall:.1f} s ({other_cpu:.1f})"
        yield Path(case).name, *times, f"{other_wall / wall:.2f}×", f"{changes[worst]:+.3f} ({worst})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("cases", nargs="*", default=["150", "10000"])
    parser.add_argument("--fresh", action="store_true")
    parser.add_argument("--no-bytecode", action="store_true", help="leave Python's own settings as they are")
    with tempfile.TemporaryDirectory() as folder:
        header = ["Rows or file", "This (CPU s)", "The other (CPU s)", "Speed-up", "Worst change in recall"]
        print_table(header, table_rows(parser.parse_args(), Path(folder)))
