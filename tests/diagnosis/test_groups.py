import numpy as np
import pandas as pd
import pytest

import veridim
from benchmarks.validity import cases, damage, generated, groups
from tests.diagnosis.samples import DATA
from veridim.facts.base import of_kind
from veridim.facts.groups import ClassesTooSmall, GroupFinding, MergedGroups, SeparatedGroups, TornGroups

ROLL, FLAT = cases.swiss_roll(800, seed=7), cases.flat_clusters(700, seed=7)
NAMES = np.array(["B", "T", "NK", "monocyte", "dendritic", "platelet"])


def findings(picture, labels=NAMES[FLAT.labels]):
    return on_groups(veridim.evaluate(FLAT.data, {"map": picture}, labels=labels))


def on_groups(result):
    return of_kind(result.facts, GroupFinding)


@pytest.mark.parametrize("case", [ROLL, FLAT], ids=["roll", "clusters"])
def test_nothing_is_said_of_an_undamaged_picture(case):
    assert groups.undamaged(case) == [set(), set()]


@pytest.mark.parametrize(
    ("case", "kind"),
    [
        *((ROLL, kind) for kind in groups.KINDS),
        *((FLAT, kind) for kind in groups.KINDS if kind != "separated"),
    ],
)
def test_the_planted_groups_are_found_and_no_others(case, kind):
    assert groups.named(case, kind, 3) == [(True, 0)] * 3


def test_the_findings_name_the_groups():
    rng, picture, labels = np.random.default_rng(0), FLAT.picture, FLAT.labels
    [merged] = findings(damage.merged(picture, labels == 2, labels == 3))
    [pair] = merged.pairs
    assert (type(merged), {pair.first, pair.second}, pair.share_in_data) == (
        MergedGroups,
        {"NK", "monocyte"},
        0,
    )
    assert 0.4 <= pair.share_shown < 0.5
    torn = damage.torn_off(picture, damage.half_of(picture, labels == 4, rng), rng)
    assert findings(torn) == [TornGroups("map", True, (("dendritic", 2),))]
    [shrunk] = findings(damage.resized(picture, labels == 1, 0.25))
    assert shrunk.sizes == (("T", pytest.approx(0.25, rel=0.1)),)  # The noise in the data adds a little.
    assert dict(findings(damage.resized(picture, labels == 1, 0))[0].sizes)["T"] < 1 / 15


def test_a_false_gap_is_named():
    picture = damage.torn_off(ROLL.picture, ROLL.labels > 1, np.random.default_rng(0))
    [finding] = on_groups(veridim.evaluate(ROLL.data, {"map": picture}, labels=ROLL.labels))
    pair = finding.pairs[0]
    assert (type(finding), pair.first, pair.second, pair.share_shown) == (SeparatedGroups, "1", "2", 0)


def test_groups_that_are_mixed_or_in_pieces_in_the_data_are_no_fault():
    assert findings(FLAT.picture, np.random.default_rng(0).integers(5, size=700)) == []
    assert findings(FLAT.picture, FLAT.labels % 2) == []


def test_unlabelled_rows_are_left_out_and_tiny_classes_are_said_to_be():
    labels = pd.Series(NAMES[FLAT.labels], dtype=object).where(np.arange(700) % 2 == 0)
    labels[:3] = "rare"
    result = veridim.evaluate(
        FLAT.data, damage.merged(FLAT.picture, FLAT.labels == 2, FLAT.labels == 3), labels=labels
    )
    table = result.groups.set_index("group")
    assert table["points"].to_dict() == labels.value_counts().to_dict()
    assert list(table.index[~table["judged"]]) == ["rare"]
    assert ClassesTooSmall(("rare",), 10) in result.facts
    assert table.at["NK", "merged_with"] == "monocyte"
    assert not veridim.evaluate(FLAT.data, FLAT.picture, labels=np.arange(700) // 7).groups["judged"].any()


def test_a_smooth_curve_has_no_clusters():
    data = generated.curve(np.random.default_rng(7))
    result = veridim.evaluate(data, veridim.embed(data, dims=3))
    assert list(result.groups["group"]) == ["all points"]


def test_clusters_are_found_where_there_are_no_labels():
    result = veridim.evaluate(
        FLAT.data, {"map": damage.merged(FLAT.picture, FLAT.labels == 2, FLAT.labels == 3)}
    )
    found = pd.crosstab(FLAT.labels, result.columns["cluster"])
    assert found.shape == (6, 6)
    assert found.max(axis=1).sum() == 700
    first, second = sorted(found.idxmax(axis=1)[[2, 3]])
    [finding] = on_groups(result)
    assert (type(finding), finding.pairs[0].first, finding.pairs[0].second) == (MergedGroups, first, second)


def test_a_column_of_the_user_called_cluster_is_kept():
    data = pd.DataFrame(FLAT.data).add_prefix("x").assign(cluster=NAMES[FLAT.labels])
    columns = veridim.evaluate(data, FLAT.picture).columns
    assert list(columns["cluster"]) == list(NAMES[FLAT.labels])
    assert columns["found cluster"].nunique() == 6


@pytest.mark.parametrize(("measures", "diagnosed"), [("lcmc", False), (["default", "lcmc"], True)])
def test_groups_come_with_the_default_measures(measures, diagnosed):
    result = veridim.evaluate(FLAT.data, FLAT.picture, labels=FLAT.labels, measures=measures)
    assert (result.groups is not None) == diagnosed


def test_one_cloud_can_be_torn():
    picture = damage.torn_off(ROLL.picture, ROLL.labels > 1, np.random.default_rng(0))
    result = veridim.evaluate(ROLL.data, {"map": picture})
    assert list(result.islands["answer"]) == ["false", "false"]
    assert not on_groups(result)
    assert list(result.groups["pieces"]) == [2]


def test_a_sparse_random_class_has_the_size_of_the_rest():
    labels = np.where(np.random.default_rng(0).random(len(DATA)) < 0.15, "test", "train")
    result = veridim.evaluate(DATA, veridim.embed(DATA), labels=labels)
    np.testing.assert_allclose(result.groups["size"], 1, rtol=0.1)
    assert result.gaps.query("between == 'classes'")[["shown", "in_data"]].to_numpy().tolist() == [
        ["overlapping", "continuous"]
    ]


@pytest.mark.parametrize(
    ("values", "classes"),
    [([-1, 0, 1, 2], ["0", "1", "2"]), (["-1", "0", "1"], ["0", "1"]), ([-1, 1], ["-1", "1"])],
)
def test_the_noise_label_of_a_clustering_is_no_class(values, classes):
    result = veridim.evaluate(FLAT.data, FLAT.picture, labels=np.resize(values, 700))
    assert result.reference["classes"] == list(result.groups["group"]) == classes
