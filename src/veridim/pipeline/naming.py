"""The stage that says what each island is: its name, its traits, and whether it may be an artefact."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis
from veridim.explanation.material import Material
from veridim.explanation.mixing import BatchPieces
from veridim.explanation.portraits import portray
from veridim.facts.base import Fact
from veridim.facts.explanation import AboutIslands, GenesNotRead, IslandPortraits, Portrait, SuspectIsland
from veridim.pipeline.scoring import MeasuredRuns
from veridim.wording import say
from veridim.wording.explanation import name_text, suspect_column

MOST_SUSPECTS_TOLD = 3  # For one picture. The table of islands has the rest.


def name_islands(inputs: Inputs, measured: MeasuredRuns, diagnosis: Diagnosis) -> Diagnosis:
    """The same diagnosis, with names in its findings and its table, and findings on suspects and batches."""
    divisions = {name: each.sets for name, each in diagnosis.pictures.items() if each.sets}
    if not divisions:
        return diagnosis
    material = Material(inputs, in_passing=True)
    found = portray(material, divisions, seed=measured.scene.seed)
    batches = material.categories.get(inputs.dataset.batch or "")
    pictures = dict(diagnosis.pictures)
    for name, portraits in found.of_division.items():
        picture = pictures[name]
        # A saved finding need not repeat every trait.
        brief = tuple(Portrait(each.size, each.name, suspect=each.suspect) for each in portraits)
        more: list[Fact] = [IslandPortraits(name, portraits, found.is_sampled)]
        if batches is not None and picture.piece_of_row is not None:
            neighbors = measured.shown()[name].space.neighbors(measured.k).indices
            more.append(BatchPieces(material, batches, picture.piece_of_row).mixing(name, neighbors))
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
    notes = [*diagnosis.notes, *([GenesNotRead(material.unread)] if material.unread else [])]
    return replace(diagnosis, pictures=pictures, notes=notes)


def _suspect_islands(name: str, portraits: Sequence[Portrait]) -> Iterator[SuspectIsland]:
    """Of two islands that are each other's counterparts, the smaller speaks for both."""
    others = {own: each.suspect.others for own, each in enumerate(portraits) if each.suspect}
    told = [own for own, (other, *_) in others.items() if not (own < other and others.get(other) == (own,))]
    return (SuspectIsland(name, own) for own in told[:MOST_SUSPECTS_TOLD])
