"""What sets some rows apart."""

from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from veridim.arrays import Array
from veridim.errors import InputError
from veridim.explanation.material import Material
from veridim.explanation.selection import contrasted
from veridim.images.thumbnails import thumbnails_of
from veridim.io.arguments import Data, Labels, Metric
from veridim.io.rows.selection import keeping_markers, selected
from veridim.io.table import input_rows
from veridim.reference.prepare import Reading, prepare
from veridim.wording.explanation import selection_text


@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    """What sets some rows apart. Printing it gives the gist.

    There are no p-values: the data chose the rows, so any would be false.

    Attributes:
        features: A row per feature or gene, strongest first. `auc` is the chance that a selected row is
            higher than another, `effect` is 2 × `auc` − 1, and `direction` is "higher" or "lower". `inside`
            and `outside` are the means, and `nonzero_inside` and `nonzero_outside` the shares that are not 0.
            `stands_out` is false where a random set could differ as much.
        columns: The other columns that go with the selection, strongest first: `column`, the `value` if it
            holds categories, `effect`, `auc` and `direction`. `inside` and `outside` are the category's
            shares, or the means.
        words: The most distinctive words of the text columns that `show` names.
        examples: The ids, or else the numbers, of a few typical rows.
        thumbnails: For images, a small RGB picture of each example.
        distinct: How many different rows the selection has, if it is mostly copies; otherwise None.
        summary: All that, in a few lines.
    """

    features: pd.DataFrame
    columns: pd.DataFrame
    words: list[str]
    examples: list[Any]
    thumbnails: Array | None
    distinct: int | None
    summary: str

    def __repr__(self) -> str:
        return self.summary


def explain(
    data: Data,
    selection: ArrayLike | str,
    versus: ArrayLike | str | None = None,
    *,
    labels: Labels | None = None,
    metric: Metric | None = None,
    **reading: Unpack[Reading],
) -> Explanation:
    """Say what sets some rows apart: their features, other columns, words and typical rows.

    The features of an AnnData are its genes, from `raw` or else `X`. Raw counts are taken as shares of each
    cell's total. A side of over 100,000 rows is sampled.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        selection: A mask, a list of ids or of row numbers, or text such as `"leiden=3"` or `"200..249"`.
        versus: The same, for the rows to compare with. The default is all the others.
        labels: A column of the data, a file, or a value for each row. Never a feature.
        metric: The distance by which rows are typical. With "precomputed", `data` holds the distances.
        **reading: How to read the data, such as `show="text"`. `read` describes every keyword.

    Example:
        >>> import veridim
        >>> points, _ = veridim.swiss_roll(600)
        >>> about = veridim.explain(points, points[:, 1] > 15)
        >>> about.features.loc[0, ["feature", "direction"]].tolist()
        ['1', 'higher']
    """
    inputs = prepare(data, {}, labels=labels, metric=metric, **keeping_markers(reading, selection, versus))
    own = selected(inputs.dataset, selection, "selection")
    others = ~own if versus is None else selected(inputs.dataset, versus, "versus")
    if shared := np.count_nonzero(own & others):
        raise InputError(f"selection and versus share {shared:,} rows. Select different rows for each.")
    if not others.any():
        raise InputError("selection holds every row, which leaves none to compare it with.")

    # That the rows of "leiden=3" have leiden 3 is no news.
    markers = [each.partition("=")[0].strip() for each in (selection, versus) if isinstance(each, str)]
    found = contrasted(Material(inputs, without=markers), np.flatnonzero(own), np.flatnonzero(others))
    portrait, given = found.portrait, input_rows(inputs.dataset)
    examples = given.ids[given.kept][list(portrait.examples)].tolist()
    text = selection_text(portrait, int(others.sum()), examples)
    return Explanation(
        found.features,
        found.columns,
        [word.name for word in portrait.words],
        examples,
        thumbnails_of(inputs, portrait.examples),
        portrait.distinct,
        text,
    )
