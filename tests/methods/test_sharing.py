"""What a sweep saves: seeds that cannot change the verdict, and all neighbour searches but one."""

import numpy as np

import veridim
from tests.methods.samples import cloud
from veridim.methods.handoff import hand_off
from veridim.methods.runner import Watcher
from veridim.methods.settings import settings_of
from veridim.methods.sweep import Sweep
from veridim.pairs.block import Neighbors
from veridim.pairs.metrics import make_space
from veridim.pipeline.contenders import contenders
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import measure_runs
from veridim.reference.prepare import prepare


def test_only_the_settings_in_a_close_race_get_their_other_seeds():
    made = Sweep(settings_of("pca,random,spe"), repeats=3).run(cloud(), worth_repeating=lambda runs: {"spe"})
    assert [(run.name, run.seed) for run in made.runs] == [
        ("pca", None), ("random", 0), ("spe", 0), ("spe", 1), ("spe", 2),
    ]  # fmt: skip
    assert made.notes[-1].startswith("random ran with one seed")


def test_a_race_is_close_only_between_embeddings_near_the_top():
    points, flat = veridim.swiss_roll(300)
    pictures = {"flat": flat, "side": points[:, :2]}

    def close(embeddings, measure="neighbor_recall"):
        return contenders(measure_runs(prepare(points, embeddings), EvaluationOptions(measure)))

    assert close(pictures) == set()
    assert close(pictures | {"twin": flat * [1, 1.01]}) == {"flat", "twin"}
    assert close(pictures, "trustworthiness") == close(pictures, "stress") == {"flat", "side"}


def test_runs_share_the_longest_lists_and_come_out_as_they_do_alone():
    class Listener(Watcher):
        def starting(self, neighbors):
            self.length = neighbors.k

    listener = Listener()
    made = Sweep(settings_of("isomap:k=6/15")).run(cloud(), "cosine", watcher=listener)
    assert listener.length == 15
    alone = veridim.embed(cloud(), "isomap", k=6, metric="cosine")
    np.testing.assert_array_equal(made.runs[0].coordinates, alone)


def test_approximate_lists_serve_only_the_run_that_would_have_found_them():
    exact = make_space(cloud()).neighbors(8)
    with hand_off(cloud(), Neighbors(exact.indices, exact.distances, exact=False)) as data:
        assert data.neighbors(5) is None
        np.testing.assert_array_equal(data.neighbors(8).indices, exact.indices)
    with hand_off(
        cloud(), Neighbors(exact.indices, exact.distances, False), shorten_approximate=True
    ) as data:
        assert not data.neighbors(5).exact
