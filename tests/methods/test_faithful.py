import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from scipy.spatial.distance import cdist, pdist
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from typer.testing import CliRunner

import veridim
from tests.methods.samples import branches, cloud
from veridim import InputError
from veridim.cli.app import app
from veridim.methods.defaults import default_settings


def uneven_blobs():
    rng = np.random.default_rng(0)
    members = np.repeat(np.arange(6), [250, 200, 150, 100, 40, 15])
    spreads = np.array([0.4, 1.2, 0.7, 1, 0.5, 0.8])[members, None]
    return 3 * rng.normal(size=(6, 12))[members] + spreads * rng.normal(size=(len(members), 12))


@pytest.mark.parametrize("dims", [2, 3])
def test_it_keeps_tsnes_neighbours_pcas_distances_and_the_density(dims):
    points = uneven_blobs()
    pictures = {name: veridim.embed(points, name, dims=dims) for name in ("faithful", "tsne", "pca")}
    result = veridim.evaluate(points, pictures)
    own, tsne, pca = (result.scores.loc[name] for name in pictures)
    assert own["neighbor_recall"] > 0.95 * tsne["neighbor_recall"]
    assert own["rank_correlation"] > max(tsne["rank_correlation"], pca["rank_correlation"] - 0.1)
    assert own["density_correlation"] > tsne["density_correlation"] + 0.15
    assert list(result.islands.query("embedding == 'faithful'")["answer"]) == ["real"] * 6


@pytest.mark.parametrize("points", [branches(), veridim.swiss_roll(1000).points], ids=["branches", "roll"])
def test_what_is_continuous_stays_in_one_piece(points):
    result = veridim.evaluate(points, veridim.embed(points, "faithful"), measures="neighbor_recall")
    assert result.islands["points"].iloc[0] >= 0.99 * len(points)


def test_where_distances_trail_they_are_bought_with_few_neighbours():
    points = veridim.swiss_roll(800).points
    pictures = {name: veridim.embed(points, name) for name in ("faithful", "tsne", "pca")}
    own, tsne, pca = (scores for _, scores in veridim.evaluate(points, pictures).scores.iterrows())
    assert own["rank_correlation"] > (tsne["rank_correlation"] + pca["rank_correlation"]) / 2
    assert own["neighbor_recall"] > 0.88 * tsne["neighbor_recall"]


def test_a_single_blob_in_many_dimensions_is_not_left_as_a_dot_or_a_line():
    points = np.random.default_rng(0).normal(size=(300, 50))
    spreads = np.linalg.svd(np.cov(veridim.embed(points, "faithful").T), compute_uv=False)
    assert spreads[1] > max(0.3 * spreads[0], 1)


@pytest.mark.filterwarnings("ignore:faithful embedded")
@pytest.mark.parametrize(("distinct", "dims"), [(2, 2), (3, 1), (5, 3), (40, 2)])
def test_copies_share_a_place_however_few_rows_differ(distinct, dims):
    picture = veridim.embed(np.tile(cloud(distinct), (40, 1)), "faithful", dims=dims)
    assert np.array_equal(picture, np.tile(picture[:distinct], (40, 1)))
    assert pdist(picture[:distinct]).min() > 0


def test_it_is_a_default_up_to_three_dimensions_and_refused_beyond():
    def is_default(dims):
        return "faithful" in [setting.name for setting in default_settings(500, "cosine", dims)[0]]

    assert [is_default(dims) for dims in (2, 3, 4)] == [True, True, False]
    with pytest.raises(InputError, match="up to 3 dimensions"):
        veridim.embed(cloud(), "faithful", dims=4)


def test_the_estimator_fits_as_embed_does_and_places_new_rows_about_as_well():
    points = np.random.default_rng(0).permutation(uneven_blobs())
    old, new = points[:600], points[600:]
    model = veridim.Faithful(random_state=3)
    picture = model.fit_transform(old)
    assert np.array_equal(picture, veridim.embed(old, "faithful", seed=3))
    assert np.array_equal(model.transform(old[:50]), picture[:50])
    placed = model.transform(new)
    assert model.transform(new[7:8]) == pytest.approx(placed[7:8])
    scored = veridim.evaluate(points, np.vstack([picture, placed]), new=range(600, 755))
    fitted = veridim.scorer("neighbor_recall").score(old, picture)
    assert scored.scores["neighbor_recall"].iloc[0] > 0.9 * fitted


def test_new_rows_are_placed_under_the_metric_in_any_storage():
    old, new = cloud(), cloud(10, seed=1)
    model = veridim.Faithful(metric="cosine").fit(old)
    assert model.transform(5 * new) == pytest.approx(model.transform(scipy.sparse.csr_array(new)))
    assert model.transform(3 * old[:9]) == pytest.approx(model.embedding_[:9])
    given = veridim.Faithful(metric="precomputed").fit(cdist(old, old))
    plain = veridim.Faithful().fit(scipy.sparse.csr_matrix(old))
    plain.embedding_ = given.embedding_
    assert given.transform(cdist(new, old)) == pytest.approx(plain.transform(new))
    with pytest.raises(InputError, match="Row 1 of X has no cosine distance"):
        model.transform(new * (np.arange(10) != 1)[:, None])


def test_the_estimator_works_in_a_pipeline_of_frames():
    frame = pd.DataFrame(cloud(), columns=list("abcde"), index=range(100, 180))
    pipeline = clone(make_pipeline(StandardScaler(), veridim.Faithful(3))).set_output(transform="pandas")
    picture = pipeline.fit_transform(frame)
    assert list(picture) == ["faithful0", "faithful1", "faithful2"]
    assert pipeline.transform(frame[:5]).equals(picture[:5])


def test_the_command_writes_coordinates_that_evaluate_reads_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frame = pd.DataFrame(cloud(), columns=list("abcde"), index=[f"cell {row}" for row in range(80)])
    frame.iloc[3, 1] = np.nan
    frame.to_csv("data.csv")
    options = ["--drop-missing", "--scale", "none", "--seed", "2"]
    done = CliRunner().invoke(app, ["embed", "data.csv", *options, "-o", "picture.csv", "-o", "picture.npy"])
    assert done.exit_code == 0, done.output
    expected = veridim.embed("data.csv", "faithful", drop_missing=True, scale="none", seed=2)
    assert np.array_equal(np.load("picture.npy"), expected)
    result = veridim.evaluate("data.csv", "picture.csv", drop_missing=True, measures="neighbor_recall")
    assert result.embeddings["picture"] == pytest.approx(expected)
    for output in "data.csv", "picture.png":
        assert CliRunner().invoke(app, ["embed", "data.csv", *options, "-o", output]).exit_code == 2


@pytest.mark.filterwarnings("ignore:faithful embedded")
def test_new_rows_beside_a_heap_of_copies_are_placed_on_it():
    rng = np.random.default_rng(0)
    distinct = rng.normal(size=(30, 5))
    model = veridim.Faithful().fit(np.tile(distinct, (40, 1)))
    assert model.transform(distinct + 1e-3) == pytest.approx(model.embedding_[:30])
