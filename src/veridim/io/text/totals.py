"""Rows that are called a total, a mean or the like.

A row is dropped only if it has such a name and also holds that statistic of other rows. The name is not
enough: "mean" is also a word in a file of word vectors, and "average" is a grade.
"""

import re
import warnings
from collections import defaultdict
from functools import partial
from typing import Any

import numpy as np

from veridim.arrays import Floats
from veridim.io.columns.numerals import matches
from veridim.io.columns.raw import RawColumn, RawTable

TOTAL = (
    r"(sub-?)?tota+l(s|e|es|t)?|sum|\w*summe|(ins)?gesamt\w*|somm[ae]|s[ou]ma|razem|celkem|toplam"
    r"|итого|всего|[合小总總][计計]|합계"
)
MEAN = r"mean|average|avg|mittelwert|moyenne|m[eé]dia|promedio"
DEVIATION = r"sd|std|st\w*[. ]*dev\w*"
SD, VARIANCE = partial(np.nanstd, ddof=1), partial(np.nanvar, ddof=1)
# A name may have other words around it, as in "North America total". Each column may hold any one of the
# statistics: a row called Total has the sum of the counts beside the mean of the rates.
STATISTICS: dict[str, list[Any]] = {
    rf"(\S+[ _-]){{0,3}}({TOTAL})([ _]\S+){{0,3}}|(over)?all": [np.nansum, np.nanmean],
    rf"(\S+[ _]){{0,3}}({MEAN})([ _]\S+){{0,3}}": [np.nanmean],
    r"(\S+[ _]){0,3}median|(25|50|75)%": [partial(np.nanpercentile, q=percent) for percent in (25, 50, 75)],
    rf"(\S+[ _]){{0,3}}({DEVIATION})|var(iance)?": [SD, np.nanstd, VARIANCE, np.nanvar],
}
# These are common names of real rows, and a real row may well hold the highest rating in every column. So
# they count only at the foot of the table, or below another summary.
AT_THE_FOOT: dict[str, list[Any]] = {
    r"min(imum)?": [np.nanmin],
    r"max(imum)?": [np.nanmax],
    r"count|n": [lambda block, axis: np.isfinite(block).sum(axis)],
    r"sem?|st\w*[. ]*err(or)?|range|percent(age)?|%": [],
}
NAME = r"(?i)^\s*({})[\s:.]*$"
# A table may have a million rows of the class "average". After so many more misses than hits, only the last
# few rows are still tried.
MOST_MISSES, FOOT_ROWS, COLUMNS_TRIED = 40, 14, 8


def _holds(row: Floats, block: Floats, statistics: list[Any]) -> bool:
    """Whether at least half of a row's values are one of these statistics of the block, up to rounding."""
    # Small whole numbers, such as ratings, agree by chance. They must do so exactly, and count for half; or
    # for nothing, if the block is one row that this one merely repeats.
    is_small = (row % 1 == 0) & (abs(row) < 20)
    weights = np.where(is_small, 0.5 * (len(block) > 1), 1)
    decimals = np.array([len(np.format_float_positional(value).partition(".")[2]) for value in row])
    rounding = np.where(is_small, 0.005, 0.1**decimals) + 1e-6 * abs(row)
    agrees = np.zeros(len(row), bool)
    with warnings.catch_warnings(action="ignore"):  # A column of the block may be all missing.
        for expected in (statistic(block, axis=0) for statistic in statistics):
            # A sum gathers the rounding errors of its terms, so it has more room than a mean.
            agrees |= abs(expected - row) <= rounding + 0.005 * abs(expected - np.nanmean(block, axis=0))
    if len(block) == 1:
        return bool(agrees[np.isfinite(row)].all() and weights[agrees].any())
    # A value that all rows share, such as the year, would agree with any mean.
    is_informative = np.isfinite(row) & (block != row).any(axis=0)
    return bool(weights[is_informative & agrees].sum() >= max(1, is_informative.sum() / 2))


def _named_rows(table: RawTable) -> dict[int, str]:
    """The rows that have the name of a statistic in any column, in order."""
    names: dict[int, str] = {}
    for column in (column for column in reversed(table.columns) if column.plain is None):
        # Only the first column is searched for the short names: in another, N more likely means "no".
        kinds = STATISTICS | AT_THE_FOOT if column is table.columns[0] else STATISTICS
        rows = np.flatnonzero(matches(column.cells, NAME.format("|".join(kinds))))
        names.update(zip(rows.tolist(), column.cells.take(rows).to_pylist(), strict=True))
    return dict(sorted(names.items()))


def _values(columns: list[RawColumn]) -> Floats:
    return np.array([each.numerals.values() if each.plain is None else each.plain for each in columns]).T


def _meant_by(name: str, kinds: dict[str, list[Any]]) -> list[Any]:
    return [each for kind in kinds if re.match(NAME.format(kind), name) for each in kinds[kind]]


def _summaries(values: Floats, names: dict[int, str]) -> set[int]:
    named = np.array(list(names))
    unnamed = np.delete(values, named, axis=0)
    # Named rows come in runs, such as Mean and SD. Each run is tried against the group of rows above it,
    # the group below it, and the whole table.
    runs = [run.tolist() for run in np.split(named, np.flatnonzero(np.diff(named) > 1) + 1)]
    ends, starts = [-1, *(run[-1] for run in runs)], [*(run[0] for run in runs[1:]), len(values)]
    verdicts: dict[str, list[bool]] = defaultdict(list)
    misses = 0
    for run, end_above, start_below in zip(runs, ends, starts, strict=False):
        groups = [values[end_above + 1 : run[0]], values[run[-1] + 1 : start_below], unnamed]
        for row in run:
            is_foot = run[-1] == len(values) - 1 and row >= len(values) - FOOT_ROWS
            if is_foot or misses < MOST_MISSES:
                statistics = _meant_by(names[row], STATISTICS | AT_THE_FOOT if is_foot else STATISTICS)
                blocks = [*groups, values[:row]] if is_foot else groups
                holds = any(_holds(values[row], block, statistics) for block in blocks if len(block))
                verdicts[names[row]].append(holds)
                misses += -1 if holds else 1
    # Rows of one name are decided together, by majority, since one subtotal may be out of date, and one row
    # of the class "average" may equal the mean by chance. The rows below a summary in its run, such as a
    # grand total, go with it.
    true_names = {name for name, each in verdicts.items() if 2 * sum(each) > len(each)}
    summaries = set[int]()
    for run in runs:
        proven = [place for place, row in enumerate(run) if names[row] in true_names]
        summaries.update(run[proven[0] :] if proven else [])
    return summaries


def find_totals(table: RawTable) -> tuple[list[int], list[str]]:
    """The rows of totals, means and the like, and a note if the last row has only the name of one."""
    if not (numeric := table.numeric()) or not (names := _named_rows(table)):
        return [], []
    values = _values(numeric[:: 1 + len(numeric) // COLUMNS_TRIED])
    totals, last = _summaries(values, names), len(values) - 1
    if last in totals or list(names.values()).count(names.get(last, "")) != 1:
        return sorted(totals), []
    return sorted(totals), [f"The last row, {names[last]!r}, does not sum up the others, and so is data."]


def ends_in_a_margin(table: RawTable) -> bool:
    """Whether the last column holds each row's sum, or its mean under any weights."""
    if len(numeric := table.numeric()) < 3 or numeric[-1] is not table.columns[-1]:
        return False
    values = _values(numeric)
    others, last = values[:, :-1], values[:, -1]
    is_outside = (last < np.fmin.reduce(others, axis=1)) | (last > np.fmax.reduce(others, axis=1))
    return bool(np.allclose(last, np.nansum(others, axis=1), rtol=0.01) or not is_outside.any())
