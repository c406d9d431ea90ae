"""Where to mark a picture's islands, for the figure and the page alike."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.arrays import Ints

if TYPE_CHECKING:
    from veridim.result import Result

ANSWER_COLORS = {"real": "#0072b2", "false": "#d55e00", "merged": "#a23fa0", "undecided": "#9aa1ad"}


@dataclass(frozen=True, eq=False)
class IslandMarks:
    table: pd.DataFrame
    """The embedding's rows of `Result.islands`."""
    centers: Ints
    """For each island, the row that is nearest to its middle."""
    links: list[tuple[int, int]]
    """Pairs of islands that belong together: the fewest that join them all, by the widest contacts."""


def island_marks(result: "Result", name: str) -> IslandMarks:
    assert result.islands is not None
    table = result.islands[result.islands["embedding"] == name]
    points = result.embeddings[name]
    members = pd.Series(np.arange(len(points))).groupby(result.points[name]["island"].to_numpy()).indices

    def center(rows: Ints) -> int:
        return int(rows[np.abs(points[rows] - np.median(points[rows], axis=0)).sum(axis=1).argmin()])

    return IslandMarks(
        table,
        np.array([center(members[island]) for island in table["island"]], int),
        _links(result, name, len(table)),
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
