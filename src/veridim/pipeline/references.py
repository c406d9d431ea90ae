"""Embeddings of one file that were made from different references: side by side, and not ranked."""

from collections.abc import Sequence
from typing import Any

from veridim.facts.base import of_kind
from veridim.facts.reference import ScoredAgainst
from veridim.pipeline.merging import ResultParts, merge, own_verdicts, shared_reference
from veridim.result import Result
from veridim.wording import reference as wording


def side_by_side(results: Sequence[Result]) -> Result:
    """One result from those for each reference. The embeddings keep their names."""
    if len(results) == 1:
        return results[0]
    facts = [of_kind(result.facts, ScoredAgainst)[0] for result in results]
    names = wording.labels([fact.recipe for fact in facts])
    parts = ResultParts(dict(zip(names, results, strict=True)), "reference")
    return merge(parts, own_verdicts(parts), _reference(parts) | {"sentence": wording.side_by_side(facts)})


def _reference(parts: ResultParts) -> dict[str, Any]:
    references = {key: part.reference for key, part in parts.items()}
    first = next(iter(references.values()))
    common = {
        name: why
        for name, why in first["set_aside"].items()
        if all(name in reference["set_aside"] for reference in references.values())
    }
    is_one_part = len({each["name"] for each in references.values()}) == 1
    return shared_reference(parts, ("scale", "metric", "hash", "description", "why")) | {
        "name": first["name"] if is_one_part else first["name"].rpartition(":")[0],
        "columns": list(dict.fromkeys(name for each in references.values() for name in each["columns"])),
        "set_aside": common,
        "references": {
            key: {"embeddings": list(part.embeddings), "description": part.reference["description"]}
            for key, part in parts.items()
        },
    }
