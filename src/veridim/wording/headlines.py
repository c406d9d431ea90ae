"""The line above a picture: on its islands or, where they were not judged, on its new rows or neighbours."""

from typing import TYPE_CHECKING

from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.facts.changes import NeighborsKept
from veridim.facts.drift import NewRowsPlaced
from veridim.wording.base import say

if TYPE_CHECKING:
    from veridim.result import Result


def headline(result: "Result", name: str) -> str:
    dims = result.embeddings[name].shape[1]
    if name in result.unrelated:
        return f"{name} cannot be told from its own rows shuffled."
    if name in result.overview:
        return result.overview[name]
    for fact in result.facts:
        if isinstance(fact, NewRowsPlaced | NeighborsKept) and fact.qualified(fact.embedding) == name:
            return say(fact)
    if dims > MOST_DIMENSIONS:
        return f"{name} has {dims:,} dimensions, which are too many to look for islands in."
    if result.islands is None:
        return f"Version 0.1 did not judge the islands of {name}. Evaluate again to have them."
    aside = ", and only new rows count as misplaced" if "new" in result.points[name] else ""
    return f"The islands of {name} were not judged{aside}."
