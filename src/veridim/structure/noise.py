"""Neighbour lists for data in which noise decides most neighbours.

Among hundreds of noisy columns, half of a row's nearest rows are of other clusters, even where the leading
principal components show those clusters plainly. So the neighbours are sought again, in those components.
"""

import numpy as np

from veridim.arrays import Floats, Ints, row_numbers, row_slices
from veridim.pairs.block import Neighbors
from veridim.pairs.metrics import make_space
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads, serial_blas
from veridim.structure.hubs import in_order
from veridim.structure.mean_squares import MeanSquares
from veridim.thresholds import PLAIN_DISTANCE_WEIGHT

COMPONENTS, ROUNDS = 32, 4
SAMPLE = 4_096


def past_noise(space: Space, lists: Neighbors, noise: Floats, sample: Ints) -> Neighbors:
    """Each row's nearest rows in the principal components of the `sample` rows, or among its plain `lists`.

    The plain distance, less each candidate's `noise`, still counts a little, since a rare cluster shows in no
    leading component.
    """
    with serial_blas():
        signal = make_space(_signal(space, sample), may_approximate=space.may_approximate)
    found = signal.neighbors(lists.k)
    usual_range = np.median(lists.distances[sample, -1] - lists.distances[sample, 0]) or 1
    worth = PLAIN_DISTANCE_WEIGHT * np.median(found.distances[sample] ** 2) / usual_range

    def best(part: slice) -> Neighbors:
        rows, listed, others = row_numbers(part), lists.indices[part], found.indices[part]
        candidates = np.hstack([listed, others])
        plain = np.hstack([lists.distances[part], space.distances_to(rows, others)]) - noise[candidates]
        in_signal = np.hstack([signal.distances_to(rows, listed), found.distances[part]])
        nearness = in_signal**2 + worth * plain
        nearness[:, lists.k :][(others[:, :, None] == listed[:, None]).any(axis=2)] = np.inf
        return in_order(candidates, nearness).first(lists.k)

    return Neighbors.join(in_threads(best, row_slices(space.n, lists.k, values=1 << 14)))


def _signal(space: Space, sample: Ints) -> Floats:
    """Each row's principal components, shrunk by the variance of the last, which stands for that of noise."""
    variances, weights = _components(MeanSquares(space, sample), len(sample))
    shrunk = np.sqrt((variances - variances[0]) / (variances[-1] or 1))
    signal = np.empty((space.n, len(shrunk)), np.float32)
    rest = np.setdiff1d(np.arange(space.n), sample)
    for some in np.array_split(rest, 1 + len(rest) // SAMPLE):
        rows = np.concatenate([sample, some])
        sums = MeanSquares(space, rows).weighted(np.pad(weights, ((0, 0), (0, len(some))))).T
        of_sample = sums[: len(sample)]
        spreads = np.maximum(of_sample.std(axis=0), np.finfo(np.float32).tiny)
        signal[rows] = (sums - of_sample.mean(axis=0)) / spreads * shrunk
    return signal


def _components(squares: MeanSquares, n: int) -> tuple[Floats, Floats]:
    """By subspace iteration: the leading variances in rising order, and each one's weights on the rows.

    Squared distances, summed with weights that add up to 0, are -2 times the products of the centred rows
    plus a constant. So this needs no columns, and serves precomputed distances too.
    """
    products: Floats = np.random.default_rng(0).normal(size=(min(COMPONENTS, n // 2), n))
    for _ in range(ROUNDS + 1):
        basis = np.linalg.qr((products - products.mean(axis=1, keepdims=True)).T).Q.T
        products = -squares.weighted(basis)
    variances, turn = np.linalg.eigh(products @ basis.T)
    return variances, turn.T @ basis
