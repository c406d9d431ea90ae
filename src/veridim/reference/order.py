"""Which of several row orders an embedding is in, where its ids leave that open."""

import numpy as np

from veridim.arrays import Floats
from veridim.io.checks import incomplete_rows
from veridim.io.table import Table
from veridim.reference import patches
from veridim.reference.sample import compact, random_rows
from veridim.thresholds import ROW_ORDER_TIMES_BETTER, ROW_ORDER_Z_SCORE

ROWS_LOOKED_AT = 600


def clearly_best_order(data: Table, orders: list[Floats], metric: str) -> int | None:
    """The place of the one arrangement of a picture's rows that fits the data, if there is one."""
    usable = np.flatnonzero(~np.any([incomplete_rows(values) for values in [data.values, *orders]], axis=0))
    if len(usable) < 8:
        return None
    rows = usable[random_rows(len(usable), ROWS_LOOKED_AT)]
    if metric == "precomputed":
        forms = [patches.untied(patches.near_one(data.values[rows][None, :, rows]))]
    else:  # Any likely reference tells a right order from a wrong one.
        values = patches.near_one(compact(data.values[rows])[0][None])
        spreads = values.std(axis=1)
        forms = [patches.distances(each) for each in (values, values / np.where(spreads, spreads, 1))]
    fits = []
    for points in orders:
        shown = patches.nearest(points[None, rows])
        fits.append(max((patches.by_row(patches.links(form, shown)) for form in forms), key=np.sum))
    best = int(np.argmax(np.sum(fits, axis=1)))
    # Fits are net of chance, so the best must also beat a fit of 0.
    rivals = [ROW_ORDER_TIMES_BETTER * fit * (place != best) for place, fit in enumerate(fits)]
    return best if all(patches.z_score(fits[best] - fit) > ROW_ORDER_Z_SCORE for fit in rivals) else None
