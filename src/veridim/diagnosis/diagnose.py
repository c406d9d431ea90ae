"""All diagnoses of all pictures: first the data's groups, and then each picture against them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pandas as pd

from veridim.arrays import Array, Ints, sizes_of
from veridim.dataset import Inputs
from veridim.diagnosis import findings, tables
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.distortion import error_maps, is_bad
from veridim.diagnosis.groups import Groups
from veridim.diagnosis.islands import is_picture
from veridim.diagnosis.misplaced import misplacement
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.explanation.portraits import RowSet
from veridim.facts.base import Fact, Finding, Note
from veridim.facts.islands import IslandFaults
from veridim.measures.engine import TRIMMED_ABOVE_ROWS
from veridim.pairs.space import Space
from veridim.runtime.machine import cores, hand_back_memory, in_threads
from veridim.thresholds import ISLAND_LABEL_SHARE

UNTHREADED_ROWS = 1_000  # On so few, the work is mostly Python's, and threads would only queue for the GIL.
MOST_ROWS_AT_ONCE = 1_000_000  # Over all pictures that are diagnosed side by side, to bound the memory.


@dataclass(frozen=True, eq=False)
class PictureDiagnosis:
    """An embedding of more than three dimensions has only `maps`.

    A picture that is unrelated to the data has its islands too, but no findings on groups or points.
    """

    maps: dict[str, Array]
    """The per-point columns of `Result.local`."""
    findings: Sequence[Fact] = field(default_factory=list)
    """The weightiest first."""
    faults: IslandFaults | None = None
    shows_real_gap: bool = False
    islands: list[tables.Row] = field(default_factory=list)
    gaps: list[tables.Row] = field(default_factory=list)
    groups: list[tables.Row] = field(default_factory=list)
    sets: list[RowSet] = field(default_factory=list)
    """The islands, for the stage that names them."""
    piece_of_row: Ints | None = None


@dataclass(frozen=True, eq=False)
class Diagnosis:
    pictures: dict[str, PictureDiagnosis] = field(default_factory=dict)
    columns: dict[str, pd.Categorical] = field(default_factory=dict)
    """The clusters found in unlabelled data."""
    notes: list[Note] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """On the data, whatever the picture."""

    def islands(self) -> pd.DataFrame:
        return pd.DataFrame(
            [row for each in self.pictures.values() for row in each.islands], columns=tables.ISLAND_COLUMNS
        )

    def gaps(self) -> pd.DataFrame:
        return pd.DataFrame(
            [row for each in self.pictures.values() for row in each.gaps], columns=tables.GAP_COLUMNS
        )

    def groups(self) -> pd.DataFrame | None:
        rows = [row for each in self.pictures.values() for row in each.groups]
        return pd.DataFrame(rows) if rows else None


@dataclass(frozen=True, eq=False)
class _Grouping:
    """The classes or, without labels, the data's own clusters."""

    of_row: Ints
    names: list[str]
    groups: Groups
    """Those that are large enough to judge."""
    column: str | None = None
    """The name of the new column, if clusters were found."""


def diagnose(
    inputs: Inputs,
    around: Surroundings,
    spaces: Mapping[str, Sequence[Space]],
    *,
    unrelated: Collection[str],
    with_groups: bool,
) -> Diagnosis:
    """`spaces` holds each embedding's repeats, the shown one first."""
    pictured = [name for name, runs in spaces.items() if is_picture(runs[0])]
    if pictured:
        _find_structure(around)
    has_picture = any(name not in unrelated for name in pictured)
    grouping = _grouping(inputs, around) if with_groups and has_picture else None

    def diagnosed(name: str) -> PictureDiagnosis:
        return _diagnosed(name, spaces[name], inputs, around, grouping, is_related=name not in unrelated)

    n = around.data.n
    side_by_side = n > UNTHREADED_ROWS and n * min(cores(), len(spaces)) <= MOST_ROWS_AT_ONCE
    outcomes = in_threads(diagnosed, spaces) if side_by_side else map(diagnosed, spaces)
    pictures = dict(zip(spaces, outcomes, strict=True))
    if grouping is None:
        return Diagnosis(pictures)
    if grouping.column is not None:
        clusters = pd.Categorical.from_codes(grouping.of_row, grouping.names)
        return Diagnosis(pictures, {grouping.column: clusters})
    return Diagnosis(pictures, notes=_on_unjudged(grouping) if inputs.classes is not None else [])


def _find_structure(around: Surroundings) -> None:
    """Once, before the pictures' threads ask for it. It sets the peak, so free memory goes back first."""
    if around.data.n > TRIMMED_ABOVE_ROWS:
        hand_back_memory()
    _ = around.structure


def _on_unjudged(grouping: _Grouping) -> list[Note]:
    counts = sizes_of(grouping.of_row, len(grouping.names))
    left_out = np.setdiff1d(np.flatnonzero(counts), grouping.groups.codes)
    return list(findings.on_unjudged({grouping.names[code]: counts[code] for code in left_out}))


def _grouping(inputs: Inputs, around: Surroundings) -> _Grouping:
    if inputs.classes is not None:
        return _Grouping(inputs.classes, inputs.class_names, Groups(around, inputs.classes))
    clusters = around.structure.piece_of_row
    if not clusters.any():
        return _Grouping(clusters, ["all points"], Groups(around, clusters))
    column = "cluster"
    while column in inputs.dataset.other:
        column = f"found {column}"
    names = [f"{column} {number}" for number in range(1, clusters.max() + 2)]
    return _Grouping(clusters, names, Groups(around, clusters), column)


def _islands_and_errors(around: Surroundings, view: View) -> tuple[Islands | None, dict[str, Array]]:
    if not is_picture(view.space):
        return None, error_maps(around, view, np.zeros(view.space.n), np.zeros(view.space.n, np.int32))
    islands = Islands(around, view)
    return islands, error_maps(around, view, islands.torn(), islands.apart())


def _always_distorted(around: Surroundings, distortion: Array, repeats: Sequence[Space]) -> Array:
    """The points that are badly distorted in the shown picture, and in every repeat with another seed."""
    always = is_bad(distortion)
    for space in repeats:
        if always.any():
            always &= is_bad(_islands_and_errors(around, View(around, space))[1]["distortion"])
    return always


def _majority_label(inputs: Inputs, rows: Ints) -> str | None:
    if inputs.classes is None:
        return None
    counts = sizes_of(inputs.classes[rows], 1)
    return inputs.class_names[counts.argmax()] if counts.max() > ISLAND_LABEL_SHARE * len(rows) else None


def _diagnosed(
    name: str,
    runs: Sequence[Space],
    inputs: Inputs,
    around: Surroundings,
    grouping: _Grouping | None,
    *,
    is_related: bool,
) -> PictureDiagnosis:
    view = View(around, runs[0])
    islands, maps = _islands_and_errors(around, view)
    maps |= misplacement(around, view)
    if islands is not None:
        maps["island"] = islands.of_row
    if len(runs) > 1:
        maps["always_distorted"] = _always_distorted(around, maps["distortion"], runs[1:])
    if islands is None:
        return PictureDiagnosis(maps)

    on_groups: list[Finding] = []
    on_sizes: list[Finding] = []
    gaps, groups = list(tables.island_gap_rows(name, islands)), []
    if is_related and grouping is not None:
        codes, are_classes = grouping.groups.codes, inputs.classes is not None
        outcomes = grouping.groups.outcomes(view, islands) if len(codes) else None
        groups = list(tables.group_rows(name, outcomes, grouping.groups, grouping.names, maps["distortion"]))
        if outcomes is not None and len(grouping.names) > 1:
            judged = [grouping.names[code] for code in codes]
            on_groups += findings.on_groups(name, outcomes, judged, are_classes=are_classes)
            on_sizes += findings.on_sizes(name, outcomes.sizes, judged, are_classes=are_classes)
            gaps += tables.group_gap_rows(name, outcomes, judged, "classes" if are_classes else "clusters")
    label_of = partial(_majority_label, inputs)
    overview = findings.overview(name, islands, is_related=is_related)
    on_points = findings.on_points(name, maps, inputs.dataset.ids, len(runs)) if is_related else ()
    return PictureDiagnosis(
        maps,
        [*on_groups, overview, *findings.on_islands(name, islands), *on_points, *on_sizes],
        overview.faults,
        shows_real_gap=any(island.answer == "real" for island in islands.all[1:]),
        islands=list(tables.island_rows(name, islands, label_of)),
        gaps=gaps,
        groups=groups,
        sets=[RowSet(each.rows, each.sets, each.belongs_with) for each in islands.all],
        piece_of_row=around.structure.piece_of_row,
    )
