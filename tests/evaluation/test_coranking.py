import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import pearsonr, spearmanr

import veridim
from tests import reference
from tests.pairs.samples import sample

LATTICE = {
    "trustworthiness": 0.8434421769,
    "continuity": 0.9347841682,
    "neighbor_recall": 0.4148333333,
    "lcmc": 0.3441103679,
    "mrre_false": 0.8338094684,
    "mrre_missing": 0.9375801265,
    "entropy": 10.4231669248,
    "mutual_information": 0.9777202220,
    "rank_information": 0.1593523346,
    "rnx_auc": 0.3433213554,
    "persistence": 2.7981310767,
}


def scores(data, embedding, measures, **options):
    return veridim.evaluate(data, embedding, measures=list(measures), **options).scores.iloc[0].to_dict()


def test_the_lattice_has_its_published_values(lattice):
    assert scores(*lattice, LATTICE) == pytest.approx(LATTICE, abs=1e-9)


@pytest.mark.parametrize("name", LATTICE)
def test_a_measure_alone_scores_as_in_company(name, lattice):
    assert scores(*lattice, [name])[name] == pytest.approx(LATTICE[name], abs=1e-9)


@pytest.mark.parametrize(("n", "k"), [(5, 2), (64, 1), (130, 20), (300, 149)])
@pytest.mark.parametrize("name", ["gaussian", "tenths", "duplicates", "far clusters"])
def test_every_formula_against_its_definition(name, n, k):
    data = sample(name, n)
    embedding = data[:, :2] + sample("lattice", n, seed=1)[:, :2]
    expected = reference.coranking_measures(data, embedding, k)
    assert scores(data, embedding, expected, k=k) == pytest.approx(expected, abs=1e-11)


def test_zadu_agrees_point_by_point(lattice):
    from zadu import ZADU

    spec = [{"id": name, "params": {"k": 12}} for name in ("tnc", "mrre", "lcmc")]
    _, theirs = ZADU(spec, lattice[0], return_local=True).measure(lattice[1])
    ours = veridim.evaluate(*lattice, measures="tnc,mrre,lcmc", k=12).local()
    expected = {name.removeprefix("local_"): values for group in theirs for name, values in group.items()}
    assert len(expected) == 5
    for name, values in expected.items():
        np.testing.assert_allclose(ours[name], values, atol=1e-12)


def test_the_matrix_and_its_curves(lattice):
    matrix = reference.coranking(*lattice)
    np.testing.assert_array_equal(veridim.coranking_matrix(*lattice), matrix)
    result = veridim.evaluate(*lattice, measures=["rnx_auc", "rank_information"])
    curves, kept = result.curves("embedding"), reference.q_nx(matrix)[:-1]
    sizes = np.arange(1, 299)
    np.testing.assert_allclose(curves["q_nx"], kept)
    np.testing.assert_allclose(curves["lcmc"], kept - sizes / 299, atol=1e-14)
    np.testing.assert_allclose(curves["r_nx"], (299 * kept - sizes) / (299 - sizes), atol=1e-12)
    assert np.sum(np.asarray(result.coranking("embedding"))) == 300 * 299


def test_per_point_values_of_the_global_measures():
    data = sample("gaussian", 120)
    embedding = data[:, :2]
    result = veridim.evaluate(data, embedding, measures="rank_correlation,rnx_auc,density_correlation", k=7)
    true, shown = cdist(data, data), cdist(embedding, embedding)
    assert result.local()["rank_correlation"][0] == pytest.approx(spearmanr(true[0, 1:], shown[0, 1:])[0])
    radii = [np.log(np.sort(distances, axis=1)[:, 7]) for distances in (true, shown)]
    assert result.scores["density_correlation"].item() == pytest.approx(pearsonr(*radii)[0])
    for name, score in result.scores.iloc[0].items():
        assert result.local()[name].mean() == pytest.approx(score)


def test_closed_form_chance_is_what_shuffled_rows_score():
    data = sample("plane", 150)
    rng = np.random.default_rng(0)
    names = [name for name in LATTICE if name != "persistence"] + ["rank_correlation"]
    result = veridim.evaluate(data, {str(i): rng.permutation(data) for i in range(40)}, measures=names)
    np.testing.assert_allclose(result.scores.mean(), result.chance.iloc[0], atol=0.006)
