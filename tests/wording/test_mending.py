from dataclasses import replace

import pytest

from veridim.facts.mending import Condition, Mended, Unmended
from veridim.wording import say

SOUND = Condition(0, 0.0, 0, 0, distorted_share=0.0, neighbors_kept=15.04, neighbors=20)
TORN = replace(SOUND, false_gaps=2, cut_off_share=0.34, misplaced=3, neighbors_kept=14.9)


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        (
            Mended("umap", TORN, replace(SOUND, misplaced=2), moved=345, points=1000),
            "Mended umap: closed 2 false gaps and moved 1 misplaced point. That moved 345 of 1,000 points. "
            "It now keeps 15.0 of each point's 20 nearest neighbours, and kept 14.9 before.",
        ),
        (
            Mended("umap", SOUND, SOUND, moved=0, points=1000),
            "Left umap as it was: it has no false gap, false merger or misplaced point.",
        ),
        (Mended("umap", TORN, TORN, moved=0, points=1000), "Left umap as it was: no move helped."),
        (
            Unmended("umap", TORN),
            "The mended umap still has 2 false gaps, which cut off 34% of the points, and 3 misplaced "
            "points.",
        ),
        (
            Unmended("umap", replace(SOUND, distorted_share=0.1)),
            "The mended umap still gives 10% of its points a distortion of 1 or more. Moving whole islands "
            "cannot cure that, and some data cannot lie flat without a tear or an overlap.",
        ),
    ],
)
def test_mending_says_what_it_changed_and_what_it_could_not(fact, text):
    assert say(fact) == text
