"""Steadiness and cohesiveness: whether a cluster drawn at random in one space falls apart in the other."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

import numpy as np

from veridim.arrays import Array, Floats, Ints, row_numbers
from veridim.errors import InputError, NotApplicable
from veridim.measures.agreement import k_means
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.density_clusters import density_clusters
from veridim.measures.geometry import coordinates
from veridim.measures.pair import Pair, t_quantile
from veridim.measures.parameters import check_choice, check_positive, check_whole
from veridim.measures.shared_neighbors import Similarity, in_blocks
from veridim.runtime.jit import kernel
from veridim.runtime.machine import cores, in_threads, require_memory
from veridim.runtime.seeds import Stream

ALL_ROWS_UP_TO = 25_000
SAMPLED_ROWS = 10_000
BYTES_PER_CLUSTER_PAIR = 24  # The similarities, and what clustering makes of them.
LARGEST_K = 500
ROUGH_ITERATIONS = 12
ATTEMPTS = 1_000


@kernel
def _walk(lists: Ints, chances: Floats, start: int, rng: np.random.Generator, queue: Ints) -> int:
    """Visit each visited point's neighbours, each by its chance, until `queue` is nearly full."""
    queue[0], done, visits = start, 0, 1
    while done < visits <= len(queue) - lists.shape[1]:
        point = queue[done]
        for place in range(lists.shape[1]):
            queue[visits] = lists[point, place]
            visits += rng.random() < chances[point, place]
        done += 1
    return visits


def _subsample(pair: Pair, size: int) -> tuple[Ints, Pair]:
    """All rows or a seeded subset, and the pair of just those."""
    if size == pair.n:
        return np.arange(pair.n), pair.about(pair.original, pair.embedded)
    rows = np.sort(Stream.STEADINESS_ROWS.rng(pair.seed).choice(pair.n, size, replace=False))
    original = pair.shared(("steadiness rows", size), lambda: pair.original.subset(rows))
    return rows, pair.about(original, pair.embedded.subset(rows))


@dataclass(frozen=True)
class ClusterReliability(Measure):
    """Draws clusters in one space by random walks, splits each in the other, and compares the parts' gaps."""

    drawn_in: ClassVar[int]
    """0 for the data, and 1 for the embedding."""

    k: int | None = None
    iterations: int = 150
    walk_ratio: float = 0.3
    alpha: float = 0.1
    clustering: Literal["hdbscan", "kmeans"] = "hdbscan"
    rows: int | None = None

    def __post_init__(self) -> None:
        if self.k is not None:
            check_whole(self, "k", 2, LARGEST_K)
        if self.rows is not None:
            check_whole(self, "rows", 10)
        check_whole(self, "iterations", 2, 100_000)
        check_positive(self, "walk_ratio", 1)
        check_positive(self, "alpha", 1_000)
        check_choice(self, "clustering", "hdbscan", "kmeans")

    def resolve(self, *, n: int, k: int) -> Self:
        size = self._size(n)
        if self.k is not None and self.k >= size:
            raise InputError(f"k = {self.k} is impossible for {self.info.name} on {size:,} rows.")
        if size > ALL_ROWS_UP_TO:
            require_memory(
                cores() * BYTES_PER_CLUSTER_PAIR * (self.walk_ratio * size) ** 2,
                work=f"{self.info.name} of {size:,} rows",
                way_out=f"Use {self.info.name}:rows={SAMPLED_ROWS}, or a smaller walk_ratio.",
            )
        return self

    def exact(self, n: int) -> Self:
        return self if self.rows or n <= ALL_ROWS_UP_TO else replace(self, rows=n)

    def _size(self, n: int) -> int:
        return min(n, self.rows or (n if n <= ALL_ROWS_UP_TO else SAMPLED_ROWS))

    def rough(self) -> Self:
        return replace(self, iterations=min(self.iterations, ROUGH_ITERATIONS))

    def score(self, pair: Pair) -> Score:
        size = self._size(pair.n)
        rows, subsample = pair.once(("steadiness rows", size), lambda: _subsample(pair, size))
        similarities, largest_gaps = self._similarities(subsample)
        drawn, other = similarities[self.drawn_in], similarities[1 - self.drawn_in]
        starts = np.flatnonzero(drawn.to_neighbors.any(axis=1))
        if not len(starts):
            raise NotApplicable("no point shares a neighbour with one of its neighbours")

        def trial(number: int) -> tuple[Ints, Floats]:
            rng = Stream.STEADINESS_WALKS.rng(pair.seed, number)
            members = self._draw_cluster(drawn, int(rng.choice(starts)), rng)
            return members, self._distortions(subsample, drawn, other, members)

        by_point, by_trial = np.zeros((pair.n, 2)), np.zeros((self.iterations, 2))
        for number, (members, sums) in enumerate(in_threads(trial, range(self.iterations))):
            sums[:, 0] = ratio(sums[:, 0], largest_gaps[self.drawn_in])
            by_point[rows[members]] += sums
            by_trial[number] = sums.sum(axis=0)
        distortions, weights = by_trial.T
        mean = float(ratio(distortions.sum(), weights.sum()))
        error = ratio(np.std(distortions - mean * weights, ddof=1) * self.iterations**0.5, weights.sum())
        local = 1 - ratio(by_point[:, 0], by_point[:, 1], np.nan)
        return Score(1 - mean, local, estimated=True, margin=float(t_quantile(self.iterations - 1) * error))

    def _similarities(self, pair: Pair) -> tuple[tuple[Similarity, Similarity], Floats]:
        """In the data and the embedding; and the most that any pair is stretched, and compressed."""
        k = self.k or math.isqrt(pair.n)
        true = pair.shared(("similarity", k), lambda: Similarity(pair.original.neighbors(k).indices))
        shown = pair.once(("similarity", k), lambda: Similarity(pair.embedded.neighbors(k).indices))
        key = ("largest gaps", k, self.alpha)
        return (true, shown), pair.once(key, lambda: self._largest_gaps(true, shown))

    def _largest_gaps(self, true: Similarity, shown: Similarity) -> Floats:
        # A row's gaps are at most that of its most similar pair, were the other space to give it nothing. So
        # few rows can beat the largest so far. A thread that reads a stale value only skips fewer.
        farthest = self._distance(np.zeros(1, np.float32))
        bounds = farthest - self._distance(np.column_stack([true.peaks, shown.peaks]))
        so_far = np.zeros(2, np.float32)

        def extremes(block: slice) -> Floats:
            rows = row_numbers(block)[(bounds[block] > so_far).any(axis=1)]
            if not len(rows):
                return np.zeros_like(so_far)
            gaps = self._distance(shown.to_later(rows)) - self._distance(true.to_later(rows))
            largest = np.array([gaps.max(), -gaps.min()])
            np.maximum(so_far, largest, out=so_far)
            return largest

        return np.asarray(np.max(in_blocks(true.n, extremes), axis=0))

    def _distance(self, similarity: Floats) -> Floats:
        return 1 / (similarity + self.alpha)

    def _draw_cluster(self, similarity: Similarity, start: int, rng: np.random.Generator) -> Ints:
        queue = np.empty(max(1, int(similarity.n * self.walk_ratio)) + similarity.lists.shape[1], np.int32)
        for _ in range(ATTEMPTS):
            if (visits := _walk(similarity.lists, similarity.to_neighbors, start, rng, queue)) > 1:
                break
        return np.unique(queue[:visits])

    def _distortions(self, pair: Pair, drawn: Similarity, other: Similarity, members: Ints) -> Floats:
        """For each member, the summed gaps to those whose parts the other space puts farther; and a count."""
        if len(members) < 2:
            return np.zeros((len(members), 2))
        if self.clustering == "hdbscan":
            parts = density_clusters(other.among(members) + np.float32(self.alpha))
        else:
            points = coordinates((pair.embedded, pair.original)[self.drawn_in], members)
            parts = k_means(points, max(2, math.isqrt(len(members))), pair.seed)
            parts = np.unique(parts, return_inverse=True)[1]
        sizes: Ints = np.bincount(parts)
        before, after = (self._distance(each.between_parts(members, parts)) for each in (drawn, other))
        gaps = after - before
        sums: Array = np.column_stack([np.maximum(gaps, 0) @ sizes, (gaps > 0) @ sizes])[parts]
        return sums


@dataclass(frozen=True)
class Steadiness(ClusterReliability):
    """Whether the clusters seen in the picture are clusters in the data.

    Clusters are drawn at random in the picture, and split in the data.

    A point's value is the score of the clusters that it took part in, and NaN if none distorted it. On a
    subset of the rows, the interval covers only the random walks.

    Args:
        k: The neighbours that similarity counts, whatever the evaluation's k. By default √n.
        iterations: How many clusters are drawn.
        walk_ratio: The visits of the random walk that draws a cluster, as a share of n.
        alpha: A distance is 1 / (similarity + alpha).
        clustering: How a cluster is split into parts in the other space.
        rows: The most rows to use. By default all of up to 25,000, and a seeded 10,000 of more.
    """

    drawn_in = 1
    info = Info(
        "steadiness",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="pairs",
        source="Jeon, Ko, Jo, Kim and Seo, 2021",
    )


@dataclass(frozen=True)
class Cohesiveness(ClusterReliability):
    """Whether the clusters in the data stay whole in the picture.

    Clusters are drawn at random in the data, and split in the picture.

    Args:
        k: The neighbours that similarity counts, whatever the evaluation's k. By default √n.
        iterations: How many clusters are drawn.
        walk_ratio: The visits of the random walk that draws a cluster, as a share of n.
        alpha: A distance is 1 / (similarity + alpha).
        clustering: How a cluster is split into parts in the other space.
        rows: The most rows to use. By default all of up to 25,000, and a seeded 10,000 of more.
    """

    drawn_in = 0
    info = replace(
        Steadiness.info,
        name="cohesiveness",
        summary=summary_of(__doc__),
    )
