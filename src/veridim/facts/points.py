"""Where a picture puts single points. A point is named by its id, or by its row number if it has none."""

from dataclasses import dataclass

from veridim.facts.base import Finding


@dataclass(frozen=True)
class MisplacedPoints(Finding):
    """Every judged picture has one, even with a `count` of 0."""

    embedding: str
    count: int
    share: float
    worst: tuple[str | int, ...]


@dataclass(frozen=True)
class MuchDistorted(Finding):
    embedding: str
    share: float
    """Of the points, those with a distortion of 1 or more."""


@dataclass(frozen=True)
class AlwaysDistorted(Finding):
    """Points that are badly distorted in every one of a setting's runs."""

    embedding: str
    count: int
    runs: int
    worst: tuple[str | int, ...]
