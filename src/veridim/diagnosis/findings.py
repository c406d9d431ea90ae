"""Where pictures lie, in words and in a table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Array, Floats, Ints
from veridim.dataset import Inputs
from veridim.diagnosis.clusters import find_clusters
from veridim.diagnosis.distortion import Distortion, is_bad
from veridim.diagnosis.groups import Contact, Fates, Groups, judged_codes
from veridim.measures.pair import Scene
from veridim.pairs.space import Space
from veridim.text.wording import listing, percent

WRONG_SIZE = 2.0
MOST_NAMED_POINTS = 3


@dataclass(frozen=True, eq=False)
class Diagnosis:
    maps: dict[str, dict[str, Array]]
    """By embedding: the per-point values."""
    findings: dict[str, list[str]]
    """By embedding, for those that are related to the data."""
    groups: pd.DataFrame | None
    columns: dict[str, pd.Categorical]
    """The clusters found in unlabelled data."""


def diagnose(
    inputs: Inputs,
    scene: Scene,
    spaces: Mapping[str, Sequence[Space]],
    *,
    k: int,
    unrelated: Collection[str],
    with_groups: bool,
) -> Diagnosis:
    """`spaces` holds each embedding's repeats, the shown one first."""
    if not spaces:
        return Diagnosis({}, {}, None, {})
    distortion = Distortion(scene.original, k=k, seed=scene.seed)
    maps = {name: _maps(distortion, runs) for name, runs in spaces.items()}
    findings: dict[str, list[str]] = {name: [] for name in spaces if name not in unrelated}
    rows = []
    columns: dict[str, pd.Categorical] = {}
    if with_groups and findings:
        classes, titles, names, columns = _grouping(inputs, scene, k)
        if len(codes := judged_codes(classes)):
            groups = Groups(scene.original, classes, codes, seed=scene.seed)
            titles, names = [titles[code] for code in codes], [names[code] for code in codes]
            for name, sentences in findings.items():
                fates = groups.fates(spaces[name][0])
                sentences += [f"{name} {deed}." for deed in _deeds(fates, titles)]
                totals = np.bincount(classes + 1, maps[name]["distortion"])[codes + 1]
                rows += _rows(name, fates, names, groups.counts, totals / groups.counts)
    for name, sentences in findings.items():
        sentences += _always_distorted(pd.DataFrame(maps[name], inputs.dataset.ids), name, len(spaces[name]))
    return Diagnosis(maps, findings, pd.DataFrame(rows) if rows else None, columns)


def _maps(distortion: Distortion, runs: Sequence[Space]) -> dict[str, Array]:
    first, *others = runs
    maps: dict[str, Array] = distortion.maps(first)
    if others:
        every = [maps["distortion"], *(distortion.maps(run)["distortion"] for run in others)]
        maps["always_distorted"] = np.all([is_bad(values) for values in every], axis=0)
    return maps


def _grouping(
    inputs: Inputs, scene: Scene, k: int
) -> tuple[Ints, list[str], list[str], dict[str, pd.Categorical]]:
    """Each row's group, what the groups are called in a sentence and in a table, and any new column."""
    if scene.classes is not None:
        return scene.classes, [f'"{name}"' for name in inputs.class_names], inputs.class_names, {}
    clusters = find_clusters(scene.original, k=k, seed=scene.seed)
    if clusters.max() < 1:
        return np.zeros(len(clusters), np.int64), ["the data"], ["all points"], {}
    column = "cluster"
    while column in inputs.dataset.other:
        column = f"found {column}"
    names = [f"{column} {number}" for number in range(1, clusters.max() + 2)]
    return clusters, names, names, {column: pd.Categorical.from_codes(clusters, names)}


def _deeds(fates: Fates, titles: Sequence[str]) -> Iterator[str]:
    if fates.merged:
        yield _pairs("merges", "with", fates.merged, titles)
    if torn := [
        f"{titles[group]} into {count} pieces" for group, count in enumerate(fates.pieces) if count > 1
    ]:
        yield f"tears {listing(torn)} that belong together"
    if fates.separated:
        yield _pairs("falsely separates", "from", fates.separated, titles)
    with np.errstate(divide="ignore"):
        factors = np.maximum(fates.sizes, 1 / fates.sizes)
    wrong = [group for group in np.argsort(-factors) if factors[group] >= WRONG_SIZE]
    if wrong:
        sizes = [f"{titles[group]} {_resized(fates.sizes[group], factors[group])}" for group in wrong]
        yield f"draws {listing(sizes)}, compared with the other groups"


def _resized(size: float, factor: float) -> str:
    if factor > 100 and size < 1:
        return "as a single spot"
    return f"{factor:,.1f} times too {'large' if size > 1 else 'small'}"


def _pairs(verb: str, joint: str, contacts: Sequence[Contact], titles: Sequence[str]) -> str:
    first, *others = (f"{titles[pair.first]} {joint} {titles[pair.second]}" for pair in contacts)
    shown, in_data = percent(contacts[0].shown), percent(contacts[0].in_data)
    text = f"{verb} {first}: they share {shown} of neighbours in the picture and {in_data} in the data"
    return f"{text}. It also {verb} {listing(others)}" if others else text


def _rows(name: str, fates: Fates, names: Sequence[str], counts: Ints, means: Floats) -> list[dict[str, Any]]:
    def partners(contacts: Sequence[Contact], group: int) -> str:
        return ", ".join(names[a + b - group] for a, b, *_ in contacts if group in (a, b))

    return [
        {
            "embedding": name,
            "group": names[group],
            "points": counts[group],
            "distortion": means[group],
            "pieces": fates.pieces[group],
            "size": fates.sizes[group],
            "merged_with": partners(fates.merged, group),
            "separated_from": partners(fates.separated, group),
        }
        for group in range(len(names))
    ]


def _always_distorted(table: pd.DataFrame, name: str, runs: int) -> list[str]:
    if "always_distorted" not in table or not (bad := table["always_distorted"]).any():
        return []
    worst = table["distortion"][bad.to_numpy()].nlargest(MOST_NAMED_POINTS).index
    kind = "row " if isinstance(table.index, pd.RangeIndex) else ""
    count = int(bad.sum())
    which = f"{'most of all' if len(worst) < count else 'namely'} {listing([f'{kind}{at}' for at in worst])}"
    points = f"{count:,} point{'s' * (count > 1)}"
    return [f"{name} distorts {points} badly in each of its {runs} runs (always_distorted), {which}."]
