"""`veridim clusters`."""

import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import veridim
from veridim.cli.options import OUTPUT, DataFile, Shared, all_but_reading, option, with_shared_options
from veridim.cli.outputs import ANNDATA, TABLES, announce, check_ending, check_outputs, source_paths
from veridim.cli.terminal import paragraph, plain, print_json, show

if TYPE_CHECKING:
    from veridim.api.clusters import Clusters


@partial(with_shared_options, without=all_but_reading() - {"as_json"})
def clusters(
    shared: Shared,
    data: DataFile,
    output: Annotated[
        list[Path] | None,
        option(
            "-o",
            "--output",
            help="A row for each label: .csv, .tsv or .parquet.",
            panel=OUTPUT,
            metavar="FILE",
        ),
    ] = None,
    points: Annotated[
        Path | None,
        option(
            help="Each row's merged label and piece: a table, or a copy of the h5ad.",
            panel=OUTPUT,
            metavar="FILE",
        ),
    ] = None,
) -> None:
    """Say which clusters (--labels) are real, or find the data's own pieces."""
    from veridim.runtime.tables import write_table

    for path in output or []:
        check_ending(path, "-o", TABLES)
    check_outputs(output, points, None, inputs=source_paths(data, shared.labels))
    reading = shared.keywords()
    del reading["seed"]
    with redirect_stdout(sys.stderr):  # Whatever a library prints is no part of the answer.
        found = veridim.clusters(data, **reading)
    for path in output or []:
        write_table(found.table.reset_index(), path, inputs=found.sources)
    if points is not None:
        _write_points(found, points)
    if shared.as_json:
        print_json(found.to_dict())
    else:
        findings = [line for text in found.findings for line in paragraph(text, lead="- ")]
        table = map(plain, ["", *found._table_lines(), ""])
        remarks = [line for text in found._remarks() for line in paragraph(text)]
        show([*paragraph(found.headline, "bold"), *findings, *table, *remarks])
    announce(output, points)


def _write_points(found: "Clusters", path: Path) -> None:
    import pandas as pd

    from veridim.report.annotation import write_annotated_copy
    from veridim.runtime.tables import write_table

    if path.suffix.lower() == ANNDATA:
        write_annotated_copy(found.to_obs, found.sources, path)
    else:
        table = pd.concat([found.merged, found.pieces], axis=1).rename_axis("id")
        write_table(table.reset_index(), path, inputs=found.sources)
