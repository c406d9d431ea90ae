"""A result's scores and per-point values as flat tables."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.errors import InputError
from veridim.report.references import reference_names, reference_sentence

if TYPE_CHECKING:
    from veridim.result import Result


def score_table(result: "Result") -> pd.DataFrame:
    """A row per embedding: its parameters, its scores, then intervals and marks where there are any."""
    varies = (result.high > result.low).any()
    parts = [
        result.parameters.drop(columns=[*result.scores, "embedding"], errors="ignore"),
        result.scores,
        result.low.loc[:, varies].add_suffix(" low"),
        result.high.loc[:, varies].add_suffix(" high"),
        result.estimated.loc[:, result.estimated.any()].add_suffix(" estimated"),
    ]
    table = pd.concat(parts, axis=1).rename_axis("embedding").reset_index()
    return table.assign(reference=[reference_sentence(result, name) for name in table["embedding"]])


def point_table(result: "Result") -> pd.DataFrame:
    """A row per embedding and point: its id, label, coordinates and per-point values."""
    if not result.points:
        raise InputError("No embedding was scored, so there are no per-point values.")
    tables, labels = [], result.reference["labels"]
    for name, points in result.points.items():
        coordinates = result.embeddings[name]
        table = pd.DataFrame({"embedding": name, "id": points.index.to_flat_index()})
        if labels in result.columns:
            table["label"] = result.columns[labels].array
        if coordinates.shape[1] <= 3:
            table[list("xyz"[: coordinates.shape[1]])] = coordinates
        if name in result.overview and result.islands is not None:
            answers = result.islands.loc[result.islands["embedding"] == name, "answer"]
            points = points.assign(island_answer=np.array([*answers, None])[points["island"]])
        # Nullable booleans, or concat would turn a column that another embedding lacks into objects.
        points = points.astype(dict.fromkeys(points.select_dtypes(bool), "boolean"))
        tables.append(pd.concat([table, points.reset_index(drop=True)], axis=1))
    table, references = pd.concat(tables, ignore_index=True), reference_names(result)
    return table.assign(reference=table["embedding"].map(references)) if references else table
