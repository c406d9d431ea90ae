"""The whole co-ranking matrix."""

from typing import Any, Unpack

import numpy as np

from veridim.arrays import Ints
from veridim.errors import InputError
from veridim.io.prepare import Reading, prepare
from veridim.measures.information import STRIP, RankTransfer, coranking_strip
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import scan
from veridim.runtime.machine import in_threads, require_memory


def coranking_matrix(
    data: Any, embedding: Any, *, metric: str | None = None, **reading: Unpack[Reading]
) -> Ints:
    """Entry [a − 1, b − 1] counts the pairs with rank a in the data and rank b in the embedding.

    It takes about 6 n² bytes. `Result.coranking` has a binned one at any size.
    """
    inputs = prepare(data, {"embedding": embedding}, metric=metric, **reading)
    if len(inputs.runs) != 1:
        raise InputError(inputs.failures.get("embedding", "Give one embedding, not several repeats."))
    n = len(inputs.dataset)
    require_memory(
        RankTransfer().size(n, n) + 4 * n * n,
        work=f"The co-ranking matrix of {n:,} rows",
        way_out="Use Result.coranking, which bins the ranks.",
    )
    original, embedded = (
        make_space(inputs.dataset.values, inputs.metric),
        make_space(inputs.runs[0].coordinates),
    )
    transfer = scan(original, [embedded], [RankTransfer()])[0][RankTransfer()]
    matrix = np.empty((n - 1, n - 1), np.int32)

    def fill(first: int) -> None:
        matrix[first : first + STRIP] = coranking_strip(transfer, first)

    in_threads(fill, range(0, n - 1, STRIP))
    return matrix
