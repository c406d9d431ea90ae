"""One selection of rows against another, in full: every feature, and all rows unless they are very many."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Ints
from veridim.explanation.centers import Centers
from veridim.explanation.contrast import Contrast
from veridim.explanation.material import Material
from veridim.explanation.sample import draw
from veridim.explanation.traits import strongest_traits
from veridim.facts.explanation import Portrait
from veridim.io.checks import is_sparse

MOST_ROWS = 100_000  # Of each side. An AUC is then right to 0.002.
ROWS_FOR_EXAMPLES = 2_000
MOST_WORDS = 20


@dataclass(frozen=True, eq=False)
class Contrasted:
    portrait: Portrait
    features: pd.DataFrame
    columns: pd.DataFrame


def contrasted(material: Material, own: Ints, others: Ints) -> Contrasted:
    sample = draw(material.rows, [own, others], MOST_ROWS)
    places, weights = sample.of(own), sample.weights
    features, *columns = (
        Contrast(each, weights, [places])
        for each in (material.features(sample.rows), *material.columns(sample.rows))
    )
    texts = material.words(sample.rows)
    words = [Contrast(texts, weights, [places])] if texts else []
    [portrait] = strongest_traits([features, *columns, *words], in_full=True)
    for each in words:  # More of them than an island gets.
        scores = each.distinctiveness() * each.beyond_chance()
        portrait = replace(portrait, words=tuple(each.strongest(scores, MOST_WORDS)[0]))

    few = draw(material.rows, [own], ROWS_FOR_EXAMPLES)
    centers = Centers(material.inputs, few, [few.of(own)])
    portrait = replace(
        portrait, size=len(own), examples=centers.examples(0), distinct=centers.distinct(0, own)
    )

    sides = np.zeros((2, len(weights)))
    sides[0, places] = weights[places]
    sides[1] = weights - sides[0]
    by_feature = _table(features, sides)
    by_column = _strongest_first([_table(each, sides) for each in columns] or [by_feature[:0]])
    goes_with = by_column["stands_out"] & (by_column["value"].isna() | (by_column["effect"] > 0))
    return Contrasted(
        portrait,
        _strongest_first([by_feature]).drop(columns="value").rename(columns={"name": "feature"}),
        by_column[goes_with]
        .drop(columns=["stands_out", "nonzero_inside", "nonzero_outside"])
        .rename(columns={"name": "column"})
        .reset_index(drop=True),
    )


def _strongest_first(tables: list[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables).sort_values("effect", key=abs, ascending=False, kind="stable", ignore_index=True)


def _table(contrast: Contrast, sides: Floats) -> pd.DataFrame:
    """`sides` holds the weights of the selection's rows, and of the others."""
    variables, effects = contrast.variables, contrast.effects[0].astype(float)
    values = variables.values
    if is_sparse(values):
        means = (values.T @ sides.T).T / sides.sum(axis=1, keepdims=True)
    else:
        means = np.array([_known_means(values[side > 0]) for side in sides])
    return pd.DataFrame(
        {
            "name": pd.Series(variables.names, dtype=object),
            "value": pd.Series(variables.categories, range(len(effects)), dtype=object),
            "effect": effects,
            "auc": (effects + 1) / 2,
            "direction": np.where(effects >= 0, "higher", "lower"),
            "inside": means[0],
            "outside": means[1],
            "nonzero_inside": contrast.inside[0].astype(float),
            "nonzero_outside": contrast.outside[0].astype(float),
            "stands_out": contrast.beyond_chance()[0],
        }
    )


def _known_means(values: Floats) -> Floats:
    known = ~np.isnan(values)
    counts = known.sum(axis=0)
    means: Floats = values.sum(axis=0, dtype=float, where=known) / np.where(counts, counts, np.nan)
    return means
