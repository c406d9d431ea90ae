from dataclasses import replace

import pytest

from veridim.facts.mending import Condition, Mended, Repairs, Unmended
from veridim.wording import say

SOUND = Condition(0, 0.0, 0, 0, distorted_share=0.0, neighbors_kept=15.04, neighbors=20)
TORN = replace(SOUND, false_gaps=2, cut_off_share=0.34, misplaced=3, neighbors_kept=14.9)
KEPT = "It now keeps 15.0 of each point's 20 nearest neighbours, and kept 14.9 before."


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        (
            Mended(
                "umap", TORN, replace(SOUND, misplaced=2), Repairs((1, 2), (0,), 3), moved=345, points=1000
            ),
            "Mended umap: closed 2 false gaps, parted 1 false merger and took 3 misplaced points home. "
            f"In all, 345 of 1,000 points moved. {KEPT}",
        ),
        (
            Mended("umap", TORN, SOUND, Repairs((5,), still_apart=(2,)), moved=52, points=1000),
            f"Mended umap: closed 1 false gap. In all, 52 of 1,000 points moved. {KEPT} "
            "1 gap was not closed, but no longer counts as false.",
        ),
        (
            Mended("umap", TORN, SOUND, Repairs(still_joined=(0, 1)), moved=52, points=1000),
            f"Mended umap in part. In all, 52 of 1,000 points moved. {KEPT} "
            "2 mergers were not parted, but no longer count as false.",
        ),
        (
            Mended("umap", SOUND, SOUND, Repairs(), moved=0, points=1000),
            "Left umap as it was: it has no false gap, false merger or misplaced point.",
        ),
        (Mended("umap", TORN, TORN, Repairs(), moved=0, points=1000), "Left umap as it was: no move helped."),
        (
            Unmended("umap", replace(TORN, distorted_share=0.4), is_changed=True),
            "The mended umap is left with 2 false gaps, which cut off 34% of the points, and 3 misplaced "
            "points. It gives 40% of its points a distortion of 1 or more.",
        ),
        (
            Unmended("umap", replace(SOUND, distorted_share=0.86), is_changed=False),
            "The unchanged umap gives 86% of its points a distortion of 1 or more. Mending does not reshape "
            "an island, and some data cannot lie flat without a tear or an overlap.",
        ),
    ],
)
def test_mending_says_what_it_changed_and_what_it_could_not(fact, text):
    assert say(fact) == text
