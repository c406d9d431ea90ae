"""What a picture does to groups of points: tears, mergers, false gaps and wrong sizes."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.diagnosis.links import (
    FEWEST_POINTS,
    JOINED,
    LINKS,
    MOST_ROWS,
    components,
    contact,
    flatness,
    link_counts,
    restricted,
    rim_sizes,
)
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream

MOST_GROUPS = 100
SMALLEST_PIECE = 0.1  # Of its group.
MIXED = 0.1  # Links to the other group, among those to either; evenly mixed groups of one size have 0.5.
MORE_MIXED = 3
LESS_MIXED = 10
LEAST_SHARED = 0.02
WIDTH_PAIRS = 1_000  # For each group.


class Contact(NamedTuple):
    """Two groups, and the share of the smaller one's links that join them."""

    first: int
    second: int
    in_data: float
    shown: float


@dataclass(frozen=True, eq=False)
class Fates:
    """What one picture does to each group. Pairs come with the gravest first."""

    pieces: Ints
    sizes: Floats
    """Width in the picture over width in the data, with the typical group as 1. NaN for a single spot."""
    merged: list[Contact]
    separated: list[Contact]


def judged_codes(classes: Ints) -> Ints:
    """The classes that are large enough to judge."""
    counts = np.bincount(classes + 1)[1:]
    largest = np.argsort(-counts, kind="stable")[:MOST_GROUPS]
    return np.sort(largest[counts[largest] >= FEWEST_POINTS])


class Groups:
    """The `classes` with these rising `codes`, numbered from 0. Many rows are judged on a sample."""

    def __init__(self, data: Space, classes: Ints, codes: Ints, *, seed: int) -> None:
        self.counts = np.bincount(classes + 1)[codes + 1]
        rng = Stream.GROUPS.rng(seed)
        most = _fair_share(self.counts)
        chosen = [rng.permutation(np.flatnonzero(classes == code))[:most] for code in codes]
        self._rows = np.sort(np.concatenate(chosen))
        self._groups = np.searchsorted(codes, classes[self._rows])
        self._members = [np.flatnonzero(self._groups == group) for group in range(len(self.counts))]
        self._sizes = np.bincount(self._groups).astype(np.float64)
        self._pairs = [rng.choice(members, (2, WIDTH_PAIRS)) for members in self._members]
        data = restricted(data, self._rows)
        lists = data.neighbors(LINKS)
        self._true, self._flat = lists.indices, flatness(lists.distances)
        self._links = link_counts(self._true, self._groups, len(self.counts))
        self._widths = [data.between(*pairs) for pairs in self._pairs]

    def fates(self, embedded: Space) -> Fates:
        embedded = restricted(embedded, self._rows)
        shown = embedded.neighbors(LINKS).indices
        links = link_counts(shown, self._groups, len(self.counts))
        pieces = self._pieces(embedded, shown)
        # Links need not be mutual. Each claim takes the direction that speaks least for it.
        least_shown, most_shown = self._shares(links)
        least_true, most_true = self._shares(self._links)
        own = np.diag(links) / (LINKS * self._sizes)
        own = np.where(np.less_equal.outer(self._sizes, self._sizes), own[:, None], own)
        merged = (least_shown > MIXED * (least_shown + own)) & (least_shown > MORE_MIXED * most_true)
        touching = contact(self._links, rim_sizes(self._groups, self._flat)) >= JOINED
        separated = (
            touching & (least_true > LESS_MIXED * most_shown) & (self._links + self._links.T >= 2 * LINKS)
        )
        return Fates(
            np.array([self._torn_into(pieces, members) for members in self._members]),
            self._relative_sizes(embedded, pieces),
            _contacts(merged & (least_shown > LEAST_SHARED), most_true, least_shown),
            _contacts(separated, least_true, most_shown),
        )

    def _shares(self, links: Floats) -> tuple[Floats, Floats]:
        smaller = LINKS * np.minimum.outer(self._sizes, self._sizes)
        return np.minimum(links, links.T) / smaller, np.minimum(np.maximum(links, links.T) / smaller, 1)

    def _pieces(self, embedded: Space, shown: Ints) -> Ints:
        """The connected parts of each group in the picture, by their lowest rows."""
        inside = self._groups[shown] == self._groups[:, None]
        pieces = components(np.where(inside, shown, np.arange(len(shown))[:, None]))
        for members in self._members:
            if len(_large(pieces[members])) > 1:  # Another group's points may be all that parts them.
                pieces[members] = members[components(embedded.subset(members).neighbors(LINKS).indices)]
        return pieces

    def _torn_into(self, pieces: Ints, members: Ints) -> int:
        """The number of large pieces that are joined to another in the data; 1 if there are none."""
        large = _large(pieces[members])
        if len(large) < 2:
            return 1
        sets = np.unique(np.where(np.isin(pieces, large), pieces, len(pieces)), return_inverse=True)[1]
        strength = contact(link_counts(self._true, sets, sets.max() + 1), rim_sizes(sets, self._flat))
        joined = strength[: len(large), : len(large)] >= JOINED
        return max(1, int(joined.any(axis=1).sum()))

    def _relative_sizes(self, embedded: Space, pieces: Ints) -> Floats:
        ratios = np.full(len(self.counts), np.nan)
        for group, ((first, second), true) in enumerate(zip(self._pairs, self._widths, strict=True)):
            whole = (pieces[first] == pieces[second]) & (true > 0)  # A tear is no change of size.
            if whole.any():
                ratios[group] = np.median(embedded.between(first[whole], second[whole]) / true[whole])
        order = np.flatnonzero(ratios > 0)
        if not len(order):
            return np.full(len(ratios), np.nan)
        order = order[np.argsort(ratios[order])]
        # The middle group sets the scale; of two in the middle, the one with more points.
        middle = max(order[(len(order) - 1) // 2 : len(order) // 2 + 1], key=lambda group: self.counts[group])
        sizes: Floats = ratios / ratios[middle]
        return sizes


def _fair_share(counts: Ints) -> int:
    """The most rows to take of each group, so that `MOST_ROWS` suffice and small groups stay whole."""
    rising = np.sort(counts)
    return int(((MOST_ROWS - np.cumsum(rising) + rising) // np.arange(len(rising), 0, -1)).max())


def _large(pieces: Ints) -> Ints:
    return np.flatnonzero(np.bincount(pieces) >= max(FEWEST_POINTS, SMALLEST_PIECE * len(pieces)))


def _contacts(found: Bools, in_data: Floats, shown: Floats) -> list[Contact]:
    pairs = [Contact(a, b, in_data[a, b], shown[a, b]) for a, b in np.argwhere(np.triu(found, 1)).tolist()]
    return sorted(pairs, key=lambda pair: -abs(pair.shown - pair.in_data))
