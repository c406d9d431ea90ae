"""From whatever the user has to checked, aligned and scaled input."""

from dataclasses import replace
from typing import Any, Unpack

import numpy as np
import pandas as pd

from veridim.arrays import Bools
from veridim.dataset import Dataset, Inputs, Run
from veridim.io import checks
from veridim.io import metric as metrics
from veridim.io.arguments import Data, Labels
from veridim.io.columns import Columns
from veridim.io.embeddings import open_embeddings
from veridim.io.labels import classes_of, with_labels
from veridim.io.matching import check_same_order, check_shared_columns, match_rows, matching_notes
from veridim.io.options import Reading as Reading
from veridim.io.options import check_options
from veridim.io.paths import is_file, split_part
from veridim.io.reading import is_path, open_raw, with_roles
from veridim.io.scaling import canonical_scale, scaled
from veridim.io.shown import with_shown_columns
from veridim.io.table import take_rows
from veridim.text.wording import listed


def _open_data(
    source: Any, labels: Any, options: Reading, *, precomputed: bool = False
) -> tuple[Dataset, list[Dataset]]:
    """The data with its labels; and their own table, if they came apart from it."""
    check_options(options)
    raw = open_raw(source, options)
    names = (
        [column.name for column in raw.columns] if isinstance(raw, Columns) else [*raw.other, *raw.columns]
    )
    in_file = is_path(labels) and labels not in names and is_file(labels)
    by_name = isinstance(labels, str | int) and not in_file
    dataset = with_roles(raw, str(labels) if by_name else None, options)
    if precomputed:
        dataset = metrics.columns_in_row_order(metrics.as_square(dataset))
        dataset = replace(dataset, other=dataset.other.reindex(range(len(dataset))))
    if dataset.ids is not None:  # A copy, so that the result does not change with the user's index.
        dataset = replace(dataset, ids=dataset.ids.copy(deep=True))
    if labels is None or by_name:
        return dataset, []
    dataset, table = with_labels(dataset, labels, options)
    return dataset, [table]


def read(source: Data, *, labels: Labels | None = None, **reading: Unpack[Reading]) -> Dataset:
    """Read data as `evaluate` and `compare` do, to see what they will score against.

    Every call that takes data takes the keywords below `labels` too.

    Args:
        source: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        labels: A column of the data, a file, or a value for each row. Never a feature.
        scale: Scale each column: "standard" (mean 0, deviation 1), "range" (0 to 1) or "robust" (median and
            interquartile range). By default, data is scored as given.
        columns: The only columns to use as features.
        ignore: Columns that are not features.
        show: Columns, text or features, for the report to show on each point and to colour by.
        id_column: The column that names the rows, or "none" to match rows by position.
        reference: The part of an AnnData to score against: "X", "raw", a layer or a key of `obsm`.
        drop_missing: Drop each row that lacks a value, from the data and every embedding together.
        sheet: The sheet of a workbook.
        array: The array of an npz or mat file.
        header: Whether the table starts with a row of column names.
        decimal: The decimal mark, "." or ",".
        encoding: The encoding of a text file.

    Raises:
        InputError: The source cannot be read, or can be read in two ways. The message names the cause.

    Example:
        >>> import veridim
        >>> plants = {"species": ["oak", "elm", "oak"], "length": [12.5, 9.1, 14.0], "mass": [1.2, 0.9, 1.5]}
        >>> veridim.read(plants, labels="species").columns
        ['length', 'mass']
    """
    scale = canonical_scale(reading.get("scale"))
    dataset, _ = _open_data(source, labels, reading)
    complete = _complete_rows(dataset, reading)
    dataset = dataset if complete.all() else _drop_rows(dataset, complete)
    dataset = with_shown_columns(dataset, reading)
    if scale is None or not len(dataset):
        return dataset
    return replace(dataset, values=scaled(dataset.values, scale, "euclidean"), scale=scale)


def _align(data: Dataset, complete: Bools, embedding: Dataset, options: Reading) -> tuple[Dataset, list[str]]:
    """The embedding in the data's row order, and what to say about how it was read."""
    by_id = options.get("id_column") != "none"
    # An embedding of incomplete data has often been made from the complete rows alone.
    partial = len(embedding) == complete.sum() != len(data)
    rows = take_rows(data, np.flatnonzero(complete)) if partial else data
    order = match_rows(rows, embedding, by_id=by_id)
    notes = [f"{embedding.name}: {note}" for note in embedding.notes]
    if aside := [name for name, why in embedding.set_aside.items() if why not in ("id", "saved index")]:
        notes.append(f"{embedding.name}: coordinates {listed(embedding.columns)}; set aside {listed(aside)}.")
    if by_id:
        notes += matching_notes(rows, embedding, order)
    if order is not None:
        embedding = take_rows(embedding, order)
    elif by_id:
        check_shared_columns(rows, embedding)
    if partial:  # The rows that stand in for the incomplete ones are dropped with them.
        embedding = take_rows(embedding, np.maximum(np.cumsum(complete) - 1, 0))
    return embedding, notes


def _complete_rows(dataset: Dataset, options: Reading) -> Bools:
    incomplete = checks.incomplete_rows(dataset.values)
    if incomplete.any() and not options.get("drop_missing"):
        raise checks.missing_values_error(dataset, incomplete)
    return ~incomplete


def _drop_rows(dataset: Dataset, complete: Bools) -> Dataset:
    note = f"Dropped {(~complete).sum():,} of {len(complete):,} rows, which had missing or infinite values."
    rows = np.flatnonzero(complete)
    # The rows that remain keep their numbers, so that per-point values lead back to the user's table.
    ids = pd.Index(rows) if dataset.ids is None else dataset.ids[rows]
    return replace(take_rows(dataset, rows), ids=ids, notes=[*dataset.notes, note])


def _complete_distances(dataset: Dataset, options: Reading) -> Bools:
    """One unknown point spoils a cell in every row, so drop the worst rows until the rest are whole."""
    complete = _complete_rows(dataset, options)
    if not complete.all():
        unknown = ~np.isfinite(dataset.values)
        counts = unknown.sum(axis=1)
        complete[:] = True
        while counts.max() > 0:
            worst = counts.argmax()
            counts -= unknown[:, worst]
            counts[worst], complete[worst] = 0, False
    return complete


def _runs(embeddings: list[Dataset], complete: Bools) -> tuple[list[Run], dict[str, str]]:
    runs, failures = [], {}
    names = [embedding.name for embedding in embeddings]
    for place, embedding in enumerate(embeddings):
        name = embedding.name
        points = embedding.values if complete.all() else embedding.values[complete]
        if reason := checks.why_unusable(points, len(points)):
            repeat = f" (repeat {names[:place].count(name) + 1})" if names.count(name) > 1 else ""
            failures[name + repeat] = reason
        else:
            runs.append(Run(name, points))
    return runs, failures


def prepare(
    data: Any,
    embeddings: Any = None,
    *,
    labels: Any = None,
    metric: str | None = None,
    **reading: Unpack[Reading],
) -> Inputs:
    """Read, check, align and scale. None means the embeddings stored with the data, and `{}` none."""
    chosen_metric, scale = metrics.canonical_metric(metric), canonical_scale(reading.get("scale"))
    precomputed = chosen_metric == "precomputed"
    dataset, label_tables = _open_data(data, labels, reading, precomputed=precomputed)
    complete = (_complete_distances if precomputed else _complete_rows)(dataset, reading)
    if metric is None and complete.all():
        metrics.refuse_unnamed_distances(metrics.columns_in_row_order(dataset))

    aligned = [
        _align(dataset, complete, each, reading) for each in open_embeddings(embeddings, dataset, reading)
    ]
    opened = [embedding for embedding, _ in aligned]
    if reading.get("id_column") != "none":
        check_same_order(dataset, [*opened, *label_tables])
    # One that was merely found with the data, and has gaps, should not stop the others.
    for embedding in opened if embeddings is not None or reading.get("drop_missing") else []:
        complete = complete & _complete_rows(embedding, reading)
    if not complete.all():
        dataset = _drop_rows(dataset, complete)
        if precomputed:
            columns = [name for name, kept in zip(dataset.columns, complete, strict=True) if kept]
            dataset = replace(dataset, values=dataset.values[:, complete], columns=columns)

    dataset = with_shown_columns(dataset, reading)
    if scale and len(dataset):
        dataset = replace(dataset, values=scaled(dataset.values, scale, chosen_metric))
    checks.check_degenerate(dataset, chosen_metric)
    if precomputed:
        metrics.check_distances(dataset)
    classes, class_names = (None, []) if dataset.labels is None else classes_of(dataset.other[dataset.labels])
    runs, failures = _runs(opened, complete)
    sources = [each.source for each in [dataset, *opened]]
    if is_path(labels) and is_file(labels):
        sources.append(split_part(labels)[0].absolute())
    return Inputs(
        dataset=dataset,
        metric=chosen_metric,
        scale=scale or dataset.scale,
        labels=dataset.labels,
        classes=classes,
        class_names=class_names,
        runs=runs,
        failures=failures,
        notes=list(dict.fromkeys([*dataset.notes, *(note for _, notes in aligned for note in notes)])),
        sources=[source for source in sources if source is not None],
    )
