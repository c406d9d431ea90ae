from dataclasses import dataclass

import numpy as np
import pytest

import veridim
from benchmarks.validity import nulls
from tests.facts import ruling
from veridim.facts.verdict import NoneBeatsChance
from veridim.measures import Info, Measure, Score


@pytest.mark.parametrize("kind", nulls.DATA)
@pytest.mark.parametrize("n", [4, 8, 15, 40, 200])
def test_noise_and_shuffled_rows_never_win(kind, n):
    assert not any(nulls.null_winners(kind, n, 1, seed) for seed in range(6))
    assert not nulls.null_winners(kind, n, 30, seed=0)


def test_noise_loses_in_company_and_is_named():
    points, unrolled = veridim.swiss_roll(300)
    rng = np.random.default_rng(0)
    pictures = {"noise": rng.random((300, 2)), "shuffled": rng.permutation(unrolled), "side": points[:, :2]}
    result = veridim.evaluate(points, pictures)
    assert result.verdict == {"neighbors": ["side"], "distances": ["side"], "density": ["side"]}
    assert result.unrelated == ["noise", "shuffled"]
    assert ruling(result, "neighbors").at_chance == ("noise", "shuffled")
    assert set(result.groups["embedding"]) == {"side"}


def test_tied_ranks_do_not_pass_for_agreement():
    rng = np.random.default_rng(0)
    data = nulls.DATA["duplicates"](300, rng)
    result = veridim.evaluate(data, {"shuffled": rng.permutation(data)[:, :2]}, measures="neighbor_recall")
    assert result.scores.iat[0, 0] == pytest.approx(result.chance.iat[0, 0], abs=0.02)
    assert result.verdict == {"neighbors": []}


@pytest.mark.parametrize("n", [12, 20, 50])
def test_a_perfect_picture_of_few_rows_wins(n):
    data = np.random.default_rng(0).normal(size=(n, 2))
    assert list(veridim.evaluate(data, {"same": data}).verdict.values()) == [["same"]] * 3


def test_too_few_rows_cannot_beat_chance():
    data = np.random.default_rng(0).normal(size=(4, 2))
    result = veridim.evaluate(data, data)
    assert not any(result.verdict.values())
    assert isinstance(ruling(result, "distances"), NoneBeatsChance)


def test_a_related_picture_must_still_beat_chance_for_each_purpose():
    rng = np.random.default_rng(0)
    grid = np.indices((20, 20)).reshape(2, -1).T + 0.01 * rng.normal(size=(400, 2))
    data = np.column_stack([grid, rng.normal(size=(400, 20)) * rng.uniform(0, 1, (400, 1))])
    result = veridim.evaluate(data, {"grid": grid}, labels=rng.integers(3, size=400))
    assert result.verdict["neighbors"] == result.verdict["distances"] == ["grid"]
    assert result.verdict["classes"] == []


@dataclass(frozen=True)
class RadiusGap(Measure):
    info = Info("radius_gap", "How far the mean distance to the first point is off.", "zero")

    def score(self, pair):
        true, shown = (
            space.distances(pair.rows[:1]) * space.unit for space in (pair.original, pair.embedded)
        )
        return Score(float(np.mean(shown - true)))


@dataclass(frozen=True)
class FirstAxis(Measure):
    info = Info("first_axis", "The largest first coordinate.", "higher")

    def score(self, pair):
        return Score(float(pair.embedded.values[:, 0].max()))


def test_simulated_chance_is_the_better_of_shuffled_rows_and_noise():
    data = np.random.default_rng(0).random((200, 2))
    pictures = {"huge": 1000 * data, "tiny": data / 1000}
    result = veridim.evaluate(data, pictures, measures=[FirstAxis(), RadiusGap()])
    assert result.chance.at["huge", "first_axis"] == result.scores.at["huge", "first_axis"]
    assert result.chance.at["tiny", "first_axis"] == pytest.approx(1, abs=0.15)
    assert abs(result.chance.at["huge", "radius_gap"]) < 0.5
    assert result.verdict == {}


def test_chance_is_seeded_and_near_what_noise_scores():
    rng = np.random.default_rng(0)
    data, noise = rng.normal(size=(600, 5)), rng.random((600, 2))
    first, again = (veridim.evaluate(data, noise, measures="persistence,q_global") for _ in range(2))
    assert first.chance.equals(again.chance)
    np.testing.assert_allclose(first.chance, first.scores, rtol=0.3)


@pytest.mark.parametrize("n", [200, 1000])
@pytest.mark.parametrize("share", [0.8, 0.95])
def test_copies_of_one_row_do_not_hide_a_good_picture(n, share):
    rng = np.random.default_rng(0)
    data = rng.normal(size=(n, 4)) * [5, 4, 0.3, 0.3]
    data[rng.permutation(n)[: int(share * n)]] = 0
    pictures = {"side": data[:, :2], "shuffled": rng.permutation(data[:, :2]), "noise": rng.random((n, 2))}
    assert veridim.evaluate(data, pictures).unrelated == ["shuffled", "noise"]
