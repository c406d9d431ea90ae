"""`veridim compare`."""

from typing import Annotated, Any

import typer

import veridim
from veridim.cli.job import run_job
from veridim.cli.options import Cache, Shared, TimeLimit, making, split, whole, with_shared_options


@with_shared_options
def compare(
    shared: Shared,
    data: Annotated[
        str, typer.Argument(metavar="DATA", help="A table, array or h5ad file, or a folder of images.")
    ],
    methods: Annotated[
        list[str] | None,
        making(
            help="Such as pca,isomap:k=6..20..2,tsne:perplexity=10/30. Default: some that suit the size.",
            metavar="A,B",
        ),
    ] = None,
    dims: Annotated[
        list[str] | None,
        making(help="Dimensions of each embedding, or several to sweep. Default: 2.", metavar="N"),
    ] = None,
    repeats: Annotated[int | None, making(help="Seeds to run each random method with.", metavar="N")] = None,
    cache: Cache = None,
    time_limit: TimeLimit = None,
    descriptors: Annotated[
        list[str] | None, making(help="For images: color, sift, weber or pixels.", metavar="A,B")
    ] = None,
    words: Annotated[int | None, making(help="For images: the vocabulary's size.", metavar="N")] = None,
) -> None:
    """Make embeddings with several methods, and say which to trust."""
    own: dict[str, Any] = {
        "dims": [whole(size, "--dims", "whole numbers") for size in split(dims) or []] or None,
        "repeats": repeats,
        "cache": cache,
        "time_limit": time_limit,
        "descriptors": split(descriptors),
        "words": words,
    }
    given = {name: value for name, value in own.items() if value is not None}
    run_job(shared, [data], lambda keywords: veridim.compare(data, methods or None, **given, **keywords))
