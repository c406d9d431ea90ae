import json

import anndata
import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

import veridim
from benchmarks.validity import generated
from tests.cli.test_evaluate import run
from tests.diagnosis.samples import DATA, LABELS, NAMES
from veridim.pairs.metrics import make_space
from veridim.structure.line import LineProjection
from veridim.thresholds import SEPARATION

HALVED = np.where((LABELS == 0) & (DATA[:, 0] > np.median(DATA[LABELS == 0, 0])), "T2", NAMES[LABELS])


def test_five_blobs_cut_into_twenty_merge_back():
    data, truth = generated.clusters(np.random.default_rng(1), 8, (400, 350, 300, 250, 200), 20)
    found = veridim.clusters(data, KMeans(20, n_init=1, random_state=0).fit_predict(data))
    assert found.headline.startswith("20 clusters are 5 pieces")
    assert adjusted_rand_score(truth, found.merged.astype(str)) >= 0.95


def test_each_standing_occurs():
    rng = np.random.default_rng(0)
    places = {"apart": [-40], "left": [0], "right": [4.8], "cut": [40], "mixed": [80, 120]}
    labels = np.repeat([name for name, own in places.items() for _ in own], 600).astype(object)
    data = rng.normal(size=(3600, 4)) + np.outer(
        np.repeat([*np.concatenate([*places.values()])], 600), np.eye(4)[0]
    )
    labels[(labels == "cut") & (data[:, 1] > 0)] = "other cut"
    labels[:5] = "tiny"
    assert veridim.clusters(data, labels).table["standing"].to_dict() == {
        "apart": "apart",
        "cut": "part",
        "left": "attached",
        "mixed": "mixed",
        "other cut": "part",
        "right": "attached",
        "tiny": "undecided",
    }


def test_a_part_is_told_from_a_random_set():
    sheet = np.random.default_rng(0).random((900, 2))
    corner, chance = (veridim.clusters(sheet, each) for each in (sheet.max(axis=1) < 0.4, np.arange(900) % 4))
    assert corner.table["inside"].min() > 0.8
    assert all("coherent region" in text for text in corner.table["evidence"])
    assert not any("coherent region" in text for text in chance.table["evidence"])


def test_guests_in_a_piece_are_not_said_to_cross_a_gap():
    labels = np.where((LABELS == 0) & (np.arange(len(DATA)) % 10 == 0), 1, LABELS)
    guests = f"{np.count_nonzero(labels != LABELS)}"
    assert f"also holds {guests} points" in veridim.clusters(DATA, labels).table.at[0, "evidence"]
    assert f"{guests} of their points lie on the other's side" in str(
        veridim.gap(DATA, labels == 0, labels == 1)
    )


def test_merged_labels_go_beside_the_cells():
    cells = anndata.AnnData(DATA, obs=pd.DataFrame({"kind": HALVED}).rename("cell{}".format))
    found = veridim.clusters(cells, "kind")
    assert found.to_obs(cells) == ["veridim_kind_merged", "veridim_piece"]
    assert list(cells.obs["veridim_kind_merged"]) == list(np.where(LABELS == 0, "T+T2", NAMES[LABELS]))


def test_a_dropped_or_unlabelled_row_has_no_merged_label():
    data, labels = DATA.copy(), HALVED.astype(object)
    data[3, 0], labels[5] = np.nan, None
    found = veridim.clusters(data, labels, drop_missing=True)
    assert list(np.flatnonzero(found.merged.isna())) == [3, 5]
    assert list(np.flatnonzero(found.pieces.isna())) == [3]


def test_a_quantity_is_refused():
    with pytest.raises(veridim.InputError, match="are a quantity"):
        veridim.clusters(DATA, DATA[:, 0])


def test_a_second_question_searches_for_no_neighbours(monkeypatch):
    data = DATA + 1
    first = veridim.gap(data, LABELS == 0, LABELS == 1)
    monkeypatch.setattr("veridim.pipeline.last_structure.DataGraph", None)
    assert veridim.gap(data.copy(), LABELS == 0, LABELS == 1) == first
    monkeypatch.undo()
    data[LABELS == 1] += data[LABELS == 0].mean(axis=0) - data[LABELS == 1].mean(axis=0)
    assert veridim.gap(data, LABELS == 0, LABELS == 1).answer == "false"


def test_the_command_prints_and_writes(tmp_path):
    pd.DataFrame(DATA).add_prefix("x").assign(kind=HALVED).to_csv(tmp_path / "cells.csv", index=False)
    arguments = "clusters", f"{tmp_path}/cells.csv", "--labels", "kind"
    printed = run(*arguments, "-o", f"{tmp_path}/table.csv", "--points", f"{tmp_path}/points.csv")
    assert printed.stdout.startswith("5 clusters are 4 pieces of the data")
    assert list(pd.read_csv(tmp_path / "table.csv")["standing"]) == [
        "apart",
        "apart",
        "part",
        "part",
        "apart",
    ]
    assert pd.read_csv(tmp_path / "points.csv")["kind_merged"].nunique() == 4
    assert len(json.loads(run(*arguments, "--json").stdout)["labels"]) == 5


def test_groups_too_small_to_be_pieces_tie_no_clusters_together():
    rng = np.random.default_rng(0)
    labels = rng.integers(400, size=5000)
    data = 3 * rng.normal(size=(400, 50))[labels] + 0.5 * rng.normal(size=(5000, 50))
    table = veridim.clusters(data, labels).table
    assert (table["points"] < 10).sum() > 50
    assert table.query("points >= 10")["piece"].is_unique


@pytest.mark.parametrize("dims", [2, 3, 4])
def test_a_bend_is_no_valley(dims):
    sheets = (generated.curved(np.random.default_rng([dims, seed]), 700, dims) for seed in range(4))
    assert [len(veridim.clusters(sheet).table) for sheet in sheets] == [1] * 4


@pytest.mark.parametrize(("columns", "standing"), [(4, "apart"), (10, "attached")])
def test_a_piece_with_some_rows_of_its_neighbour_is_still_a_real_island(columns, standing):
    rng = np.random.default_rng(0)
    small = 0.8 * rng.normal(size=(40, columns)) + 4.6 * np.eye(columns)[0]
    data = np.vstack([rng.normal(size=(600, columns)), small])
    assert veridim.clusters(data).table["standing"].tolist() == [standing] * 2
    is_moved = np.argsort(np.argsort(np.linalg.norm(data - small.mean(axis=0), axis=1))) < 54
    result = veridim.evaluate(data, data[:, :2] + np.outer(is_moved, [20, 0]), measures="neighbor_recall")
    assert result.islands["answer"].tolist() == ["real"] * 2


@pytest.mark.parametrize("seed", range(4))
def test_a_thread_of_doublets_welds_no_clusters(seed):
    rng, far = np.random.default_rng(seed), 20 * np.eye(20)[0]
    doublets = rng.uniform(0.2, 0.8, (50, 1)) * far + 0.7 * rng.normal(size=(50, 20))
    data = np.vstack([rng.normal(size=(500, 20)), far + rng.normal(size=(500, 20)), doublets])
    pieces = veridim.clusters(data, np.repeat([0, 1, 2], [500, 500, 50])).table["piece"]
    assert pieces[0] != pieces[1]


@pytest.mark.parametrize("seed", range(4))
def test_a_tree_of_thin_branches_is_one_piece(seed):
    assert len(veridim.clusters(generated.tree(np.random.default_rng(seed), 2000, 20, noise=0.03)).table) == 1


@pytest.mark.parametrize(("share", "standing"), [(0.55, "part"), (0.9, "apart")])
def test_a_standing_does_not_depend_on_what_the_other_rows_are_called(share, standing):
    is_cut = (LABELS == 0) & (DATA[:, 0] < np.quantile(DATA[LABELS == 0, 0], share))
    for others in (np.full(len(DATA), None), np.full(len(DATA), "other"), NAMES[LABELS]):
        assert veridim.clusters(DATA, np.where(is_cut, "cut", others)).table.at["cut", "standing"] == standing


def test_a_label_with_a_sixth_of_its_rows_across_a_gap_is_mixed():
    data = np.random.default_rng(0).normal(size=(1400, 5)) + 30 * (np.arange(1400) >= 400)[:, None]
    standings = veridim.clusters(data, np.repeat(["A", "B"], [490, 910])).table["standing"]
    assert standings.to_dict() == {"A": "mixed", "B": "apart"}


@pytest.mark.parametrize(("distinct", "copies"), [(9, 1), (5, 100)])
def test_far_rows_that_are_too_few_to_be_a_piece_are_owned_up_to(distinct, copies):
    rng = np.random.default_rng(0)
    data = np.vstack([rng.normal(size=(500, 5)), np.repeat(100 + rng.normal(size=(distinct, 5)), copies, 0)])
    assert f"{distinct * copies} far points" in veridim.clusters(data).headline
    assert "far" not in veridim.clusters(data[:500]).headline


def test_random_labels_are_parts():
    rng = np.random.default_rng(0)
    table = veridim.clusters(rng.normal(size=(8000, 20)), rng.integers(200, size=8000)).table
    assert set(table["standing"]) == {"part"}


@pytest.mark.parametrize("sizes", [(500, 100), (100, 100), (800, 800)])
def test_clusters_in_a_plane_are_pieces_as_in_more_dimensions(sizes):
    data, labels = generated.clusters(np.random.default_rng([0, 5]), 5, sizes, 2)
    assert set(veridim.clusters(data, labels).table["standing"]) <= {"apart", "attached"}


def test_the_cracks_of_a_sparse_roll_are_no_valleys():
    assert all(len(veridim.clusters(veridim.swiss_roll(600, seed=seed)[0]).table) == 1 for seed in range(8))


def test_two_strays_do_not_hide_a_rare_types_distance():
    places = np.random.default_rng(0).normal(size=(50, 8)) + np.outer(np.arange(50) >= 13, 7 * np.eye(8)[0])
    line = LineProjection(make_space(places), np.arange(50), is_second=np.arange(50) >= 15)
    assert line.separation() > SEPARATION > line.separation(np.arange(50) >= 15)


def test_a_core_stands_for_its_piece_only_if_the_rest_is_a_fringe():
    rng = np.random.default_rng(0)
    data = np.vstack([rng.normal(size=(300, 20)), 30 + rng.normal(size=(300, 20))])
    for order, standing in ((np.linalg.norm(data[:300], axis=1), "apart"), (data[:300, 0], "part")):
        labels = np.append(np.where(order < np.quantile(order, 0.7), "set", "rest"), ["far"] * 300)
        assert veridim.clusters(data, labels).table.at["set", "standing"] == standing


def test_hundreds_of_like_clusters_stay_apart():
    rng = np.random.default_rng(0)
    labels = rng.integers(500, size=10_000)
    data = 3 * rng.normal(size=(500, 50))[labels] + 2 * rng.normal(size=(10_000, 50))
    assert veridim.clusters(data).pieces.nunique() >= 485
