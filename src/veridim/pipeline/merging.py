"""Several results for the same rows as one: a rule for each field."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any, Literal

import pandas as pd

from veridim.facts.base import Fact, Note, Ruling, Scope, of_kind
from veridim.facts.merged import EqualData, RankedByDescriptor, RankedByReference
from veridim.result import Result
from veridim.verdict.records import Verdict


class ResultParts(dict[str, Result]):
    """The results to put together, by name. `kind` is what tells them apart, and names a new column."""

    def __init__(
        self, results: Mapping[str, Result], kind: Literal["descriptor", "part", "reference"]
    ) -> None:
        super().__init__(results)
        self.kind = kind

    def scope(self, *keys: str) -> Scope:
        return Scope(self.kind, keys)

    def renamed(self, key: str) -> Callable[[str], str]:
        """From the name of an embedding in one part to its name in the whole."""
        return self.scope(key).qualified


Rule = Callable[[ResultParts, str], Any]
"""From the parts and the name of a field to that field's value in the whole."""


def by_reference(parts: Mapping[str, Result]) -> list[list[str]]:
    """The parts, gathered by what they were scored against."""
    found: dict[tuple[Any, ...], list[str]] = {}
    for key, part in parts.items():
        found.setdefault((part.reference["hash"], part.reference["metric"]), []).append(key)
    return list(found.values())


def merge(parts: ResultParts, verdict: Verdict, reference: dict[str, Any]) -> Result:
    rules = _rules(verdict, reference)
    # A field with no rule is an error here, so that none can silently keep the first part's value.
    return Result(**{field.name: rules[field.name](parts, field.name) for field in fields(Result)})


def _rules(verdict: Verdict, reference: dict[str, Any]) -> dict[str, Rule]:
    return {
        **dict.fromkeys(("scores", "chance", "low", "high", "estimated"), _by_index),
        **dict.fromkeys(("groups", "islands", "gaps", "stability"), _by_column),
        **dict.fromkeys(("embeddings", "points", "details", "failures", "resolution"), _by_key),
        **dict.fromkeys(("measures", "versions", "thumbnails"), _shared),
        "parameters": _parameters,
        "runs": _runs,
        "tuning": lambda *_: None,
        "settings": _settings,
        "unrelated": _names,
        "facts": lambda parts, _: (*verdict.facts(), *_what_compares(parts), *_own_facts(parts)),
        "columns": _columns,
        "reference": lambda *_: reference,
        "sources": _sources,
        "verdict": lambda *_: verdict.best,
        "judged_by": lambda *_: verdict.judged_by,
    }


def own_verdicts(parts: ResultParts) -> Verdict:
    """Each part's own winners."""
    judged_by = {key: label for part in reversed(parts.values()) for key, label in part.judged_by.items()}
    best: dict[str, list[str]] = {purpose: [] for purpose in judged_by}
    rulings: dict[str, list[Ruling]] = {purpose: [] for purpose in judged_by}
    for key, part in parts.items():
        for purpose in part.judged_by:
            best[purpose] += map(parts.renamed(key), part.verdict[purpose])
        for ruling in of_kind(part.facts, Ruling):
            rulings[ruling.purpose].append(ruling.within(parts.scope(key)))
    return Verdict(best, rulings, judged_by)


def _what_compares(parts: ResultParts) -> Iterator[Note]:
    if parts.kind == "descriptor":
        yield RankedByDescriptor()
    if parts.kind == "reference":
        yield RankedByReference()
    yield from (EqualData(tuple(keys)) for keys in by_reference(parts) if 1 < len(keys) < len(parts))


def _own_facts(parts: ResultParts) -> Iterator[Fact]:
    """The parts' facts but for their rulings, which are the verdict's to keep or replace."""
    yield from said_once(parts, {key: of_kind(part.facts, Note) for key, part in parts.items()})
    for key, part in parts.items():
        yield from (
            fact.within(parts.scope(key)) for fact in part.facts if not isinstance(fact, Note | Ruling)
        )


def said_once(parts: ResultParts, facts: Mapping[str, Sequence[Fact]]) -> list[Fact]:
    """Each of the parts' `facts` once, within the parts that have it unless all do."""
    holders: dict[Fact, list[str]] = {}
    for key, own in facts.items():
        for fact in dict.fromkeys(own):
            holders.setdefault(fact, []).append(key)
    return [
        fact if len(keys) == len(parts) else fact.within(parts.scope(*keys)) for fact, keys in holders.items()
    ]


def _by_index(parts: ResultParts, field: str) -> pd.DataFrame:
    return pd.concat(getattr(part, field).rename(parts.renamed(key)) for key, part in parts.items())


def _by_column(parts: ResultParts, field: str) -> pd.DataFrame | None:
    tables = [
        table.assign(embedding=table["embedding"].map(parts.renamed(key)))
        for key, part in parts.items()
        if (table := getattr(part, field)) is not None
    ]
    # An empty table has columns of objects, which would turn the numbers of the others into objects too.
    return pd.concat(tables, ignore_index=True).infer_objects() if tables else None


def _by_key(parts: ResultParts, field: str) -> dict[str, Any]:
    return {
        parts.renamed(key)(name): value
        for key, part in parts.items()
        for name, value in getattr(part, field).items()
    }


def _shared(parts: ResultParts, field: str) -> Any:
    return next((value for part in parts.values() if (value := getattr(part, field)) is not None), None)


def _settings(parts: ResultParts, field: str) -> dict[str, Any]:
    """The first part's, but for what speaks of single embeddings."""
    settings = {
        key: value for key, value in _shared(parts, field).items() if key not in ("recall", "smallest")
    }
    metrics = {
        parts.renamed(key)(name): metric
        for key, part in parts.items()
        for name, metric in part.settings.get("embedding_metric", {}).items()
    }
    return settings | ({"embedding_metric": metrics} if metrics else {})


def _parameters(parts: ResultParts, field: str) -> pd.DataFrame:
    table = _by_index(parts, field)
    table = table.drop(columns=parts.kind, errors="ignore")
    table.insert(0, parts.kind, [key for key, part in parts.items() for _ in part.parameters.index])
    return table


def _runs(parts: ResultParts, field: str) -> pd.DataFrame:
    table: pd.DataFrame = _by_column(parts, field)
    table = table.drop(columns=parts.kind, errors="ignore")
    descriptors = [key for key, part in parts.items() for _ in part.runs.index]
    table.insert(table.columns.get_loc("seconds") + 1, parts.kind, descriptors)
    return table


def _names(parts: ResultParts, field: str) -> list[str]:
    return [parts.renamed(key)(name) for key, part in parts.items() for name in getattr(part, field)]


def _sources(parts: ResultParts, field: str) -> list[str]:
    return list(dict.fromkeys(source for part in parts.values() for source in part.sources))


def _columns(parts: ResultParts, field: str) -> pd.DataFrame:
    """Each column once, or once for each descriptor where they differ, as the clusters found in them do."""
    first = next(iter(parts.values()))
    columns = {}
    for descriptor, part in parts.items():
        for name, column in part.columns.items():
            alike = all(column.equals(other.columns.get(name, column)) for other in parts.values())
            is_labels = part is first and name == first.reference["labels"]
            columns[name if alike or is_labels else f"{descriptor} / {name}"] = column
    return pd.DataFrame(columns, index=first.columns.index)


def shared_reference(parts: ResultParts, keys: Iterable[str]) -> dict[str, Any]:
    """The first part's reference, but with every part's value for those of `keys` that differ."""
    shared = dict(next(iter(parts.values())).reference)
    for key in filter(shared.__contains__, keys):
        if any(part.reference.get(key) != shared[key] for part in parts.values()):
            shared[key] = "; ".join(f"{name}: {part.reference.get(key)}" for name, part in parts.items())
    return shared
