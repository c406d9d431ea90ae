"""The stage that says what each island and cluster is, and whether it may be an artefact."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from veridim.arrays import Ints, sizes_of
from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis, PictureDiagnosis
from veridim.explanation.material import Material
from veridim.explanation.mixing import BatchPieces
from veridim.explanation.portraits import RowSet, portray, sets_of
from veridim.facts.base import Fact
from veridim.facts.explanation import (
    AboutIslands,
    GenesNotRead,
    IslandPortraits,
    Name,
    Portrait,
    SuspectIsland,
)
from veridim.facts.groups import GroupFinding
from veridim.facts.structure import Clustering
from veridim.pipeline.scoring import MeasuredRuns
from veridim.wording import say
from veridim.wording.explanation import name_text, suspect_column

MOST_SUSPECTS_TOLD = 3  # For one picture. The table of islands has the rest.


def name_islands(inputs: Inputs, measured: MeasuredRuns, diagnosis: Diagnosis) -> Diagnosis:
    """The same diagnosis, with names in its findings and its table, and findings on suspects and batches."""
    divisions: dict[str | None, list[RowSet]]
    divisions = {name: each.sets for name, each in diagnosis.pictures.items() if each.sets}
    if not divisions:
        return diagnosis
    clusters = next(iter(diagnosis.columns.values()), None)  # The data's own, numbered from the largest.
    if clusters is not None:
        divisions[None] = sets_of(clusters.codes)
    material = Material(inputs, in_passing=True)
    found = portray(material, divisions, seed=measured.scene.seed)
    batches = material.categories.get(inputs.dataset.batch or "")
    pictures = dict(diagnosis.pictures)
    pieces: BatchPieces | None = None  # They are the data's, and so serve every picture.
    for name, portraits in found.of_division.items():
        if name is None:
            continue
        picture = pictures[name]
        # A saved finding need not repeat every trait.
        brief = tuple(Portrait(each.size, each.name, suspect=each.suspect) for each in portraits)
        more: list[Fact] = [IslandPortraits(name, portraits, found.is_sampled)]
        if batches is not None and picture.piece_of_row is not None:
            neighbors = measured.shown()[name].space.neighbors(measured.k).indices
            pieces = pieces or BatchPieces(material, batches, picture.piece_of_row)
            more.append(pieces.mixing(name, neighbors))
        told = [*_suspect_islands(name, brief), *picture.findings]
        pictures[name] = replace(
            picture,
            findings=[
                *(
                    replace(each, portraits=brief) if isinstance(each, AboutIslands) else each
                    for each in told
                ),
                *more,
            ],
            islands=[
                row
                | {"name": name_text(each.name), "suspect": suspect_column(each.suspect)}
                | {"evidence": say(replace(row["evidence"], portraits=brief))}
                for row, each in zip(picture.islands, portraits, strict=True)
            ],
        )
    if clusters is not None:
        names = {
            key: each.name for key, each in zip(clusters.categories, found.of_division[None], strict=True)
        }
        pictures = {name: _with_cluster_names(each, names) for name, each in pictures.items()}
    notes = [*diagnosis.notes, *([GenesNotRead(material.unread)] if material.unread else [])]
    return replace(diagnosis, pictures=pictures, notes=notes)


def _with_cluster_names(picture: PictureDiagnosis, names: Mapping[str, Name]) -> PictureDiagnosis:
    return replace(
        picture,
        findings=[
            replace(each, names=tuple(names.items())) if isinstance(each, GroupFinding) else each
            for each in picture.findings
        ],
        groups=[row | {"name": name_text(names[row["group"]])} for row in picture.groups],
    )


def name_labels(inputs: Inputs, of_row: Ints, clustering: Clustering) -> list[Portrait]:
    """A portrait of each label, in the labels' order. Labels that are only numbers do not name themselves."""
    count = len(clustering.labels)
    order = np.argsort(-sizes_of(of_row, count), kind="stable")
    places = np.argsort(order)
    families = {own: places[list(family)].tolist() for family in clustering.families for own in family}
    sets = [
        each._replace(joined=families.get(own, ())) for own, each in zip(order, sets_of(of_row), strict=True)
    ]
    material = Material(inputs, in_passing=True)
    if material.labels is None or not material.labels.are_words:
        unlabelled = replace(inputs, labels=None, classes=None, class_names=[])
        material = Material(unlabelled, without=[inputs.labels or ""], in_passing=True)
    portraits = portray(material, {"labels": sets}).of_division["labels"]
    return [_renumbered(portraits[place], order) for place in places]


def _renumbered(portrait: Portrait, numbers: Ints) -> Portrait:
    if (suspect := portrait.suspect) is None:
        return portrait
    return replace(portrait, suspect=replace(suspect, others=tuple(numbers[list(suspect.others)].tolist())))


def _suspect_islands(name: str, portraits: Sequence[Portrait]) -> Iterator[SuspectIsland]:
    """Of two islands that are each other's counterparts, the smaller speaks for both."""
    others = {own: each.suspect.others for own, each in enumerate(portraits) if each.suspect}
    told = [own for own, (other, *_) in others.items() if not (own < other and others.get(other) == (own,))]
    return (SuspectIsland(name, own) for own in told[:MOST_SUSPECTS_TOLD])
