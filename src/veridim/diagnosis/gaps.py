"""How two sets of points lie in the data, as an answer with its evidence."""

from dataclasses import dataclass
from typing import Literal

from veridim.diagnosis.evidence import APART, TOGETHER, InData
from veridim.diagnosis.growth import FEWEST_POINTS
from veridim.diagnosis.pieces import Relation
from veridim.text.wording import counted

GapAnswer = Literal["real", "false", "undecided"]

_OPENINGS: dict[InData, str] = {
    "gap": "A gap lies between them in the data",
    "neck": "Only a thin neck joins them in the data",
    "undecided": "The evidence is weak",
    "continuous": "They are one piece of the data",
}


@dataclass(frozen=True)
class Gap:
    """Whether two sets of points are apart in the data.

    Where they hardly touch, the evidence is that on the continuous pieces of the data that hold them.

    Attributes:
        answer: "real" for a gap or a thin neck, "false" where they are one piece, or "undecided".
        in_data: "gap", "neck", "undecided", "joined through others" or "continuous".
        links: The links to nearest neighbours that cross from either set to the other.
        width: The links that cross a cut through the narrower set.
        halfway: The points that lie halfway between the sets.
        beside: The points in as thick a layer just inside them. Far more than `halfway` means a valley.
        evidence: All that in a sentence.
    """

    answer: GapAnswer
    in_data: InData
    links: int
    width: int
    halfway: int
    beside: int
    evidence: str

    def __str__(self) -> str:
        return f"{self.answer}: {self.evidence}"


def gap_of(relation: Relation) -> Gap:
    in_data, cut, _ = relation
    answer: GapAnswer = "real" if in_data in APART else "false" if in_data in TOGETHER else "undecided"
    return Gap(
        answer, in_data, round(cut.links), round(cut.width), cut.halfway, cut.beside, _evidence(relation)
    )


def _evidence(relation: Relation) -> str:
    in_data, cut, is_of_pieces = relation
    if cut.smaller < FEWEST_POINTS and in_data == "undecided":
        return f"It takes {FEWEST_POINTS} distinct points on each side to judge."
    links = counted(round(cut.links), "neighbour link")
    if in_data == "joined through others":
        return f"Other points join them into one piece of the data. They have {links} between them."
    if cut.separation and in_data in APART:
        apart = f"{cut.separation:.1f} standard deviations apart"
        return f"{_OPENINGS[in_data]}: their middles lie {apart} on the line that joins them."
    sides = "the pieces that hold them" if is_of_pieces else "them"
    text = f"{_OPENINGS[in_data]}: {links} between {sides}, against {round(cut.width):,} across the narrower"
    valley = (
        f"; {counted(cut.halfway, 'point')} halfway, against {cut.beside:,} just inside" if cut.beside else ""
    )
    return f"{text}{valley}."
