"""Whether two selections of rows are apart in the data."""

from dataclasses import dataclass
from typing import Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike

from veridim.errors import InputError
from veridim.facts.structure import InData
from veridim.io.arguments import Data, Metric
from veridim.io.rows.selection import keeping_markers, selected
from veridim.pipeline.last_structure import structure_of
from veridim.reference.prepare import Reading, prepare
from veridim.runtime.jit import announcing_compilation
from veridim.structure.division import Division
from veridim.wording.structure import relation_text


@dataclass(frozen=True)
class Gap:
    """Whether two sets of points are apart in the data. A link leads from a row to one of its 20 nearest.

    The answer comes from the pieces of the data that hold the sets. The counts are of the sets themselves.

    Attributes:
        answer: "real" for a gap or a thin neck, "false" where they are one piece, or "undecided".
        in_data: "gap", "neck", "continuous", "joined through others", "undecided", or "mixed" if a set spans
            several pieces and shares only some with the other.
        links: The links that lead from either set to the other.
        width: The links that cross the middle of the narrower set. A set is halved by the distance from its
            most outlying row.
        halfway: The points that the `links` start from.
        beside: The points that the links of `width` start from.
        evidence: The reason, in a sentence.
    """

    answer: Literal["real", "false", "undecided"]
    in_data: InData
    links: int
    width: int
    halfway: int
    beside: int
    evidence: str

    def __str__(self) -> str:
        return f"{self.answer}: {self.evidence}"


@announcing_compilation(job="clusters")
def gap(
    data: Data,
    first: ArrayLike | str,
    second: ArrayLike | str,
    *,
    metric: Metric | None = None,
    **reading: Unpack[Reading],
) -> Gap:
    """Test whether two selections of rows are apart in the data, or parts of one continuous piece.

    The selections may come from a picture. Other rows take part too, since they may fill the space between.
    The pieces of the last data are kept in memory, so a second question on it is quick.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        first: A mask, a list of ids or of row numbers, or text such as `"leiden=3"` or `"200..249"`.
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
    inputs = prepare(data, {}, metric=metric, **keeping_markers(reading, first, second))
    masks = [selected(inputs.dataset, rows, name) for name, rows in (("first", first), ("second", second))]
    if shared := np.count_nonzero(masks[0] & masks[1]):
        raise InputError(f"first and second share {shared:,} rows. Select different rows for each.")
    found = Division(structure_of(inputs), np.select(masks, [0, 1], -1)).relation(0, 1)
    counts = found.links, found.width, found.halfway, found.beside
    return Gap(found.answer, found.in_data, *counts, relation_text(found))
