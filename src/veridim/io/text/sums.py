"""Rows of sums, whatever they are called. Each must close a group of rows, up to the end of the table."""

import numpy as np

from veridim.arrays import Bools, Floats
from veridim.io.checks import FEWEST_ROWS

GROUP_ROWS = 2000


def _hold(rows: Floats, sums: Floats) -> Bools:
    """A few columns may hold something else, such as a ratio. Zeros show nothing."""
    agree = abs(sums - rows) <= 0.005 * (abs(rows) + abs(rows[:9]).mean(axis=0))
    return np.asarray((agree & (rows != 0)).sum(axis=1) >= np.maximum(1, 3 * (~agree).sum(axis=1)))


def _chain(values: Floats, end: int) -> list[int]:
    """A real row may be a sum by chance, so each way to go on is tried, until one gets as far as `end`."""
    found, ways, seen = list[int](), [(0, -1)], set[int]()
    while ways:
        count, row = ways.pop()
        found[count:], rows = [row], values[row + 1 :][:GROUP_ROWS]
        if (
            row in seen or 2.1 * count > row + 10
        ):  # Where all groups are of one row, the rows just come twice.
            continue
        seen.add(row)
        closes = _hold(rows, np.cumsum(rows, axis=0) - rows)
        if len(rows):  # The next row may sum up sums.
            closes[0] = _hold(rows[:1], np.cumsum(values[found[:-GROUP_ROWS:-1]], axis=0)[1:count]).any()
        if row + 1 >= end and not closes.any():
            return found[1:]
        ways += [(count + 1, row + 1 + int(size)) for size in np.flatnonzero(closes)]
    return [len(values) - 1] if _hold(values[-1:], values[:-1].sum(axis=0, keepdims=True))[0] else []


def find_sums(values: Floats, named: set[int]) -> set[int]:
    """They stand below their groups, or above them. Only `named` rows may follow the last."""
    filled, found = np.where(np.isfinite(values), values, 0), set[int]()
    for order in (range(len(values)), range(len(values))[::-1]):
        end = next((len(order) - back for back, row in enumerate(order[::-1]) if row not in named), 0)
        if sums := [order[row] for row in _chain(filled[:: order.step], end)]:
            others = np.delete(filled, sums, axis=0).T
            # Among a few small counts, a chain comes by chance. True sums hold values that no other row does.
            is_new = [not np.isin(*pair).all() for pair in zip(filled[sums].T, others, strict=True)]
            if sum(is_new) > max(1, len(is_new) / 2) and len(values) - len(sums) > max(
                FEWEST_ROWS, len(sums)
            ):
                found.update(sums)
    return found
