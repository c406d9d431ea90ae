"""The prose on what pictures were scored against."""

from dataclasses import replace

import pytest

from veridim.facts.reference import MeasuredBy, Reason, RecallByMetric, Recipe, ScoredAgainst
from veridim.wording import say
from veridim.wording.reference import description, label, labels

PLAIN = ScoredAgainst(
    "events",
    1200,
    ("a", "b", "c"),
    "euclidean",
    None,
    None,
    None,
    False,
    Recipe(),
    (Reason("as given"),),
    (),
    None,
    (),
)
STEPS = Recipe(without=("Time",), transform="arcsinh:5", metric="cosine")
FOUND = replace(
    PLAIN,
    metric="cosine",
    transform="arcsinh:5",
    recipe=STEPS,
    reasons=(Reason("neighbors", ("map",), rival=Recipe()),),
    set_aside=(("Time", "left out"),),
)
SETS_IT = "--embedding-metric (embedding_metric=) sets it."


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        (PLAIN, "Scored against events (1,200 rows × 3 columns)."),
        (
            replace(
                PLAIN,
                recipe=Recipe("X_pca", n_pcs=3),
                reasons=(Reason("recorded", ("X_umap",), "neighbors"),),
            ),
            "Scored against events (1,200 rows × its first 3 components), as the file records.",
        ),
        (
            FOUND,
            "Scored against events (1,200 rows × 3 columns, arcsinh(x/5), cosine distance), since map fits "
            "it clearly better than the table (as given). Set aside: Time (left out).",
        ),
        (
            MeasuredBy(("codes",), "hamming", "packed"),
            "codes is taken as bits packed into bytes, and measured by hamming distance.",
        ),
        (
            RecallByMetric("int8", "euclidean", 0.941, "cosine", 0.864),
            "int8 is measured by euclidean distance, by which it keeps about 94% of the neighbours. By "
            f"cosine distance it keeps 86%; {SETS_IT}",
        ),
    ],
)
def test_the_sentence(fact, text):
    assert say(fact) == text


def test_the_description_leaves_nothing_unsaid():
    assert description(FOUND) == (
        "events: 1,200 rows × 3 columns (a, b, c), each value taken as arcsinh(x/5), not scaled, "
        "cosine distance"
    )


def test_no_two_references_share_a_name():
    assert label(Recipe("X_lsi", without=("1",), n_pcs=29)) == "X_lsi (without column 1, first 29 components)"
    assert len(set(labels([Recipe(without=(*"abcdef", last)) for last in "xy"]))) == 2
