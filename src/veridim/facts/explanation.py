"""What a set of rows is: what sets it apart, what it is called, and whether it may be an artefact."""

from dataclasses import dataclass, field
from typing import Literal

from veridim.facts.base import Fact, Finding, Note

TraitKind = Literal["feature", "column", "word"]


@dataclass(frozen=True)
class Trait:
    """One way in which a set of rows differs from those that it is compared with."""

    kind: TraitKind
    name: str
    effect: float
    """Cliff's delta, 2 × AUC − 1: it is 1 if every row of the set is higher than every other row."""
    value: str | None = None
    """For a column of categories, the category."""
    inside: float = 1.0
    """The share of the set's rows that have the word or the category, or where the number is not 0."""
    outside: float = 1.0
    """The same share of the other rows."""


@dataclass(frozen=True)
class Name:
    """What a set of rows is called: by one of `labels`, `traits`, `halves`, `is_bulk` and `example`."""

    labels: tuple[str, ...] = ()
    is_partial: bool = False
    """Whether `labels` leave out over a fifth of its rows."""
    traits: tuple[Trait, ...] = ()
    halves: tuple["Name", ...] = ()
    is_bulk: bool = False
    """Whether it holds most rows, of no one label."""
    example: str | None = None
    """A typical row, for a set that nothing else describes."""
    qualifier: Trait | int | None = None
    """What tells it from others of the same name; or, if nothing does, its place among them from 1."""


@dataclass(frozen=True)
class Suspect:
    """Why a set may be an artefact. The others are given by their places in the same division of the rows."""

    cause: Literal["batch", "depth", "mitochondria", "doublet score", "quantity", "doublets", "blend"]
    column: str | None
    """The technical column. Doublets, and blends of rows that are no cells, are told from the data alone."""
    others: tuple[int, ...]
    """The set that it is most like; for a blend, the two that it lies between."""
    batches: tuple[tuple[str, ...], ...] = ()
    """Its main batches, and those of the other set."""
    medians: tuple[float, ...] = ()
    """For a column of numbers: its median, and that of the other set."""


@dataclass(frozen=True)
class Portrait:
    """A set of rows beside all the other rows. Traits come strongest first, and none is within chance."""

    size: int
    name: Name
    features: tuple[Trait, ...] = ()
    columns: tuple[Trait, ...] = ()
    words: tuple[Trait, ...] = ()
    examples: tuple[int, ...] = ()
    """The numbers of its most typical rows."""
    distinct: int | None = None
    """How many different rows it has, if it is mostly copies."""
    suspect: Suspect | None = None
    compared: tuple[TraitKind, ...] = ()
    """What there was to compare it by. Distances alone give nothing."""
    has_few_rows: bool = False
    """Whether it or the rest has so few rows that being the highest of all could be chance."""


@dataclass(frozen=True)
class IslandPortraits(Fact):
    """What each island of a picture is, in the islands' order."""

    embedding: str
    portraits: tuple[Portrait, ...]
    is_sampled: bool = False
    """Whether traits come from a sample of the rows. Sizes, labels and suspects never do."""


@dataclass(frozen=True)
class AboutIslands(Finding):
    """A finding that speaks of a picture's islands by number. They get their names in a later stage."""

    portraits: tuple[Portrait, ...] = field(default=(), kw_only=True, compare=False)
    """Of all the picture's islands, without their traits."""


@dataclass(frozen=True)
class SuspectIsland(AboutIslands):
    embedding: str
    island: int


@dataclass(frozen=True)
class GenesNotRead(Note):
    """Islands were described by the reference, since a few rows of this matrix cannot be read cheaply."""

    matrix: str


@dataclass(frozen=True)
class BatchMixing(Finding):
    """How often a point's neighbours in a picture are of another batch, within the data's pieces."""

    embedding: str
    column: str
    mixing: float | None
    """As a share of what full mixing would give. None if no piece holds two batches."""
    unmixable_share: float
    """The share of the points in pieces that hold one batch only."""
    worst: float | None = None
    """`mixing` for the piece that is mixed worst. None unless several pieces hold two batches."""
    worst_name: Name | None = None
