"""Whether a first row of numbers names its columns, as years, doses or wavelengths do.

It does if it reads as a scale. How large its numbers are plays no part here: a row that is merely far from
the others is data, and `rows/ends.py` then asks about it.
"""

import numpy as np

from veridim.arrays import Floats

# A row of data may rise throughout by chance, but the more columns, the more seldom. From 4 columns, a
# regular run (even steps, round numbers or decades) is a scale. Any other run is ambiguous from 8 columns,
# and a scale from 16.
REGULAR_RUN, DOUBTFUL_RUN, SURE_RUN = 4, 8, 16


def _share_of_round(values: Floats) -> float:
    """With at most two significant digits, as in 0.01, 24 or 500."""
    return float(np.mean([float(f"{value:.2g}") == value for value in values.ravel()]))


def _share_running_alike(heads: Floats, below: Floats) -> float:
    """The share of the rows below that rise or fall throughout, as the heads start to."""
    return float((np.sign(heads[1] - heads[0]) * np.diff(below) >= 0).all(axis=1).mean())


def _is_a_scale(heads: Floats, below: Floats) -> bool | None:
    """Whether the row rises or falls throughout, as the rows below do not."""
    steps = np.diff(heads)
    if len(heads) < REGULAR_RUN or not ((steps > 0).all() or (steps < 0).all()):
        return False
    share_alike = _share_running_alike(heads, below)
    # Four or five small counts, such as 1, 2, 3, 4, are evenly spaced too often to be trusted.
    is_even = np.ptp(steps) <= 0.05 * abs(steps[0]) and (len(heads) > 5 or heads.max() > 100)
    is_round = _share_of_round(heads) == 1 and _share_of_round(below) < 0.5
    is_decades = heads.min() > 0 and np.allclose(abs(np.diff(np.log10(heads))), 1)
    if (share_alike < 0.5 and (is_even or is_round or is_decades)) or (
        share_alike == 0 and len(heads) >= SURE_RUN
    ):
        return True
    return None if share_alike == 0 and len(heads) >= DOUBTFUL_RUN else False


def are_names(heads: Floats, below: Floats, *, written_whole: bool) -> bool | None:
    """Whether `heads`, the numbers in a first row, name the columns of `below`. None if that is ambiguous.

    `written_whole` says that they are written as bare digits: 2020, and not 2020.0.
    """
    if not below.size or len(heads) < max(1, below.shape[1] - 1):
        return False
    if np.isnan(below).all():  # The cells below are vectors, and pandas heads such a column with 0.
        return written_whole
    below = below[:, -len(heads) :]  # Leave out a column of row numbers, which has no name.
    is_scale = _is_a_scale(heads, below)
    if is_scale or not written_whole:
        return is_scale
    steps, fractions = set(np.diff(heads)), (below % 1 > 0).mean()
    counts = heads == np.arange(len(heads))
    if counts.all():  # pandas' default names, or a row of small counts.
        return True if fractions > 0.5 or len(heads) >= DOUBTFUL_RUN else None
    are_years = steps == {1} and 1900 <= heads[0] <= 2100 and (np.diff(below) != 1).any()
    is_even = (
        len(heads) > 2 and len(steps) == 1 and _share_running_alike(heads, below) < 0.5 and 0 not in steps
    )
    is_joined = len(heads) > 2 and counts[:-1].all() and heads[-1] == 0  # 0, 1, 0 comes of pandas.concat.
    if are_years or (fractions > 0.5 and (steps == {1} or is_even or is_joined)):
        return True
    # Whole numbers that all differ, above nothing but fractions, may be the numbers of samples.
    return None if fractions == 1 and len(set(heads)) == len(heads) > 2 else is_scale
