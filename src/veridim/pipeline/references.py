"""Embeddings of one file that were made from different references: side by side, and not ranked."""

from collections.abc import Mapping
from typing import Any

from veridim.pipeline.merging import ResultParts, merge, own_verdicts, shared_reference
from veridim.reference.statement import about_columns
from veridim.result import Result
from veridim.text.wording import listing


def side_by_side(results: Mapping[str, Result]) -> Result:
    """One result from those for each reference. The embeddings keep their names."""
    if len(results) == 1:
        return next(iter(results.values()))
    parts = ResultParts(results, "reference")
    return merge(parts, own_verdicts(parts), _reference(parts))


def _reference(parts: ResultParts) -> dict[str, Any]:
    references = {key: part.reference for key, part in parts.items()}
    first = next(iter(references.values()))
    common = {
        name: why
        for name, why in first["set_aside"].items()
        if all(name in reference["set_aside"] for reference in references.values())
    }
    is_one_part = len({each["name"] for each in references.values()}) == 1
    sentences = [f"The embeddings fit {len(parts)} different references, and are ranked within each."]
    for part in parts.values():
        reference = part.reference
        sentences.append(f"Scored {listing(list(part.embeddings))} against {reference['description']}.")
        if reference["set_aside"] != common:
            own = {name: why for name, why in reference["set_aside"].items() if name not in common}
            sentences.append(about_columns(own, None, []))
        sentences.append(f"Why: {reference['why']}.")
    sentences.append(about_columns(common, first["labels"], first["classes"]))
    return shared_reference(parts, ("scale", "metric", "hash", "description", "why")) | {
        "name": first["name"] if is_one_part else first["name"].rpartition(":")[0],
        "columns": list(dict.fromkeys(name for each in references.values() for name in each["columns"])),
        "set_aside": common,
        "references": {
            key: {"embeddings": list(part.embeddings), "description": part.reference["description"]}
            for key, part in parts.items()
        },
        "sentence": " ".join(filter(None, sentences)),
    }
