"""From whatever the user has to checked, aligned and scaled input."""

from dataclasses import replace
from typing import Any, Unpack

from veridim.arrays import Bools, Floats
from veridim.dataset import Dataset, Inputs, Run
from veridim.errors import InputError
from veridim.facts.reference import Recipe, ScoredAgainst
from veridim.io import checks
from veridim.io.arguments import Data, Labels
from veridim.io.columns import turning
from veridim.io.columns.batch import with_batch
from veridim.io.columns.labels import classes_of, names_as_ids, with_labels
from veridim.io.columns.raw import RawTable
from veridim.io.columns.shown import with_shown_columns
from veridim.io.formats import records
from veridim.io.metrics import canonical_metric
from veridim.io.options import Reading as Reading
from veridim.io.options import check_options
from veridim.io.paths import is_file, split_part
from veridim.io.reading import is_path, open_raw, screened, with_roles
from veridim.io.rows.matching import check_same_order
from veridim.io.rows.missing import (
    complete_distances,
    complete_rows,
    drop_rows,
    without_text_codes,
)
from veridim.io.table import Table, as_table
from veridim.reference import coordinates, distances
from veridim.reference.alignment import align
from veridim.reference.choice import Chooser, with_own_pictures
from veridim.reference.defaults import Defaults
from veridim.reference.embeddings import notes_on_unscored, open_embeddings
from veridim.reference.making import follow
from veridim.reference.scaling import canonical_scale, canonical_transform

RAW_COUNTS = (
    "{} holds raw counts of genes, whose distances mostly follow each row's total. It is taken as you "
    "asked; --n-pcs 50 (n_pcs=50), with no --scale, would normalise it first."
)
UNKNOWN_RECORD = (
    "uns[{!r}] records a neighbour graph whose source, metric or parameters veridim cannot follow, so the "
    "record was not used. --reference and --metric name a source."
)


def _features(
    raw: Table | RawTable, labels: str | None, embeddings: Any, options: Reading
) -> tuple[Table, list[Table]]:
    """The data, the right way round; and the embeddings, in their own row order."""
    turn, since = options.get("transpose"), None
    if turn is None and turning.has_barcodes_as_columns(raw):
        turn, since = True, "its columns are named by cell barcodes"
    if not turn:
        table = with_own_pictures(with_roles(raw, labels, options), options, by_test=embeddings is None)
        opened = list(open_embeddings(embeddings, table, options))
        turners = [each.name for each in opened if turning.names_columns(each, table)]
        if turn is not None or not turners:
            return table, opened
        since = f"the ids of {turners[0]} are the names of its columns"
    table = turning.turned(raw, labels, options, since=since)
    return table, list(open_embeddings(embeddings, table, options))


def _open(
    source: Any, embeddings: Any, labels: Any, options: Reading, *, precomputed: bool = False
) -> tuple[Table, list[Table], list[Table]]:
    """The data with its labels; the embeddings; and the labels' own table, if they came apart."""
    check_options(options)
    canonical_scale(options.get("scale"))  # A wrong name is refused before a long read.
    canonical_transform(options.get("transform"))
    raw = open_raw(source, options)
    if isinstance(raw, RawTable):
        raw = without_text_codes(raw, options)
    names = (
        [column.name for column in raw.columns] if isinstance(raw, RawTable) else [*raw.other, *raw.columns]
    )
    in_file = is_path(labels) and labels not in names and is_file(labels)
    by_name = isinstance(labels, str | int) and not in_file
    table, opened = _features(raw, str(labels) if by_name else None, embeddings, options)
    if precomputed:
        table = distances.columns_in_row_order(distances.as_square(table))
        table = replace(table, other=table.other.reindex(range(len(table))))
    if table.ids is not None:  # A copy, so that the result does not change with the user's index.
        table = replace(table, ids=table.ids.copy(deep=True))
    label_tables = []
    if labels is not None and not by_name:
        table, own = with_labels(table, labels, options)
        label_tables.append(own)
    return screened(with_batch(table, options), options), opened, label_tables


def read(source: Data, *, labels: Labels | None = None, **reading: Unpack[Reading]) -> Dataset:
    """Read data as `evaluate` and `compare` do, and do to it only what the keywords ask.

    Every call that takes data takes the keywords below `labels` too.

    Args:
        source: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        labels: A column of the data, a file, `FILE:COLUMN`, or a value for each row. Never a feature.
        scale: Scale each column: "standard" (mean 0, deviation 1), "range" (0 to 1) or "robust" (median and
            interquartile range). "none" takes the data as given, where another reference might be chosen.
        transform: Bend each value first: "log", "log1p", or arcsinh with its cofactor, such as "arcsinh:5".
        columns: The only columns to use as features.
        ignore: Columns that are not features.
        show: Columns or genes to show on each point, and to colour by.
        batch: A technical column, such as the sample or the plate, or a value for each row. Never a feature.
            Islands that it sets apart are suspect, and each picture is said to mix it well or badly.
        id_column: The column that names the rows, or "none" to match rows by position.
        reference: The part of an AnnData to score against: "X", "raw", a layer or a key of `obsm`.
        n_pcs: Use this many principal components: the first of those stored, or else computed ones.
        transpose: Whether each column of the source is a point.
        missing: A code for a missing value, such as -999, or several; "none" if the data has no such code.
        drop_missing: Drop each row that lacks a value, from the data and every embedding together.
        keep_outliers: Accept a table whose first or last row is wildly unlike the others.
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
    table, _, _ = _open(source, {}, labels, reading)
    table = with_shown_columns(drop_rows(table, complete_rows(table, reading)), reading)
    table = coordinates.without_own_pictures(table, reading)
    if all(reading.get(key) is None for key in ("scale", "transform", "n_pcs")):
        return table
    defaults = Defaults(table, None, reading)
    return replace(
        follow(replace(defaults.named, normalized=defaults.default[0].normalized), table), settled=True
    )


def _runs(embeddings: list[Table], complete: Bools) -> tuple[list[Run], dict[str, str]]:
    runs, failures = [], {}
    names = [embedding.name for embedding in embeddings]
    for place, embedding in enumerate(embeddings):
        name, points = embedding.name, embedding.values if complete.all() else embedding.values[complete]
        if reason := checks.why_unusable(points, len(points)):
            repeat = f" (repeat {names[:place].count(name) + 1})" if names.count(name) > 1 else ""
            failures[name + repeat] = reason
        else:
            runs.append(Run(name, points))
    return runs, failures


def _checked(
    data: Any, embeddings: Any, labels: Any, metric: str | None, options: Reading
) -> tuple[Table, Inputs]:
    """The complete rows as they were read, and all else that scoring needs."""
    chosen_metric = canonical_metric(metric)
    precomputed = chosen_metric == "precomputed"
    table, opened, label_tables = _open(data, embeddings, labels, options, precomputed=precomputed)
    complete = (complete_distances if precomputed else complete_rows)(table, options)
    if metric is None and complete.all():
        distances.refuse_unnamed_distances(distances.columns_in_row_order(table))
    aligned = [align(table, complete, each, chosen_metric, options) for each in opened]
    opened = [embedding for embedding, _ in aligned]
    if options.get("id_column") != "none":
        check_same_order(table, [*opened, *label_tables])
    in_data = complete.sum()
    # An embedding that the user gave must have no missing values. One that was merely stored with the data is
    # listed as a failure instead, so that it does not stop the others.
    for embedding in opened if embeddings is not None or options.get("drop_missing") else []:
        complete = complete & complete_rows(embedding, options)
    table = drop_rows(names_as_ids(table), complete, square=precomputed, unplaced=complete.sum() < in_data)
    table = coordinates.without_own_pictures(with_shown_columns(table, options), options)
    checks.check_degenerate(table, "euclidean")
    if precomputed:
        distances.check_distances(table)
    classes, class_names = (None, []) if table.labels is None else classes_of(table.other[table.labels])
    runs, failures = _runs(opened, complete)
    sources = [each.source for each in [table, *opened]]
    if is_path(labels) and is_file(labels):
        sources.append(split_part(labels)[0].absolute())
    notes = [
        *table.notes,
        *checks.notes_on_classes(class_names),
        *(note for _, own in aligned for note in own),
    ]
    if embeddings is None:
        notes += notes_on_unscored(table)
    if table.parts is not None and not table.settled:
        notes += map(UNKNOWN_RECORD.format, records.unknown_graphs(table.parts))
    return table, Inputs(
        dataset=table,
        as_read=table,
        labels=table.labels,
        classes=classes,
        class_names=class_names,
        runs=runs,
        failures=failures,
        notes=list(dict.fromkeys(notes)),
        sources=[source for source in sources if source is not None],
    )


def prepare_each(
    data: Any,
    embeddings: Any = None,
    *,
    labels: Any = None,
    metric: str | None = None,
    **reading: Unpack[Reading],
) -> dict[Recipe, Inputs]:
    """Read, check, align, and choose the references. Each comes with the embeddings that it is for.

    No `embeddings` means those stored with the data, and `{}` none.
    """
    table, shared = _checked(data, embeddings, labels, metric, reading)
    defaults = Defaults(table, metric, reading)
    chooser, pictures = Chooser(defaults), dict[str, Floats]()
    for run in shared.runs:  # Repeats of one setting go with the first.
        pictures.setdefault(run.name, run.coordinates)
    groups = chooser.groups(pictures)
    if len(groups) > 1:
        choices = "; or ".join(recipe.options() for recipe in groups)
        shared = replace(shared, notes=[f"To rank them all together, name one: {choices}.", *shared.notes])
    prepared: dict[Recipe, Inputs] = {}
    for recipe, reasons in groups.items():
        dataset = coordinates.marked(chooser.reference(recipe), reasons)
        checks.check_degenerate(dataset, recipe.metric)
        is_raw = (
            recipe == defaults.named == defaults.default[0] and not recipe.transform and defaults.are_counts
        )
        prepared[recipe] = replace(
            shared,
            dataset=dataset,
            metric=recipe.metric,
            scale=dataset.scale,
            recipe=recipe,
            reasons=tuple(reasons),
            runs=[run for run in shared.runs if any(run.name in each.pictures for each in reasons)],
            failures={} if prepared else shared.failures,
            notes=[*shared.notes, RAW_COUNTS.format(dataset.name)] if is_raw else shared.notes,
        )
    return prepared


def prepare(
    data: Any,
    embeddings: Any = None,
    *,
    labels: Any = None,
    metric: str | None = None,
    **reading: Unpack[Reading],
) -> Inputs:
    """As `prepare_each`, for work that needs one reference."""
    first, *others = (
        prepared := prepare_each(data, embeddings, labels=labels, metric=metric, **reading)
    ).values()
    if others:
        choices = "; or ".join(recipe.options() for recipe in prepared)
        raise InputError(f"The embeddings fit different references. Name one: {choices}.")
    return first


def scored_against(inputs: Inputs) -> ScoredAgainst:
    data = as_table(inputs.dataset)
    return ScoredAgainst(
        name=data.name,
        rows=len(data),
        columns=() if inputs.metric == "precomputed" else tuple(data.columns),
        metric=inputs.metric,
        scale=inputs.scale,
        transform=data.transform,
        reduction=data.reduction,
        turned=data.turned,
        recipe=inputs.recipe,
        reasons=inputs.reasons,
        set_aside=tuple(data.set_aside.items()),
        labels=inputs.labels,
        classes=tuple(inputs.class_names),
    )
