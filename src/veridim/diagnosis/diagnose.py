"""All diagnoses of all pictures, from what they share of the data."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from veridim.arrays import Array, Ints
from veridim.dataset import Inputs
from veridim.diagnosis import findings, tables
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.distortion import error_maps, is_bad
from veridim.diagnosis.groups import Groups
from veridim.diagnosis.islands import by_size, is_picture
from veridim.diagnosis.misplaced import misplacement
from veridim.diagnosis.pieces import find_clusters
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.pairs.space import Space
from veridim.runtime.machine import alongside, cores, in_threads

MOSTLY = 0.5
UNTHREADED_ROWS = 1_000  # On so few, the work is mostly Python's, and threads would only queue for the GIL.
MOST_ROWS_AT_ONCE = 1_000_000  # Over all pictures that are diagnosed side by side.


@dataclass(frozen=True, eq=False)
class PictureDiagnosis:
    """Over three dimensions there are only `maps`. An unrelated picture has only its islands besides."""

    maps: dict[str, Array]
    overview: str = ""
    caveat: str = ""
    shows_real_gap: bool = False
    findings: list[str] = field(default_factory=list)
    islands: list[tables.Row] = field(default_factory=list)
    gaps: list[tables.Row] = field(default_factory=list)
    groups: list[tables.Row] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Diagnosis:
    pictures: dict[str, PictureDiagnosis] = field(default_factory=dict)
    columns: dict[str, pd.Categorical] = field(default_factory=dict)
    """The clusters found in unlabelled data."""
    notes: list[str] = field(default_factory=list)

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
    titles: list[str]
    """What the judged groups are called in a sentence."""
    groups: Groups
    column: str | None


def diagnose(
    inputs: Inputs,
    around: Surroundings,
    spaces: Mapping[str, Sequence[Space]],
    *,
    unrelated: Collection[str],
    with_groups: bool,
) -> Diagnosis:
    """`spaces` holds each embedding's repeats, the shown one first."""
    judged = [name for name, runs in spaces.items() if name not in unrelated and is_picture(runs[0])]
    with alongside(lambda: _grouping(inputs, around) if with_groups and judged else None) as grouped:

        def diagnosed(name: str) -> PictureDiagnosis:
            view = View(around, spaces[name][0])
            return _diagnosed(name, view, spaces[name], inputs, around, grouped, name not in unrelated)

        n, at_once = around.data.n, min(cores(), len(spaces))
        side_by_side = at_once > 1 and n > UNTHREADED_ROWS and n * at_once <= MOST_ROWS_AT_ONCE
        outcomes = in_threads(diagnosed, spaces) if side_by_side else map(diagnosed, spaces)
        pictures, grouping = dict(zip(spaces, outcomes, strict=True)), grouped()
    if grouping is None:
        return Diagnosis(pictures)
    if grouping.column is not None:
        clusters = pd.Categorical.from_codes(grouping.of_row, grouping.names)
        return Diagnosis(pictures, {grouping.column: clusters})
    return Diagnosis(pictures, notes=_on_unjudged(grouping) if inputs.classes is not None else [])


def _on_unjudged(grouping: _Grouping) -> list[str]:
    counts = np.bincount(grouping.of_row + 1, minlength=len(grouping.names) + 1)[1:]
    left_out = np.setdiff1d(np.flatnonzero(counts), grouping.groups.codes)
    return findings.on_unjudged([f'"{grouping.names[code]}"' for code in left_out], counts[left_out])


def _grouping(inputs: Inputs, around: Surroundings) -> _Grouping:
    if inputs.classes is not None:
        groups = Groups(around, inputs.classes)
        titles = [f'"{inputs.class_names[code]}"' for code in groups.codes]
        return _Grouping(inputs.classes, inputs.class_names, titles, groups, None)
    of_node, parts = find_clusters(around.graph)
    clusters = by_size(of_node[around.graph.node_of_row])
    if clusters.max() < 1:
        everything = np.zeros(len(clusters), np.int32)
        return _Grouping(everything, ["all points"], ["all points"], Groups(around, everything), None)
    column = "cluster"
    while column in inputs.dataset.other:
        column = f"found {column}"
    names = [f"{column} {number}" for number in range(1, clusters.max() + 2)]
    groups = Groups(around, clusters, parts)
    return _Grouping(clusters, names, [names[code] for code in groups.codes], groups, column)


def _maps(around: Surroundings, view: View) -> tuple[Islands | None, dict[str, Array]]:
    if not is_picture(view.space):
        return None, error_maps(around, view, np.zeros(view.space.n), np.zeros(view.space.n, np.int32))
    islands = Islands(around, view)
    return islands, error_maps(around, view, islands.torn(), islands.apart())


def _diagnosed(
    name: str,
    view: View,
    runs: Sequence[Space],
    inputs: Inputs,
    around: Surroundings,
    grouped: Callable[[], _Grouping | None],
    is_related: bool,
) -> PictureDiagnosis:
    misplaced = misplacement(around, view)
    islands, maps = _maps(around, view)
    maps |= misplaced
    if islands is not None:
        maps["island"] = islands.of_row
    if len(runs) > 1:
        always = is_bad(maps["distortion"])
        for run in runs[1:]:
            if always.any():
                always &= is_bad(_maps(around, View(around, run))[1]["distortion"])
        maps["always_distorted"] = always
    if islands is None:
        return PictureDiagnosis(maps)

    def label_of(rows: Ints) -> str | None:
        if inputs.classes is None:
            return None
        counts = np.bincount(inputs.classes[rows] + 1, minlength=2)[1:]
        return inputs.class_names[counts.argmax()] if counts.max() > MOSTLY * len(rows) else None

    on_groups: list[str] = []
    on_sizes: list[str] = []
    gaps, groups = list(tables.island_gap_rows(name, islands)), []
    if is_related and (grouping := grouped()) is not None:
        codes = grouping.groups.codes
        outcomes = grouping.groups.outcomes(view, islands) if len(codes) else None
        groups = list(
            tables.group_rows(name, outcomes, codes, grouping.of_row, grouping.names, maps["distortion"])
        )
        if outcomes is not None and len(grouping.names) > 1:
            on_groups += findings.on_groups(name, outcomes, grouping.titles)
            on_sizes += findings.on_sizes(name, outcomes.sizes, grouping.titles)
            between = "clusters" if inputs.classes is None else "classes"
            gaps += tables.group_gap_rows(name, outcomes, [grouping.names[code] for code in codes], between)
    overview = findings.overview(name, islands, is_related=is_related)
    on_points = findings.on_points(name, maps, inputs.dataset.ids, len(runs)) if is_related else ()
    return PictureDiagnosis(
        maps,
        overview,
        findings.caveat(islands),
        shows_real_gap=len(islands.all) > 1 and any(island.answer == "real" for island in islands.all[1:]),
        findings=[*on_groups, overview, *findings.on_islands(name, islands, label_of), *on_points, *on_sizes],
        islands=list(tables.island_rows(name, islands, label_of)),
        gaps=gaps,
        groups=groups,
    )
