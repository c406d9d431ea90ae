"""The columns that a report shows beside the pictures."""

from dataclasses import replace

from veridim.io.checks import dense
from veridim.io.options import Reading, as_names, find_name
from veridim.io.table import Table
from veridim.text.places import place_columns


def with_shown_columns(dataset: Table, options: Reading) -> Table:
    """Record what `show` names, and copy out features that are map coordinates before they are scaled."""
    names = list(dict.fromkeys([*dataset.other.columns, *dataset.columns]))
    shown = [find_name(name, names, within=dataset.name) for name in as_names(options.get("show"))]
    places = {
        name: dense(dataset.values[:, [dataset.columns.index(name)]]).ravel()
        for name in place_columns(names)
        if name not in dataset.other
    }
    return replace(
        dataset, other=dataset.other.assign(**places), shown=list(dict.fromkeys([*dataset.shown, *shown]))
    )
