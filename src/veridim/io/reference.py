"""A statement of what the embeddings were scored against."""

from typing import Any

from veridim.dataset import Inputs
from veridim.io.scaling import SCALES
from veridim.runtime.digest import input_hash
from veridim.text.wording import listed


def _column_names(columns: list[str]) -> str:
    stem = columns[0].rstrip("0123456789")
    if len(columns) > 3 or not stem:
        for first in (0, 1):
            if all(name == f"{stem}{number}" for number, name in enumerate(columns, first)):
                return f" ({columns[0]} to {columns[-1]})" if stem or first else ""
    return f" ({listed(columns, 12)})"


def _sentence(inputs: Inputs) -> str:
    data = inputs.dataset
    if inputs.metric == "precomputed":
        text = f"Scored against {data.name}: precomputed distances between {len(data):,} rows."
    else:
        count = len(data.columns)
        named = _column_names(data.columns)
        scaling = SCALES[inputs.scale] if inputs.scale else "not scaled"
        text = (
            f"Scored against {data.name}: {len(data):,} rows × {count:,} column{'s' * (count != 1)}{named}, "
            f"{scaling}, {inputs.metric} distance."
        )
    if aside := [f"{name} ({why})" for name, why in data.set_aside.items() if name != inputs.labels]:
        text += f" Set aside: {listed(aside, 12)}."
    if inputs.labels is not None:
        kind = (
            "continuous, for colour only"
            if inputs.classes is None
            else f"{len(inputs.class_names):,} classes"
        )
        text += f" Labels, not a feature: {inputs.labels} ({kind})."
    return text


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
        "sentence": _sentence(inputs),
    }
