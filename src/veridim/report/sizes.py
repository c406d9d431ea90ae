"""What each embedding costs to store, beside what it keeps."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.arrays import Bools, Floats, row_slices
from veridim.errors import InputError
from veridim.facts.scoring import SmallestEmbedding

if TYPE_CHECKING:
    from veridim.result import Result


def check_recall(recall: object) -> None:
    if isinstance(recall, bool) or not (isinstance(recall, Real) and 0 < float(recall) <= 1):
        raise InputError(f"recall is a share above 0 and up to 1, such as 0.9, not {recall!r}.")


def swept_sizes(result: "Result") -> bool:
    return bool(np.size(result.settings.get("dims", 0)) > 1)


def size_table(result: "Result") -> pd.DataFrame:
    """`dims`, `bytes` and `recall` for each embedding; the fewest bytes first, and then the best recall."""
    labels = result.measures.index[result.measures["name"] == "neighbor_recall"]
    if labels.empty:
        raise InputError("Sizes are judged by neighbor_recall. Include it in the measures.")
    columns = {
        "dims": {name: values.shape[1] for name, values in result.embeddings.items()},
        "bytes": {
            name: -(-values.shape[1] * _bits(values) // 8) for name, values in result.embeddings.items()
        },
        "recall": result.scores[labels[0]],
    }
    table = pd.DataFrame(columns, result.scores.index).dropna()
    return table.sort_values(["bytes", "recall"], ascending=[True, False], kind="stable")


def _bits(values: Floats) -> int:
    """The least of 1, 8 and 16 that holds each value exactly; otherwise those of a float32."""
    low, high = values.min(), values.max()
    kinds: dict[int, Callable[[Floats], Bools]] = {
        1: lambda part: (part == low) | (part == high),
        8: lambda part: (part == np.rint(part)) & (high - low < 256),
        16: lambda part: part == part.clip(-65_504, 65_504).astype(np.float16),
    }
    pieces = row_slices(*values.shape)
    return next(
        (bits for bits, holds in kinds.items() if all(holds(values[rows]).all() for rows in pieces)), 32
    )


def smallest(result: "Result", recall: float) -> str | None:
    check_recall(recall)
    table = size_table(result)
    return next(iter(table.index[table["recall"] >= recall]), None)


def with_smallest(result: "Result", recall: float | None) -> "Result":
    """The result, naming in its first finding the smallest embedding that reaches `recall`."""
    if recall is None or result.scores.empty or (table := size_table(result)).empty:
        return result
    name = smallest(result, recall)
    shown = name or table["recall"].idxmax()
    dims, size, kept = table.loc[shown]
    estimated = result.estimated.loc[shown, result.measures["name"] == "neighbor_recall"].iloc[0]
    fact = SmallestEmbedding(shown, float(recall), float(kept), bool(estimated), int(dims), int(size))
    settings = result.settings | {"recall": float(recall), "smallest": name}
    return replace(result, facts=(fact, *result.facts), settings=settings)
