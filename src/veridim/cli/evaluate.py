"""`veridim evaluate`."""

from typing import Annotated

import typer

import veridim
from veridim.cli.job import run_job
from veridim.cli.mend import proposal
from veridim.cli.options import SCORING, DataFile, Shared, option, with_shared_options


@with_shared_options
def evaluate(
    shared: Shared,
    data: DataFile,
    embeddings: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="EMBEDDING",
            help="Files of coordinates, each named by its stem. Default: those in the h5ad.",
            show_default=False,
        ),
    ] = None,
    new: Annotated[
        str | None,
        option(
            help="Score only these rows, among the others: a true/false column, COLUMN=VALUE or FIRST..LAST.",
            panel=SCORING,
            metavar="ROWS",
        ),
    ] = None,
) -> None:
    """Score embeddings that you already have."""
    run_job(
        shared,
        [data, *(embeddings or [])],
        lambda keywords: veridim.evaluate(data, embeddings or None, new=new, **keywords),
        closing=lambda result: proposal(result, shared, data, embeddings or []),
    )
