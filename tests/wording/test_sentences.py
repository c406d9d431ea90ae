"""The prose of each fact. No other test should depend on it."""

from dataclasses import replace

import pytest

from veridim.facts import (
    changes,
    drift,
    groups,
    islands,
    merged,
    points,
    record_types,
    scoring,
    stability,
    tuning,
    verdict,
)
from veridim.facts.base import Fact, Finding, Note, Remark, Ruling, Scope
from veridim.facts.explanation import Name, Portrait, Trait
from veridim.facts.far_rows import FarRows
from veridim.facts.structure import Pieces
from veridim.verdict.purposes import PURPOSES
from veridim.wording import say
from veridim.wording.base import sentence
from veridim.wording.claims import CLAIMS, claim
from veridim.wording.tuning import how_chosen

KEPT = verdict.QuotedScore("umap", "neighbor_recall", 0.362, k=20, estimated=False, chance=0.05)
KEEPS = "keeps 7.2 of each point's 20 nearest neighbours; chance is 1"

FAULTS = islands.IslandFaults("umap", false_gaps=1, cut_off_share=0.5, mergers=0)
WIN = verdict.Win("neighbors", KEPT, (), False, None, (), None, False, (), ())
ONE = islands.IslandCounts("umap", None, ("whole",), (1.0,), (), 10, 0, Pieces(1, 0, True, True), True)
SEVERAL = replace(ONE, pieces=Pieces(3, 0, False, True))
GENES = tuple(Trait("feature", gene, 0.9) for gene in ("CD74", "LYZ"))
MERGED = Portrait(325, Name(halves=(Name(("T",)), Name(traits=GENES))))
NAMED = (MERGED, *[Portrait(12, Name(("B",)))] * 4)
CONTACTS = groups.GroupContact("T", "NK", 0.4, 0.002), groups.GroupContact("B", "T", 0.2, 0)
TRIED = stability.Levels("jitter", 0.1, 0.3), stability.Levels("k", 10, 20)


def tried(name, value, measure="neighbor_recall"):
    return verdict.QuotedScore(name, measure, value, k=20, estimated=False)


DEFAULT = tuning.SettingOutcome(tried("umap", 0.3), islands.IslandFaults("umap", 2, 0.2, 0))
TUNED = tuning.SettingOutcome(tried("umap:k=5", 0.29), islands.IslandFaults("umap:k=5", 1, 0.05, 0))
LOSS = tried("umap:k=5", 0.2, "rank_correlation"), tried("umap", 0.4, "rank_correlation")
ADVICE = tuning.Recommendation("neighbors", TUNED, "umap", DEFAULT, (LOSS,), True, has_second_seed=True)
GAIN_AND_LOSS = (
    "it falsely cuts off 5% of the points (the default: 20%), but keeps 5.8 of each point's 20 nearest "
    "neighbours (the default: 6) and keeps the order of distances with a correlation of 0.20 (the default: "
    "0.40)."
)
PLACED = drift.NewRowsPlaced(
    "umap", "serves", drift.RowShares(0.02, 0.3), drift.RowShares(0.01, 0.4), 0.4, True
)
SHARES = "New rows keep 30% of their neighbours and old rows 40%; 2% and 1% are misplaced."

EXAMPLES = {
    FarRows(("S17",), 254.3, ("stress", "persistence")): (
        "Row S17 is about 250 times as far from its neighbours in the data as any other row. It decides "
        "stress and persistence, and may sway other scores: check it, or leave it out."
    ),
    FarRows((3, 9), 6.2, ("persistence",)): (
        "Rows 3 and 9 are about 6 times or more as far from their neighbours in the data as any other row. "
        "They decide persistence, and may sway other scores: check them, or leave them out."
    ),
    WIN: f"umap {KEEPS}.",
    replace(WIN, has_rivals=True, resolution=1234, faults=(FAULTS,), at_chance=("a", "b")): (
        f"umap is best: it {KEEPS}. Trust it down to groups of about 1,200 points, but not for where points "
        "lie inside a group. But it shows a false gap that cuts off 50% of the points. a and b do not "
        "clearly beat chance."
    ),
    replace(WIN, tied=("tsne",), resolution=2, faults=(islands.IslandFaults("tsne", 3, 0.004, 2),)): (
        f"umap and tsne are tied for best. umap {KEEPS}. Trust it down to a point's nearest "
        "neighbours. But tsne shows false gaps that cut off 0.4% of the points, and two false mergers."
    ),
    replace(WIN, runner_up=tried("pca", 0.3), lead_could_be_luck=True, without_structure=("lle",)): (
        f"umap {KEEPS}. Next is pca, with 6, a difference that luck could make. lle shows no structure."
    ),
    verdict.NoneBeatsChance("neighbors", KEPT, has_rivals=False, rows=4): (
        f"umap does not clearly beat chance: it {KEEPS}. 4 rows are too few to rule out luck."
    ),
    verdict.NoStructure("neighbors", KEPT, has_rivals=True, rows=600, resolution=244): (
        "No embedding wins. umap shows no structure: only groups of 240 or more of the 600 points keep half "
        f"their members, and groups of 300 do so by chance. It {KEEPS}."
    ),
    verdict.NoneScored("density", "persistence"): "No embedding could be scored on persistence.",
    ONE: "umap shows one island, and no gap was found in the data.",
    replace(ONE, answers=(), shares=()): "umap shows no island of 10 or more distinct points.",
    replace(ONE, joined_sets=3): "umap shows one island, which joins three sets that lie apart in the data.",
    replace(ONE, is_related=False): "umap shows one island, and cannot be told from its own rows shuffled.",
    replace(SEVERAL, answers=("real", "real"), shares=(0.5, 0.4)): (
        "In umap, both islands are real. 10% of the points are scattered, on no island."
    ),
    replace(ONE, answers=("false",) * 3, shares=(0.5, 0.3, 0.2), cut_off=(1, 2)): (
        "In umap, false gaps cut off 50% of the points (islands 1 and 2): the data is one piece, drawn as 3 "
        "islands."
    ),
    replace(
        ONE,
        answers=("real", "real", "undecided", "false"),
        shares=(0.6, 0.38, 0.017, 0.003),
        cut_off=(3,),
        pieces=Pieces(4, 2, False, True),
        portraits=NAMED,
    ): (
        'In umap, 98% of the points lie in two real islands. A false gap cuts off 0.3% (island 3, "B"). One '
        "island (2%) is undecided. The data is four pieces, two of them joined by a thin neck."
    ),
    replace(SEVERAL, answers=("merged", "false", "false"), shares=(0.5, 0.3, 0.2), cut_off=(2,)): (
        "In umap, 50% of the points lie in one island that merges separate groups (island 0). 50% lie in two "
        "islands with false gaps between them, which cut off 20%."
    ),
    replace(WIN, best=tried("umap", 0.21, "density_correlation"), has_rivals=True): (
        "umap is best, but even it is a poor guide to density (correlation 0.21)."
    ),
    replace(WIN, best=tried("umap", 0.799, "rank_correlation")): (
        "umap is a good guide to distances (correlation 0.80)."
    ),
    islands.MergedIsland("umap", 0, "overlap", (300, 25), portraits=NAMED): (
        'umap merges what lies apart in the data, by an overlap in island 0: "T" (300 points) and '
        '"high CD74, LYZ" (25 points).'
    ),
    islands.FalseGap("umap", (0, 4), (0,), portraits=NAMED): (
        'umap shows a false gap: part of island 0 ("T / high CD74, LYZ") and island 4 ("B", 12 points) '
        "belong together in the data."
    ),
    islands.FalseGap("umap", (0, 2, 4, 5), ()): (
        "umap shows false gaps: islands 0, 2, 4 and 5 belong together in the data."
    ),
    islands.ExaggeratedNecks("umap", (2,), portraits=NAMED): (
        'In umap, island 2 ("B") is real, but drawn more apart than in the data, where a thin neck of points '
        "leads to the others."
    ),
    groups.MergedGroups("umap", True, CONTACTS): (
        'umap merges "T" with "NK": they share 40% of neighbours in the picture and 0.2% in the data. It '
        'also merges "B" with "T".'
    ),
    groups.SeparatedGroups("umap", False, CONTACTS[1:]): (
        "umap falsely separates B from T: they share 20% of neighbours in the picture and 0% in the data."
    ),
    groups.TornGroups("umap", True, (("T", 2),)): 'umap tears "T" into 2 islands that belong together.',
    groups.ResizedGroups("umap", True, (("T", 0.05), ("B", 2.5))): (
        'umap draws "T" over 15 times too small and "B" 2.5 times too large, compared with the other groups.'
    ),
    groups.ClassesTooSmall(("rare",), 10): '"rare" is too small to judge, with fewer than 10 points.',
    groups.ClassesLeftOut(7): "Only the largest classes are judged, which leaves out 7 more.",
    points.MisplacedPoints("umap", 0, 0.0, ()): "umap has no misplaced points.",
    points.MisplacedPoints("umap", 2, 0.002, ("cell3", "cell5")): (
        "umap has 2 misplaced points (0.2%), far from their true neighbours, namely cell3 and cell5."
    ),
    points.MuchDistorted("pca", 0.3): (
        'pca badly distorts the surroundings of 30% of its points. To see where, colour by "distortion": it '
        "is 1 or more there."
    ),
    points.AlwaysDistorted("umap", 9, 3, (4, 0)): (
        "umap has 9 points among its most distorted in each of its 3 runs (always_distorted), most of all "
        "row 4 and row 0."
    ),
    PLACED: f"umap still serves, except for the novel rows. {SHARES}",
    replace(PLACED, outcome="outgrown"): (
        "As a map of the old rows, umap no longer serves: 40% of the new rows are novel, so fit it to all "
        f"rows. {SHARES}"
    ),
    drift.NovelRows(500, 0, ()): "None of the 500 new rows is novel.",
    drift.NovelRows(500, 15, NAMED[1:2]): (
        '15 of the 500 new rows (3%) are novel: unlike the old rows. The novel group is "B" (12 rows); 3 are '
        "in no group."
    ),
    changes.NeighborsKept(
        "b", 20, 0.5, False, 0.4, (changes.ChangedClass("mail", 0.2),), changes.ClassAgreement(0.3, 0.4)
    ): (
        "b keeps 50% of the rows' 20 nearest neighbours, and 40% of the rows keep under half. It changes "
        '"mail" (keeps 20%) most. A row\'s own class is 30% of its neighbours, against 40% in the reference.'
    ),
    stability.StabilityUntested(has_winner=False): "Stability: there is no winner to put to the test.",
    stability.ScoreRanges((stability.Levels("epsilon", 0.9, 1.1),), (("persistence", 0.4, 0.6),)): (
        "Stability: at 0.9 to 1.1 times ε, persistence runs from 0.40 to 0.60."
    ),
    stability.WinnersHold(TRIED, has_ties=True, other_places_change=True): (
        "Stability: at 10% to 30% jitter and k = 10 to 20, every winner, or one tied with it, stays best, "
        "but other places change."
    ),
    stability.WinnersChange(
        TRIED[1:],
        (
            stability.Upset(
                "density", ("a",), "b", (stability.Levels("k", 10, 11), stability.Levels("k", 13, 13))
            ),
            stability.Upset("density", ("a",), None, (stability.Levels("k", 20, 20),)),
        ),
        others_hold=True,
    ): (
        "Stability: at k = 10 to 20, not every winner stays best: for density, b overtakes a at k = 10 to 11 "
        "and k = 13 and a could not be scored at k = 20; the other winners stay."
    ),
    scoring.EstimatedScores(("stress",), 2000, 26_000): (
        "Estimated, not exact: stress. Ranks and distances come from 2,000 random rows, each against all "
        '26,000. For exact scores, set sample to "all".'
    ),
    scoring.UnequalDimensions(
        (("deep", 3),)
    ): "More dimensions make every score easier, which favours deep (3D).",
    scoring.SmallestEmbedding("pca", 0.7, 0.75, False, 8, 32): (
        "Of these embeddings, pca is the smallest that reaches a recall of 0.7: it has 0.750 in 8 dimensions "
        "and 32 bytes a row."
    ),
    scoring.SmallestEmbedding("bits", 1, 0.5, True, 8, 1): (
        "None of these embeddings reaches a recall of 1. bits comes nearest, with about 0.500 in 8 "
        "dimensions and 1 byte a row."
    ),
    ADVICE: f"Use umap:k=5: {GAIN_AND_LOSS} It is ahead on a second seed too.",
    replace(ADVICE, best=replace(DEFAULT, faults=None), other=TUNED, losses=()): (
        "Keep the default, umap: no setting is clearly better. It keeps 6 of each point's 20 nearest "
        "neighbours. Next is umap:k=5, which has 5.8, and shows a false gap that cuts off 5% of the points."
    ),
    tuning.TradeOff(
        "neighbors",
        gain=(tried("a", 0.5), tried("b", 0.4)),
        price=(tried("a", 0.7, "rank_correlation"), tried("b", 0.8, "rank_correlation")),
        faults=None,
    ): (
        "a does better on neighbours: it keeps 10 of each point's 20 nearest neighbours, against 8 for b. It "
        "keeps the order of distances with a correlation of 0.70, against 0.80."
    ),
    merged.EqualData(("a", "b")): "a and b have equal data, so their scores do compare.",
}


@pytest.mark.parametrize("fact", EXAMPLES, ids=lambda fact: type(fact).__name__)
def test_each_fact_has_its_sentence(fact):
    assert say(fact) == EXAMPLES[fact]


def test_the_methods_paragraph_has_the_losses_too():
    assert how_chosen(ADVICE, 12).endswith(f"The choice was umap:k=5: {GAIN_AND_LOSS}")


def test_no_kind_of_fact_lacks_a_sentence():
    kinds = [
        kind
        for kind in record_types().values()
        if issubclass(kind, Finding | Note | Ruling) and not kind.__subclasses__()
    ]
    assert [kind for kind in kinds if sentence.dispatch(kind) is sentence.dispatch(Fact)] == []


def test_every_deciding_measure_has_a_claim():
    assert set(CLAIMS) == {judge.name for judges in PURPOSES.values() for judge in judges}


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"estimated": True}, "keeps about 7.2 of each point's 20 nearest neighbours"),
        ({"of_new_rows": True}, "keeps 7.2 of each new row's 20 nearest neighbours"),
        ({"rescore": 40}, "keeps 7.2 of each point's 20 nearest neighbours within the 40 that it fetches"),
        ({"k": 1, "value": 0.00123}, "keeps 0.001 of each point's nearest neighbour"),
        ({"measure": "pearson_r", "value": -0.001}, "keeps distances with a correlation of 0.00"),
    ],
)
def test_a_claim_says_what_the_number_means(change, text):
    assert claim(replace(KEPT, chance=None, **change)) == text


def test_a_sentence_opens_with_the_parts_that_it_is_about():
    fact = Remark("Hello.").within(Scope("dimensions", ("2",))).within(Scope("descriptor", ("sift", "color")))
    assert say(fact) == "For sift, color: For 2 dimensions: Hello."
    assert say(Remark("Hello.").within(Scope("reference", ("X_pca",)))) == "Against X_pca: Hello."
