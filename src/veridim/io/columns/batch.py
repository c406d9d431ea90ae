"""The column that says which batch each row is from. It is never a feature, and never a class."""

from dataclasses import replace

from veridim.io.columns.labels import with_labels
from veridim.io.formats.objects import select_columns
from veridim.io.options import Reading
from veridim.io.table import Table


def with_batch(data: Table, options: Reading) -> Table:
    """The data with the column that `batch` names, or with its values, set aside as labels would be."""
    if (batch := options.get("batch")) is None:
        return data
    marked = replace(data, labels=None)
    if isinstance(batch, str | int):
        marked = select_columns(marked, str(batch), {})
    else:
        marked, _ = with_labels(marked, batch, options, called="batch")
    reason = {str(marked.labels): "batch"} if marked.labels in marked.set_aside else {}
    return replace(marked, labels=data.labels, batch=marked.labels, set_aside=marked.set_aside | reason)
