"""The measures of rank, for query rows that look only among the other rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Array, Bools, Floats, Ints
from veridim.errors import InputError, NotApplicable
from veridim.measures.base import Measure, Score
from veridim.measures.engine import Measurements
from veridim.measures.neighborhood import NeighborDistances, NeighborRanks, NeighborRecall
from veridim.measures.pair import Pair, Scene
from veridim.pairs.block import Block, Neighbors
from veridim.pairs.scan import Totals, block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.runtime.progress import progress
from veridim.text.wording import listed

OF_NEIGHBOR_RANKS = ("neighbor_recall", "trustworthiness", "continuity", "lcmc", "mrre_false", "mrre_missing")
NAMES = (*OF_NEIGHBOR_RANKS, "rank_correlation", "neighborhood_hit")


def default_measures(*, has_classes: bool) -> list[str]:
    return [*NAMES[:3], "rank_correlation", *(["neighborhood_hit"] if has_classes else [])]


def check_measures(measures: Mapping[str, Measure]) -> None:
    if others := [label for label, measure in measures.items() if measure.info.name not in NAMES]:
        raise InputError(f"New rows cannot be scored by {listed(others)}. Choose from: {listed(NAMES)}.")


class _Ranking:
    """Some queries' order of the other rows, in one space."""

    def __init__(self, space: Space, rows: Ints, is_query: Bools, k: int) -> None:
        block = Block(space, rows, depth="ranks")
        self.order: Ints = block.order[~is_query.take(block.order)].reshape(len(rows), -1)
        nearest = self.order[:, :k].copy()
        self.lists = Neighbors(nearest, space.distances_to(rows, nearest))
        self._ranks = np.empty((len(rows), space.n), np.int32)
        for ranks, order in zip(self._ranks, self.order, strict=True):
            ranks[order] = np.arange(1, len(order) + 1, dtype=np.int32)

    def ranks_of(self, columns: Ints) -> Ints:
        return np.stack([ranks.take(row) for ranks, row in zip(self._ranks, columns, strict=True)])


@dataclass(frozen=True, eq=False)
class _Found:
    lists: Neighbors
    neighbor_ranks: Ints
    correlations: Floats


def _compared(true: _Ranking, shown: _Ranking) -> _Found:
    count = true.order.shape[1]
    shifts = shown.ranks_of(true.order) - np.arange(1.0, count + 1)
    correlations = 1 - 6 * np.einsum("ij,ij->i", shifts, shifts) / (count * (count**2 - 1.0))
    ranks = true.ranks_of(shown.lists.indices), shown.ranks_of(true.lists.indices)
    return _Found(shown.lists, np.stack(ranks, axis=1), correlations)


class _QueryPair(Pair):
    """To a measure of ranks, each query is one of n points: itself and the other rows."""

    def __init__(self, scene: Scene, embedded: Space, is_query: Bools, ranks: Array) -> None:
        rows, k = np.flatnonzero(is_query), ranks.shape[2]
        distances = _neighbor_distances(scene.original, embedded, rows, k)
        super().__init__(scene, embedded, {NeighborRanks(): ranks, NeighborDistances(): distances})
        self.n, self.rows = scene.original.n - len(rows) + 1, rows

    def per_point(self, per_row: Floats) -> Floats:
        local = np.full(self.original.n, np.nan)
        local[self.rows] = per_row
        return local


def _neighbor_distances(data: Space, embedded: Space, rows: Ints, k: int) -> Floats:
    ends = np.stack([space.neighbors(k).indices[rows] for space in (data, embedded)], axis=1)
    return data.settle(np.repeat(rows, 2 * k), ends.ravel()).reshape(ends.shape)


def recall_from_lists(data: Space, embedded: Space, k: int) -> Floats:
    """Every row's `neighbor_recall`, by the lists that the spaces hold."""
    totals: Totals = {NeighborDistances(): _neighbor_distances(data, embedded, np.arange(data.n), k)}
    return np.asarray(NeighborRecall(k=k).score(Pair(Scene(data), embedded, totals)).local)


def score_queries(
    scene: Scene, embeddings: Sequence[Space], measures: Mapping[str, Measure], is_query: Bools, *, k: int
) -> tuple[Scene, list[Measurements]]:
    """The spaces that come back have lists of at least `k` neighbours, among which there is no query."""
    data, queries = scene.original, np.flatnonzero(is_query)
    k = max(k, *(measure.neighbors() for measure in measures.values()))
    parts = split(queries, block_rows(data, "ranks"))
    with progress("Scoring", len(parts)) as advance:

        def work(rows: Ints) -> tuple[Neighbors, list[_Found]]:
            true = _Ranking(data, rows, is_query, k)
            found = [_compared(true, _Ranking(space, rows, is_query, k)) for space in embeddings]
            advance(1)
            return true.lists, found

        true_lists, found = zip(*in_threads(work, parts), strict=True)
    scene = replace(scene, original=_without_queries(data, is_query, Neighbors.join(true_lists)))
    outcomes = []
    for space, own in zip(embeddings, zip(*found, strict=True), strict=True):
        space = _without_queries(space, is_query, Neighbors.join([each.lists for each in own]))
        pair = _QueryPair(scene, space, is_query, np.concatenate([each.neighbor_ranks for each in own]))
        outcomes.append(_measured(pair, measures, np.concatenate([each.correlations for each in own])))
    return scene, outcomes


def _without_queries(space: Space, is_query: Bools, of_queries: Neighbors) -> Space:
    """The same points, in which no query is anyone's neighbour."""
    others = np.flatnonzero(~is_query).astype(np.int32)
    among, shape = space.subset(others).neighbors(of_queries.k), (space.n, of_queries.k)
    lists = Neighbors(np.empty(shape, np.int32), np.empty(shape), among.exact)
    lists.put(others, Neighbors(others[among.indices], among.distances))
    lists.put(np.flatnonzero(is_query), of_queries)
    return space.with_neighbors(lists)


def _measured(pair: _QueryPair, measures: Mapping[str, Measure], correlations: Floats) -> Measurements:
    scored = Measurements(pair.embedded)
    for label, measure in measures.items():
        chance: float | None
        try:
            if measure.info.name == "neighborhood_hit":
                score, chance = _hits(pair, measure)
            elif measure.info.name == "rank_correlation":
                score, chance = pair.mean(correlations), 0.0
            else:
                score, chance = measure.score(pair), measure.chance(pair)
            scored.scores[label] = score
            if chance is not None:
                scored.chance[label] = chance
        except NotApplicable as reason:
            scored.reasons[label] = str(reason)
    return scored


def _hits(pair: _QueryPair, measure: Measure) -> tuple[Score, float]:
    """The score, and its chance level: how often a query and another row are of one class."""
    if pair.classes is None:
        raise NotApplicable("it needs class labels")
    shares = measure.score(Pair(Scene(pair.original, pair.classes), pair.embedded, {})).local
    assert shares is not None
    if np.isnan(shares[pair.rows]).all():
        raise NotApplicable("no labelled new row has a labelled neighbour")
    own, others = (
        np.bincount(classes + 1, minlength=pair.classes.max() + 2)[1:]
        for classes in (pair.classes[pair.rows], np.delete(pair.classes, pair.rows))
    )
    return pair.mean(shares[pair.rows]), float(own @ others / own.sum() / others.sum())
