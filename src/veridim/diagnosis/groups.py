"""What a picture does to classes or clusters: tears, mergers, false gaps and wrong sizes."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints, sizes_of
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.facts.structure import Relation
from veridim.structure.division import Division
from veridim.thresholds import (
    FEWEST_POINTS,
    GROUP_PART,
    GROUPS_LEAST_SHARED,
    GROUPS_MERGED,
    GROUPS_OVERLAP,
    GROUPS_PARTED,
)

MOST_GROUPS = 100
# Up to the first number of groups, all pairs are judged. Beyond it, each group is paired with its closest few
# in the picture and in the data.
ALL_PAIRS_UP_TO, PARTNERS = 15, 4


class GroupPair(NamedTuple):
    """Two groups, and the share of the smaller one's links that join them in each space."""

    first: int
    second: int
    shown: Literal["apart", "touching", "overlapping"]
    share_shown: float
    share_in_data: float
    fault: Literal["merged", "separated"] | None
    relation: Relation


@dataclass(frozen=True, eq=False)
class GroupOutcomes:
    """What one picture does to each judged group. Pairs come with the gravest first."""

    pieces: Ints
    """The number of islands that false gaps cut it into."""
    sizes: Floats
    """How much larger than the middle group's its neighbourhoods are drawn."""
    pairs: list[GroupPair]


class Groups:
    """The largest of the `classes`, numbered from 0 in the order of their `codes`."""

    def __init__(self, around: Surroundings, classes: Ints) -> None:
        counts = sizes_of(classes)
        largest = np.argsort(-counts, kind="stable")[:MOST_GROUPS]
        self.codes: Ints = np.sort(largest[counts[largest] >= FEWEST_POINTS])
        numbers = np.full(len(counts) + 1, -1, np.int32)
        numbers[self.codes] = np.arange(len(self.codes))
        self._of_row, self._sizes, self._around = numbers[classes], counts[self.codes], around
        self.division = Division(around.structure, classes)
        self.standings = [self.division.standing(code) for code in range(len(self.division))]
        self._members = [self.division.locations[code].rows for code in self.codes]
        self._true = self._shares(around.neighbors)

    def outcomes(self, view: View, islands: Islands) -> GroupOutcomes:
        shown = self._shares(view.neighbors)
        homes = [_home_islands(islands.of_row[rows]) for rows in self._members]
        pairs = [self._pair(first, second, shown, homes, islands) for first, second in self._chosen(shown)]
        return GroupOutcomes(
            np.array([_torn_into(islands.of_row[rows], islands) for rows in self._members]),
            self._relative_sizes(view.resized),
            sorted(pairs, key=lambda pair: -abs(pair.share_shown - pair.share_in_data)),
        )

    def _shares(self, neighbors: Ints) -> Floats:
        """The links from each group to each, as a share of the smaller one's links to any group."""
        count = len(self.codes) + 1
        links = sum(
            np.bincount(
                ((self._of_row[rows, None] + 1) * count + self._of_row.take(neighbors[rows]) + 1).ravel(),
                minlength=count**2,
            )
            for rows in self._around.chunks
        )
        table = np.reshape(links, (count, count))[1:, 1:]
        totals = np.maximum(table.sum(axis=1), 1)
        shares: Floats = np.minimum(table / np.minimum.outer(totals, totals), 1)
        return shares

    def _chosen(self, shown: Floats) -> list[tuple[int, int]]:
        """All pairs of a few groups; of many, each with its closest in either space."""
        chosen = np.full(shown.shape, len(shown) <= ALL_PAIRS_UP_TO)
        for shares in (shown, self._true):
            mutual = shares + shares.T
            np.fill_diagonal(mutual, 0)
            chosen |= (np.argsort(np.argsort(-mutual, axis=1), axis=1) < PARTNERS) & (mutual > 0)
        return [(first, second) for first, second in np.argwhere(np.triu(chosen | chosen.T, 1)).tolist()]

    def _pair(
        self, first: int, second: int, shown: Floats, homes: list[list[int]], islands: Islands
    ) -> GroupPair:
        # Links need not be mutual, so each share has two directions. A claim uses the one that supports it
        # least: a merger needs even the smaller shown share to exceed the larger true one.
        least_shown, most_shown = sorted(shown[[first, second], [second, first]].tolist())
        least_true, most_true = sorted(self._true[[first, second], [second, first]].tolist())
        smaller = min(first, second, key=self._sizes.__getitem__)
        pair = partial(
            GroupPair, first, second, relation=self.division.relation(*self.codes[[first, second]])
        )
        # A small group on an island of its own must find neighbours on the next, and does not overlap them.
        share_island = bool(set(homes[first]) & set(homes[second]))
        overlap = max(GROUPS_OVERLAP * (least_shown + shown[smaller, smaller]), GROUPS_LEAST_SHARED)
        if least_shown > overlap and (share_island or not (homes[first] and homes[second])):
            fault: Literal["merged"] | None = "merged" if least_shown > GROUPS_MERGED * most_true else None
            return pair("overlapping", least_shown, most_true, fault)
        if share_island:
            return pair("touching" if least_shown else "apart", least_shown, most_true, None)
        is_cut = any(
            other in islands.all[own].belongs_with for own in homes[first] for other in homes[second]
        )
        parted = pair("apart", least_shown, least_true, "separated")
        if is_cut and parted.relation.in_data == "continuous" and least_true > GROUPS_PARTED * least_shown:
            return parted
        return pair("apart", most_shown, least_true, None)

    def _relative_sizes(self, resized: Floats) -> Floats:
        logs = np.array([np.median(resized[rows]) for rows in self._members])
        order = np.argsort(logs)
        # The middle group sets the scale; of two in the middle, the one with more points.
        middle = max(order[(len(order) - 1) // 2 : len(order) // 2 + 1], key=self._sizes.__getitem__)
        sizes: Floats = np.exp(logs - logs[middle])
        return sizes


def _home_islands(islands: Ints) -> list[int]:
    """The islands that hold a real part of a group, given the island of each of its points."""
    counts = sizes_of(islands)
    found: list[int] = np.flatnonzero(counts >= max(FEWEST_POINTS, GROUP_PART * len(islands))).tolist()
    return found


def _torn_into(own: Ints, islands: Islands) -> int:
    """The number of islands that false gaps cut a group into; 1 if few of its points are cut off.

    `own` has the island of each of the group's points.
    """
    counts = sizes_of(own, len(islands.all))
    cut_off = counts[islands.all[counts.argmax()].belongs_with] if counts.any() else counts
    cut_off = cut_off[cut_off >= FEWEST_POINTS]
    return 1 + len(cut_off) if cut_off.sum() >= GROUP_PART * len(own) else 1
