import numpy as np
import pytest
from scipy import stats

import veridim
from benchmarks.validity import damage, nulls
from tests.facts import only, ruling
from veridim.facts.scoring import EstimatedScores
from veridim.verdict.ties import Entry, best_and_tied

POINTS, UNROLLED = veridim.swiss_roll(300)


def blurred(amount, seeds):
    return [UNROLLED + amount * np.random.default_rng(seed).normal(size=UNROLLED.shape) for seed in seeds]


def winners(*sets):
    entries = [Entry(str(index), np.asarray(runs), 0, None, 0, None) for index, runs in enumerate(sets)]
    return [int(entry.name) for entry in best_and_tied(entries)]


@pytest.mark.parametrize(("settings", "repeats"), [(2, 2), (2, 3), (2, 10), (6, 3), (12, 5)])
def test_equal_settings_are_seldom_called_different(settings, repeats):
    trials = np.random.default_rng(0).normal(size=(1000, settings, repeats))
    assert np.mean([len(winners(*sets)) < settings for sets in trials]) < 0.06


def test_two_settings_are_compared_as_by_welch():
    for first, second in np.random.default_rng(0).normal([[0], [2]], [[0.5], [2]], size=(100, 2, 4)):
        tied = stats.ttest_ind(first, second, equal_var=False).pvalue >= 0.05
        assert len(winners(first, second)) == 1 + tied


def test_an_erratic_setting_is_not_tied_from_behind_a_loser():
    assert winners([0.9, 0.901, 0.902], [0.85], [0.5, 0.9, 0.95]) == [0]
    assert winners([0.9, 0.901, 0.902], [0.5, 0.9, 0.95]) == [0, 1]


def test_single_runs_tie_only_if_their_printed_scores_are_close_and_otherwise_luck_is_named():
    pool, hedged = blurred(1.5, range(40)), 0
    for first, second in zip(pool[::2], pool[1::2], strict=True):
        result = veridim.evaluate(POINTS, {"a": first, "b": second}, measures="density_correlation")
        is_tie = len(result.verdict["density"]) == 2
        assert is_tie == (np.ptp(result.scores) <= 0.03)
        hedged += is_tie or ruling(result, "density").lead_could_be_luck
    assert hedged >= 19


@pytest.mark.parametrize(("repeats", "sample"), [(3, None), (2, 64)])
def test_seeds_of_one_setting_tie_through_evaluate(repeats, sample):
    pool = blurred(1.5, range(40))
    shares = nulls.called_different(POINTS, pool, settings=2, repeats=repeats, trials=40, sample=sample)
    assert np.mean(list(shares.values())) <= 0.075


@pytest.mark.parametrize("sample", [None, 100])
@pytest.mark.parametrize("repeats", [1, 3])
def test_different_settings_are_told_apart(repeats, sample):
    pictures = {"rough": blurred(1.5, range(repeats)), "fine": blurred(1, range(5, 5 + repeats))}
    assert veridim.evaluate(POINTS, pictures, measures="neighbor_recall", sample=sample).verdict == {
        "neighbors": ["fine"]
    }


def test_a_turned_copy_ties_and_one_damaged_patch_does_not():
    rng = np.random.default_rng(0)
    patched = damage.scattered(UNROLLED, damage.patch_of(UNROLLED, rng), rng)
    pictures = {"patched": patched, "good": UNROLLED, "turned": 3 * UNROLLED @ [[0.6, 0.8], [-0.8, 0.6]]}
    result = veridim.evaluate(POINTS, pictures, k=10)
    assert sorted(result.verdict["neighbors"]) == sorted(result.verdict["density"]) == ["good", "turned"]
    assert ruling(result, "neighbors").tied == tuple(result.verdict["neighbors"][1:])


def test_intervals_cover_seeds_and_are_points_where_nothing_varies():
    result = veridim.evaluate(
        POINTS, {"seeds": blurred(1, range(4)), "same": [UNROLLED] * 3, "one": UNROLLED}
    )
    runs = result.runs.query("embedding == 'seeds'")["neighbor_recall"]
    expected = stats.t.interval(0.95, 3, runs.mean(), runs.sem())
    found = [table.at["seeds", "neighbor_recall"] for table in (result.low, result.high)]
    assert found == pytest.approx(expected)
    for table in (result.low, result.high):
        assert table.loc[["same", "one"]].equals(result.scores.loc[["same", "one"]])


def test_intervals_stay_in_the_range_of_the_measure():
    result = veridim.evaluate(POINTS, {"wild": [UNROLLED, *blurred(20, [0])]}, measures="neighbor_recall")
    assert (result.low.iat[0, 0], result.high.iat[0, 0]) == (0, 1)


def test_sampled_rows_widen_intervals_and_are_marked():
    result = veridim.evaluate(POINTS, {"a": blurred(1, [0])}, sample=64)
    assert result.low.at["a", "neighbor_recall"] < result.scores.at["a", "neighbor_recall"]
    assert ruling(result, "neighbors").best.estimated
    assert not ruling(result, "density").best.estimated
    assert only(result, EstimatedScores).sample == 64
    assert f"~{result.scores.at['a', 'neighbor_recall']:.3f}±" in repr(result)
    assert result.local()["distortion"].notna().all()


def test_a_tiny_share_of_neighbors_among_very_many_rows_beats_chance():
    rng = np.random.default_rng(0)
    data = rng.random((16_000, 2))
    blurry = data + 0.05 * rng.normal(size=data.shape)
    result = veridim.evaluate(data, blurry, measures="neighbor_recall", k=1)
    assert 20 * result.chance.iloc[0, 0] < result.scores.iloc[0, 0] < 0.005
    assert result.verdict == {"neighbors": ["embedding"]}
