"""The Wasserstein and bottleneck distances between two persistence diagrams, under the L∞ ground norm."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from veridim.arrays import Floats, Ints
from veridim.errors import InputError
from veridim.topology.assignment import Side, assign, heights, lengths, separations
from veridim.topology.auction import run_auction
from veridim.topology.bottleneck import minimize_longest

EXACT_PAIRS = 20_000
"""Two diagrams with up to this many pairs between them are matched exactly by default."""
TOLERANCE = 0.01


@dataclass(frozen=True, eq=False)
class Matching:
    rows: Ints
    """A row of the first diagram beside a row of the second; -1 is the diagonal. Every row appears once."""
    lengths: Floats
    """The L∞ length of each of those moves."""
    distance: float
    lower_bound: float
    """No matching does better. It equals `distance` if the matching is exact."""


def match(first: ArrayLike, second: ArrayLike, *, q: float = 2, tolerance: float | None = None) -> Matching:
    """Match two m × 2 diagrams at the least q-norm of the moves; `q=math.inf` is the bottleneck distance.

    The distance is at most 1 + `tolerance` times the least. By default the tolerance is 0 up to `EXACT_PAIRS`
    pairs, and `TOLERANCE` beyond. Memory is linear in the pairs.

    >>> round(match([[0, 5], [1, 4], [2, 3]], [[0, 6], [1, 2]], q=1).distance, 9)
    3.5
    """
    check_settings(q, tolerance)
    a, b = _checked(first), _checked(second)
    if tolerance is None:
        tolerance = 0 if len(a) + len(b) <= EXACT_PAIRS else TOLERANCE
    rows: Ints = np.empty((0, 2), np.int64)
    bound = np.inf
    if len(a) and len(b):
        rows, bound = _solve(a, b, q, tolerance)
    lone_a, lone_b = (
        np.flatnonzero(np.bincount(used, minlength=len(pairs)) == 0)
        for pairs, used in zip((a, b), rows.T, strict=True)
    )
    moves = np.concatenate(
        [separations(a[rows[:, 0]], b[rows[:, 1]]), heights(a[lone_a]), heights(b[lone_b])]
    )
    rows = np.concatenate(
        [
            rows,
            np.column_stack([lone_a, np.full_like(lone_a, -1)]),
            np.column_stack([np.full_like(lone_b, -1), lone_b]),
        ]
    )
    distance = _norm(moves, q)
    return Matching(rows, moves, distance, min(bound, distance) if tolerance else distance)


def check_settings(q: float, tolerance: float | None) -> None:
    if isinstance(q, str) or not q >= 1:
        raise InputError(f"The order q must be at least 1, or infinity for the bottleneck distance, not {q}.")
    if tolerance is not None and (isinstance(tolerance, str) or not 0 <= tolerance <= 1):
        raise InputError(f"The tolerance must be from 0 (exact) to 1, not {tolerance}.")


def _checked(diagram: ArrayLike) -> Floats:
    pairs = np.asarray(diagram, np.float64)
    if not pairs.size:
        return np.empty((0, 2))
    if pairs.shape[1:] != (2,) or not np.isfinite(pairs).all():
        raise InputError("A diagram must be an m × 2 array of finite births and deaths.")
    return pairs


def _norm(moves: Floats, q: float) -> float:
    longest = float(moves.max(initial=0))
    if not longest or q == np.inf:
        return longest
    return float(longest * np.sum((moves / longest) ** q) ** (1 / q))


def _solve(a: Floats, b: Floats, q: float, tolerance: float) -> tuple[Ints, float]:
    if len(a) > len(b):  # The auction is quicker when the smaller diagram bids first.
        rows, bound = _solve(b, a, q, tolerance)
        return rows[:, ::-1], bound
    first, second = Side.of(a), Side.of(b)
    if len(a) == len(b) and _norm(separations(a, b), q) < _norm(lengths(first, second), q):
        # Row by row is the answer, or close to it, for an embedding that is nearly perfect.
        slots = np.argsort(second.tree.rows)[-len(b) :]
        assign(first, second, np.where(first.tree.rows >= 0, slots[first.tree.rows], -1))
    if q == np.inf:
        bound = minimize_longest(first, second, tolerance)
    else:
        bound = run_auction(first, second, float(q), tolerance)
    matched = first.mates >= 0
    return np.column_stack([first.tree.rows[matched], second.tree.rows[first.mates[matched]]]), bound
