"""A reason names the other set, and makes one comparison that points the same way as the answer."""

from dataclasses import replace

import pytest

from veridim.facts.explanation import Name, Portrait
from veridim.facts.islands import IslandEvidence
from veridim.facts.structure import Clustering, Pieces, Relation, Situation
from veridim.wording import clusters, say
from veridim.wording.structure import relation_text, situation_text

APART = Situation("apart", 300, 0.97, True, (300,), 1.0, (), 1, 173, 0, 1733, None, False, None)
PART = replace(APART, standing="part", share=0.5, companions=(1,), inside=0.8)
COHERENT = "It is still a coherent region: 80% of its points' neighbours lie inside it."

REASONS = {
    APART: (
        "A gap parts it even from the nearest, T: only 173 neighbour links join them, against 1,733 across "
        "its own middle."
    ),
    replace(APART, points=14, links=83, width=90): "A gap parts it even from the nearest, T.",
    replace(APART, standing="attached", depth=0.25, is_neck_to_nearest=True): (
        "Only a neck joins it to T, where points lie about 4 times less densely than on either side."
    ),
    replace(PART, links=2000): (
        "The data has no gap round it: 2,000 neighbour links join it to T, more than cross its own middle "
        f"(1,733). {COHERENT}"
    ),
    PART: (
        "The data has no gap round it: 173 neighbour links join it to T, and the points do not clearly thin "
        f"out on the way. {COHERENT}"
    ),
}


@pytest.mark.parametrize("situation", REASONS)
def test_a_set_has_its_reason(situation):
    assert situation_text(situation, lambda other: "T") == REASONS[situation]


def test_two_sets_have_theirs():
    assert relation_text(Relation("gap", 0, 900, 0, 80)) == (
        "A gap lies between them in the data: no neighbour link joins them."
    )
    assert relation_text(Relation("continuous", 600, 900, 70, 80, shared_pieces=1)) == (
        "They are one piece of the data: 600 neighbour links join them, over half as many as cross the "
        "middle of one of them (900)."
    )


def test_clusters_lead_with_shares_of_points():
    parts = replace(PART, points=100), replace(PART, points=600, inside=0.9)
    found = Clustering(Pieces(2, 0, False, True), ("B", "NK", "T"), (APART, *parts), ((1, 2),), 2, False)
    assert clusters.headline(found) == (
        "3 clusters are 2 pieces of the data: 1 (30% of the points) lies apart and 2 (70%) are parts of "
        "larger pieces."
    )
    assert clusters.findings(found) == [
        '"T" and "NK" are one piece: no gap or neck parts them. They are still coherent regions: 80% to '
        "90% of their points' neighbours share their label."
    ]


def test_a_real_island_names_the_crumb_that_was_cut_off_it():
    portraits = Portrait(300, Name(("Mono",))), Portrait(12, Name(("DC",)))
    fact = IslandEvidence("real", PART, (1,), None, False, portraits=portraits)
    assert say(fact) == (
        'A gap parts it, together with island 1 ("DC"), from the rest of the data. The data has no gap '
        "between those two."
    )
