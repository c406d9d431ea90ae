"""The kinds of fact. A fact's kind says where in a result its sentence appears."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeVar

ScopeKind = Literal["descriptor", "part", "reference", "dimensions"]
"""A "part" is one of several results that were combined and have equal data."""


@dataclass(frozen=True)
class Scope:
    """The part of a result that a fact is about, such as one reference of two, or one size of a sweep."""

    kind: ScopeKind
    names: tuple[str, ...]
    """One name, except on a note that several parts share."""

    def qualified(self, embedding: str) -> str:
        """What the whole result calls an embedding of this part, such as "sift / tsne"."""
        return f"{self.names[0]} / {embedding}" if self.kind in ("descriptor", "part") else embedding


@dataclass(frozen=True)
class Fact:
    scopes: tuple[Scope, ...] = field(default=(), kw_only=True)
    """The outermost first; none if it is about the whole result. Embeddings are named as within these."""

    def within(self, scope: Scope) -> Self:
        return replace(self, scopes=(scope, *self.scopes))

    def qualified(self, embedding: str) -> str:
        """The key in `Result.embeddings` of an embedding that this fact names."""
        for scope in reversed(self.scopes):
            embedding = scope.qualified(embedding)
        return embedding


@dataclass(frozen=True)
class Finding(Fact):
    """Something that a picture gets right or wrong. It appears in `Result.findings`."""


@dataclass(frozen=True)
class Ruling(Fact):
    """The verdict on one purpose. It appears in `Result.sentences`."""

    purpose: str


@dataclass(frozen=True)
class Note(Fact):
    """Something that bears on what the numbers mean. It appears in `Result.notes`."""


@dataclass(frozen=True)
class Remark(Note):
    """A note that arrives in words, such as a reader's or a library's warning. It is passed on as it is."""

    text: str


Kind = TypeVar("Kind", bound=Fact)


def of_kind(facts: Iterable[Fact], kind: type[Kind]) -> list[Kind]:
    return [fact for fact in facts if isinstance(fact, kind)]
