"""How sets of rows lie among the pieces of the data. A link leads from a row to one of its 20 nearest."""

from dataclasses import dataclass
from typing import Literal

Standing = Literal["apart", "attached", "part", "mixed", "undecided"]
InData = Literal["gap", "neck", "continuous", "joined through others", "mixed", "undecided"]
Doubt = Literal["few points", "own valley"]
"""A set has too few distinct rows; or the data thins round it, though no piece was found there."""


@dataclass(frozen=True)
class Pieces:
    """The data as a whole."""

    count: int
    attached: int
    """Of those, the ones that a neck joins to another."""
    is_connected: bool
    """Whether necks lead from every piece to every other."""
    is_judged: bool
    """Whether the data has enough distinct rows to show two pieces."""
    far_rows: int = 0
    """Those in groups that lie far from all else, but are too small to be pieces."""


@dataclass(frozen=True)
class Relation:
    """Two sets. `veridim.Gap` says what the counts are."""

    in_data: InData
    links: int
    width: int
    halfway: int
    beside: int
    depth: float | None = None
    """For a neck, the density there as a share of that on its thinner side."""
    shared_pieces: int = 0
    strays: int = 0
    """For a gap or a neck, the points of either set that lie in the other's pieces."""
    doubt: Doubt | None = None
    scattered: Literal["first", "second", "both"] | None = None
    """Where `in_data` is "mixed", the set that spans pieces which lie apart."""

    @property
    def answer(self) -> Literal["real", "false", "undecided"]:
        if self.in_data in ("gap", "neck"):
            return "real"
        return "false" if self.in_data in ("continuous", "joined through others") else "undecided"


@dataclass(frozen=True)
class Situation:
    """One set among the others of its division, which are given by their numbers."""

    standing: Standing
    points: int
    inside: float
    """The share of its rows' links that stay in it."""
    is_coherent: bool
    """Whether that is far more than a random set of its piece would keep."""
    held: tuple[int, ...]
    """Its rows in each piece of which it holds a real part, the most first."""
    share: float
    """Of all the rows of the pieces that it holds, those that are its own."""
    companions: tuple[int, ...]
    """The other sets that hold a real part of those pieces."""
    nearest: int | None
    """Of its companions or else of the sets across its necks, or else of all: the one with most links."""
    links: int
    """Between it and `nearest`."""
    guests: int
    """The points of `nearest` that lie in its pieces."""
    width: int
    """The links that cross its own middle."""
    depth: float | None
    """Of its shallowest neck."""
    is_neck_to_nearest: bool
    doubt: Doubt | None
    are_companions_in_doubt: bool = False
    """Whether the data thins faintly round each of its companions."""


@dataclass(frozen=True)
class Clustering:
    """Labels against the data's pieces."""

    pieces: Pieces
    labels: tuple[str, ...]
    situations: tuple[Situation, ...]
    """Of each label."""
    families: tuple[tuple[int, ...], ...]
    """For each piece that several labels are parts of, their numbers."""
    held_pieces: int
    """The pieces of which some label holds a real part."""
    are_pieces: bool
    """Whether no labels were given, and these are the data's own pieces."""
