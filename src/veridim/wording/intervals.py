"""The 95% intervals that are worth telling, in tables, figures, the page and the methods paragraph alike."""

from typing import TYPE_CHECKING

import pandas as pd

if TYPE_CHECKING:
    from veridim.result import Result


def shown_intervals(result: "Result", measure: str) -> tuple[pd.Series, pd.Series]:
    """By embedding, the lower and the upper end. Both are the score where there is no interval to show."""
    scores = result.scores[measure]
    # With two seeds t is 12.7, so scores of 0.46 and 0.55 would get an interval over all of 0 to 1.
    has_two_seeds = result.runs["embedding"].value_counts().reindex(scores.index) == 2
    return result.low[measure].mask(has_two_seeds, scores), result.high[measure].mask(has_two_seeds, scores)
