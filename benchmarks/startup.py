"""Whole commands, from the shell's point of view, with warm caches; and then first runs on a machine.

python benchmarks/startup.py
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pandas as pd
from harness import clusters, print_table, projection, seconds

VERIDIM = Path(sys.executable).with_name("veridim")
EVALUATE = ["evaluate", "data.csv", "picture.csv"]
READ = """
import numpy as np
data, picture = (np.loadtxt(name, delimiter=",", skiprows=1) for name in ("data.csv", "picture.csv"))
"""
ZADU = f"""{READ}
from zadu.measures import trustworthiness_continuity
print(trustworthiness_continuity.measure(data, picture, k=20))
"""
CASES = [
    ("`veridim --help`", ["--help"], "`import numpy`", "import numpy", 7),
    ("`veridim evaluate`, 1,000 × 50", EVALUATE, "ZADU, one measure", ZADU, 3),
]
CALLS = [
    "veridim.evaluate(data, picture)",
    "veridim.clusters(data)",
    "veridim.explain(data, data[:, 0] > 0)",
    "veridim.compare(data, ['pca'])",
]


def write_inputs(folder, seed):
    points = clusters(1000, 50, seed=seed)
    for name, values in (("data.csv", points), ("picture.csv", projection(points))):
        pd.DataFrame(values).add_prefix("x").to_csv(Path(folder, name), index=False)


def run(command, folder, **settings):
    """Every side gets its bytecode cached, as after an ordinary installation."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode"))}
    return subprocess.run(command, cwd=folder, env=env | settings, check=True, capture_output=True, text=True)


def warm_rows(folder):
    write_inputs(folder, 0)
    for name, arguments, peer, script, repeats in CASES:
        ours = seconds(partial(run, [VERIDIM, *arguments], folder), repeats=repeats)
        theirs = seconds(partial(run, [sys.executable, "-c", script], folder), repeats=repeats)
        yield name, f"{ours:.2f} s", peer, f"{theirs:.2f} s", f"{ours / theirs:.2f}"


def cpu_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def first_and_second(command, folder, **settings):
    """A run with an empty cache, and then one on other data of the same kind."""
    run(command, folder)  # For the bytecode.
    cache = tempfile.mkdtemp(dir=folder)
    for seed in (0, 1):
        write_inputs(folder, seed)
        cpu, start = cpu_seconds(), time.perf_counter()
        said = run(command, folder, NUMBA_CACHE_DIR=cache, **settings).stderr
        yield f"{time.perf_counter() - start:.1f} s"
        yield f"{cpu_seconds() - cpu:.1f} s"
        yield "yes" if "compiling" in said else "no"


def first_rows(folder):
    yield "`veridim evaluate`", *first_and_second([VERIDIM, *EVALUATE], folder)
    yield "The same, on one core", *first_and_second([VERIDIM, *EVALUATE], folder, VERIDIM_THREADS="1")
    for call in CALLS:
        yield f"`{call}`", *first_and_second([sys.executable, "-c", f"{READ}import veridim\n{call}"], folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Command", "Time", "Beside", "Its time", "Time ratio"], warm_rows(folder))
        print()
        columns = ["First run", "Its CPU time", "Notice", "Second run", "Its CPU time", "Notice"]
        print_table(["1,000 × 50", *columns], first_rows(folder))
