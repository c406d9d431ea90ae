"""Reading tables of about 100 MB, beside the faster engine of `pandas.read_csv`.

python benchmarks/reading.py [MEGABYTES]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from harness import clusters, print_table, seconds

import veridim

SIZE = float(sys.argv[1]) * 1e6 if len(sys.argv) > 1 else 100e6


def cases():
    """Each table, its options for writing and for pandas, and those for veridim."""
    numbers = pd.DataFrame(clusters(2000, 50)).add_prefix("x")
    kinds = np.random.default_rng(0).choice(["setosa", "virginica", "versicolor"], 2000)
    yield "50 columns, full precision", numbers, {}, {}
    yield "50 columns, 4 decimals, labels", numbers.round(4).assign(kind=kinds), {}, {}
    yield "784 columns of small integers", pd.DataFrame(abs(clusters(500, 784) * 200).astype(int)), {}, {}
    yield "10,000 columns", pd.DataFrame(clusters(20, 10_000).round(4)).add_prefix("g"), {}, {}
    yield "semicolons and decimal commas", numbers.round(4), {"sep": ";", "decimal": ","}, {}
    yield "missing values", numbers.round(4).mask(numbers.abs() < 1e-3), {}, {"drop_missing": True}


def rows(folder):
    path = Path(folder, "table.csv")
    for name, frame, dialect, options in cases():
        header, body = frame.to_csv(index=False, **dialect).split("\n", 1)
        path.write_text(f"{header}\n{body * round(SIZE / len(body))}")
        theirs = min(
            seconds(partial(pd.read_csv, path, engine=engine, **dialect), repeats=2, warm=False)
            for engine in ("c", "pyarrow")
        )
        ours = seconds(partial(veridim.read, path, **options), repeats=2, warm=False)
        yield name, f"{theirs:.2f} s", f"{ours:.2f} s", f"{ours / theirs:.2f}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table([f"{SIZE / 1e6:.0f} MB of CSV", "pandas", "veridim", "Time ratio"], rows(folder))
