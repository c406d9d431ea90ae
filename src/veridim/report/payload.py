"""The points, colours and scores that every view draws. `viewer/src/core/payload.ts` has the types."""

from collections.abc import Container
from dataclasses import asdict
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Ints
from veridim.facts.base import of_kind
from veridim.facts.tuning import Recommendation
from veridim.report import outline, scales
from veridim.report.colorings import Coloring, colorings, first_coloring, point_count
from veridim.report.packing import Json, pack, pack_coarse, pack_column, pack_rounded
from veridim.report.placings import merits
from veridim.report.provenance import without_common_folder
from veridim.report.references import reference_names
from veridim.report.sampling import page_numbers, shown_rows
from veridim.report.score_table import Cell, ScoreColumn, row_title, score_column
from veridim.report.trials import first_measure
from veridim.text.values import plain_values

if TYPE_CHECKING:
    from veridim.result import Result

# Beyond this many entries in all, the page finds a point's shown neighbours from the coordinates.
_MOST_LISTED_NEIGHBORS = 2_000_000
_LONGEST_TEXT = 300
# Beyond this many points × embeddings, what only explains another value is rounded to save space.
_MOST_SHARP_MARKS = 100_000
_EXPLAINING = ("false_neighbors", "missing_neighbors", "squeezed", "stretched", "torn", "misplacement")


def build_payload(result: "Result", rows: Ints | None = None, *, sharp: Container[int] | None = None) -> Json:
    """Plain JSON data for `rows`, by default those of `shown_rows`.

    With `sharp`, the colourings at all other positions are rounded to save space.
    """
    rows = shown_rows(result) if rows is None else rows
    total = point_count(result)
    true_neighbors, neighbors = _neighbors(result, rows)
    references = reference_names(result)
    table = [score_column(result, measure, list(result.embeddings)) for measure in result.scores]
    embeddings = [
        {
            "name": name,
            "title": row_title(result, name),
            "reference": references.get(name, ""),
            "dims": coordinates.shape[1],
            "coordinates": pack(unit_box(coordinates[rows, :3]), "float32"),
            "scores": {each.label: _score(result, name, each.label, each.cells[place]) for each in table},
            **neighbors.get(name, {}),
        }
        for place, (name, coordinates) in enumerate(result.embeddings.items())
    ]
    weighing_faults = [fact.purpose for fact in of_kind(result.facts, Recommendation) if fact.weighs_faults]
    return {
        "title": str(result.reference.get("name", "data")),
        "count": len(rows),
        "total": total,
        "rows": pack(rows, "int32") if len(rows) < total else None,
        "ids": _ids(result, rows),
        "measures": [_measure(result, column) for column in table],
        "firstMeasure": list(result.scores.columns).index(first_measure(result)),
        "embeddings": embeddings,
        "firstEmbedding": next(map(list(result.embeddings).index, outline.featured(result)), 0),
        "verdict": [
            {
                "purpose": purpose,
                "reference": key,
                "best": [
                    name for name in result.verdict.get(purpose, []) if key in ("", references.get(name))
                ],
                "sentence": "\n".join(lines),
                "measure": result.judged_by.get(purpose),
                "weighsFaults": purpose in weighing_faults,
            }
            for key, part in outline.parts(result).items()
            for purpose, lines in outline.verdict(part).items()
        ],
        **_colors(result, rows, sharp),
        "trueNeighbors": true_neighbors,
        "thumbnails": _thumbnails(result, rows),
    }


def unit_box(coordinates: Floats) -> Floats:
    """Centred and scaled alike on every axis to fill [-1, 1], so that float32 loses nothing visible."""
    halves = np.asarray(coordinates, dtype=np.float64) / 2
    low, high = halves.min(axis=0), halves.max(axis=0)
    boxed: Floats = (halves - (low + high) / 2) / ((high - low).max() or 1) * 2
    return boxed


def point_ids(result: "Result") -> pd.Index:
    return next(iter(result.points.values()), result.columns).index


def _ids(result: "Result", rows: Ints) -> list[str] | None:
    ids = point_ids(result)
    if ids.equals(pd.RangeIndex(len(ids))):
        return None
    return without_common_folder([str(name) for name in ids[rows]])


def _measure(result: "Result", column: ScoreColumn) -> Json:
    about = result.measures.loc[column.label, ["summary", "direction", "minimum", "maximum", "source"]]
    in_page_order = merits(result, column.label)[list(result.embeddings)].reset_index(drop=True)
    order = in_page_order.sort_values(ascending=False, kind="stable").index
    return dict(plain_values({"key": column.label, **about, "chance": column.chance, "order": order}))


def _score(result: "Result", name: str, measure: str, cell: Cell) -> Json:
    values = {"value": result.scores.at[name, measure], "chance": result.chance.at[name, measure]}
    shown = {"estimated": cell.estimated, "text": cell.number, "sides": cell.sides}
    return dict(plain_values(values | shown | asdict(cell.placing)))


def _packed_values(coloring: Coloring, values: Floats, *, coarse: bool) -> Json:
    if coarse and isinstance(coloring.scale, scales.Ramp):
        return pack_coarse(values, coloring.scale.high - coloring.scale.low)
    return pack_column(values) if coloring.group == "columns" else pack_rounded(values)


def _colors(result: "Result", rows: Ints, sharp: Container[int] | None) -> Json:
    packed: list[Json] = []
    positions: dict[int, int] = {}
    described = []
    found = colorings(result)
    is_large = len(rows) * len(result.embeddings) > _MOST_SHARP_MARKS
    for position, coloring in enumerate(found):
        explains = coloring.group == "errors" and coloring.label in _EXPLAINING
        coarse = (is_large and explains) or (sharp is not None and position not in sharp)
        # A column is one array under every embedding's name, and is written once.
        for values in coloring.values.values():
            if id(values) not in positions:
                positions[id(values)] = len(packed)
                packed.append(_packed_values(coloring, values[rows], coarse=coarse))
        described.append(
            {
                "label": coloring.label,
                "group": coloring.group,
                "summary": coloring.summary,
                "scale": plain_values(asdict(coloring.scale)),
                "missing": coloring.missing,
                "values": [positions.get(id(coloring.values.get(name))) for name in result.embeddings],
            }
        )
    wanted = ("columns", result.reference.get("labels"))
    labels = next((i for i, each in enumerate(found) if (each.group, each.label) == wanted), None)
    return {
        "colorings": described,
        "firstColoring": [each.label for each in found].index(first_coloring(result)) if found else 0,
        "labels": labels,
        "shown": _shown(result, rows, found),
        "values": packed,
        "missingColor": scales.MISSING,
    }


def _shown(result: "Result", rows: Ints, found: list[Coloring]) -> list[Json]:
    """The columns that `show` named: each by its colouring if it has one, and otherwise as text."""
    positions = {each.label: position for position, each in enumerate(found) if each.group == "columns"}
    return [
        {"coloring": positions[name]}
        if name in positions
        else {"label": name, "texts": _texts(result.columns[name].iloc[rows])}
        for name in result.reference.get("shown", ())
        if name in result.columns
    ]


def _texts(column: pd.Series) -> list[str]:
    known = column.notna().to_numpy()
    texts = np.full(len(column), "", object)
    texts[known] = without_common_folder([str(value) for value in column[known]])
    return [text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…" for text in texts]


def _neighbors(result: "Result", rows: Ints) -> tuple[list[Json], dict[str, Json]]:
    """The distinct lists of true neighbours (one for each set of features), and each embedding's own."""
    topics = {name: topic["neighbors"] for name, topic in result.details.items() if "neighbors" in topic}
    numbers = page_numbers(rows, point_count(result))
    entries = sum(len(rows) * topic["shown"].shape[1] for topic in topics.values())
    truths: list[Ints] = []
    described = {}
    for name, topic in topics.items():
        true, shown = topic["true"][rows], topic["shown"][rows]
        truth = next((i for i, known in enumerate(truths) if np.array_equal(known, true)), len(truths))
        if truth == len(truths):
            truths.append(true)
        both = np.sort(np.hstack([true, shown]), axis=1)
        neighbors = {
            "k": true.shape[1],
            "truth": truth,
            "kept": pack((both[:, 1:] == both[:, :-1]).sum(axis=1), "int32"),
            "onPage": pack((numbers[shown] >= 0).sum(axis=1), "int32"),
        }
        if entries <= _MOST_LISTED_NEIGHBORS or result.embeddings[name].shape[1] > 3:
            neighbors["shown"] = pack(numbers[shown], "int32")
        described[name] = {"neighbors": neighbors}
    return [pack(numbers[true], "int32") for true in truths], described


def _thumbnails(result: "Result", rows: Ints) -> Json | None:
    if result.thumbnails is None:
        return None
    from veridim.report.atlas import atlas

    return atlas(result.thumbnails[rows])
