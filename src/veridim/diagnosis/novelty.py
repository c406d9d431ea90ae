"""New rows that are unlike the old ones, and the groups that they form. Only the data is read.

If new rows come from the same source as the old, each of a row's neighbours is new with the same probability.
So a row amid too many new rows marks a change. That may only be a known kind of row that has become more
common, such as a batch with five times the usual share of B cells. There, the old rows nearby are amid just
as many new ones. Around a novel group they are not.

A lone stranger has no such company, and shows only by its distance from all old rows.
"""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.pairs.among import nearest_among
from veridim.pairs.block import Neighbors
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream
from veridim.thresholds import (
    FEWEST_POINTS,
    NOVEL_GROUP_SHARED,
    NOVEL_LEVEL,
    NOVEL_ODDS_RATIO,
    STRANGER_QUANTILE,
)

NEIGHBORS = 20
CLOSE_NEIGHBORS = 10  # The old rows that a row is compared with, and the novel ones that it may be linked to.


@dataclass(frozen=True, eq=False)
class Novelty:
    is_novel: Bools
    group_of_row: Ints
    """From 0 for the largest group of novel rows; -1 for every other row."""


def find_novelty(data: Space, is_new: Bools, *, seed: int) -> Novelty:
    """The neighbour lists of `data` hold old rows only, as `score_queries` leaves them."""
    assert data.known_neighbors is not None
    among_old = data.known_neighbors.first(min(NEIGHBORS, data.known_neighbors.k))
    new, old = np.flatnonzero(is_new), np.flatnonzero(~is_new)
    reach = among_old.distances.mean(axis=1)
    is_novel = is_new & (reach > np.quantile(reach[old], STRANGER_QUANTILE, method="higher"))
    if len(new) == 1:
        return Novelty(is_novel, np.full(data.n, -1))

    # Where nearly all rows are new, even 20 new neighbours of 20 are no surprise. So no more new rows than
    # there are old ones count as neighbours.
    counted = np.sort(Stream.NOVELTY.rng(seed).choice(new, min(len(new), len(old)), replace=False))
    neighbors = np.zeros(among_old.indices.shape, np.int32)
    neighbors[new] = _nearest_of_both(data, new, among_old, counted)
    crowded = new[_is_crowded(is_new[neighbors[new]], (len(counted) - 1) / (len(counted) + len(old) - 1))]
    if len(crowded):
        nearest_old = among_old.indices[crowded, :CLOSE_NEIGHBORS]
        nearby = np.unique(nearest_old)
        neighbors[nearby] = _nearest_of_both(data, nearby, among_old, counted)
        is_novel[crowded] |= _keeps_to_itself(crowded, neighbors, nearest_old, is_new)
    is_novel &= among_old.distances[:, 0] > 0  # A copy of an old row is not novel, wherever it lies.
    return Novelty(is_novel, _groups(neighbors, is_novel))


def _nearest_of_both(data: Space, rows: Ints, among_old: Neighbors, counted: Ints) -> Ints:
    """The nearest of the old rows and the `counted` new ones together. In a tie, the old row comes first."""
    k, is_counted = min(among_old.k, len(counted) - 1), np.isin(rows, counted)
    among_new = Neighbors(np.empty((len(rows), k), np.int32), np.empty((len(rows), k)))
    if is_counted.any():
        own = data.subset(counted).neighbors(k)
        among_new.put(np.flatnonzero(is_counted), Neighbors(counted[own.indices], own.distances))
    if not is_counted.all():
        among_new.put(np.flatnonzero(~is_counted), nearest_among(data, rows[~is_counted], counted, k))
    order = np.hstack([among_old.distances[rows], among_new.distances]).argsort(axis=1, kind="stable")
    both = np.hstack([among_old.indices[rows], among_new.indices])
    return np.take_along_axis(both, order[:, : among_old.k], axis=1)


def _is_crowded(are_new: Bools, chance: float) -> Bools:
    """Whether each row has more new neighbours than chance gives, by a one-sided rank test.

    `are_new` has a column for each of k neighbours. The nearest has a weight of k, and the last of 1.
    """
    weights = np.arange(are_new.shape[1], 0, -1)
    probabilities = np.ones(1)  # Of each total, if each neighbour is new with probability `chance`.
    for weight in weights:
        probabilities = np.convolve(probabilities, np.r_[1 - chance, np.zeros(weight - 1), chance])
    p_values: Floats = probabilities[::-1].cumsum()[::-1][are_new @ weights]
    return p_values <= NOVEL_LEVEL


def _keeps_to_itself(crowded: Ints, neighbors: Ints, nearest_old: Ints, is_new: Bools) -> Bools:
    """Whether each crowded row has far higher odds of a new neighbour than the old rows nearest to it."""
    share_new = is_new[neighbors].mean(axis=1)
    place = np.full(len(neighbors), -1)
    place[crowded] = np.arange(len(crowded))
    company = place[np.c_[crowded, neighbors[crowded]]]

    def pooled(shares: Floats) -> Floats:
        """One row's share is a noisy sample, so its crowded neighbours add theirs."""
        means: Floats = shares[company].mean(axis=1, where=company >= 0)
        return means

    own, of_old = pooled(share_new[crowded]), pooled(share_new[nearest_old].mean(axis=1))
    return own * (1 - of_old) > NOVEL_ODDS_RATIO * of_old * (1 - own)


def _groups(neighbors: Ints, is_novel: Bools) -> Ints:
    """Each novel row's group, or -1.

    A group's core is linked only by rows that share many neighbours. If every link counted, one stray link
    would join two unrelated groups.
    """
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    n, novel = len(neighbors), np.flatnonzero(is_novel)
    rows, places = np.nonzero(is_novel[neighbors[novel, :CLOSE_NEIGHBORS]])
    ends = np.stack([novel[rows], neighbors[novel[rows], places]])
    both = np.sort(np.hstack([neighbors[end] for end in ends]), axis=1)
    ends = ends[:, (both[:, 1:] == both[:, :-1]).sum(axis=1) >= NOVEL_GROUP_SHARED]
    components = connected_components(
        coo_array((np.ones(ends.shape[1]), tuple(ends)), (n, n)), directed=False
    )[1]
    groups = np.where(np.bincount(components)[components] >= FEWEST_POINTS, components, -1)
    # Each other novel row joins the group of its nearest neighbour that has one.
    while len(joining := novel[(groups[novel] < 0) & (groups[neighbors[novel]] >= 0).any(axis=1)]):
        offered = groups[neighbors[joining]]
        groups[joining] = offered[np.arange(len(joining)), (offered >= 0).argmax(axis=1)]
    by_size = np.argsort(-np.bincount(groups[groups >= 0], minlength=n), kind="stable")
    return np.where(groups >= 0, np.argsort(by_size)[groups], -1)
