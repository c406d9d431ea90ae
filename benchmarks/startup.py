"""Whole commands, from the shell's point of view, with warm caches; and then the first run on a machine.

python benchmarks/startup.py
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
from harness import clusters, print_table, projection, seconds

VERIDIM = Path(sys.executable).with_name("veridim")
ZADU = """
import numpy as np
from zadu.measures import trustworthiness_continuity
data, picture = (np.loadtxt(name, delimiter=",", skiprows=1) for name in ("data.csv", "picture.csv"))
print(trustworthiness_continuity.measure(data, picture, k=20))
"""
CASES = [
    ("`veridim --help`", ["--help"], "`import numpy`", "import numpy", 7),
    ("`veridim evaluate`, 1,000 × 50", ["evaluate", "data.csv", "picture.csv"], "ZADU, one measure", ZADU, 3),
]


def rows(folder):
    points = clusters(1000, 50)
    for name, values in (("data.csv", points), ("picture.csv", projection(points))):
        pd.DataFrame(values).add_prefix("x").to_csv(Path(folder, name), index=False)
    # Both sides get their bytecode cached, as after an ordinary installation.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode"))}
    run = partial(subprocess.run, cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)
    for name, arguments, peer, script, repeats in CASES:
        ours = seconds(partial(run, [VERIDIM, *arguments]), repeats=repeats)
        theirs = seconds(partial(run, [sys.executable, "-c", script]), repeats=repeats)
        yield name, f"{ours:.2f} s", peer, f"{theirs:.2f} s", f"{ours / theirs:.2f}"

    def first_run(threads):
        fresh = env | {"NUMBA_CACHE_DIR": tempfile.mkdtemp(dir=folder), "VERIDIM_THREADS": threads}
        return seconds(partial(run, [VERIDIM, *CASES[1][1]], env=fresh), repeats=1, warm=False)

    ours, alone = first_run(""), first_run("1")
    yield (
        "The same, not yet compiled",
        f"{ours:.2f} s",
        "on one core",
        f"{alone:.2f} s",
        f"{ours / alone:.2f}",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Command", "Time", "Beside", "Its time", "Time ratio"], rows(folder))
