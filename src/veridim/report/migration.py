"""Results of formats 1 and 2, which saved sentences and no facts, brought up to the present format.

Format 1 also lacks the fields on islands and resolution, which keep their defaults.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from veridim.facts.base import Fact, Remark
from veridim.facts.islands import IslandFaults
from veridim.facts.saved import SavedCounts, SavedFinding, SavedOverview, SavedRuling, SavedStability

_SENTENCE_FIELDS = ("sentences", "findings", "overview", "notes")
_STABILITY_HEADING = "Stability: "


def with_facts(content: Mapping[str, Any]) -> dict[str, Any]:
    """The saved fields, with facts that give the saved sentences in place of those."""
    kept = {field: value for field, value in content.items() if field not in _SENTENCE_FIELDS}
    return kept | {"facts": tuple(_facts(content))}


def _facts(content: Mapping[str, Any]) -> Iterator[Fact]:
    for purpose, text in content["sentences"].items():
        for line in text.split("\n"):  # A line for each reference or size.
            yield SavedRuling(purpose, line)
    if "log1p" in content["reference"].get("description", ""):
        yield SavedCounts()
    yield from map(Remark, content["notes"])
    overviews = {text: name for name, text in content.get("overview", {}).items()}
    for text in content["findings"]:
        if (name := overviews.get(text)) is not None:
            yield SavedOverview(name, _faults(name, content["islands"], content["reference"]["rows"]), text)
        elif text.startswith(_STABILITY_HEADING):
            yield SavedStability(text.removeprefix(_STABILITY_HEADING))
        else:
            yield SavedFinding(text)


def _faults(name: str, islands: pd.DataFrame, rows: int) -> IslandFaults | None:
    """From the table of islands, so that a new verdict on combined results can own up to them."""
    islands = islands[islands["embedding"] == name]
    false, mergers = islands[islands["answer"] == "false"], int((islands["answer"] == "merged").sum())
    if false.empty and not mergers:
        return None
    # `belongs_with` lists islands by rising number, as in "0, 4, 7", and so starts with the largest.
    largest = [int(others.partition(",")[0]) for others in false["belongs_with"]]
    is_cut_off = false["island"] > largest
    cut_off = false[is_cut_off] if is_cut_off.any() else false.tail(1)
    return IslandFaults(name, len(cut_off), int(cut_off["points"].sum()) / rows, mergers)
