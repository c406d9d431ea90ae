import re

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

import veridim
from benchmarks.validity import cases, damage, diagnosis
from veridim.diagnosis import clusters, groups
from veridim.diagnosis.links import components

ROLL, FLAT = cases.swiss_roll(800, seed=7), cases.flat_clusters(700, seed=7)
NAMES = np.array(["B", "T", "NK", "monocyte", "dendritic", "platelet"])


def findings(picture, labels=NAMES[FLAT.labels]):
    return veridim.evaluate(FLAT.data, {"map": picture}, labels=labels).findings


@pytest.mark.parametrize("case", [ROLL, FLAT], ids=["roll", "clusters"])
def test_nothing_is_said_of_an_undamaged_picture(case):
    assert diagnosis.undamaged(case) == [[], []]


@pytest.mark.parametrize(
    ("case", "kind"),
    [
        *((ROLL, kind) for kind in diagnosis.KINDS),
        *((FLAT, kind) for kind in diagnosis.KINDS if kind != "separated"),
    ],
)
def test_the_planted_groups_are_found_and_no_others(case, kind):
    assert diagnosis.named(case, kind, 3) == [(True, 0)] * 3


def test_the_sentences_name_the_groups():
    rng, picture, labels = np.random.default_rng(0), FLAT.picture, FLAT.labels
    [merged] = findings(damage.merged(picture, labels == 2, labels == 3))
    assert merged.startswith(
        ('map merges "NK" with "monocyte": they share 4', 'map merges "monocyte" with "NK": they')
    )
    assert merged.endswith("of neighbours in the picture and 0% in the data.")
    torn = damage.torn_off(picture, damage.half_of(picture, labels == 4, rng), rng)
    assert findings(torn) == ['map tears "dendritic" into 2 pieces that belong together.']
    [shrunk] = findings(damage.resized(picture, labels == 1, 0.25))
    assert re.fullmatch(
        r'map draws "T" (3.9|4.0|4.1) times too small, compared with the other groups.', shrunk
    )
    assert '"T" as a single spot' in findings(damage.resized(picture, labels == 1, 0))[0]


def test_a_false_gap_is_named():
    picture = damage.torn_off(ROLL.picture, ROLL.labels > 1, np.random.default_rng(0))
    [finding] = veridim.evaluate(ROLL.data, {"map": picture}, labels=ROLL.labels).findings
    assert finding.startswith('map falsely separates "1" from "2": they share 0% of neighbours')


def test_groups_that_are_mixed_or_in_pieces_in_the_data_are_no_fault():
    assert findings(FLAT.picture, np.random.default_rng(0).integers(5, size=700)) == []
    assert findings(FLAT.picture, FLAT.labels % 2) == []


def test_unlabelled_rows_and_tiny_classes_are_left_out():
    labels = pd.Series(NAMES[FLAT.labels], dtype=object).where(np.arange(700) % 2 == 0)
    labels[:3] = "rare"
    picture = damage.merged(FLAT.picture, FLAT.labels == 2, FLAT.labels == 3)
    table = veridim.evaluate(FLAT.data, picture, labels=labels).groups.set_index("group")
    assert table["points"].to_dict() == labels[3:].value_counts().to_dict()
    assert table.at["NK", "merged_with"] == "monocyte"
    assert veridim.evaluate(FLAT.data, picture, labels=np.arange(700) // 7).groups is None


@pytest.mark.parametrize("most_rows", [5000, 400])
def test_clusters_are_found_where_there_are_no_labels(most_rows, monkeypatch):
    for module in (clusters, groups):
        monkeypatch.setattr(module, "MOST_ROWS", most_rows)
    result = veridim.evaluate(
        FLAT.data, {"map": damage.merged(FLAT.picture, FLAT.labels == 2, FLAT.labels == 3)}
    )
    found = pd.crosstab(FLAT.labels, result.columns["cluster"])
    assert found.shape == (6, 6)
    assert found.max(axis=1).sum() == 700
    first, second = sorted(found.idxmax(axis=1)[[2, 3]])
    [finding] = result.findings
    assert finding.startswith(f"map merges {first} with {second}:")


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
    assert any(
        " tears " in text or " separates " in text for text in veridim.evaluate(ROLL.data, picture).findings
    )


def test_components_agree_with_scipy():
    neighbors = (np.arange(500)[:, None] + np.random.default_rng(0).integers(-3, 4, (500, 2))) % 500
    graph = coo_array((np.ones(1000), (np.repeat(np.arange(500), 2), neighbors.ravel())), (500, 500))
    count, expected = connected_components(graph)
    assert count > 5
    np.testing.assert_array_equal(np.unique(components(neighbors), return_inverse=True)[1], expected)
