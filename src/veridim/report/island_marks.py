"""Where to mark a picture's islands, for the figure and the page alike."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Ints
from veridim.facts.base import of_kind
from veridim.facts.explanation import IslandPortraits, Portrait

if TYPE_CHECKING:
    from veridim.result import Result

ANSWER_COLORS = {
    "real": "#0072b2",
    "false": "#d55e00",
    "merged": "#a23fa0",
    "undecided": "#9aa1ad",
    "whole": "#009e73",
}


@dataclass(frozen=True, eq=False)
class IslandMarks:
    table: pd.DataFrame
    """The embedding's rows of `Result.islands`."""
    centers: Ints
    """For each island, the place among the rows of the one nearest to its middle; -1 if it has none."""
    links: list[tuple[int, int]]
    """Pairs of islands that belong together: the fewest that join them all, by the widest contacts."""
    portraits: tuple[Portrait, ...]
    """None in a result that was saved before islands had names."""
    is_sampled: bool


def answer_codes(result: "Result", name: str) -> Floats:
    """For each point, the place in `ANSWER_COLORS` of its island's answer; NaN for a stray."""
    places = _table(result, name)["answer"].map(list(ANSWER_COLORS).index)
    codes: Floats = np.append(places.to_numpy(float), np.nan)[result.points[name]["island"]]
    return codes


def _table(result: "Result", name: str) -> pd.DataFrame:
    assert result.islands is not None
    return result.islands[result.islands["embedding"] == name]


def island_marks(result: "Result", name: str, rows: Ints | slice = slice(None)) -> IslandMarks:
    """`name` is one of `result.overview`, and `rows` are those that are drawn."""
    table, points = _table(result, name), result.embeddings[name][rows]
    members = (
        pd.Series(np.arange(len(points))).groupby(result.points[name]["island"].to_numpy()[rows]).indices
    )

    def center(own: Ints) -> int:
        return int(own[np.abs(points[own] - np.median(points[own], axis=0)).sum(axis=1).argmin()])

    own = (fact for fact in of_kind(result.facts, IslandPortraits) if fact.qualified(fact.embedding) == name)
    described = next(own, IslandPortraits(name, ()))
    return IslandMarks(
        table,
        np.array([center(members[island]) if island in members else -1 for island in table["island"]], int),
        _links(result, name, len(table)),
        described.portraits,
        described.is_sampled,
    )


def _links(result: "Result", name: str, count: int) -> list[tuple[int, int]]:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import minimum_spanning_tree

    assert result.gaps is not None
    gaps = result.gaps.query("embedding == @name and between == 'islands' and answer == 'false'")
    if gaps.empty:
        return []
    ends = gaps["first"].astype(int), gaps["second"].astype(int)
    tree = minimum_spanning_tree(coo_array((1 / (1 + gaps["links"]), ends), (count, count))).tocoo()
    return list(zip(tree.row.tolist(), tree.col.tolist(), strict=True))
