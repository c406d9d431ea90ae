"""Whether a first row of numbers names its columns, as years, doses or wavelengths do.

Each answer is None if it is too close to call. The constants were set on generated tables.
"""

import numpy as np

from veridim.arrays import Bools, Floats

# The columns over which a row must rise or fall, above rows that do not, to be hardly data.
SHORT_RUN, DOUBTFUL_RUN, LONG_RUN, SURE_RUN = 4, 6, 8, 16
FAR_SPREADS = 20  # A row that lies this many ranges from those below, in every column, may not be data.


def _are_round(values: Floats) -> Bools:
    return np.array([float(f"{value:.2g}") == value for value in values.ravel()])


def _is_a_scale(heads: Floats, body: Floats, *, outlying: bool, has_ids: bool) -> bool | None:
    steps = np.diff(heads)
    if len(heads) < SHORT_RUN or len(set(np.sign(steps))) > 1:
        return False
    alike = (np.sign(steps[0]) * np.diff(body) >= 0).all(axis=1).mean()  # The rows that run as it does.
    is_even = np.ptp(steps) <= 0.05 * abs(steps[0]) and (len(heads) >= DOUBTFUL_RUN or heads.max() > 100)
    is_chosen = is_even or (_are_round(heads).all() and _are_round(body).mean() < 0.5)
    if (alike < 0.5 and (outlying or is_chosen)) or (not alike and len(heads) >= SURE_RUN):
        return True
    return None if not alike and len(heads) >= (DOUBTFUL_RUN if has_ids else LONG_RUN) else False


def are_names(heads: Floats, body: Floats, *, is_whole: bool, has_ids: bool) -> bool | None:
    """`is_whole` says that the `heads` are written as digits alone."""
    if not body.size or len(heads) < max(1, body.shape[1] - 1):
        return False
    if np.isnan(body).all():  # Cells of vectors.
        return is_whole
    body = body[:, max(0, body.shape[1] - len(heads)) :]  # Less any index.
    steps, counts = set(np.diff(heads)), heads == np.arange(len(heads))
    fractional = is_whole and (body % 1 > 0).mean() > 0.5 and (len(heads) > 2 or counts.all() or steps == {1})
    if len(set(heads)) < len(heads):  # pandas counts from 0 again for a column that was joined on.
        return bool(fractional and counts[:-1].all() and heads[-1] == 0)
    gaps, spreads = abs(heads[-body.shape[1] :] - body).min(axis=0), np.ptp(body, axis=0)
    outlying = bool(len(body) > 2 and len(heads) > 1 and (gaps > spreads).all())
    outlying &= bool(is_whole or np.ptp(heads) < 0.1 * heads.min())  # Otherwise it is just the largest row.
    is_scale = _is_a_scale(heads, body, outlying=outlying, has_ids=has_ids)
    if is_whole and len(steps) <= 1:
        are_years = steps == {1} and 1900 <= heads[0] <= 2100 and (np.diff(body) != 1).any()
        is_header = fractional or outlying or are_years or (counts.all() and len(heads) >= LONG_RUN)
        is_unclear = counts.all()
    else:
        is_header = outlying and fractional
        is_far = outlying and len(body) > 8 and (gaps > FAR_SPREADS * spreads).all()
        is_unclear = is_far or (fractional and has_ids and (body % 1 > 0).all())
    return True if is_header or is_scale else None if is_unclear else is_scale
