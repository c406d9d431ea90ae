"""Names, suspects and batches in a result, and what of them reaches a report."""

import json
import re
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import veridim
from tests.explanation import samples
from tests.explanation.test_portraits import KINDS, TYPES, shifted
from tests.facts import only
from veridim.explanation import material
from veridim.facts.base import of_kind
from veridim.facts.explanation import BatchMixing, GenesNotRead, IslandPortraits, SuspectIsland
from veridim.facts.groups import MergedGroups
from veridim.facts.reference import ScoredAgainst
from veridim.report.document import report_payload

QUICK = {"measures": "neighbor_recall"}
IS_MOVED = np.arange(300) < 40
SETS = np.where(IS_MOVED, 3, KINDS)


def batched():
    """Forty T cells are of a batch of their own, and an island in one picture."""
    table = samples.counts(KINDS)
    table[IS_MOVED, 60:75] *= 8
    cells = samples.cells(shifted(table, IS_MOVED), cell_type=TYPES, day=np.where(IS_MOVED, "late", "early"))
    cells.obsm["X_umap"] = samples.picture(SETS)
    return cells


@pytest.fixture(scope="module")
def result():
    pictures = {"X_umap": samples.picture(SETS), "mixed": samples.picture(KINDS)}
    return veridim.evaluate(batched(), pictures, batch="day", reference="X_pca", **QUICK)


def test_islands_have_names_and_suspects(result):
    islands = result.islands.query("embedding == 'X_umap'")
    assert sorted(islands["name"]) == ["B", "T (day: early)", "T (day: late)", "mono"]
    assert islands["suspect"].tolist() == ["", "", "day", "day"]
    assert only(result, SuspectIsland).island == 3
    assert "may be" in result.overview["X_umap"]
    assert "may be" not in result.overview["mixed"]


def test_each_picture_is_said_to_mix_the_batches_or_not(result):
    mixing = {fact.embedding: fact.mixing for fact in of_kind(result.facts, BatchMixing)}
    assert mixing == pytest.approx({"X_umap": 0, "mixed": 1}, abs=0.1)


def test_clusters_have_names_and_suspects():
    cells = batched()
    cells.obs["leiden"] = (3 - SETS).astype(str)
    table = veridim.clusters(cells, "leiden", batch="day").table
    assert table["name"].tolist() == ["T (day: late)", "mono", "B", "T (day: early)"]
    assert table["suspect"].tolist() == ["day", "", "", "day"]
    assert veridim.clusters(cells, "cell_type").table["name"].tolist() == ["B", "T", "mono"]


def test_the_clusters_that_a_picture_merges_are_named():
    result = veridim.evaluate(batched(), samples.picture(np.minimum(KINDS, 1)), reference="X_pca")
    assert {"B", "mono"} < set(result.groups["name"])
    merged = only(result, MergedGroups)
    [pair] = (each for each in merged.pairs if dict(merged.names)[each.first].labels != ("T",))
    assert {dict(merged.names)[group].labels for group in (pair.first, pair.second)} == {("B",), ("mono",)}


def test_all_of_it_is_saved(result, tmp_path):
    again = veridim.load(result.save(tmp_path / "cells.veridim"))
    assert (again.facts, again.findings) == (result.facts, result.findings)
    assert again.islands.equals(result.islands)


def test_to_obs_writes_names_and_answers(result, tmp_path):
    cells = batched()
    result.to_obs(cells)
    cells.write_h5ad(tmp_path / "cells.h5ad")
    written = cells.obs.filter(like="veridim_umap_island_")
    assert written[IS_MOVED].drop_duplicates().values.tolist() == [["T (day: late)", "real", "day"]]
    assert written.iloc[-1].tolist() == ["mono", "real", np.nan]


@pytest.mark.parametrize("options", [{"labels": "sample"}, {"labels": "day", "batch": "day"}])
def test_a_batch_is_never_scored_as_a_class(options):
    cells = batched()
    cells.obs["sample"] = cells.obs["day"]
    result = veridim.evaluate(cells, **options)
    assert "classes" not in result.verdict
    assert "neighborhood_hit" not in result.scores
    assert only(result, BatchMixing).column == options["labels"]


def test_a_large_file_that_is_stored_by_column_is_not_read_for_names(tmp_path, monkeypatch):
    cells = batched()
    cells.X = cells.X.tocsc()
    cells.write_h5ad(tmp_path / "cells.h5ad")

    def features(result):
        return {trait.name[0] for each in only(result, IslandPortraits).portraits for trait in each.features}

    assert features(veridim.evaluate(tmp_path / "cells.h5ad", **QUICK)) == {"G"}
    monkeypatch.setattr(material, "_MOST_SCANNED", 100)
    result = veridim.evaluate(tmp_path / "cells.h5ad", **QUICK)
    assert only(result, GenesNotRead).matrix == "X"
    assert "G" not in features(result)


def test_scores_do_not_need_the_file_of_genes_again(tmp_path):
    batched().write_h5ad(tmp_path / "cells.h5ad")
    data = veridim.read(tmp_path / "cells.h5ad", reference="X_pca")
    (tmp_path / "cells.h5ad").unlink()
    assert only(veridim.evaluate(data, **QUICK), GenesNotRead).matrix == "X"


@pytest.mark.parametrize("batch", [[None] * 300, [f"cell{row}" for row in range(300)]])
def test_a_batch_that_groups_nothing_is_refused(batch):
    with pytest.raises(veridim.InputError, match="batch"):
        veridim.evaluate(batched(), batch=batch)


def told(result):
    """All that the page holds, but for the list of the columns that were set aside."""
    report = report_payload(result)
    return json.dumps({key: value for key, value in report.items() if key not in ("reference", "provenance")})


def test_a_report_has_words_only_of_what_it_shows():
    frame, kinds = samples.texts()
    frame = frame.assign(
        ward=np.array(["oncology", "maternity", "psychiatry"])[kinds],
        path=[f"/home/alice{kind}/scan{row}.dat" for row, kind in enumerate(kinds)],
        essay=[f"{row}{' filler' * 50} ending{kind}" for row, kind in enumerate(kinds)],
    )
    picture, options = samples.picture(kinds), {"ignore": "ward", "id_column": "none", **QUICK}
    assert not re.search("puzzle|oncology|ward", told(veridim.evaluate(frame, picture, **options)))
    shown = veridim.evaluate(frame, picture, show=["text", "essay"], **options)
    assert "puzzle, arcade" in set(shown.islands["name"])
    assert not re.search("oncology|ending", told(shown))
    assert "alice" not in "".join(veridim.evaluate(frame, picture, show="path", **options).islands["name"])


def test_an_ignored_number_or_gene_says_nothing_of_an_island():
    frame, kinds = samples.texts()
    frame = frame.assign(total_counts=np.where(kinds == 0, 100.5, 900.5) + np.arange(len(kinds)))
    result = veridim.evaluate(frame, samples.picture(kinds), ignore="total_counts", **QUICK)
    assert "total_counts" not in repr(only(result, IslandPortraits))

    cells = batched()
    cells.raw = cells
    hidden = [f"G{gene}" for gene in range(10, 20)]
    result = veridim.evaluate(cells, reference="X", ignore=[*hidden, "cell_type", "day"], **QUICK)
    told = [fact for fact in result.facts if not isinstance(fact, ScoredAgainst)]  # It lists them.
    assert not re.search(r"G1\d\b|mono|late\b", repr(told))


def test_a_report_has_no_value_of_a_feature_even_for_an_island_of_copies():
    values = np.random.default_rng(0).normal(size=(120, 3))
    values[:40] = [71234.5, 0, 0]
    kinds = (np.arange(120) >= 40).astype(int)
    frame = pd.DataFrame(values, columns=["salary", "b", "c"])
    result = veridim.evaluate(frame, samples.picture(kinds), scale="none", **QUICK)
    copies = only(result, IslandPortraits).portraits[1]
    assert (copies.distinct, copies.features[0].name) == (1, "salary")
    assert not re.search(r"71,?23\d", json.dumps(report_payload(result)["readings"]) + repr(result.facts))


def test_figures_name_the_islands(result):
    names = result.islands.query("embedding == 'X_umap'")["name"]
    for ax in (result.plot_islands("X_umap"), result.plot_embedding("X_umap", color="island")):
        assert [text.get_text() for text in ax.texts] == [f"#{own} {name}" for own, name in enumerate(names)]
        ax.figure.draw_without_rendering()
        boxes = [text.get_bbox_patch().get_window_extent() for text in ax.texts]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        plt.close(ax.figure)
