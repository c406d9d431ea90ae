"""Which scores compare, in a result that was merged from several."""

from dataclasses import dataclass

from veridim.facts.base import Fact, Note


@dataclass(frozen=True)
class OwnReferences(Fact):
    """Each descriptor is scored against its own features."""

    descriptors: tuple[str, ...]


@dataclass(frozen=True)
class RankedByDescriptor(Note):
    """Each embedding is scored against its own features, so only measures of the classes compare."""


@dataclass(frozen=True)
class RankedByReference(Note):
    """Scores against different references do not compare."""


@dataclass(frozen=True)
class EqualData(Note):
    """These parts were scored against the same data, so their scores do compare."""

    parts: tuple[str, ...]
