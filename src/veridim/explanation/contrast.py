"""Sets of rows against the other rows, in features, columns or words alike: each is a column of numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from veridim import thresholds
from veridim.arrays import Bools, Floats, Ints, Matrix
from veridim.explanation.ranks import rank_sums
from veridim.facts.explanation import Trait, TraitKind


@dataclass(frozen=True, eq=False)
class Variables:
    """Named columns of numbers. A word or a category is 1 in the rows that have it, and 0 elsewhere."""

    kind: TraitKind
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
        self._level = thresholds.TRAIT_CHANCE_LEVEL / (2 * max(len(variables.names), 1))
        sizes = np.hstack([self._own_rows, self._rest_rows]).tolist()
        self.chance_effects: Floats = np.array([[chance_effect(m, n, self._level)] for m, n in sizes])
        """For each set, the effect that a random one seldom passes in any variable. Infinite if too few."""

    def beyond_chance(self, columns: Ints | None = None) -> Bools:
        """Whether a random set would seldom differ so much in any variable. `columns` has a row per set.

        The rank test ignores ties, which is safe but blind to what is rare, such as a word in a third of a
        set and nowhere else. A G-test of the shares that are not 0 finds those.
        """
        effects, inside, outside = (
            (each if columns is None else np.take_along_axis(each, columns, 1)).astype(float)
            for each in (self.effects, self.inside, self.outside)
        )
        own, rest = self._own_rows, self._rest_rows
        pooled = (own * inside + rest * outside) / (own + rest)
        g = 2 * (own * _divergence(inside, pooled) + rest * _divergence(outside, pooled))
        beyond: Bools = (abs(effects) > self.chance_effects) | (g > NormalDist().inv_cdf(self._level) ** 2)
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


def chance_effect(own: float, rest: float, level: float) -> float:
    """An effect that `own` random rows pass against `rest` others with a chance of at most `level`.

    The normal approximation is safe, but its tail is far too heavy for a few rows: five could never pass it,
    even as the highest of a million. There the sets are counted instead. With U pairs out of order, the ranks
    of m rows add up to U + m(m + 1)/2, and at most (U + (m² + 1)/2)^m / m!² sets of ranks have so low a sum.
    """
    normal = -NormalDist().inv_cdf(level) * math.sqrt((own + rest + 1) / (3 * own * rest))
    few = min(own, rest)
    log_allowed = math.log(level) + math.lgamma(own + rest + 1) - math.lgamma(own + 1) - math.lgamma(rest + 1)
    if log_allowed < 0:  # Not even the one set of the highest rows is rare enough.
        return math.inf
    # Ties can double the number of sets. One tied pair counts as half, so under that none is out of order.
    pairs = math.exp((log_allowed - math.log(2) + 2 * math.lgamma(few + 1)) / few) - (few**2 + 1) / 2
    return min(normal, 1 - 2 * max(pairs, 0.25) / (own * rest))


def _divergence(shares: Floats, expected: Floats) -> Floats:
    """The Kullback-Leibler divergence of two Bernoulli distributions."""
    shares, expected = (np.clip(each, 1e-12, 1 - 1e-12) for each in (shares, expected))
    divergence: Floats = shares * np.log(shares / expected)
    return divergence + (1 - shares) * np.log((1 - shares) / (1 - expected))
