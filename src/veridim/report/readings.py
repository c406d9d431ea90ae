"""What the page says of each picture: its islands, gaps and resolution. `Reading` in `report/types.ts`."""

from typing import TYPE_CHECKING

import pandas as pd

from veridim.arrays import Ints
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.report.island_marks import island_marks
from veridim.report.packing import Json
from veridim.text.values import plain_values
from veridim.wording.headlines import headline
from veridim.wording.verdict import smallest_readable

if TYPE_CHECKING:
    from veridim.result import Result

_MOST_GAPS = 50  # Between islands, and as many between groups: first those that the picture gets wrong.


def reading(result: "Result", name: str, rows: Ints) -> Json:
    """`rows` are those on the page."""
    return {
        "headline": headline(result, name),
        "resolution": _resolution(result, name),
        "judged": _judged(result, name, rows),
    }


def _resolution(result: "Result", name: str) -> str | None:
    size = result.resolution.get(name)
    if size is None or name in result.unrelated:
        return None
    return smallest_readable(size)


def _judged(result: "Result", name: str, rows: Ints) -> Json | None:
    is_picture = result.embeddings[name].shape[1] <= MOST_DIMENSIONS and name not in result.unrelated
    if result.gaps is None or not is_picture:
        return None
    misplaced = int(result.points[name]["misplaced"].sum())
    if name not in result.overview:  # As for new rows.
        return {"islands": [], "links": [], "misplaced": misplaced, "gaps": [], "gapCount": 0}
    marks = island_marks(result, name, rows)
    islands = marks.table[["points", "answer", "label", "evidence"]].assign(center=marks.centers)
    gaps = result.gaps[result.gaps["embedding"] == name]
    misleads = gaps["answer"] == gaps["shown"].map({"apart": "false", "overlapping": "real"})
    listed = pd.concat([gaps[misleads], gaps[~misleads]]).groupby("between").head(_MOST_GAPS)
    return {
        "islands": _records(islands),
        "links": marks.links,
        "misplaced": misplaced,
        "gaps": _records(listed[["between", "first", "second", "shown", "in_data", "evidence"]]),
        "gapCount": len(gaps),
    }


def _records(table: pd.DataFrame) -> list[Json]:
    return [plain_values(row) for row in table.astype(object).where(table.notna(), None).to_dict("records")]
