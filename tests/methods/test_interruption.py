import json
import os
import signal
import sys

import numpy as np
import pytest
from PIL import Image

import veridim
from tests.methods.samples import cloud, interruptible, wait_until
from veridim.methods import runner
from veridim.pipeline import comparison

QUICK = {"measures": "neighbor_recall", "k": 5}


def interrupt(monkeypatch, module, name, *, call):
    """Ctrl-C at that call of a function."""
    function, calls = getattr(module, name), []

    def counting(*arguments, **keywords):
        calls.append(None)
        if len(calls) == call:
            raise KeyboardInterrupt
        return function(*arguments, **keywords)

    monkeypatch.setattr(module, name, counting)


def test_the_finished_runs_are_scored_and_the_rest_named(monkeypatch):
    interrupt(monkeypatch, runner, "why_unusable", call=4)
    methods = {
        "seeded": lambda values, seed: values[:, seed : seed + 2],
        "plain": lambda values: values[:, :2],
    }
    with pytest.raises(veridim.Interrupted) as stopped:
        veridim.compare(cloud(), methods, repeats=3, stability=True, **QUICK)
    result = stopped.value.result
    assert set(result.failures) == {"seeded (seed 2)", "plain (seed 1)", "plain (seed 2)"}
    assert "Stopped by Ctrl-C with 3 of 6 runs finished." in result.notes
    assert result.stability is None
    alone = veridim.evaluate(cloud(), [cloud()[:, :2], cloud()[:, 1:3]], **QUICK)
    assert result.scores.loc["seeded"].item() == alone.scores.mean().item()


def test_with_nothing_finished_it_is_a_plain_interrupt(monkeypatch):
    interrupt(monkeypatch, runner, "run_isolated", call=1)
    with pytest.raises(KeyboardInterrupt) as stopped:
        veridim.compare(cloud(), "pca", **QUICK)
    assert stopped.type is KeyboardInterrupt


def test_an_interruption_among_jittered_runs_keeps_the_real_ones(monkeypatch):
    interrupt(monkeypatch, runner, "run_isolated", call=2)
    with pytest.raises(veridim.Interrupted) as stopped:
        veridim.compare(cloud(), "pca", stability=True, **QUICK)
    assert np.allclose(stopped.value.result.embeddings["pca"], veridim.embed(cloud()))
    assert not stopped.value.result.failures


def test_descriptors_that_were_not_reached_are_named(monkeypatch, tmp_path):
    for index, pixels in enumerate(np.random.default_rng(0).integers(256, size=(14, 32, 32, 3), dtype="u1")):
        Image.fromarray(pixels).save(tmp_path / f"{index}.png")
    interrupt(monkeypatch, comparison, "assess", call=2)
    with pytest.raises(veridim.Interrupted) as stopped:
        veridim.compare(tmp_path, "pca", descriptors="pixels,color,weber", words=8, **QUICK)
    result = stopped.value.result
    assert list(result.scores.index) == ["pixels / pca", "color / pca"]
    assert list(result.failures) == ["weber"]
    assert "\\n" not in str(result)
    assert "\nNeighbors: For color: " in str(result)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_the_command_shows_and_writes_the_finished_runs_and_exits_130(tmp_path):
    np.save(tmp_path / "data.npy", cloud())
    options = "--methods pca,spe:steps=20000000/20000001 --repeats 1 --measures neighbor_recall --cache runs"
    with interruptible(
        [
            sys.executable,
            "-m",
            "veridim",
            "compare",
            "data.npy",
            *options.split(),
            "--json",
            "-o",
            "r.veridim",
        ],
        cwd=tmp_path,
    ) as command:
        wait_until(lambda: list(tmp_path.glob("runs/pca-*")) or command.poll() is not None)
        os.killpg(command.pid, signal.SIGINT)
        out, errors = command.communicate(timeout=300)
    assert command.returncode == 130
    assert "Traceback" not in errors
    assert json.loads(out)["failures"]["spe:steps=20000001"] == runner.UNFINISHED
    assert "pca" in veridim.load(tmp_path / "r.veridim").embeddings


def test_a_stretch_of_unfinished_seeds_is_named_once(monkeypatch):
    interrupt(monkeypatch, runner, "why_unusable", call=3)
    monkeypatch.setenv("VERIDIM_THREADS", "1")
    with pytest.raises(veridim.Interrupted) as stopped:
        veridim.compare(cloud(), "random", repeats=50, **QUICK)
    assert stopped.value.result.failures == {"random (seeds 2 to 49)": runner.UNFINISHED}
