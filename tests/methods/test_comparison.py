import numpy as np
import pytest

import veridim
from tests.methods.samples import cloud
from veridim import InputError
from veridim.api import comparison

MEASURES = ["trustworthiness", "neighbor_recall"]


def test_compare_scores_what_embed_makes_and_groups_repeats():
    result = veridim.compare(
        cloud(), "pca,isomap:k=6/9/500,random", repeats=3, seed=4, metric="cityblock", measures=MEASURES
    )
    assert list(result.scores.index) == ["pca", "isomap:k=6", "isomap:k=9", "random"]
    assert list(result.parameters["method"]) == ["pca", "isomap", "isomap", "random"]
    assert list(result.parameters["k"].dropna()) == [6, 9]
    assert list(result.runs.query("embedding == 'random'")["seed"]) == [4, 5, 6]
    assert "k = 500 is too large" in result.failures["isomap:k=500"]
    assert "pca and random did not get the cityblock metric." in result.notes
    layout = veridim.embed(cloud(), "isomap", k=9, metric="cityblock")
    alone = veridim.evaluate(cloud(), layout, metric="cityblock", measures=MEASURES)
    assert np.array_equal(result.scores.loc["isomap:k=9"], alone.scores.iloc[0])


def test_a_sweep_in_which_everything_fails_is_still_a_result():
    result = veridim.compare(cloud(), "isomap:k=500", measures=MEASURES)
    assert result.scores.empty
    assert list(result.failures) == ["isomap:k=500"]
    assert not any(result.verdict.values())


@pytest.mark.parametrize(
    "options",
    [
        {"dims": 0},
        {"dims": 80},
        {"dims": range(1, 10**12)},
        {"repeats": 0},
        {"time_limit": -1},
        {"seed": -1},
        {"k": 500},
        {"measures": "trustworthyness"},
        {"sample": np.arange(40)},
        {"executor": "localhost"},
    ],
)
def test_bad_options_are_refused_before_any_run(monkeypatch, options):
    monkeypatch.delattr(comparison.Sweep, "run")
    with pytest.raises(InputError, match=next(iter(options)).removesuffix("s")):
        veridim.compare(cloud(), "pca", **options)


def test_a_sweep_that_is_too_large_is_refused_before_any_run(monkeypatch):
    monkeypatch.delattr(comparison.Sweep, "run")
    with pytest.raises(InputError, match="are 100,000 runs, and the most is 50,000"):
        veridim.compare(cloud(), "spe:steps=1..100", repeats=1000)
    monkeypatch.setattr("veridim.runtime.machine.available_memory", lambda: 1e9)
    with pytest.raises(InputError, match="20 neighbours of 6,000 rows in 1,000 embeddings"):
        veridim.compare(cloud(6000), "random", repeats=1000)


def test_stability_embeds_jittered_data_again_and_keeps_it_out_of_the_cache(tmp_path):
    result = veridim.compare(cloud(), "pca,isomap:k=500", stability=True, cache=tmp_path, measures=MEASURES)
    jitter = result.stability.query("varied == 'jitter' and measure == 'trustworthiness'")
    assert set(jitter["level"]) == {0, 0.1, 0.2, 0.3}
    assert jitter["score"].nunique() > 10
    assert len(list(tmp_path.iterdir())) == 1
