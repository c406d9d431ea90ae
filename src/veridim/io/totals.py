"""Rows that sum up other rows. A name alone does not make one: it must also hold what the name says."""

import warnings
from collections import Counter
from functools import partial
from itertools import chain, islice, takewhile
from typing import Any

import numpy as np

from veridim.arrays import Floats
from veridim.io.checks import FEWEST_ROWS
from veridim.io.columns import Columns
from veridim.io.layout import skipped
from veridim.io.numerals import matches

TOTAL = r"(.+[ _])?((sub-?)?totals?|sum|\w*summe|gesamt)([ _].+)?|(over)?all"
LEAST, MOST = r"min(imum)?", r"max(imum)?"
FIRST_COLUMN_ONLY = ("", "n")  # Elsewhere, these are a missing value and a "no".


def _count(block: Floats, axis: int) -> Any:
    return np.isfinite(block).sum(axis)


def _standard_error(block: Floats, axis: int) -> Any:
    return np.sqrt(np.nanvar(block, axis, ddof=1) / _count(block, axis))


# What such a row may be called, and what it may then hold in each column.
STATISTICS: dict[str, list[Any]] = {
    "": [np.nansum],
    TOTAL: [np.nansum, np.nanmean],
    r"(.+[ _])?(mean|average|avg)([ _].+)?": [np.nanmean],
    r"(.+[ _])?median": [np.nanmedian],
    r"(.+[ _])?(sd|std|st(d|andard)?[. ]*dev(iation)?)": [np.nanstd, partial(np.nanstd, ddof=1)],
    r"sem?|st(d|andard)[. ]*err(or)?": [_standard_error],
    r"var(iance)?": [np.nanvar, partial(np.nanvar, ddof=1)],
    LEAST: [np.nanmin],
    MOST: [np.nanmax],
    r"range": [lambda block, axis: np.nanmax(block, axis) - np.nanmin(block, axis)],
    r"count": [_count],
    r"n": [_count],
    r"percent(age)?|%": [lambda block, axis: 100 * np.nansum(block, axis) / np.nansum(block)],
    r"(25|50|75)%": [partial(np.nanpercentile, q=percent) for percent in (25, 50, 75)],
}
NAME = r"(?i)^\s*({})[\s:.]*$"
COLUMNS_TRIED = 8
MOST_TRIES = 20  # Such a name may also be that of a class, with a great many rows.


def _named_rows(table: Columns) -> tuple[dict[int, str], dict[int, str]]:
    """For each row with such a name, in any column, or with none in the first: that, and its kind."""
    names, kinds = dict[int, str](), dict[int, str]()
    for column in (column for column in table.columns if column.plain is None):
        wanted = [kind for kind in STATISTICS if kind not in FIRST_COLUMN_ONLY or column is table.columns[0]]
        rows = np.flatnonzero(matches(column.cells, NAME.format("|".join(wanted))))
        for kind in wanted if len(rows) else ():
            these = rows[matches(column.cells.take(rows), NAME.format(kind))]
            if kind or len(these) < len(column.cells) / 2:  # A group may be named only on its first row.
                names.update(zip(these.tolist(), column.cells.take(these).to_pylist(), strict=True))
                kinds.update(dict.fromkeys(these.tolist(), kind))
    return names, dict(sorted(kinds.items()))


def _results(block: Floats, kind: str) -> Floats:
    with warnings.catch_warnings(action="ignore"):  # A column of the block may be all missing.
        return np.array([statistic(block, axis=0) for statistic in STATISTICS[kind]])


def _holds(row: Floats, block: Floats, kind: str, *, strictly: bool = False) -> bool:
    """To its last digit, in most columns. Some may be off: one that counts the rows, or holds a ratio."""
    results = _results(block, kind)
    # To the nearest whole number, many a real row would pass for a mean of small ones.
    digits = [len(np.format_float_positional(value).partition(".")[2]) or abs(value) < 20 for value in row]
    slack = [[1e-3 if each is np.nansum else 1e-5] for each in STATISTICS[kind]]  # Rounding errors add up.
    is_close = abs(results - row) <= 0.51 * 0.1 ** np.array(digits) + abs(row) * slack
    # Zeros show nothing, and nor does a value that the whole group shares, such as its year.
    is_shared = (block == row).all(axis=0) & (len(block) > 1)
    agree = is_close.any(axis=0)[np.isfinite(row) & ((row != 0) | (results[0] != 0)) & ~is_shared]
    # A real row is seldom a sum by chance.
    share = 0.5 if kind == TOTAL and len(block) > 1 and not strictly else 0.75
    return bool(agree.any() and agree.sum() >= max(share * len(agree), min(2, len(agree))))


def _agreeing(values: Floats, unnamed: Floats, kinds: dict[int, str]) -> list[int]:
    """The named rows that sum up those since an earlier one, or those until the next, or all the others."""
    found, misses, is_data = list[int](), Counter[str](), np.ones(len(values), bool)
    for before, row, after in zip([-1, *kinds], kinds, [*kinds, len(values)][1:], strict=False):
        if misses[kinds[row]] > MOST_TRIES + len(found) and row < len(values) - len(STATISTICS):
            continue
        starts = reversed([-1, *found[-MOST_TRIES:]])
        above = (values[start + 1 : row][is_data[start + 1 : row]] for start in starts)
        blocks = chain([values[before + 1 : row], values[row + 1 : after]], above, [unnamed])
        if any(_holds(values[row], block, kinds[row]) for block in blocks if len(block)):
            found.append(row)
            is_data[row] = False
        else:
            misses[kinds[row]] += 1
    return found


def _margin(kinds: dict[int, str], rows: range) -> list[int]:
    """The named rows at one end of the table, which `rows` start from."""
    return list(takewhile(kinds.__contains__, rows))


def _namesakes(values: Floats, unnamed: Floats, kinds: dict[int, str], found: list[int]) -> set[int]:
    """Rows that agree by chance, as a pupil called Max may: alone of their kind, and much like the others."""
    rows = range(len(values))
    margins = {*_margin(kinds, rows), *_margin(kinds, rows[::-1])}
    wholes = (
        unnamed,
        np.delete(values, list(margins.intersection(found)), axis=0),
    )  # Real rows have names too.

    def is_overall(row: int) -> bool:
        is_in_place = row in margins or kinds[row] not in (LEAST, MOST)
        return is_in_place and any(_holds(values[row], each, kinds[row], strictly=True) for each in wholes)

    def stands_out(row: int) -> bool:
        is_beyond = (values[row] < _results(unnamed, LEAST)) | (values[row] > _results(unnamed, MOST))
        return bool(2 * is_beyond.sum() >= np.isfinite(values[row]).sum())

    by_kind = ((row for row in found if kinds[row] == kind and not is_overall(row)) for kind in STATISTICS)
    of_groups = [list(islice(each, 2)) for each in by_kind]
    return {each[0] for each in of_groups if len(each) == 1 and not stands_out(each[0])}


def _in_company(values: Floats, unnamed: Floats, kinds: dict[int, str], totals: list[int]) -> list[int]:
    """Beside totals at the foot, a name needs less proof. A row of zeros, as of minima, can give none."""
    foot = _margin(kinds, range(len(values))[::-1][: len(STATISTICS)])
    if not (proven := set(foot).intersection(totals)):
        return []
    return [
        row
        for row in foot
        if kinds[row] and (row > min(proven) or (_results(unnamed, kinds[row]) == values[row]).all())
    ]


def _summaries(values: Floats, names: dict[int, str], kinds: dict[int, str]) -> list[int]:
    unnamed = np.delete(values, list(kinds), axis=0)
    found = _agreeing(values, unnamed, kinds)
    proven = set(found) - (_namesakes(values, unnamed, kinds, found) if len(unnamed) else set())
    # Most rows of a name decide for all: one total may be out of date, and one of a class may look like one.
    named, agreeing = Counter(names.values()), Counter(names[row] for row in proven)
    totals = [row for row in kinds if 2 * agreeing[names[row]] + (row in proven) > named[names[row]]]
    beside = _in_company(values, unnamed, kinds, totals) if len(unnamed) else []
    return sorted({*totals, *(row for row in beside if named[names[row]] == 1)})


def _ends_with_sums(values: Floats) -> bool:
    """Exact sums need no name."""
    telling = [
        column for column in values.T if np.isfinite(column[-1]) and np.count_nonzero(column) > FEWEST_ROWS
    ]
    return len(telling) > 1 and all(np.isclose(np.nansum(each[:-1]), each[-1], 1e-6, 0) for each in telling)


def find_totals(table: Columns) -> tuple[list[int], list[str]]:
    """The rows of totals, means and the like, and notes on them."""
    numeric = table.numeric()
    gap = len(numeric) // COLUMNS_TRIED
    if not (tried := numeric[gap :: gap + 1]):
        return [], []
    values = np.array([each.numerals.values() if each.plain is None else each.plain for each in tried]).T
    names, kinds = _named_rows(table)
    totals = _summaries(values, names, kinds) if kinds else []
    by_kind = ([row for row in totals if kinds[row] == kind] for kind in STATISTICS)
    notes = [
        skipped(len(rows), "of totals", [names[rows[0]].strip() or "(no name)"]) for rows in by_kind if rows
    ]
    if (last := len(values) - 1) in totals:
        return totals, notes
    if _ends_with_sums(np.delete(values, totals, axis=0) if totals else values):
        return [*totals, last], [*notes, "Skipped 1 row of totals: the last."]
    if kinds.get(last) and list(names.values()).count(names[last]) == 1:
        notes.append(f"The last row, {names[last]!r}, does not sum up the others, and so is data.")
    return totals, notes
