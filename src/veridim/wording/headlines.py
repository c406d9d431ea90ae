"""The line above a picture: on its islands, or on why they were not judged."""

from typing import TYPE_CHECKING

from veridim.diagnosis.islands import MOST_DIMENSIONS

if TYPE_CHECKING:
    from veridim.result import Result


def headline(result: "Result", name: str) -> str:
    dims = result.embeddings[name].shape[1]
    if name in result.unrelated:
        return f"{name} cannot be told from its own rows shuffled."
    if name in result.overview:
        return result.overview[name]
    if dims > MOST_DIMENSIONS:
        return f"{name} has {dims:,} dimensions, which are too many to look for islands in."
    if result.islands is None:
        return f"Version 0.1 did not judge the islands of {name}. Evaluate again to have them."
    aside = ", and only new rows count as misplaced" if "new" in result.points[name] else ""
    return f"The islands of {name} were not judged{aside}."
