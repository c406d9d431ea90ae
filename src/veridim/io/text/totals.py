"""Rows that sum up other rows. A name alone does not make one: what it holds must be beyond chance."""

import re
import warnings
from collections import Counter
from functools import partial
from itertools import takewhile
from typing import Any

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError
from veridim.io.columns.numerals import matches
from veridim.io.columns.raw import Column, Columns
from veridim.io.text.sums import find_sums

SD, VARIANCE = partial(np.nanstd, ddof=1), partial(np.nanvar, ddof=1)
# What such a row may be called, and what it may then hold in each column.
STATISTICS: dict[str, list[Any]] = {
    r"(.+[ _-])?((sub)?totals?|sum|\w*summe|gesamt)([ _].+)?|(over)?all": [np.nansum, np.nanmean],
    r"(.+[ _])?(mean|average|avg|mittelwert|moyenne|media|promedio)([ _].+)?": [np.nanmean],
    r"(.+[ _])?median|(25|50|75)%": [partial(np.nanpercentile, q=percent) for percent in (25, 50, 75)],
    r"(.+[ _])?(sd|std|st\w*[. ]*dev\w*)|var(iance)?": [SD, np.nanstd, VARIANCE, np.nanvar],
    r"sem?|st\w*[. ]*err(or)?": [lambda block, axis: SD(block, axis) / np.isfinite(block).sum(axis) ** 0.5],
    r"min(imum)?": [np.nanmin],
    r"max(imum)?": [np.nanmax],
    r"count|n": [lambda block, axis: np.isfinite(block).sum(axis)],
    r"range|percent(age)?|%": [],  # These only ever follow others.
}
NAME = r"(?i)^\s*({})[\s:.]*$"
COLUMNS_TRIED, FOOT_ROWS, MOST_MISSES = 8, 14, 40
LIKELY, SURE = 1e-2, 1e-5  # How seldom a real row would agree as well. Set on generated tables.


def _chance(row: Floats, name: str, blocks: list[Floats], usual: Floats) -> float:
    """How often one of the `usual` rows would agree as well with a block's statistic; inf if it does not."""
    # To the nearest whole number, many a real row would pass for a mean of small ones.
    digits = [len(np.format_float_positional(value).partition(".")[2]) or abs(value) < 20 for value in row]
    slack = 0.51 * 0.1 ** np.array(digits) + 1e-3 * abs(row)
    least, most = np.nanmin(usual, axis=0), np.nanmax(usual, axis=0)
    room = np.where((row < least) | (row > most), len(usual) * abs(row - least), most - least)
    alike = np.fmin(1, (abs(usual - row) <= slack).mean(axis=0) + 2 * slack / room)
    tried = [each for kind in STATISTICS if re.match(NAME.format(kind), name) for each in STATISTICS[kind]]
    for block, statistic in ((block, each) for block in blocks if len(block) for each in tried):
        agree = abs(statistic(block, axis=0) - row) <= slack
        chance = float(alike[agree & (block != row).any(axis=0)].prod())  # A group may share its year.
        if agree.sum() >= max(1, (0.5 if chance < SURE else 0.75) * np.isfinite(row).sum()):
            return chance
    return np.inf


def _chances(values: Floats, names: dict[int, str], sums: set[int]) -> dict[int, float]:
    """A named row may sum up the run of rows above or below it, the unnamed rows, or all above it."""
    unnamed, chances, misses = np.delete(values, list(names), axis=0), dict.fromkeys(sums, 0.0), 0
    places = np.array(list(names), int) - np.arange(len(names))
    cuts = np.r_[0, np.unique(places), len(unnamed)]
    usual = unnamed[:: 1 + len(unnamed) // 500] if len(unnamed) else values
    for (row, name), cut in zip(names.items(), np.searchsorted(cuts[1:], places), strict=True):
        # Such a name may also be that of a class, with a great many rows.
        if row not in sums and (misses < MOST_MISSES or row >= len(values) - FOOT_ROWS):
            above, between, below = cuts[cut : cut + 3]
            blocks = [unnamed[above:between], unnamed[between:below], unnamed, values[:row]]
            chances[row] = _chance(values[row], name, blocks, usual)
            misses += 1 if chances[row] >= LIKELY else -1
    return chances


def _values(columns: list[Column]) -> Floats:
    return np.array([each.numerals.values() if each.plain is None else each.plain for each in columns]).T


def ends_in_a_margin(table: Columns) -> bool:
    """Whether the last column holds each row's sum, or its mean under any weights."""
    if len(numeric := table.numeric()) < 3 or numeric[-1] is not table.columns[-1]:
        return False
    values = _values(numeric)
    others, last = values[:, :-1], values[:, -1]
    is_outside = (last < np.fmin.reduce(others, axis=1)) | (last > np.fmax.reduce(others, axis=1))
    return bool(np.allclose(last, np.nansum(others, axis=1), rtol=0.01) or not is_outside.any())


def find_totals(table: Columns) -> tuple[list[int], list[str]]:
    """The rows of totals, means and the like, and a note if the last is only called so."""
    numeric, names = table.numeric(), dict[int, str]()
    gap = len(numeric) // COLUMNS_TRIED
    if not (tried := numeric[gap :: gap + 1]):
        return [], []
    values = _values(tried)
    for column in (column for column in reversed(table.columns) if column.plain is None):
        rows = np.flatnonzero(matches(column.cells, NAME.format("|".join(STATISTICS))))
        if column is not table.columns[0]:  # There, N is a no.
            rows = rows[~matches(column.cells.take(rows), NAME.format("n"))]
        names.update(zip(rows.tolist(), column.cells.take(rows).to_pylist(), strict=True))
    with warnings.catch_warnings(action="ignore"):  # A column of a block may be all missing.
        sums = find_sums(values, {row for row in names if min(row, len(values) - row) < FOOT_ROWS})
        chances = _chances(values, dict(sorted(names.items())), sums) if names else {}
    # Most rows of a name decide for all: one total may be out of date, and one of a class may look like one.
    named = Counter(names.values())
    votes = Counter(name for row, name in names.items() if chances.get(row, 1) < LIKELY)
    totals = sums.union(
        row
        for row, name in names.items()
        if 2 * votes[name] + (chances.get(row, 1) < SURE) > max(2, named[name])
    )
    # At the foot, a name needs less proof, and none below another total.
    foot = list(takewhile(lambda row: named[names.get(row, "")] == 1, range(len(values))[:-FOOT_ROWS:-1]))
    agreeing = [row for row in foot if chances[row] <= 1]
    if len(agreeing) > 1 or any(chances[row] < LIKELY / 10 for row in agreeing):
        totals.update(range(agreeing[-1], len(values)))
    disproved = {name for row, name in names.items() if chances.get(row, 2) > 1 or named[name] == 1}
    for row in sorted({*agreeing, *(row for row in names if names[row] not in disproved)} - totals)[:1]:
        raise InputError(
            f"In {table.title}, it is ambiguous whether {table.place(row)}, {names[row]!r}, is data or sums "
            "up other rows. Delete such rows, or give them another name."
        )
    note = "The last row, {!r}, does not sum up the others, and so is data."
    return sorted(totals), [note.format(names[row]) for row in foot[:1] if row not in totals]
