"""Whether two selections of rows are apart in the data."""

from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from veridim.diagnosis.gaps import Gap, gap_of
from veridim.diagnosis.graph import DataGraph
from veridim.diagnosis.pieces import Division
from veridim.errors import InputError
from veridim.io.arguments import Data, Metric
from veridim.io.rows.selection import selected
from veridim.pairs.metrics import make_space
from veridim.reference.prepare import Reading, prepare
from veridim.runtime.jit import announcing_compilation


@announcing_compilation()
def gap(
    data: Data,
    first: ArrayLike,
    second: ArrayLike,
    *,
    metric: Metric | None = None,
    **reading: Unpack[Reading],
) -> Gap:
    """Test whether two selections of rows are apart in the data, or parts of one continuous piece.

    The selections may come from a picture. Other rows take part too, since they may fill the space between.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        first: A mask with a value for each row, or a list of ids or of row numbers.
        second: The same, for other rows.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(600)
        >>> left = unrolled[:, 0] < 40
        >>> veridim.gap(points, left, ~left).answer
        'false'
        >>> veridim.gap(points + 100 * left[:, None], left, ~left).answer
        'real'
    """
    inputs = prepare(data, {}, metric=metric, **reading)
    masks = [selected(inputs.dataset, rows, name) for name, rows in (("first", first), ("second", second))]
    if shared := np.count_nonzero(masks[0] & masks[1]):
        raise InputError(f"first and second share {shared:,} rows. Select different rows for each.")
    graph = DataGraph(make_space(inputs.dataset.values, inputs.metric, may_approximate=True))
    return gap_of(Division(graph, np.select(masks, [0, 1], -1)[graph.rows], count=2).relation(0, 1))
