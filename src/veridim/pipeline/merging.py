"""Several results for the same rows as one: a rule for each field."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from itertools import zip_longest
from typing import Any

import pandas as pd

from veridim.result import Result
from veridim.text.wording import listing
from veridim.verdict.records import Verdict


class Parts(dict[str, Result]):
    """The results to put together, and how to speak of them."""

    column = "descriptor"
    lead = "For"
    caution = (
        "Each embedding is scored against the features that it was made from, so the verdict names the best "
        "for each descriptor. A higher score under another descriptor means that its features are easier to "
        "draw, not that they are better. Only measures of the classes compare across descriptors."
    )

    def renamed(self, key: str) -> Callable[[str], str]:
        return f"{key} / ".__add__


Rule = Callable[[Parts, str], Any]


def by_reference(parts: Parts) -> list[list[str]]:
    """The parts, gathered by what they were scored against."""
    found: dict[tuple[Any, ...], list[str]] = {}
    for key, part in parts.items():
        found.setdefault((part.reference["hash"], part.reference["metric"]), []).append(key)
    return list(found.values())


def merge(parts: Parts, verdict: Verdict, reference: dict[str, Any]) -> Result:
    rules = _rules(verdict, reference)
    # A field with no rule is an error here, so that none can silently keep the first descriptor's value.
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
        "findings": _findings,
        "overview": _overview,
        "notes": _notes,
        "columns": _columns,
        "reference": lambda *_: reference,
        "sources": _sources,
        "verdict": lambda *_: verdict.best,
        "sentences": lambda *_: verdict.sentences,
        "judged_by": lambda *_: verdict.judged_by,
    }


def own_verdicts(parts: Parts) -> Verdict:
    """Each part's own winners."""
    judged_by = {key: label for part in reversed(parts.values()) for key, label in part.judged_by.items()}
    best = {
        purpose: [
            parts.renamed(key)(name) for key, part in parts.items() for name in part.verdict.get(purpose, [])
        ]
        for purpose in judged_by
    }
    sentences = {
        purpose: "\n".join(
            f"{parts.lead} {key}: {part.sentences[purpose]}"
            for key, part in parts.items()
            if purpose in part.sentences
        )
        for purpose in judged_by
    }
    return Verdict(best, sentences, judged_by)


def _by_index(parts: Parts, field: str) -> pd.DataFrame:
    return pd.concat(getattr(part, field).rename(parts.renamed(key)) for key, part in parts.items())


def _by_column(parts: Parts, field: str) -> pd.DataFrame | None:
    tables = [
        table.assign(embedding=table["embedding"].map(parts.renamed(key)))
        for key, part in parts.items()
        if (table := getattr(part, field)) is not None
    ]
    return pd.concat(tables, ignore_index=True) if tables else None


def _by_key(parts: Parts, field: str) -> dict[str, Any]:
    return {
        parts.renamed(key)(name): value
        for key, part in parts.items()
        for name, value in getattr(part, field).items()
    }


def _shared(parts: Parts, field: str) -> Any:
    return next((value for part in parts.values() if (value := getattr(part, field)) is not None), None)


def _settings(parts: Parts, field: str) -> dict[str, Any]:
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


def _parameters(parts: Parts, field: str) -> pd.DataFrame:
    table = _by_index(parts, field)
    table = table.drop(columns=parts.column, errors="ignore")
    table.insert(0, parts.column, [key for key, part in parts.items() for _ in part.parameters.index])
    return table


def _runs(parts: Parts, field: str) -> pd.DataFrame:
    table: pd.DataFrame = _by_column(parts, field)
    table = table.drop(columns=parts.column, errors="ignore")
    descriptors = [key for key, part in parts.items() for _ in part.runs.index]
    table.insert(table.columns.get_loc("seconds") + 1, parts.column, descriptors)
    return table


def _names(parts: Parts, field: str) -> list[str]:
    return [parts.renamed(key)(name) for key, part in parts.items() for name in getattr(part, field)]


def _findings(parts: Parts, field: str) -> list[str]:
    """Each descriptor's weightiest first."""
    lists = ([f"{parts.lead} {key}: {text}" for text in part.findings] for key, part in parts.items())
    return [text for tier in zip_longest(*lists) for text in tier if text]


def _overview(parts: Parts, field: str) -> dict[str, str]:
    return {
        parts.renamed(key)(name): f"{parts.lead} {key}: {text}"
        for key, part in parts.items()
        for name, text in part.overview.items()
    }


def _notes(parts: Parts, field: str) -> list[str]:
    equal = [keys for keys in by_reference(parts) if 1 < len(keys) < len(parts)]
    cautions = [
        parts.caution,
        *(f"{listing(keys)} have equal data, so their scores do compare." for keys in equal),
    ]
    return [*filter(None, cautions), *said_once({key: part.notes for key, part in parts.items()}, parts.lead)]


def _sources(parts: Parts, field: str) -> list[str]:
    return list(dict.fromkeys(source for part in parts.values() for source in part.sources))


def _columns(parts: Parts, field: str) -> pd.DataFrame:
    """Each column once, or once for each descriptor where they differ, as the clusters found in them do."""
    first = next(iter(parts.values()))
    columns = {}
    for descriptor, part in parts.items():
        for name, column in part.columns.items():
            alike = all(column.equals(other.columns.get(name, column)) for other in parts.values())
            is_labels = part is first and name == first.reference["labels"]
            columns[name if alike or is_labels else f"{descriptor} / {name}"] = column
    return pd.DataFrame(columns, index=first.columns.index)


def shared_reference(parts: Parts, keys: Iterable[str]) -> dict[str, Any]:
    """The first part's reference, but with every part's value for those of `keys` that differ."""
    shared = dict(next(iter(parts.values())).reference)
    for key in filter(shared.__contains__, keys):
        if any(part.reference.get(key) != shared[key] for part in parts.values()):
            shared[key] = "; ".join(f"{name}: {part.reference.get(key)}" for name, part in parts.items())
    return shared


def said_once(sentences: dict[str, list[str]], lead: str) -> list[str]:
    """Each sentence once, with the descriptors that it is about unless it is about all."""
    about: dict[str, list[str]] = {}
    for descriptor, own in sentences.items():
        for text in dict.fromkeys(own):
            about.setdefault(text, []).append(descriptor)
    return [
        text if len(names) == len(sentences) else f"{lead} {', '.join(names)}: {text}"
        for text, names in about.items()
    ]
