"""The column that says which batch each row is from. It is never a feature, and never a class."""

from dataclasses import replace

from veridim.dataset import Inputs
from veridim.errors import InputError
from veridim.io.columns.labels import with_labels
from veridim.io.columns.technical import technical_kind
from veridim.io.formats.objects import select_columns
from veridim.io.options import Reading
from veridim.io.table import Table

MOST_BATCHES = 1_000


def with_batch(data: Table, options: Reading) -> Table:
    """The data with the column that `batch` names, or with its values, set aside as labels would be."""
    if (batch := options.get("batch")) is None:
        return data
    marked = replace(data, labels=None)
    if isinstance(batch, str | int):
        marked = select_columns(marked, str(batch), {})
    else:
        marked, _ = with_labels(marked, batch, options, called="batch")
    column = marked.other[marked.labels]
    if not column.count():
        raise InputError(f"The batch, {marked.labels}, has no values.")
    if column.dtype.kind == "O" and (count := column.astype(str).nunique()) > min(
        MOST_BATCHES, len(column) / 2
    ):
        raise InputError(
            f"The batch, {marked.labels}, has {count:,} different values in {len(column):,} rows. "
            f"There can be up to {MOST_BATCHES:,} batches, of two rows or more on average."
        )
    reason = {str(marked.labels): "batch"} if marked.labels in marked.set_aside else {}
    return replace(marked, labels=data.labels, batch=marked.labels, set_aside=marked.set_aside | reason)


def without_batch_as_classes(inputs: Inputs) -> Inputs:
    """Labels that are a batch become the batch. As classes, they would reward a batch effect."""
    labels, data = inputs.labels, inputs.dataset
    if (
        labels is None
        or inputs.classes is None
        or (labels != data.batch and technical_kind(labels) != "batch")
    ):
        return inputs
    note = (
        f"{labels} is taken as a batch, and not scored as classes: a picture that keeps batches apart is no "
        "better for it. If it does hold classes, give it another name."
    )
    reason = {labels: "batch"} if labels in data.set_aside else {}
    data = replace(data, labels=None, batch=data.batch or labels, set_aside=data.set_aside | reason)
    return replace(
        inputs, dataset=data, labels=None, classes=None, class_names=[], notes=[*inputs.notes, note]
    )
