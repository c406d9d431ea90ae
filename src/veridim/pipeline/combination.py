"""The grid of descriptor × method: results for several descriptions of the same rows, as one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from veridim.errors import InputError
from veridim.facts.base import Fact, Remark, of_kind
from veridim.facts.merged import OwnReferences
from veridim.facts.reference import ScoredAgainst
from veridim.facts.scoring import NewRowsScored
from veridim.pipeline.merging import (
    ResultParts,
    by_reference,
    merge,
    own_verdicts,
    said_once,
    shared_reference,
)
from veridim.pipeline.rematch import joint_verdict
from veridim.result import Result
from veridim.verdict.records import Verdict
from veridim.wording import say


def combine(results: Mapping[str, Result]) -> Result:
    """Put results for different features of the same rows side by side.

    Embeddings are renamed like "sift / tsne" and keep their scores, each against its own features. Scores
    against different references do not compete, so the verdict holds the best of every descriptor. The
    classes are the same for all, so for them it holds the best of the whole grid. If all results have
    equal data and one metric, all their embeddings compete.

    Args:
        results: A result for each set of features, by name. All need the same rows, labels, measures and k.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(300)
        >>> features = {"rolled": points, "flat": unrolled}
        >>> parts = {name: veridim.evaluate(x, {"side": points[:, :2]}) for name, x in features.items()}
        >>> list(veridim.combine(parts).scores.index)
        ['rolled / side', 'flat / side']
    """
    _check_alike(results)
    named = {str(descriptor): result for descriptor, result in results.items()}
    if len(named) > 1 and len(by_reference(named)) == 1:
        parts = ResultParts(named, "part")
        return merge(parts, joint_verdict(parts, own_verdicts(parts).judged_by), shared_reference(parts, ()))
    parts = ResultParts(named, "descriptor")
    return merge(parts, _verdict(parts), _reference(parts))


def _check_alike(results: Mapping[str, Result]) -> None:
    if not (
        isinstance(results, Mapping) and results and all(isinstance(r, Result) for r in results.values())
    ):
        raise InputError("combine needs a dict of results by name, such as {'sift': one, 'color': other}.")
    if any({"descriptors", "references"} & set(result.reference) for result in results.values()):
        raise InputError(
            "A result with several references cannot be combined again. Pass each part by itself."
        )
    (name, first), *rest = results.items()
    for other_name, other in rest:
        for what, differs in {
            "rows, or hold them in different orders": not _same_rows(first, other),
            "labels": _labels(first) != _labels(other),
            "measures": list(first.scores) != list(other.scores),
            "new rows": first.settings.get("new") != other.settings.get("new"),
            "values of rescore": first.settings.get("rescore") != other.settings.get("rescore"),
            "values of k": first.settings["k"] != other.settings["k"],
        }.items():
            if differs:
                raise InputError(f"{name!r} and {other_name!r} have different {what}.")


def _same_rows(one: Result, other: Result) -> bool:
    ids = zip(one.points.values(), other.points.values(), strict=False)
    return one.reference["rows"] == other.reference["rows"] and all(a.index.equals(b.index) for a, b in ids)


def _labels(result: Result) -> list[str]:
    return list(map(str, result.columns[result.reference["labels"]])) if result.reference["classes"] else []


def _verdict(parts: ResultParts) -> Verdict:
    """For the classes, which all descriptors share, the winners are those of the whole grid."""
    own = own_verdicts(parts)
    if "classes" not in own.judged_by:
        return own
    return own | joint_verdict(parts, {"classes": own.judged_by["classes"]})


def _reference(parts: ResultParts) -> dict[str, Any]:
    references = {descriptor: part.reference for descriptor, part in parts.items()}
    names = dict.fromkeys(ref["name"].removesuffix(f" ({name})") for name, ref in references.items())
    title = ", ".join(names)
    statements = {name: [_statement(part, name, title)] for name, part in parts.items()}
    facts = [OwnReferences(tuple(parts)), *said_once(parts, statements)]
    return shared_reference(parts, ("scale", "metric", "hash", "description", "why")) | {
        "name": title,
        "descriptors": list(parts),
        "columns": [f"{name} / {column}" for name, ref in references.items() for column in ref["columns"]],
        "sentence": " ".join(map(say, facts)),
    }


def _statement(part: Result, descriptor: str, title: str) -> Remark:
    """What one part was scored against. "photos (sift)" becomes "photos", so that alike parts merge."""
    stated = next(iter(of_kind(part.facts, ScoredAgainst)), None)
    if stated is None:  # It was saved in format 1 or 2.
        return Remark(part.reference["sentence"])
    name = title if stated.name == f"{title} ({descriptor})" else stated.name
    facts: list[Fact] = [replace(stated, name=name, scopes=())]
    if new := part.settings.get("new"):
        facts.append(NewRowsScored(new, stated.rows - new))
    return Remark(" ".join(map(say, facts)))
