"""What pictures are scored against, and why."""

import shlex
from dataclasses import dataclass
from typing import Literal

from veridim.facts.base import Fact, Note

USUAL_TOTAL, USUAL_COMPONENTS = 10_000, 50  # Of Scanpy's steps for counts.


@dataclass(frozen=True)
class Recipe:
    """The steps from the data as it was read to a reference, in the order in which they are taken."""

    part: str | None = None
    """The matrix of an AnnData."""
    without: tuple[str, ...] = ()
    transform: str | None = None
    """"log", "log1p", or "arcsinh" with its cofactor, as in "arcsinh:5"."""
    normalized: bool = False
    """Whether gene counts become principal components by Scanpy's usual steps."""
    n_pcs: int | None = None
    scale: str | None = None
    """Components that are stored are scaled after they are cut, and other columns before their PCA."""
    metric: str = "euclidean"

    def options(self) -> str:
        """The command-line options that name this reference, and leave nothing to be searched for."""
        n_pcs = self.n_pcs or (USUAL_COMPONENTS if self.normalized else None)
        is_named = self.part or self.transform or n_pcs
        options = {
            "reference": self.part,
            "ignore": ",".join(self.without),
            "transform": self.transform,
            "n-pcs": n_pcs,
            "scale": self.scale or (None if is_named else "none"),
            "metric": None if self.metric == "euclidean" else self.metric,
        }
        return " ".join(f"--{name} {shlex.quote(str(value))}" for name, value in options.items() if value)


Basis = Literal[
    "named",  # By the user.
    "as given",  # An array, or data in which nothing suggests another reference.
    "recorded",  # In an AnnData's uns.
    "stored",  # An AnnData's representation, where no neighbour graph is recorded.
    "counts",  # Gene counts, which are normalised.
    "constant",  # Columns that say nothing, and would change every cosine.
    "codes",  # With no picture: columns that would outweigh a run of numbered ones.
    "units",  # With no picture: columns in different units.
    "columns",  # The picture plots columns of the data against each other.
    "components",  # The picture is the principal components of the reference.
    "neighbors",  # The picture keeps these neighbours clearly better than those of the default.
    "nothing better",  # The picture keeps no other neighbours clearly better.
]


@dataclass(frozen=True)
class Reason:
    """Why a recipe was chosen."""

    basis: Basis
    pictures: tuple[str, ...] = ()
    """Those that it holds for; none if it holds for the data alone."""
    record: str | None = None
    """The key in `uns` that records the reference; or that records the rival."""
    rival: Recipe | None = None
    """The default, where a picture chose another reference."""
    names: tuple[str, ...] = ()
    """The codes or constants; the widest column and a typical one; the options that the user put over a
    record; or, where a picture decided, the columns that are its own coordinates."""
    ratio: float | None = None
    """Under "units", how many times as much the widest column varies."""

    @property
    def is_guess(self) -> bool:
        """Whether veridim changed the data with neither a picture nor a record to go by."""
        return self.basis in ("counts", "constant", "codes", "units")


@dataclass(frozen=True)
class Reduction:
    """Principal components that veridim computed."""

    components: int
    columns: int
    genes: Literal["most variable", "expressed"] | None = None
    """For counts, which are normalised first: which genes the columns are."""


@dataclass(frozen=True)
class ScoredAgainst(Fact):
    """The reference of a result."""

    name: str
    rows: int
    columns: tuple[str, ...]
    """Empty for precomputed distances."""
    metric: str
    scale: str | None
    transform: str | None
    reduction: Reduction | None
    turned: bool
    recipe: Recipe
    reasons: tuple[Reason, ...]
    set_aside: tuple[tuple[str, str], ...]
    """Each column that is no feature, and why."""
    labels: str | None
    classes: tuple[str, ...]


MetricBasis = Literal["asked", "gate", "packed", "default"]


@dataclass(frozen=True)
class MeasuredBy(Note):
    """The distance within embeddings, where that does not go without saying."""

    embeddings: tuple[str, ...]
    metric: str
    basis: MetricBasis


@dataclass(frozen=True)
class RecallByMetric(Note):
    """An embedding keeps another share of neighbours by the metric that it was not measured by."""

    embedding: str
    metric: str
    recall: float
    other: str
    other_recall: float


@dataclass(frozen=True)
class NotScored(Fact):
    """An embedding, or a repeat of one, that could not be made or used. `Result.failures` says why."""

    embedding: str
