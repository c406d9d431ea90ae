from dataclasses import replace

import pytest

from veridim.facts.explanation import Name, Portrait
from veridim.wording.explanation import remark

PLAIN = Portrait(30, Name(), compared=("feature",))
CAVEAT = "It may still differ in spread, or in a combination of features."


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({}, f"Nothing was found to set it apart: no feature is clearly higher or lower. {CAVEAT}"),
        (
            {"compared": ("feature", "column", "word")},
            "Nothing was found to set it apart: no feature is clearly higher or lower, and no column or word "
            f"clearly goes with it. {CAVEAT}",
        ),
        (
            {"compared": ("column",)},
            "Nothing was found to set it apart: no column clearly goes with it. "
            "The distances come with no features to check.",
        ),
        ({"compared": ()}, "There are only distances, and no features or columns to say what sets it apart."),
        (
            {"has_few_rows": True},
            "There are too few rows, in it or outside it, to tell a difference from chance.",
        ),
    ],
)
def test_a_set_without_traits_is_told_only_what_was_checked(change, text):
    assert remark(replace(PLAIN, **change)) == text


def test_a_sample_is_owned_up_to():
    assert remark(PLAIN, is_sampled=True).startswith("Nothing was found in a sample of the points to set it")
