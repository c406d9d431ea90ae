import json
from itertools import product

import numpy as np
import pytest
from sklearn import manifold
from sklearn.decomposition import KernelPCA
from typer.testing import CliRunner

import veridim
from tests.facts import ruling
from veridim import Grid, InputError
from veridim.cli.app import app
from veridim.facts.base import of_kind
from veridim.facts.tuning import TradeOff
from veridim.measures.base import Score
from veridim.methods.settings import settings_of
from veridim.methods.tuning.calls import calls
from veridim.methods.tuning.search import opening, promising
from veridim.methods.tuning.spaces import setting_space
from veridim.pipeline.tuning.gains import is_clearly_better
from veridim.pipeline.tuning.trials import Trial
from veridim.report.outline import leading_names
from veridim.report.score_table import row_title

POINTS, FLAT = veridim.swiss_roll(300)


def tune(method, **options):
    return veridim.tune(POINTS, method, **{"measures": "trustworthiness"} | options)


@pytest.mark.parametrize("peak", [(1, 5), (6, 0), (3, 3), (7, 6)])
def test_a_dozen_trials_climb_a_smooth_hill(peak):
    points = list(product(range(8), range(7)))

    def height(point):
        return -(np.hypot(*np.subtract(point, peak)) ** 2)

    merits = {point: height(point) for point in opening(points, (3, 1))}
    while len(merits) < 13:
        merits |= {point: height(point) for point in promising(points, merits, 2)}
    assert max(merits.values()) >= -1.01


def test_the_space_keeps_fixed_values_fits_the_rows_and_holds_the_default_once():
    space = setting_space("umap:min_dist=1.5", n=100, dims=2)
    found = [setting.parameters for setting in space.settings.values()]
    assert {(each["min_dist"], each["spread"]) for each in found} == {(1.5, 2)}
    assert max(each["k"] for each in found) <= 25
    usual = setting_space("umap", n=1000, dims=2)
    assert usual.settings[usual.start].name == "umap"
    assert len({setting.name for setting in usual.settings.values()}) == len(usual.settings)


def test_tuning_finds_the_grid_s_best_and_its_calls_make_that_picture(tmp_path):
    result = tune("isomap:k=5..16", purpose="neighbors", budget=9)
    grid = veridim.compare(POINTS, "isomap:k=5..16", measures="neighbor_recall").scores["neighbor_recall"]
    best = result.tuning["best"]
    assert [best] == result.verdict["neighbors"] == [result.scores.index[0]] == [grid.idxmax()]
    assert len(result.scores) == 9
    assert result.scores["trustworthiness"].count() == 3
    assert not result.failures
    assert result.tuning["gain"] == pytest.approx(grid.max() - grid["isomap:k=12"])
    names = {"X": POINTS, "veridim": veridim, "sklearn": type("sklearn", (), {"manifold": manifold})}
    np.testing.assert_array_equal(eval(result.tuning["calls"]["veridim"], names), result.embeddings[best])
    theirs = eval(result.tuning["calls"]["scikit-learn"], names)
    np.testing.assert_allclose(abs(theirs), abs(result.embeddings[best]), atol=1e-6)
    assert veridim.load(result.save(tmp_path / "tuned.veridim")).tuning == result.tuning
    assert result.tuning["calls"]["scikit-learn"] in repr(result)


def test_a_setting_that_was_lucky_on_the_first_seed_does_not_win():
    def noisy(values, seed, kind="steady"):
        noise = {"steady": 1.0, "lucky": 1.2 if seed else 0.0, "poor": 4.0}[kind]
        return FLAT + noise * np.random.default_rng(0).normal(size=FLAT.shape)

    result = tune(Grid(noisy, kind=["lucky", "poor"]), purpose="neighbors")
    assert result.scores["neighbor_recall"].idxmax() == "noisy:kind=lucky"
    assert result.verdict["neighbors"] == ["noisy"]
    assert ruling(result, "neighbors").other.score.embedding == "noisy:kind=lucky"


def test_a_gain_within_the_seeds_noise_keeps_the_default():
    def noisy(values, seed, gain=0.0):
        noise = np.random.default_rng(0).normal(size=FLAT.shape)
        return FLAT + (2.0 + seed / 2 - gain) * noise

    assert tune(Grid(noisy, gain=[0.1, 0.2]), purpose="neighbors").tuning["best"] == "noisy"
    result = tune(Grid(noisy, gain=[0.1, 1.9]), purpose="neighbors")
    advice, recall = ruling(result, "neighbors"), result.scores["neighbor_recall"]
    assert (advice.best.score.embedding, advice.has_second_seed) == ("noisy:gain=1.9", True)
    shown = veridim.evaluate(POINTS, result.embeddings, measures="neighbor_recall", scale="none")
    assert recall.to_dict() == shown.scores["neighbor_recall"].to_dict()
    assert [advice.best.score.value, advice.other.score.value] == recall[["noisy:gain=1.9", "noisy"]].tolist()
    assert result.low.equals(result.high)


@pytest.mark.parametrize(
    ("recall", "cut_off", "is_better"),
    [(0.275, 0.06, False), (0.305, 0.06, False), (0.3, 0.01, True), (0.325, 0.07, True), (0.325, 0.2, False)],
)
def test_a_tear_weighs_as_much_as_the_points_that_it_cuts_off(recall, cut_off, is_better):
    def runs(score, share):
        return [Trial(None, None, Score(score + step), share) for step in (0, 0.002)]

    assert is_clearly_better(runs(recall, cut_off), runs(0.305, 0.07)) == is_better


def test_the_short_table_marks_the_default_even_where_it_is_worst():
    def blurred(values, blur=9.0):
        return FLAT + blur * np.random.default_rng(0).normal(size=FLAT.shape)

    result = tune(Grid(blurred, blur=[step / 10 for step in range(11)]), purpose="neighbors", budget=12)
    names = leading_names(result, ["neighbor_recall"])
    assert len(names) < len(result.scores)
    assert any(row_title(result, name).endswith("blurred (default)") for name in names)


def test_with_no_purpose_a_wide_tear_outweighs_a_few_neighbours():
    sheet = np.random.default_rng(0).random((600, 2))

    def drawn(values, gap=0.0, blur=0.05):
        noise = np.random.default_rng(0).normal(size=values.shape) * (0 if gap else blur)
        return values + noise + gap * (values[:, :1] > 0.5) * [1, 0]

    grid = Grid(drawn, gap=[0.0, 1.0], blur=[0.02, 0.05])
    assert "gap=1" in veridim.tune(sheet, grid, purpose="neighbors", measures="lcmc").tuning["best"]
    result = veridim.tune(sheet, grid, measures="lcmc")
    assert result.tuning["parameters"] == {"gap": 0.0, "blur": 0.02}
    assert any(each.faults.cut_off_share > 0.4 for each in of_kind(result.facts, TradeOff))
    assert set(result.overview) == set(result.embeddings)


def test_an_estimator_is_tuned_for_the_purpose_asked():
    result = tune(Grid(KernelPCA(kernel="rbf"), gamma=[1e-5, 1e-2, 1]), purpose="distances", k=[10, 5])
    assert result.tuning["parameters"]["gamma"] == 1e-5
    assert result.scores[["rank_correlation", "neighbor_recall(k=10)"]].notna().all(axis=None)


def test_scanpy_is_told_the_defaults_in_which_it_differs():
    (setting,) = settings_of("umap:k=8")
    found = calls(setting, {"k": 8}, metric="cityblock", dims=2, seed=3, n=500)
    assert 'n_neighbors=8, metric="manhattan")' in found["Scanpy"]
    assert "min_dist=0.1, spread=1, n_components=2, random_state=3" in found["Scanpy"]


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        ("pca", {}, "no usual space"),
        ("isomap,lle", {}, "one method"),
        ("isomap:k=8", {}, "nothing to search"),
        ("isomap:dims=2/3", {}, "one size"),
        ("isomap", {"purpose": "distance"}, "Did you mean 'distances'"),
        ("isomap", {"purpose": "classes"}, "needs class labels"),
        ("isomap", {"budget": 1}, "budget"),
    ],
)
def test_mistakes_are_refused(method, options, message):
    with pytest.raises(InputError, match=message):
        tune(method, **options)


def test_the_command_gates_on_the_recommended_setting_alone(tmp_path):
    np.save(path := tmp_path / "roll.npy", POINTS)
    options = (
        "--method isomap:k=5/60 --purpose neighbors --measures lcmc --json --fail-under neighbor_recall=0.6"
    )
    ran = CliRunner().invoke(app, ["tune", str(path), *options.split()])
    printed = json.loads(ran.stdout)
    assert (ran.exit_code, printed["tuning"]["best"]) == (0, "isomap:k=5")
    assert printed["scores"]["isomap:k=60"]["neighbor_recall"] < 0.6
