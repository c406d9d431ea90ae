import numpy as np
import pandas as pd
import pytest

import veridim
from veridim.facts.base import of_kind
from veridim.facts.merged import RankedByDescriptor
from veridim.facts.verdict import Win

MEASURES = ["neighbor_recall", "mutual_information", "entropy", "neighborhood_hit"]
OPTIONS = {"measures": MEASURES, "k": 5}


@pytest.fixture(scope="module")
def grid(photos):
    return veridim.compare(photos, "pca,random", descriptors="color, weber", words=12, repeats=2, **OPTIONS)


def test_each_embedding_is_scored_against_its_own_features(photos, grid):
    assert grid.scores.index.tolist() == ["color / pca", "color / random", "weber / pca", "weber / random"]
    assert grid.parameters["descriptor"].tolist() == ["color", "color", "weber", "weber"]
    assert grid.runs["embedding"].value_counts()["weber / random"] == 2
    for descriptor in ("color", "weber"):
        name = f"{descriptor} / pca"
        features = veridim.image_features(photos, descriptor, words=12)
        alone = veridim.evaluate(features, grid.embeddings[name], **OPTIONS)
        np.testing.assert_array_equal(grid.scores.loc[name], alone.scores.iloc[0])
        pd.testing.assert_frame_equal(grid.local(name), alone.local())
        np.testing.assert_array_equal(grid.thumbnails, features.thumbnails)


def test_the_grid_says_that_references_differ_and_survives_saving(grid, tmp_path):
    assert grid.reference["name"] == "photos"
    assert grid.reference["sentence"].startswith("Each descriptor (color, weber) is its own reference.")
    assert grid.reference["sentence"].count("Scored against photos (") == 1
    assert RankedByDescriptor() in grid.facts
    again = veridim.load(grid.save(tmp_path / "grid.veridim"))
    pd.testing.assert_frame_equal(again.scores, grid.scores)
    assert again.verdict == grid.verdict
    assert "weber / random" in grid.to_html(tmp_path / "grid.html").read_text(encoding="utf-8")


def scored(points, **options):
    noise = np.random.default_rng(1).normal(size=(len(points), 2))
    embeddings = {"side": points[:, :2], "noise": noise, "flat": 0 * noise}
    return veridim.evaluate(points, embeddings, **OPTIONS | options)


def test_descriptors_compete_on_the_classes_alone():
    rng = np.random.default_rng(0)
    labels = np.arange(150) % 3
    telling = rng.normal(size=(150, 4)) + 8 * np.eye(4)[labels]
    easy = rng.normal(size=(150, 2))  # Drawn perfectly, but it knows nothing of the classes.
    features = {"telling": telling, "easy": easy}
    grid = veridim.combine({name: scored(x, labels=labels, measures=None) for name, x in features.items()})
    assert grid.verdict["neighbors"] == ["telling / side", "easy / side"]
    assert grid.verdict["classes"] == ["telling / side"]
    assert [win.qualified(win.best.embedding) for win in of_kind(grid.facts, Win)][:2] == grid.verdict[
        "neighbors"
    ]
    assert set(grid.failures) == {"telling / flat", "easy / flat"}
    assert grid.unrelated == ["telling / noise", "easy / noise"]
    assert set(grid.groups["embedding"]) == {"telling / side", "easy / side"}
    assert grid.columns.columns.tolist() == ["labels"]


def test_results_that_do_not_match_are_refused(grid):
    points = np.random.default_rng(0).normal(size=(40, 3))
    first = scored(points)
    for other, message in [
        (scored(points[:30]), "different rows"),
        (scored(points, k=6), "different values of k"),
        (scored(points, labels=np.arange(40) % 2), "different labels"),
        (scored(points, measures=["entropy"]), "different measures"),
        (grid, "combined again"),
        (points, "needs a dict of results"),
    ]:
        with pytest.raises(veridim.InputError, match=message):
            veridim.combine({"first": first, "other": other})
    with pytest.raises(veridim.InputError, match="not a folder"):
        veridim.compare(points, "pca", descriptors="sift")
