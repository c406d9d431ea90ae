"""`veridim tune`."""

from functools import partial
from typing import Annotated, Any

import veridim
from veridim.cli.job import run_job
from veridim.cli.options import Cache, DataFile, Shared, TimeLimit, making, with_shared_options


@partial(with_shared_options, without=("stability", "embedding_metric", "recall", "rescore"))
def tune(
    shared: Shared,
    data: DataFile,
    method: Annotated[
        str,
        making(
            help="Such as tsne, pacmap or isomap; or your own values: umap:k=5..50. Default: umap.",
            metavar="NAME",
        ),
    ] = "umap",
    purpose: Annotated[
        str | None,
        making(
            help="neighbors, distances, density or classes. Default: neighbors, with few points cut off.",
            metavar="P",
        ),
    ] = None,
    budget: Annotated[int | None, making(help="Settings to try. Default: 8 to 12.", metavar="N")] = None,
    dims: Annotated[int, making(help="Dimensions of each embedding. Default: 2.", metavar="N")] = 2,
    cache: Cache = None,
    time_limit: TimeLimit = None,
) -> None:
    """Search the settings of one method, and recommend one."""
    own: dict[str, Any] = {
        "purpose": purpose,
        "budget": budget,
        "dims": dims,
        "cache": cache,
        "time_limit": time_limit,
    }
    run_job(shared, [data], lambda keywords: veridim.tune(data, method, **own, **keywords))
