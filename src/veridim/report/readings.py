"""What the page says of each picture: its islands, gaps and resolution. `Reading` in `report/types.ts`."""

from typing import TYPE_CHECKING

import pandas as pd

from veridim.arrays import Ints
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.facts.base import of_kind
from veridim.facts.islands import SmallPieces
from veridim.report.island_marks import IslandMarks, island_marks
from veridim.report.packing import Json
from veridim.report.sampling import page_numbers
from veridim.text.values import plain_values
from veridim.wording import explanation
from veridim.wording.headlines import headline
from veridim.wording.verdict import smallest_readable

if TYPE_CHECKING:
    from veridim.result import Result

_MOST_PORTRAITS = 300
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
    return smallest_readable(size, small_pieces_of(result, name))


def small_pieces_of(result: "Result", name: str) -> SmallPieces | None:
    found = of_kind(result.facts, SmallPieces)
    return next((each for each in found if each.qualified(each.embedding) == name), None)


def _judged(result: "Result", name: str, rows: Ints) -> Json | None:
    is_picture = result.embeddings[name].shape[1] <= MOST_DIMENSIONS and name not in result.unrelated
    if result.gaps is None or not is_picture:
        return None
    misplaced = int(result.points[name]["misplaced"].sum())
    if name not in result.overview:  # As for new rows.
        return {"islands": [], "links": [], "misplaced": misplaced, "gaps": [], "gapCount": 0}
    marks = island_marks(result, name, rows)
    islands = marks.table[["points", "answer", "evidence"]].assign(center=marks.centers)
    numbers = page_numbers(rows, len(result.embeddings[name]))
    gaps = result.gaps[result.gaps["embedding"] == name]
    misleads = gaps["answer"] == gaps["shown"].map({"apart": "false", "overlapping": "real"})
    listed = pd.concat([gaps[misleads], gaps[~misleads]]).groupby("between").head(_MOST_GAPS)
    return {
        "islands": [
            island | {"portrait": _portrait(marks, number, numbers)}
            for number, island in enumerate(_records(islands))
        ],
        "links": marks.links,
        "misplaced": misplaced,
        "gaps": _records(listed[["between", "first", "second", "shown", "in_data", "evidence"]]),
        "gapCount": len(gaps),
    }


def _portrait(marks: IslandMarks, island: int, numbers: Ints) -> Json | None:
    """`numbers` has each row's place on the page, or -1."""
    if island >= min(len(marks.portraits), _MOST_PORTRAITS):
        return None
    portrait = marks.portraits[island]
    return {
        "name": explanation.name_text(portrait.name),
        "short": explanation.short_name(portrait.name),
        "suspect": explanation.may_be(portrait.suspect) if portrait.suspect else "",
        "suspicion": f"It {explanation.suspicion(marks.portraits, island)}." if portrait.suspect else "",
        "remark": explanation.remark(portrait, is_sampled=marks.is_sampled),
        "traits": explanation.trait_lines(portrait, most=8),
        "key": explanation.trait_key(portrait, is_sampled=marks.is_sampled),
        "examples": [number for number in numbers[list(portrait.examples)].tolist() if number >= 0],
    }


def _records(table: pd.DataFrame) -> list[Json]:
    return [plain_values(row) for row in table.astype(object).where(table.notna(), None).to_dict("records")]
