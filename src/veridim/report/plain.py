"""A result as plain values: for JSON, and flat for an experiment tracker."""

import math
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import pandas as pd

from veridim.report.placings import ordered_names
from veridim.report.references import by_reference
from veridim.text.values import plain_values

if TYPE_CHECKING:
    from veridim.result import Result

LONGEST_PART = 120  # MLflow takes keys of up to 250 characters.


def parameters_of(result: "Result") -> dict[str, dict[str, Any]]:
    return {
        name: {
            key: value for key, value in row.items() if not pd.api.types.is_scalar(value) or pd.notna(value)
        }
        for name, row in result.parameters.convert_dtypes().astype(object).to_dict("index").items()
    }


def _records(table: pd.DataFrame | None) -> list[dict[str, Any]]:
    return [] if table is None else list(table.to_dict("records"))


def as_object(result: "Result") -> dict[str, Any]:
    names = [name for group in ordered_names(result) for name in group]
    tables = {
        table: getattr(result, table).loc[names] for table in ("scores", "chance", "low", "high", "estimated")
    }
    rankings = by_reference(result, names)
    fields = {
        "verdict": result.verdict,
        "sentences": result.sentences,
        "judged_by": result.judged_by,
        "ranking": next(iter(rankings.values()), []),
        **({"rankings": rankings} if len(rankings) > 1 else {}),
        **{name: table.to_dict("index") for name, table in tables.items()},
        "directions": result.measures["direction"].to_dict(),
        "parameters": parameters_of(result),
        "overview": result.overview,
        "resolution": result.resolution,
        **{name: _records(getattr(result, name)) for name in ("islands", "gaps", "groups")},
        "findings": result.findings,
        "notes": result.notes,
        "failures": result.failures,
        "reference": result.reference,
        "settings": result.settings,
        "versions": result.versions,
        "tuning": result.tuning,
    }
    return dict(plain_values(fields))


def flat_scores(result: "Result") -> dict[str, float]:
    embeddings, measures = _keys(result.scores.index), _keys(result.scores.columns)
    return {
        f"{embeddings[name]}.{measures[label]}": float(score)
        for name, row in result.scores.iterrows()
        for label, score in row.items()
        if math.isfinite(score)
    }


def _keys(names: pd.Index) -> Mapping[str, str]:
    """A different word for each name. Trackers store keys as files, so case alone will not do."""
    keys: dict[str, str] = {}
    taken = set()
    for name in names:
        key = stem = re.sub(r"[^\w.-]+", "_", name).strip("_.")[:LONGEST_PART] or "embedding"
        copies = 1
        while key.casefold() in taken:
            copies += 1
            key = f"{stem}_{copies}"
        keys[name] = key
        taken.add(key.casefold())
    return keys
