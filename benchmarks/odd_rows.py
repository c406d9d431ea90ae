"""How often a first or last row is refused, and how often a far row is named, rightly and wrongly.

    python benchmarks/odd_rows.py [FOLDER] [--tuning]

FOLDER holds real tables as PACKAGE/NAME.csv, as the Rdatasets collection does. The thresholds were set on the
packages and the seed that --tuning selects. The others were held back.
"""

import argparse
import zlib
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from veridim import InputError
from veridim.io.rows.ends import refuse_odd_ends
from veridim.io.table import Table
from veridim.pipeline.far_rows import isolated_rows

MOST_ROWS = 600


def is_refused(values):
    try:
        refuse_odd_ends(Table(values, list(map(str, range(values.shape[1])))), {})
    except InputError:
        return True
    return False


def has_far_row(values):
    radii = np.sort(cdist(values, values), axis=1)[:, min(15, len(values) // 2)]
    return len(isolated_rows(radii)[0]) > 0


def real_tables(folder, tuning):
    for path in sorted(folder.glob("*/*.csv")):
        if (zlib.crc32(path.parent.name.encode()) % 2 == 0) == tuning:
            table = pd.read_csv(path, nrows=MOST_ROWS).drop(columns="rownames", errors="ignore")
            values = table.select_dtypes("number").dropna().to_numpy(float)
            if (
                len(values) >= 7
                and np.isfinite(values).all()
                and (varying := np.ptp(values, axis=0) > 0).sum() > 1
            ):
                yield values[:, varying]


def real_trials(values):
    by_size = values[np.argsort(-(values / abs(values).mean(axis=0)).sum(axis=1))]
    wavenumbers = 1e7 / np.linspace(700, 990, values.shape[1])
    yield "refused, but should pass: real, as it is", is_refused(values)
    yield "refused, but should pass: real, largest first", is_refused(by_size)
    yield "refused: real, with an unnamed total", is_refused(np.vstack([values, values.sum(axis=0)]))
    yield "refused: real, with a total 20% out", is_refused(np.vstack([values, 1.2 * values.sum(axis=0)]))
    yield "refused: real, below a row of wavenumbers", is_refused(np.vstack([wavenumbers, values]))
    if len(values) >= 30 and values.shape[1] > 2:
        standard = (values - values.mean(axis=0)) / values.std(axis=0)
        yield "far row named: real, as it is", has_far_row(values)
        yield "far row named: real, standardised", has_far_row(standard)
        standard[len(values) // 2] += 100
        yield "far row named: real, one row moved by 100 deviations", has_far_row(standard)


def generated_trials(rng):
    for rows in (10, 50, 200):
        for tail, sizes in {
            "Pareto": rng.pareto(1, rows) + 1,
            "lognormal": rng.lognormal(0, 2, rows),
        }.items():
            values = np.sort(sizes)[::-1, None] * rng.lognormal(0, 0.3, (rows, 5))
            yield f"refused, but should pass: {tail}, {rows} rows, largest first", is_refused(values)
    steps, factor, noise = rng.integers(6, 25), rng.choice([2, 3, 4, 5, 10]), rng.choice([0, 0.01, 0.1])
    series = np.outer(1 / float(factor) ** np.arange(steps), rng.lognormal(5, 1, rng.integers(2, 30)))
    series = series * rng.normal(1, noise, series.shape) + rng.choice([0, 0.05]) * rng.normal(
        1, 0.1, series.shape
    )
    yield "refused, but should pass: a dilution series", is_refused(series)
    spectra = abs(rng.normal(size=(60, 30)).cumsum(axis=1)) * 10.0 ** rng.integers(-2, 5)
    yield "refused: spectra below their axis", is_refused(np.vstack([np.linspace(400, 700, 30), spectra]))
    yield "far row named: lognormal columns", has_far_row(rng.lognormal(0, 1, (300, 5)))
    yield "far row named: Student's t, 3 degrees", has_far_row(rng.standard_t(3, (300, 5)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--tuning", action="store_true")
    arguments = parser.parse_args()
    rng = np.random.default_rng(0 if arguments.tuning else 1)
    tables = real_tables(arguments.folder, arguments.tuning) if arguments.folder else []
    outcomes = defaultdict(list)
    for trials in [*map(real_trials, tables), *(generated_trials(rng) for _ in range(300))]:
        for name, outcome in trials:
            outcomes[name].append(outcome)
    for name, each in sorted(outcomes.items()):
        print(f"{name:68}{sum(each):5} of {len(each):5}{np.mean(each):8.1%}")


if __name__ == "__main__":
    main()
