"""What a picture does to the classes or, without labels, to the data's own clusters."""

from dataclasses import dataclass, field

from veridim.facts.base import Finding, Note
from veridim.facts.explanation import Name


@dataclass(frozen=True)
class GroupFinding(Finding):
    embedding: str
    are_classes: bool
    """Whether the groups have the user's names, and not ours."""
    names: tuple[tuple[str, Name], ...] = field(default=(), kw_only=True, compare=False)
    """What each of our clusters is. A later stage fills it."""


@dataclass(frozen=True)
class GroupContact:
    """Two groups, and the share of the smaller one's neighbour links that join them in each space."""

    first: str
    second: str
    share_shown: float
    share_in_data: float


@dataclass(frozen=True)
class MergedGroups(GroupFinding):
    pairs: tuple[GroupContact, ...]
    """The gravest first."""


@dataclass(frozen=True)
class SeparatedGroups(GroupFinding):
    pairs: tuple[GroupContact, ...]
    """The gravest first."""


@dataclass(frozen=True)
class TornGroups(GroupFinding):
    pieces: tuple[tuple[str, int], ...]
    """Each group, and the number of islands that it is cut into."""


@dataclass(frozen=True)
class ResizedGroups(GroupFinding):
    sizes: tuple[tuple[str, float], ...]
    """Each group, and the factor by which it is drawn larger than the middle group. The gravest first."""


@dataclass(frozen=True)
class ClassesTooSmall(Note):
    classes: tuple[str, ...]
    fewest_points: int


@dataclass(frozen=True)
class ClassesLeftOut(Note):
    """Only so many of the largest classes are judged."""

    count: int
