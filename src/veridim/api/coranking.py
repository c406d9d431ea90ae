"""The whole co-ranking matrix."""

from typing import Unpack

import numpy as np

from veridim.arrays import Ints
from veridim.errors import InputError
from veridim.io.arguments import Data, Metric
from veridim.measures.information import STRIP, RankTransfer, coranking_strip
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import scan
from veridim.reference.prepare import Reading, prepare
from veridim.runtime.machine import in_threads, require_memory


def coranking_matrix(
    data: Data, embedding: Data, *, metric: Metric | None = None, **reading: Unpack[Reading]
) -> Ints:
    """Count the pairs of points by their rank in the data and in an embedding.

    It takes about 6 n² bytes. `Result.coranking` has a binned one at any size.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        embedding: The coordinates of the same rows.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Returns:
        A matrix whose entry [a − 1, b − 1] counts the pairs with rank a in the data and b in the embedding.

    Example:
        >>> import veridim
        >>> line = [[0], [1], [3], [7]]
        >>> veridim.coranking_matrix(line, line).tolist()
        [[4, 0, 0], [0, 4, 0], [0, 0, 4]]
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
