"""The pairs within a radius as one bit each, found through the cells. A dense graph then fits in memory."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.cells import Cells
from veridim.pairs.local import Targets, squared
from veridim.pairs.marks import empty_marks, marked_pairs
from veridim.pairs.selection import mark_below
from veridim.runtime.machine import in_threads

FARTHEST = 1e15  # No distance is this many units, and its square fits in float32.
ROW_BITS = 96  # What a row costs beside its marks: 32 bits for its number, and up to 64 of padding.


@dataclass(frozen=True, eq=False)
class Links:
    """Bit c of `marks[r]` says whether `rows[r]` and `columns[c]` are within the radius."""

    rows: Ints
    columns: Ints
    marks: Array

    def across(self, groups: Ints) -> tuple[Ints, Ints]:
        """The linked pairs, less those that have both ends in the group that most columns belong to.

        `groups` has each point's group so far. Links within one group would join nothing new.
        """
        of_columns = groups[self.columns]
        usual = np.sort(of_columns)[len(of_columns) // 2]
        others = np.zeros(self.marks.shape[1] * 8, np.uint8)
        others[: -(-len(of_columns) // 8)] = np.packbits(of_columns != usual, bitorder="little")
        inside = groups[self.rows] == usual
        first, second = marked_pairs(np.where(inside[:, None], self.marks & others.view("<u8"), self.marks))
        return self.rows[first], self.columns[second]


def links_within(cells: Cells, rows: Ints, radius: float, *, most_bits: int) -> list[Links] | None:
    """Each pair of `rows` that is at most `radius` apart, once or twice; None if that takes too many bits."""
    radius = min(radius, FARTHEST)
    is_chosen = np.zeros(cells.space.n, np.bool_)
    is_chosen[rows] = True
    members: list[Ints] = [each[is_chosen[each]] for each in cells.members]
    reach = np.nextafter(np.float32(np.sqrt(squared(cells.space, radius))), np.inf)

    def visits(batch: Ints) -> list[tuple[int, Ints]]:
        own, near = cells.of_row[batch], cells.visits(batch, np.full(len(batch), reach, np.float32))
        queries = ((cell, batch[places[own[places] <= cell]]) for cell, places, _ in near)
        return [(cell, each) for cell, each in queries if len(each) and len(members[cell])]

    by_cell = defaultdict(list)
    for cell, queries in chain.from_iterable(in_threads(visits, cells.batches(rows))):
        by_cell[cell].append(queries)
    planned = [(cell, np.concatenate(parts)) for cell, parts in by_cell.items()]
    if sum(len(queries) * (len(members[cell]) + ROW_BITS) for cell, queries in planned) > most_bits:
        return None
    found = in_threads(partial(_links_of_cell, cells, members, radius), planned)
    return [links for part in found for links in part if len(links.rows)]


def _links_of_cell(cells: Cells, members: list[Ints], radius: float, visit: tuple[int, Ints]) -> list[Links]:
    cell, queries = visit
    return [
        _links(targets, queries[piece], radius)
        for targets in cells.targets(cell, members[cell])
        for piece in targets.pieces(len(queries))
    ]


def _links(targets: Targets, rows: Ints, radius: float) -> Links:
    space, limit = targets.space, float(squared(targets.space, radius))
    bounds, squares = targets.lower_bounds(space, rows)
    doubt = targets.doubt(squares)
    possible = _below(bounds, np.full(len(rows), np.nextafter(np.float32(limit), np.inf)))
    marks = _below(bounds, np.nextafter((limit - doubt.astype(np.float64)).astype(np.float32), -np.inf))
    first, second = marked_pairs(possible ^ marks)
    if len(first):
        close = space.between(rows[first], targets.members[second]) <= radius
        words, bits = np.divmod(second[close], 64)
        np.bitwise_or.at(marks, (first[close], words), np.uint64(1) << bits.astype(np.uint64))
    linked = marks.any(axis=1)
    return Links(rows[linked].astype(np.int32), targets.members.astype(np.int32), marks[linked])


def _below(bounds: Floats, limits: Floats) -> Array:
    marks = empty_marks(*bounds.shape)
    mark_below(bounds, limits.reshape(-1, 1), marks)
    return marks
