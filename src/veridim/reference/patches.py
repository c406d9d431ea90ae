"""The one test: are a picture's nearest neighbours linked in a candidate's neighbour graph?

t-SNE and UMAP are layouts of such a graph, and keep its shortest links far better than those of any other
graph. As in those methods, a link counts from either end. Without that, hubs make cosine distance look
better than Euclidean even for a picture that was made with Euclidean.

The picture is cut into patches, and neighbours are sought within each. So the cost does not grow with the
square of the rows, and, unlike a random sample, a patch still holds each point's very nearest neighbours.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.seeds import Stream
from veridim.thresholds import SOURCE_LEAD_IN_CHANCES

SHOWN_NEIGHBORS = 15
# A link scores once for each of these ranks that it is within, so that the shortest count most.
RANKS = np.array([1, 2, 4, 8])
# The metrics whose order of distances one matrix product gives.
BY_PRODUCT = ("euclidean", "cosine", "correlation")
FEWEST_ROWS = 12
PERFECT_FIT = 0.42  # About what a picture that keeps every neighbour scores.


@dataclass(frozen=True, eq=False)
class Patches:
    rows: Ints
    """patches × size: the rows of the data in each."""
    shown: Ints
    """patches × size × k: each row's nearest in the picture, in order, as places within its patch."""

    @classmethod
    def of(cls, picture: Floats, *, size: int, most_rows: int) -> "Patches":
        """Tiles of the picture with up to `size` rows each, spread evenly over it."""
        tiles = -(-len(picture) // size)
        size = len(picture) // tiles
        wanted = np.linspace(0, tiles - 1, min(tiles, max(1, most_rows // size))).astype(int)
        rows = np.array([tile[:size] for tile in _tiles(picture, np.arange(len(picture)), tiles, wanted)])
        return cls(rows, nearest(picture[rows]))

    def is_above_chance(self, fit: float) -> bool:
        size = self.rows.shape[1]
        return bool(fit > SOURCE_LEAD_IN_CHANCES * _ranks(size).mean() / size)


def _tiles(picture: Floats, rows: Ints, count: int, wanted: Ints) -> list[Ints]:
    """The `wanted` ones of `count` equal tiles, by cuts across the longest axis as in a k-d tree."""
    if count == 1 or not len(wanted):
        return [np.sort(rows)] * len(wanted)
    points, half = picture[rows], count // 2
    cut = len(rows) * half // count
    rows = rows[np.argpartition(points[:, np.ptp(points[:: 1 + len(rows) // 500], axis=0).argmax()], cut)]
    return [
        *_tiles(picture, rows[:cut], half, wanted[wanted < half]),
        *_tiles(picture, rows[cut:], count - half, wanted[wanted >= half] - half),
    ]


def _ranks(size: int) -> Ints:
    return RANKS[size >= 4 * RANKS] if size >= 4 else RANKS[:1]


@cache
def _tie_breaker(size: int) -> Floats:
    """Symmetric factors just over 1. Tied distances, as between whole numbers, would all count as links."""
    noise = Stream.REFERENCE.rng(0).random((size, size), np.float32)
    return 1 + 1e-4 * (noise + noise.T)


def distances(points: Floats, metric: str = "euclidean") -> Floats:
    """patches × size × size, in the order of the true distances. A row is infinitely far from itself."""
    if metric not in BY_PRODUCT:
        from scipy.spatial.distance import cdist

        return untied(np.array([cdist(patch, patch, metric) for patch in points]))
    if metric == "correlation":
        points = points - points.mean(axis=2, keepdims=True)
    if metric != "euclidean":
        lengths = np.sqrt(np.einsum("prc,prc->pr", points, points))[..., None]
        points = points / np.where(lengths, lengths, 1)
    # One product gives (|x|² + |y|²)/2 - x·y, as (x, |x|²/2, 1)·(-y, 1, |y|²/2).
    left = np.empty((*points.shape[:2], points.shape[2] + 2), points.dtype)
    centred = left[..., :-2]
    np.subtract(points, points[:, :1], out=centred)  # A far origin would leave only rounding error.
    left[..., -2], left[..., -1] = np.einsum("prc,prc->pr", centred, centred) / 2, 1
    right = -left
    right[..., -2], right[..., -1] = 1, left[..., -2]
    return untied(left @ right.transpose(0, 2, 1))


def untied(found: Floats) -> Floats:
    """Distances with their ties broken, and with each row infinitely far from itself."""
    found, size = found.astype(np.float32, copy=False), found.shape[1]
    found += 1e-30  # Equal rows are tied at 0.
    found *= _tie_breaker(size)
    found[:, np.arange(size), np.arange(size)] = np.inf
    return found


def nearest(points: Floats) -> Ints:
    """For each row of each patch of a picture, its nearest, in order."""
    size = points.shape[1]
    k = max(1, min(SHOWN_NEIGHBORS, size // 4))
    # Positive floats sort as their bits do. With the place in the last bits, a sort replaces an argsort.
    mask = (1 << size.bit_length()) - 1
    keys = abs(distances(near_one(points))).view(np.int32) & ~mask | np.arange(size, dtype=np.int32)
    return np.asarray(np.sort(keys)[..., :k] & mask)


def near_one(values: Floats) -> Floats:
    """Scaled so that squares neither overflow nor vanish."""
    return np.asarray(values / (max(values.max(initial=0), -values.min(initial=0)) or 1))


def links(found: Floats, pairs: Ints) -> Floats:
    """For each row and each of its partners in `pairs`, how close a link joins them, less what chance gives.

    `found` has the distances within each patch. A partner that is the row's very nearest scores 1, and one
    beyond the last of `RANKS` scores 0.
    """
    patches, size, _ = pairs.shape
    ranks = _ranks(size)
    radii = np.sort(found).reshape(-1, size).T[ranks - 1]
    rows = np.arange(patches * size)
    pairs = pairs.reshape(len(rows), -1).T
    lengths, partners = found.take(rows * size + pairs), rows // size * size + pairs
    within = lengths <= np.maximum(radii[:, None], radii.take(partners, axis=1))
    # A graph with hubs has more links that go one way only, and so more links in all, to hit by luck.
    linked = found <= radii[-1].reshape(patches, size, 1)
    chance = np.count_nonzero(linked | linked.transpose(0, 2, 1)) / found.size * ranks.mean() / ranks[-1]
    return np.asarray(within.sum(axis=0, dtype=np.uint8).T * np.float32(1 / len(ranks)) - np.float32(chance))


def by_row(links: Floats) -> Floats:
    """The fit of each row: the mean of its links, in which its nearest in the picture count most."""
    weights = np.arange(links.shape[1], 0, -1)
    return np.asarray(links @ (weights / weights.sum()))


def z_score(differences: Floats) -> float:
    """Of the mean of the rows' differences between two fits."""
    spread = differences.std() / np.sqrt(len(differences))
    return float(differences.mean() / spread) if spread else 0.0
