"""The measures of rank for new rows, or *queries*, whose neighbours are sought only among the other rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from veridim.arrays import Bools, Floats, Ints, sizes_of
from veridim.errors import InputError, NotApplicable
from veridim.measures.base import Measure, Score
from veridim.measures.engine import Measurements
from veridim.measures.neighborhood import (
    NeighborDistances,
    NeighborRanks,
    RescoredDistances,
    settled_distances,
)
from veridim.measures.pair import Pair, Scene, t_quantile
from veridim.pairs.among import nearest_among
from veridim.pairs.block import Neighbors
from veridim.pairs.ordering import NO_SUMS, inverted, places_of, sort_ranks, sort_rows
from veridim.pairs.scan import Totals, block_rows, split
from veridim.pairs.scratch import scratch
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.runtime.progress import progress
from veridim.text.wording import listed

OF_NEIGHBOR_RANKS = ("neighbor_recall", "trustworthiness", "continuity", "lcmc", "mrre_false", "mrre_missing")
NAMES = (*OF_NEIGHBOR_RANKS, "rank_correlation", "neighborhood_hit")
OF_LISTS = ("neighbor_recall", "neighborhood_hit")  # These need neighbours, and no ranks.


def default_measures(*, has_classes: bool) -> list[str]:
    return [*NAMES[:3], "rank_correlation", *(["neighborhood_hit"] if has_classes else [])]


def check_measures(measures: Mapping[str, Measure]) -> None:
    if others := [label for label, measure in measures.items() if measure.info.name not in NAMES]:
        raise InputError(f"New rows cannot be scored by {listed(others)}. Choose from: {listed(NAMES)}.")


def score_queries(
    scene: Scene, embeddings: Sequence[Space], measures: Mapping[str, Measure], is_query: Bools, *, k: int
) -> tuple[Scene, list[Measurements]]:
    """The spaces that come back have lists of at least `k` neighbours, among which there is no query.

    Every query gets its exact neighbours. Only those of `scene.sample`, if there is one, rank all other rows.
    """
    k = max(k, *(measure.neighbors() for measure in measures.values()))
    statistics = {statistic for measure in measures.values() for statistic in measure.statistics()}
    rescorings = [each for each in statistics if isinstance(each, RescoredDistances)]
    queries, others = np.flatnonzero(is_query), np.flatnonzero(~is_query)

    data = _without_queries(scene.original, is_query, nearest_among(scene.original, queries, others, k))
    scene = replace(scene, original=data)
    true = settled_distances(data, queries, data.neighbors(k).indices[queries])
    spaces, of_lists = [], []
    for space in embeddings:
        found = nearest_among(space, queries, others, max([k, *(each.candidates for each in rescorings)]))
        spaces.append(_without_queries(space, is_query, found.first(k)))
        fetched = settled_distances(data, queries, found.indices)
        totals: Totals = {each: each.best_of(fetched[:, : each.candidates]) for each in rescorings}
        totals[NeighborDistances()] = np.stack([true, fetched[:, :k]], 1)
        of_lists.append(_QueryPair(scene, spaces[-1], totals, queries, len(queries)))

    ranked = queries if scene.sample is None else scene.sample
    if all(measure.info.name in OF_LISTS for measure in measures.values()):
        return scene, [_measured(pair, None, measures) for pair in of_lists]
    ranks = _ranks(data, spaces, ranked, is_query, k)
    return scene, [_measured(pair, own, measures) for pair, own in zip(of_lists, ranks, strict=True)]


def _without_queries(space: Space, is_query: Bools, of_queries: Neighbors) -> Space:
    """The same points, in which no query is anyone's neighbour."""
    others = np.flatnonzero(~is_query).astype(np.int32)
    among, shape = space.subset(others).neighbors(of_queries.k), (space.n, of_queries.k)
    lists = Neighbors(np.empty(shape, np.int32), np.empty(shape), among.exact)
    lists.put(others, Neighbors(others[among.indices], among.distances))
    lists.put(np.flatnonzero(is_query), of_queries)
    return space.with_neighbors(lists)


class _Ranks(NamedTuple):
    """Some queries' rankings in the data and in one embedding, compared."""

    rows: Ints
    of_neighbors: Ints
    """As `NeighborRanks` has them."""
    correlations: Floats


def _ranks(data: Space, embeddings: Sequence[Space], queries: Ints, is_query: Bools, k: int) -> list[_Ranks]:
    others = np.flatnonzero(~is_query)
    count = len(others)
    # Each query is ranked as the last of count + 1 points. A sort skips that column, so any point fills it.
    columns, positions = np.append(others, 0), np.arange(1.0, count + 1)

    def distances(space: Space, rows: Ints) -> Floats:
        kept = scratch("to other rows", (len(rows), count + 1))
        return space.distances(rows).take(columns, axis=1, out=kept, mode="clip")

    def compared(rows: Ints, along: Ints) -> _Ranks:
        """`along` has the data's rank of each point, in the embedding's order."""
        squares = np.array([np.square(row - positions).sum() for row in along])
        nearest = np.tile(np.arange(1, k + 1), (len(rows), 1))
        of_neighbors = np.stack([along[:, :k], places_of(along, nearest)], axis=1)
        return _Ranks(rows, of_neighbors, 1 - 6 * squares / (count * (count**2 - 1.0)))

    parts = split(queries, block_rows(data, "ranks"))
    with progress("Scoring", len(parts)) as advance:

        def work(rows: Ints) -> list[_Ranks]:
            own = np.full(len(rows), count)
            order = sort_rows(distances(data, rows), own)
            ranks = inverted(order)
            found = [
                compared(rows, sort_ranks(distances(space, rows), own, ranks, order, NO_SUMS))
                for space in embeddings
            ]
            advance(1)
            return found

        by_embedding = zip(*in_threads(work, parts), strict=True)
    return [_Ranks(*map(np.concatenate, zip(*own, strict=True))) for own in by_embedding]


class _QueryPair(Pair):
    """To a measure of ranks, each query is one of n points: itself and the other rows."""

    def __init__(self, scene: Scene, embedded: Space, totals: Totals, rows: Ints, queries: int) -> None:
        """`totals` are of `rows`, which are all of the `queries` or a sample of them."""
        super().__init__(scene, embedded, totals)
        self.scene, self.queries = scene, queries
        self.n, self.rows, self.sampled = scene.original.n - queries + 1, rows, len(rows) < queries

    def per_point(self, per_row: Floats) -> Floats:
        local = np.full(self.original.n, np.nan)
        local[self.rows] = per_row
        return local

    def _margin(self, standard_error: float, degrees: float) -> float:
        return float(t_quantile(degrees) * standard_error * np.sqrt(1 - len(self.rows) / self.queries))


def _measured(of_lists: _QueryPair, ranks: _Ranks | None, measures: Mapping[str, Measure]) -> Measurements:
    scored = Measurements(of_lists.embedded)
    for label, measure in measures.items():
        try:
            scored.scores[label], chance = _score(measure, of_lists, ranks)
            if chance is not None:
                scored.chance[label] = chance
        except NotApplicable as reason:
            scored.reasons[label] = str(reason)
    return scored


def _score(measure: Measure, pair: _QueryPair, ranks: _Ranks | None) -> tuple[Score, float | None]:
    """The score, and its chance level."""
    if measure.info.name == "neighborhood_hit":
        return _hits(pair, measure)
    if measure.info.name not in OF_LISTS:
        assert ranks is not None
        totals: Totals = {NeighborRanks(): ranks.of_neighbors}
        pair = _QueryPair(pair.scene, pair.embedded, totals, ranks.rows, pair.queries)
        if measure.info.name == "rank_correlation":
            return pair.mean(ranks.correlations), 0.0
    return measure.score(pair), measure.chance(pair)


def _hits(pair: _QueryPair, measure: Measure) -> tuple[Score, float]:
    """The score, and its chance level: how often a query and another row are of one class."""
    if pair.classes is None:
        raise NotApplicable("it needs class labels")
    shares = measure.score(Pair(Scene(pair.original, pair.classes), pair.embedded, {})).local
    assert shares is not None
    if np.isnan(shares[pair.rows]).all():
        raise NotApplicable("no labelled new row has a labelled neighbour")
    own, others = (
        sizes_of(classes, pair.classes.max() + 1)
        for classes in (pair.classes[pair.rows], np.delete(pair.classes, pair.rows))
    )
    return pair.mean(shares[pair.rows]), float(own @ others / own.sum() / others.sum())
