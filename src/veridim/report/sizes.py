"""What each embedding costs to store, beside what it keeps."""

import math
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.arrays import Floats, row_slices
from veridim.errors import InputError
from veridim.facts.scoring import SmallestEmbedding

if TYPE_CHECKING:
    from veridim.result import Result

MOST_LEVELS = 256  # Of a quantised column. More count as float16 or float32.


def check_recall(recall: object) -> None:
    if isinstance(recall, bool) or not (isinstance(recall, Real) and 0 < float(recall) <= 1):
        raise InputError(f"recall is a share above 0 and up to 1, such as 0.9, not {recall!r}.")


def swept_sizes(result: "Result") -> bool:
    return bool(np.size(result.settings.get("dims", 0)) > 1)


def _recall_label(result: "Result") -> str:
    labels = result.measures.index[result.measures["name"] == "neighbor_recall"]
    if labels.empty:
        raise InputError("Sizes are judged by neighbor_recall. Include it in the measures.")
    return str(labels[0])


def size_table(result: "Result") -> pd.DataFrame:
    """`dims`, `bytes` and `recall` for each embedding; the fewest bytes first, and then the best recall."""
    columns = {
        "dims": {name: values.shape[1] for name, values in result.embeddings.items()},
        "bytes": {name: bytes_per_row(values) for name, values in result.embeddings.items()},
        "recall": result.scores[_recall_label(result)],
    }
    table = pd.DataFrame(columns, result.scores.index).dropna()
    return table.sort_values(["bytes", "recall"], ascending=[True, False], kind="stable")


def bytes_per_row(values: Floats) -> int:
    """By the values that occur, whatever their type: 16 levels take 4 bits, as int8 or as scaled floats."""
    return math.ceil(int(values.shape[1]) * _bits_per_value(values) / 8)


def _bits_per_value(values: Floats) -> int:
    # Many quantisers give each column a scale of its own, so the levels are counted column by column.
    most = 2
    for column in values.T:
        levels = np.unique(column)
        # Few rows have few levels anyway, so the levels must repeat, unless they are small whole numbers.
        are_codes = (levels == np.rint(levels)).all() and levels[-1] - levels[0] < MOST_LEVELS
        if not are_codes and len(levels) > min(MOST_LEVELS, len(column) // 2):
            return 16 if all(_fits_float16(values[rows]) for rows in row_slices(*values.shape)) else 32
        most = max(most, len(levels))
    # Stores pack 1, 2, 4 or 8 bits to a value, so an int8 column that uses only 100 levels still takes 8.
    return next(bits for bits in (1, 2, 4, 8) if most <= 2**bits)


def _fits_float16(values: Floats) -> bool:
    return bool((values == values.clip(-65_504, 65_504).astype(np.float16)).all())


def smallest(result: "Result", recall: float) -> str | None:
    check_recall(recall)
    return _first_reaching(size_table(result), recall)


def _first_reaching(table: pd.DataFrame, recall: float) -> str | None:
    return next(iter(table.index[table["recall"] >= recall]), None)


def with_smallest(result: "Result", recall: float | None) -> "Result":
    """The result, naming in its first finding the smallest embedding that reaches `recall`."""
    if recall is None or result.scores.empty or (table := size_table(result)).empty:
        return result
    check_recall(recall)
    name = _first_reaching(table, recall)
    shown = name or table["recall"].idxmax()
    dims, size, kept = table.loc[shown]
    label = _recall_label(result)
    estimated, rescore = bool(result.estimated.at[shown, label]), int(result.measures.at[label, "rescore"])
    fact = SmallestEmbedding(shown, float(recall), float(kept), estimated, int(dims), int(size), rescore)
    settings = result.settings | {"recall": float(recall), "smallest": name}
    return replace(result, facts=(fact, *result.facts), settings=settings)
