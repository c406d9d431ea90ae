"""Rows so far from all others that they decide a score, as a typing error or a stray total can."""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.dataset import Inputs
from veridim.facts.far_rows import FarRows
from veridim.pairs.space import Space
from veridim.pipeline.scoring import MeasuredRuns
from veridim.structure.graph import link_count
from veridim.thresholds import FAR_ROW_RATIO, FAR_ROW_SHARE

# At most 5 rows are called far, and at most 1 in 50. More than that are a group, which shows as an island.
MOST_ROWS, ROWS_FOR_EACH = 5, 50
PAIRS = 10_000
# The measures that add up squared distances over all pairs, which one far row can dominate. Measures of ranks
# are immune.
OVER_ALL_PAIRS = ("stress", "scale_normalized_stress", "non_metric_stress", "pearson_r")


def isolated_rows(radii: Floats) -> tuple[Ints, float]:
    """The few rows whose neighbours are many times as far away as any other row's; and that ratio.

    A heavy tail thins out step by step, so it has no such jump.
    """
    most = min(max(1, len(radii) // ROWS_FOR_EACH), MOST_ROWS)
    top = np.argpartition(-radii, range(most + 1))[: most + 1]
    for count in range(most, 0, -1):
        nearest, next_one = radii[top[count - 1]], radii[top[count]]
        if nearest >= FAR_ROW_RATIO * next_one > 0:
            others = np.delete(radii, top[:count])
            own = (nearest - others.mean()) ** 2
            if own >= FAR_ROW_SHARE * (own + len(others) * others.var()):
                return top[:count], float(nearest / next_one)
    return top[:0], 1.0


def _outweigh_all_pairs(data: Space, rows: Ints) -> bool:
    """Whether these rows have more of the squared distances than all pairs of other rows together."""
    others = np.delete(np.arange(data.n), rows)
    first, second = np.random.default_rng(0).choice(others, (2, PAIRS))
    among_others = np.square(data.between(first, second), dtype=float).mean() * len(others) ** 2 / 2
    return bool(np.square(data.distances(rows), dtype=float).sum() > among_others)


def far_rows(inputs: Inputs, measured: MeasuredRuns) -> list[FarRows]:
    """One finding or none. `persistence` standardises the density, so any such row decides it."""
    data, ids = measured.scene.original, inputs.dataset.ids
    names = dict.fromkeys(measure.info.name for measure in measured.measures.values())
    if not measured.runs or not (
        sensitive := [name for name in names if name in (*OVER_ALL_PAIRS, "persistence")]
    ):
        return []
    radii = data.neighbors(min(link_count(data.n), data.n // 2)).distances[:, -1]
    rows, ratio = isolated_rows(radii.astype(float))
    if not len(rows):
        return []
    if not _outweigh_all_pairs(data, rows):
        sensitive = [name for name in sensitive if name not in OVER_ALL_PAIRS]
    named = tuple(row if ids is None else str(ids[row]) for row in rows.tolist())
    return [FarRows(named, ratio, tuple(sensitive))] if sensitive else []
