"""The whole report: the payload, with the diagnostics and provenance of `viewer/src/report/types.ts`."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Ints
from veridim.errors import InputError, require_type
from veridim.report import diagnostics, outline, scales, trials
from veridim.report.colorings import point_count
from veridim.report.packing import Json, pack
from veridim.report.page import build_page, script_safe
from veridim.report.payload import build_payload
from veridim.report.provenance import provenance, without_folders
from veridim.report.readings import reading
from veridim.report.sampling import page_numbers, shown_rows
from veridim.report.summary import summary_html
from veridim.text.places import place_columns
from veridim.text.values import plain_values

if TYPE_CHECKING:
    from veridim.result import Result

# With the viewer, a page of up to 100,000 points × 4 embeddings stays under 25 MB. Larger ones grow in step.
MOST_BYTES = 23_500_000
_MARKS_IN_MOST_BYTES = 400_000
_FEWEST_POINTS = 1_000
_ROUNDED = "To keep this file small, values marked ≈ on a point are rounded. Scores are not affected."
_MOST_MATCHES = 300


def report_page(result: "Result", space: Sequence[str] | None = None) -> str:
    return build_page(report_payload(result, space), fallback=summary_html(result))


def report_payload(result: "Result", space: Sequence[str] | None = None) -> Json:
    """All in full if that fits; or else with rounded colourings; or else with fewer points too."""
    rows = shown_rows(result)
    room = MOST_BYTES * max(1, len(rows) * len(result.embeddings) / _MARKS_IN_MOST_BYTES)
    report = _report(result, rows, space)
    if _size(report) > room:
        sharp = {0, report["firstColoring"], report["labels"], *(report["space"] or ())}
        report = _report(result, rows, space, sharp)
        while (size := _size(report)) > room and len(rows) > _FEWEST_POINTS:
            rows = shown_rows(result, max(_FEWEST_POINTS, int(0.97 * len(rows) * room / size)))
            report = _report(result, rows, space, sharp)
    if not all(values.get("exact", True) for values in report["values"]):
        report["notes"].append(_ROUNDED)
    return report


def _size(report: Json) -> int:
    return len(script_safe(report))


def _report(
    result: "Result", rows: Ints, space: Sequence[str] | None, sharp: Container[int] | None = None
) -> Json:
    payload = build_payload(result, rows, sharp=sharp)
    # The first screen shows only one picture, so the headlines of other references join the findings.
    leading = [
        *outline.novel_rows(result),
        *outline.overviews(result)[1:],
        *outline.mixing(result),
        *outline.points(result),
    ]
    return {
        **payload,
        **provenance(result),
        "readings": [reading(result, name, rows) for name in result.embeddings],
        "onStability": outline.stability(result),
        "findings": [*leading, *outline.further_findings(result)],
        "unfoldedFindings": len(leading) + outline.warning_count(result),
        "groups": _table(result.groups),
        "runs": _runs(result),
        "repeated": len(result.runs) > len(result.scores),
        "space": _space(payload["colorings"], space),
        "diagnostics": [_diagnostics(result, name, rows) for name in result.embeddings],
        "sweeps": [plain_values(asdict(sweep)) for sweep in trials.sweeps(result)],
        "stability": [plain_values(asdict(trial)) for trial in trials.stability(result)],
        "seriesColors": scales.CLASSES,
        "heatColors": scales.COUNTS,
    }


def _space(colorings: list[Json], wanted: Sequence[str] | None) -> list[int] | None:
    numeric = {
        coloring["label"]: index
        for index, coloring in enumerate(colorings)
        if coloring["group"] == "columns" and coloring["scale"]["kind"] == "ramp"
    }
    if wanted is None:
        return [numeric[name] for name in place_columns(numeric)] or None
    require_type("space", wanted, Iterable, "the names of two columns")
    # "LAT" finds the column "lat", as it does when columns are read; an exact match comes first.
    known = {name.casefold(): index for name, index in numeric.items()} | numeric
    found = [known.get(str(name), known.get(str(name).casefold(), -1)) for name in wanted]
    if isinstance(wanted, str) or len(found) != 2 or -1 in found:
        choices = ", ".join(numeric) or "it has none"
        raise InputError(
            f"The physical space is two of the result's numeric columns ({choices}), "
            f"not {wanted!r}. To keep a column with a result, name it in `show` or --show."
        )
    return found


def _table(frame: pd.DataFrame | None) -> Json | None:
    if frame is None or frame.empty:
        return None
    cells = frame.astype(object).where(frame.notna(), None).map(plain_values)
    cells = cells.map(lambda cell: ", ".join(map(str, cell)) if isinstance(cell, list) else cell)
    cells = cells.loc[:, (cells.notna() & (cells != "")).any()]
    return {"columns": [str(name) for name in cells.columns], "rows": plain_values(cells.to_numpy())}


def _runs(result: "Result") -> Json | None:
    if result.parameters.dropna(axis=1, how="all").empty:
        return None
    seconds = result.runs.groupby("embedding")["seconds"]
    settings = result.parameters.map(
        lambda cell: without_folders(cell, result) if isinstance(cell, str) else cell
    )
    table = settings.assign(runs=seconds.size(), seconds_per_run=seconds.mean())
    return _table(table.reset_index(names="embedding", allow_duplicates=True))


def _diagnostics(result: "Result", name: str, rows: Ints) -> Json:
    topics, total = result.details.get(name, {}), point_count(result)
    numbers = page_numbers(rows, total)
    found = {}
    if coranking := diagnostics.coranking(topics, total):
        found["coranking"] = _heatmap(coranking)
    if sample := topics.get("shepard"):
        shepard, cells = diagnostics.shepard(sample)
        ends = {"pairs": pack(numbers[sample["pairs"]], "int32"), "cells": pack(cells, "int32")}
        found["shepard"] = {**_heatmap(shepard), "sample": ends}
    if curve := diagnostics.curve(topics):
        found["curve"] = plain_values({"K": curve[0], "values": curve[1].round(4)})
    if matches := diagnostics.matches(topics):
        found["diagram"] = _diagram(matches, numbers[topics["persistence"]["members"]])
    if density := diagnostics.density(topics):
        found["density"] = {
            "label": density.label,
            "range": density.range,
            "bins": diagnostics.DENSITY_BINS,
            "data": pack(density.data[rows], "uint8"),
            "shown": pack(density.shown[rows], "uint8"),
        }
    return found


def _heatmap(heat: diagnostics.Heatmap) -> Json:
    return {"counts": pack(heat.counts, "float32"), "side": len(heat.counts), "x": heat.x, "y": heat.y}


def _diagram(matches: diagnostics.Matches, members: Ints) -> Json:
    def pair(ends: Floats) -> list[float] | None:
        return None if np.isnan(ends[0]) else [float(f"{end:.5g}") for end in ends]

    on_page = members >= 0
    spans = np.concatenate([[0], np.cumsum(on_page)])[matches.spans[:_MOST_MATCHES]]
    listed = [
        {
            "data": pair(matches.data[i]),
            "shown": pair(matches.shown[i]),
            "cost": matches.costs[i],
            "span": span,
        }
        for i, span in enumerate(spans)
    ]
    return {
        "matches": plain_values(listed),
        "total": len(matches.costs),
        "members": pack(members[on_page], "int32"),
    }
