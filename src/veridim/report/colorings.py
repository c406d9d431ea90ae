"""The ways to colour points, each on one scale for all embeddings."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

import numpy as np
import pandas as pd

from veridim.arrays import Floats
from veridim.errors import InputError
from veridim.io.columns.labels import marks_noise
from veridim.report import scales
from veridim.report.island_marks import ANSWER_COLORS, answer_codes
from veridim.report.provenance import without_common_folder
from veridim.report.scales import ClassScale, Ramp

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from veridim.result import Result

# A text column with more values than this is a name for each row, not a grouping.
MOST_CLASSES = 1000
# The cost of a feature that has moved by half a standard deviation. Far smaller errors are never painted red.
_SLIGHT_PERSISTENCE = 0.25

_SUMMARIES = {
    "distortion": "False and missing neighbours, wrong size and tearing. From 1, badly distorted.",
    "false_neighbors": "The share of a point's neighbours in the picture that have nothing to do with it.",
    "missing_neighbors": "The share of a point's neighbours in the data that the picture puts far away.",
    "squeezed": "How much smaller a point's neighbourhood is drawn than is usual in the picture (log ratio).",
    "stretched": "How much larger a point's neighbourhood is drawn than is usual in the picture (log ratio).",
    "torn": "The share of a point's wider surroundings in the data that lie across a false gap.",
    "misplaced": "The points that would fit much better far away, where their neighbours are shown.",
    "misplacement": "The strength of the case that a point is misplaced, from 0 to 1.",
    "island": "The islands that an eye sees, numbered from the largest.",
    "kept_neighbors": "The share of a row's nearest neighbours in the data that the embedding keeps.",
    "new": "The rows that were scored, each among the others.",
    "novel": "The new rows that are unlike the old ones.",
    "novel_group": "The groups that novel rows form, numbered from the largest.",
    "always_distorted": "The points that are among the most distorted under every seed.",
}
# Saved results of version 0.1 hold other quantities under these names.
_FIRST_SUMMARIES = {
    "distortion": "As in version 0.1, which gives most points of noisy data more than 1. Evaluate again.",
    "false_neighbors": "The share of a point's neighbours in the picture that are beyond its 4k nearest.",
    "torn": "As in version 0.1, which also marks clusters that are really apart. Evaluate again.",
}


@dataclass(frozen=True, eq=False)
class Coloring:
    label: str
    group: Literal["errors", "columns"]
    scale: Ramp | ClassScale
    values: dict[str, Floats]
    """By embedding: a number or a class's index for each point, NaN where there is none."""
    missing: str | None
    """What NaN means here, if there is any."""
    summary: str = ""


def colorings(result: "Result") -> list[Coloring]:
    """Distortion first, then the other per-point values, then the columns."""
    keys = dict.fromkeys(key for table in result.points.values() for key in table.columns)
    found = []
    for key in sorted(keys, key=lambda key: key != "distortion"):
        found.append(error := _error(result, key))
        if key == "persistence":
            found.append(_quality_map(error))
        if key == "island" and result.overview:
            found.append(island_answers(result))
        if key == "novel":
            found.append(_new_rows(result))
    columns = (_column(result, str(name), column) for name, column in result.columns.items())
    return found + [coloring for coloring in columns if coloring]


def first_coloring(result: "Result") -> str:
    """The label of the colouring that a page or a figure has unless another is asked for."""
    for column, label in (("novel", "new_rows"), ("kept_neighbors", "kept_neighbors")):
        if result.points and all(column in table for table in result.points.values()):
            return label
    return "distortion"


def _new_rows(result: "Result") -> Coloring:
    """The old rows have no value, so that they are grey and lie underneath."""
    values = {
        name: np.where(table["new"], table["novel"], np.nan)
        for name, table in result.points.items()
        if "novel" in table
    }
    scale = ClassScale(["new", "new and novel"], [scales.CLASSES[0], scales.CLASSES[5]])
    return Coloring("new_rows", "errors", scale, values, "old", "The new rows, and which of them are novel.")


def island_answers(result: "Result") -> Coloring:
    """Each point in the colour of what was found of its island."""
    values = {name: answer_codes(result, name) for name in result.points if name in result.overview}
    scale = ClassScale(list(ANSWER_COLORS), list(ANSWER_COLORS.values()))
    summary = (
        "Real islands are apart in the data too. False ones are cut from one piece; merged ones join several."
    )
    return Coloring("island_answer", "errors", scale, values, _off_islands(result, values), summary)


def _off_islands(result: "Result", values: dict[str, Floats]) -> str | None:
    has_strays = any(np.isnan(each).any() for each in values.values())
    reasons = {"on no island": has_strays, "not assessed": len(values) < len(result.points)}
    return ", or ".join(reason for reason, applies in reasons.items() if applies) or None


def coloring_by(result: "Result", values: "ArrayLike") -> Coloring:
    """By numbers or classes that the user brings, one for each point."""
    count, shape = point_count(result), np.shape(np.asarray(values, dtype=object))
    if shape != (count,):
        raise InputError(
            f"color must be a name, or {count:,} values, one for each point; not of shape {shape}."
        )
    column, ids = pd.Series(values).infer_objects(), next(iter(result.points.values())).index
    if isinstance(values, pd.Series) and ids.is_unique and set(values.index) == set(ids):
        if isinstance(ids, pd.RangeIndex) and not values.index.equals(ids):
            raise InputError(
                "color's index is shuffled, and the points have no ids, so either order could be meant. "
                "Pass color.sort_index() to go by its index, or color.to_numpy() to go by position."
            )
        column = column.loc[ids]
    coloring = _column(result, "" if column.name is None else str(column.name), column)
    if coloring is None:
        raise InputError("color has no values, or too many different ones that are not numbers.")
    return coloring


def point_count(result: "Result") -> int:
    return len(next(iter(result.embeddings.values()), ()))


def _numbers(column: pd.Series) -> Floats:
    values: Floats = column.to_numpy(dtype=np.float64, na_value=np.nan)
    return values


def _error(result: "Result", key: str) -> Coloring:
    columns = {name: table[key] for name, table in result.points.items() if key in table}
    values = {name: _numbers(column) for name, column in columns.items()}
    pooled = np.concatenate(list(values.values()))
    tops = [scales.span(each)[1] for each in values.values()]
    facts = result.measures.loc[key] if key in result.measures.index else None
    scale: Ramp | ClassScale
    if key in ("island", "novel_group"):
        scale = scales.classes([str(number) for number in range(max(int(pooled.max()), 0) + 1)])
        values = {name: np.where(each < 0, np.nan, each) for name, each in values.items()}
        missing = _off_islands(result, values) if key == "island" else "in no novel group"
        return Coloring(key, "errors", scale, values, missing, _SUMMARIES[key])
    if all(column.dtype.kind == "b" for column in columns.values()):
        scale = ClassScale(["no", "yes"], [scales.ERRORS[0], scales.ERRORS[-3]])
    elif key == "kept_neighbors":
        scale = scales.ramp(pooled, (0, 1), scales.ERRORS[::-1], ("no neighbour kept", "all kept"))
    elif facts is None:
        # At least to 1, so that slight flaws never look grave; past 3 only as far as the best picture goes,
        # so that one awful picture does not flatter the rest.
        most = max(3, min(tops))
        high = round(min(max(scales.span(pooled)[1], 1), most), 1)
        scale = scales.ramp(pooled, (0, high), scales.ERRORS, ("faithful", "distorted"))
    else:
        scale = _measure_ramp(pooled, facts, tops)
    incomplete = len(values) < len(result.points) or np.isnan(pooled).any()
    summaries = _SUMMARIES if result.islands is not None else _SUMMARIES | _FIRST_SUMMARIES
    summary = summaries.get(key, "") if facts is None else facts["summary"]
    return Coloring(key, "errors", scale, values, "not assessed" if incomplete else None, summary)


def _measure_ramp(values: Floats, facts: pd.Series, tops: list[float]) -> Ramp:
    """Anchored at the perfect score where there is one, so that pale means good and not merely best."""
    low, high = scales.span(values)
    if facts["direction"] == "zero":
        reach = max(abs(low), abs(high)) or 1.0
        return scales.ramp(values, (-reach, reach), scales.SIGNED)
    if facts["direction"] == "lower":
        # Errors have no bound, and one embedding's could leave the others a single colour.
        high = min(high, 2 * float(np.median(tops))) if np.median(tops) > 0 else high
        return scales.ramp(values, (min(low, 0), high), scales.ERRORS, ("better", "worse"))
    high = 1 if facts["maximum"] == 1 else high
    limits = (low if low < high else high - 1, high)
    return scales.ramp(values, limits, scales.ERRORS[::-1], ("worse", "better"))


def _quality_map(persistence: Coloring) -> Coloring:
    """Three equal steps up to the 90th percentile, since the whole range of squared errors is mostly tail."""
    pooled = np.concatenate(list(persistence.values.values()))
    assessed = pooled[np.isfinite(pooled)]
    top = max(np.quantile(assessed, 0.9) if len(assessed) else 0, _SLIGHT_PERSISTENCE)
    medium, low = (float(f"{top * third / 3:.2g}") for third in (1, 2))
    grades = {
        name: np.where(np.isnan(errors), np.nan, np.digitize(errors, [medium, low]))
        for name, errors in persistence.values.items()
    }
    return replace(
        persistence,
        label="persistence_quality",
        scale=ClassScale(["high quality", "medium quality", "low quality"], scales.QUALITY),
        values=grades,
        summary=f"Rieck and Leitte's map: medium from a persistence error of {medium:g}, low from {low:g}.",
    )


def _column(result: "Result", name: str, column: pd.Series) -> Coloring | None:
    is_labels = name == result.reference.get("labels")
    is_classes = is_labels and bool(result.reference.get("classes"))
    scale: Ramp | ClassScale
    missing = "unlabelled" if is_labels else "no value"
    if _holds_clusters_and_noise(column, is_labels=is_classes):
        values = _numbers(pd.to_numeric(column.astype(object)))
        scale = scales.classes([str(number) for number in range(int(np.nanmax(values)) + 1)])
        missing = f"noise (-1), or {missing}" if np.isnan(values).any() else "noise (-1)"
        values = np.where(values < 0, np.nan, values)
    elif column.dtype.kind in "iuf" and not is_classes:
        values = _numbers(column)
        values = np.where(np.isfinite(values), values, np.nan)
        scale = scales.ramp(values, scales.span(values), scales.AMOUNTS)
    else:
        # Objects go by their text: they may be of mixed types, or lists.
        keys = column.astype(str).where(column.notna()) if column.dtype == object else column
        codes, names = pd.factorize(keys, sort=True)
        if not is_labels and (len(names) > MOST_CLASSES or len(scales.CLASSES) < len(names) == len(column)):
            return None
        values = np.where(codes < 0, np.nan, codes)
        scale = scales.classes(without_common_folder([_class_name(value) for value in names]))
    if np.isnan(values).all():
        return None
    by_embedding = dict.fromkeys(result.embeddings, values)
    return Coloring(name, "columns", scale, by_embedding, missing if np.isnan(values).any() else None)


def _holds_clusters_and_noise(column: pd.Series, *, is_labels: bool) -> bool:
    """A column of just -1, 0 and 1 is more often a vote or a sign, unless it was read as the labels."""
    distinct = (column.dropna().astype(str) if column.dtype == object else column.dropna()).unique()
    fewest = 3 if is_labels else 4
    return fewest <= len(distinct) <= MOST_CLASSES and marks_noise([_class_name(each) for each in distinct])


def _class_name(value: object) -> str:
    # Whole-number labels turn into floats when some are missing.
    return str(int(value)) if isinstance(value, float | np.floating) and value.is_integer() else str(value)
