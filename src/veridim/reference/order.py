"""Which of several row orders an embedding is in, where its ids leave that open."""

import numpy as np

from veridim.arrays import Floats
from veridim.io.checks import incomplete_rows, is_sparse
from veridim.io.table import Table
from veridim.reference.fit import Sample, as_points
from veridim.reference.scaling import scaled

FAR_BETTER = 2  # A wrong order is no better than chance, unless the rows are sorted by something.


def clearly_best_order(data: Table, orders: list[Floats], metric: str) -> int | None:
    """The place of the one arrangement of a picture's rows that fits the data, if there is one."""
    usable = ~np.any([incomplete_rows(values) for values in [data.values, *orders]], axis=0)
    if usable.sum() < 8:
        return None
    sample = Sample.of(np.flatnonzero(usable), columns=2 * len(data.columns), spaces=2 + len(orders))
    values = data.values[sample.rows]
    if metric == "precomputed":
        references = [sample.neighbors(values[:, sample.rows], metric)]
    else:  # Any likely reference tells a right order from a wrong one.
        forms = [values] if is_sparse(values) else [values, scaled(values, "standard", "euclidean")]
        references = [sample.neighbors(as_points(form)) for form in forms]
    shown = [sample.neighbors(as_points(points[sample.rows])) for points in orders]
    fits = [
        max((sample.fit(each, known) for known in references), key=lambda fit: fit.gain) for each in shown
    ]
    best = max(fits, key=lambda fit: fit.gain)
    return fits.index(best) if all(fit is best or best.beats(fit, FAR_BETTER) for fit in fits) else None
