import math
import subprocess
import sys

import numpy as np
import pytest

from tests.measures.driving import blobs, scored
from veridim import InputError
from veridim.measures import Info, Measure, Persistence, Score, Statistic, Stress, Trustworthiness
from veridim.measures.catalogue import choose_measures, find_measure


def chosen(choice, ks=(20,), has_classes=False):
    return choose_measures(choice, n=100, ks=ks, has_classes=has_classes)


def test_parameters_in_a_name():
    assert find_measure("trustworthiness:k=5") == Trustworthiness(k=5)
    assert find_measure("persistence: function=eccentricity :q=inf") == Persistence(
        "eccentricity", q=math.inf
    )
    assert list(chosen("tnc:k=5/8, Neighbour-Recall:k=2..6..4")) == [
        f"{name}(k={k})"
        for name, ks in {"trustworthiness": (5, 8), "continuity": (5, 8), "neighbor_recall": (2, 6)}.items()
        for k in ks
    ]


def test_names_instances_and_classes_mix():
    assert list(chosen(["pr,srho", Trustworthiness(k=5), Stress, "stress"])) == [
        "pearson_r",
        "spearman_rho",
        "trustworthiness(k=5)",
        "stress",
    ]


def test_several_k_apply_only_where_k_was_left_open():
    assert list(chosen("nd,proc:k=4,stress", ks=[5, 10])) == [
        "neighbor_dissimilarity(k=5)",
        "neighbor_dissimilarity(k=10)",
        "procrustes(k=4)",
        "stress",
    ]


def test_the_default_set():
    assert list(chosen("default,gap_index")) == [*chosen(None), "gap_index"]
    assert set(chosen(None, has_classes=True)) - set(chosen(None)) == {"neighborhood_hit"}
    assert "scale_normalized_stress" in chosen(None)
    assert not {"stress", "density_l1", "kl_divergence", "gap_index"} & set(chosen(None))


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("trustworthyness", "Did you mean 'trustworthiness'"),
        ("stress:k=5", "stress has no parameter 'k'. It takes none"),
        ("trustworthiness:k=0", "k must be a whole number of at least 1"),
        ("trustworthiness:k=2.5", "whole number"),
        ("trustworthiness:k=many", "whole number"),
        ("trustworthiness:k=50", "from 1 to 49"),
        ("trustworthiness:k=5,10", "Commas separate measures"),
        ("trustworthiness:k", "name=value"),
        ("trustworthiness:k=1..9999:x=1..9999", "more than 10,000 settings"),
        ("density_l1:sigma=-1", "above 0"),
        ("density_l1:sigma=inf", "above 0"),
        ("label_continuity:cvm=silhouette", "one of dsc, ch_btw"),
        ("persistence:function=height", "function must be one of"),
        ("persistence:q=big", "q must"),
        ("persistence:tolerance=low", "tolerance must"),
        ("steadiness:k=100", "impossible"),
        ("", "at least one measure"),
        ([{"id": "tnc"}], "not dict"),
        (5, "not int"),
        (Measure, "needs a class attribute"),
    ],
)
def test_mistakes_are_named(choice, message):
    with pytest.raises(InputError, match=message):
        chosen(choice)


@pytest.mark.parametrize(
    ("facts", "score", "message"),
    [
        (("mine", "", "high"), None, "higher, lower or zero"),
        (("distortion", "", "lower"), None, "a map in every result"),
        (("mine", "", "lower"), lambda self, pair: 0.5, "must return a Score"),
        (("mine", "", "lower"), lambda self, pair: Score(1, np.zeros(3)), "3 per-point values for 40"),
        (("mine", "", "lower"), lambda self, pair: pair.mean(pair[Statistic()]), "was not scanned"),
    ],
)
def test_mistakes_in_a_measure_of_ones_own_are_named(facts, score, message):
    with pytest.raises(InputError, match=message):
        scored(type("Mine", (Measure,), {"info": Info(*facts), "score": score}), *blobs(40)[:2])


def test_where_one_measure_is_needed():
    with pytest.raises(InputError, match="exactly one"):
        find_measure("tnc")


def test_importing_the_measures_loads_no_heavy_library():
    heavy = "{'sklearn', 'scipy.stats', 'scipy.spatial', 'scipy.sparse', 'scipy.special', 'pandas'}"
    code = f"import sys, veridim.measures.catalogue; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_different_measures_with_one_label_are_numbered():
    first, second = Persistence(lambda points: points[:, 0]), Persistence(lambda points: points[:, 1])
    assert list(chosen([first, second, first])) == [first.label, f"{first.label} #2"]
