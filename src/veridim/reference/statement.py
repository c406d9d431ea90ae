"""A statement of what the embeddings were scored against."""

from collections.abc import Mapping, Sequence
from typing import Any

from veridim.dataset import Inputs
from veridim.reference.scaling import SCALES
from veridim.runtime.digest import input_hash
from veridim.text.wording import counted, listed


def _column_names(columns: list[str]) -> str:
    stem = columns[0].rstrip("0123456789")
    if len(columns) > 3 or not stem:
        for first in (0, 1):
            if all(name == f"{stem}{number}" for number, name in enumerate(columns, first)):
                return f" ({columns[0]} to {columns[-1]})" if stem or first else ""
    return f" ({listed(columns, 12)})"


def _description(inputs: Inputs) -> str:
    data = inputs.dataset
    if inputs.metric == "precomputed":
        return f"{data.name}: precomputed distances between {len(data):,} rows"
    size = f"{len(data):,} rows × {counted(len(data.columns), 'column')}{_column_names(data.columns)}"
    scaling = SCALES[inputs.scale] if inputs.scale else None if inputs.steps else "not scaled"
    return f"{data.name}: {', '.join(filter(None, [size, scaling, inputs.steps]))}, {inputs.metric} distance"


def about_columns(set_aside: Mapping[str, str], labels: str | None, classes: Sequence[str]) -> str:
    """The sentences on columns that are not features."""
    sentences = []
    unchosen = [name for name, why in set_aside.items() if why == "not chosen"]
    unnamed = {labels, *(unchosen if len(unchosen) > 3 else [])}
    aside = [f"{name} ({why})" for name, why in set_aside.items() if name not in unnamed]
    if len(unchosen) > 3:
        aside.insert(0, f"{len(unchosen):,} columns (not chosen)")
    if aside:
        sentences.append(f"Set aside: {listed(aside, 12)}.")
    if labels is not None:
        kind = f"{len(classes):,} classes" if classes else "continuous, for colour only"
        sentences.append(f"Labels, not a feature: {labels} ({kind}).")
    return " ".join(sentences)


def _sentence(inputs: Inputs) -> str:
    sentences = [
        f"Scored against {_description(inputs)}.",
        inputs.why and f"Why: {inputs.why}.",
        about_columns(inputs.dataset.set_aside, inputs.labels, inputs.class_names),
    ]
    return " ".join(filter(None, sentences))


def describe(inputs: Inputs) -> dict[str, Any]:
    """The value of `Result.reference`."""
    data = inputs.dataset
    return {
        "name": data.name,
        "rows": len(data),
        "columns": [] if inputs.metric == "precomputed" else list(data.columns),
        "set_aside": dict(data.set_aside),
        "scale": inputs.scale,
        "metric": inputs.metric,
        "labels": inputs.labels,
        "classes": list(inputs.class_names),
        **({"shown": list(data.shown)} if data.shown else {}),
        "hash": input_hash(data.values),
        "description": _description(inputs),
        "why": inputs.why,
        "sentence": _sentence(inputs),
    }
