"""Sets of rows against the other rows, in features, columns or words alike: each is a column of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Literal

import numpy as np

from veridim import thresholds
from veridim.arrays import Bools, Floats, Ints, Matrix
from veridim.explanation.ranks import rank_sums
from veridim.facts.explanation import Trait


@dataclass(frozen=True, eq=False)
class Variables:
    """Named columns of numbers. A word or a category is 1 in the rows that have it, and 0 elsewhere."""

    kind: Literal["feature", "column", "word"]
    names: Sequence[str]
    values: Matrix
    categories: Sequence[str] | None = None

    def of_rows(self, rows: Ints) -> "Variables":
        return replace(self, values=self.values[rows])


class Contrast:
    """Each of some sets against all the other rows. Arrays have a row per set, a column per variable."""

    def __init__(self, variables: Variables, weights: Floats, sets: Sequence[Ints]) -> None:
        self.variables = variables
        ranks, nonzero = rank_sums(variables.values, weights, [*sets, np.arange(len(weights))])
        total = float(weights.sum())
        own = np.array([weights[rows].sum() for rows in sets], ranks.dtype)[:, None]
        has_rest = np.array([len(rows) < len(weights) for rows in sets])[:, None]
        rest = np.where(has_rest, total - own, np.inf).astype(ranks.dtype)

        self.mean_ranks: Floats = ranks[:-1] / (own * total)
        """From that of zero, as a share of all rows."""
        rest_ranks = (ranks[-1] - ranks[:-1]) / (rest * total)
        self.effects: Floats = np.clip(2 * (self.mean_ranks - rest_ranks), -1, 1) * has_rest
        """Cliff's delta, which is 2 × AUC − 1."""
        self.inside: Floats = np.clip(nonzero[:-1] / own, 0, 1)
        """The share of the set's rows in which the variable is not 0. `outside` is that of the other rows."""
        self.outside: Floats = np.clip((nonzero[-1] - nonzero[:-1]) / rest, 0, 1)

        # Kish's effective sample size: unequal weights make a sample worth fewer rows than it has.
        squares = np.array([(weights[rows] ** 2).sum() for rows in sets])[:, None]
        self._own_rows = own**2 / squares
        self._rest_rows = np.where(has_rest, rest**2 / np.maximum((weights**2).sum() - squares, 1), 1e-9)

    def beyond_chance(self, columns: Ints) -> Bools:
        """Whether a random set would seldom differ so much in any variable. `columns` has a row per set.

        The rank test ignores ties, which is safe but blind to what is rare, such as a word in a third of a
        set and nowhere else. A G-test of the shares that are not 0 finds those.
        """
        effects, inside, outside = (
            np.take_along_axis(each, columns, 1).astype(float)
            for each in (self.effects, self.inside, self.outside)
        )
        own, rest = self._own_rows, self._rest_rows
        level = thresholds.TRAIT_CHANCE_LEVEL / (2 * max(len(self.variables.names), 1))
        squared_z = effects**2 * 3 * own * rest / (own + rest + 1)
        pooled = (own * inside + rest * outside) / (own + rest)
        g = 2 * (own * _divergence(inside, pooled) + rest * _divergence(outside, pooled))
        beyond: Bools = np.maximum(squared_z, g) > NormalDist().inv_cdf(level) ** 2
        return beyond & (abs(effects) >= thresholds.TRAIT_LEAST_EFFECT)

    def strongest(self, scores: Floats, most: int) -> list[list[Trait]]:
        """For each set, the traits with the highest `scores` above 0 that are beyond chance."""
        if not (most := min(most, scores.shape[1])):
            return [[] for _ in scores]
        columns = np.sort(np.argpartition(-scores, most - 1, axis=1)[:, :most])
        top = np.take_along_axis(scores, columns, 1)
        order = np.argsort(-top, axis=1, kind="stable")
        columns, top = np.take_along_axis(columns, order, 1), np.take_along_axis(top, order, 1)
        kept = self.beyond_chance(columns) & (top > 0)
        return [[self.trait(own, column) for column in row[kept[own]]] for own, row in enumerate(columns)]

    def trait(self, own: int, column: int) -> Trait:
        variables = self.variables
        effect, inside, outside = (
            round(each.item(own, column), 4) for each in (self.effects, self.inside, self.outside)
        )
        value = None if variables.categories is None else variables.categories[column]
        return Trait(variables.kind, variables.names[column], effect, value, inside, outside)

    def distinctiveness(self) -> Floats:
        """For words: common in the set and rare outside it. "library", in half of all texts, scores low."""
        scores: Floats = self.inside * np.log((self.inside + 0.01) / (self.outside + 0.01))
        return scores


def _divergence(shares: Floats, expected: Floats) -> Floats:
    """The Kullback-Leibler divergence of two Bernoulli distributions."""
    shares, expected = (np.clip(each, 1e-12, 1 - 1e-12) for each in (shares, expected))
    divergence: Floats = shares * np.log(shares / expected)
    return divergence + (1 - shares) * np.log((1 - shares) / (1 - expected))
