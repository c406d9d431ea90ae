import os
import runpy
import subprocess
import sys
import time

import numpy as np

import veridim
from veridim.measures import engine
from veridim.runtime import progress

KERNEL = """
import numpy as np
from veridim.runtime import listeners
from veridim.runtime.jit import announcing_compilation
from veridim.pairs.ordering import looked_up
listeners.QUIET_SECONDS = 0
with announcing_compilation():
    looked_up(*np.zeros((2, 1, 1), np.int32))
"""


def run(**environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, "-c", KERNEL]
    return subprocess.run(command, env=inherited | environment, capture_output=True, text=True, check=True)


def test_compilation_is_announced_once_and_cached_outside_a_read_only_install(tmp_path):
    # Permissions do not bind root, so Numba is told that only the user's folder is there.
    read_only = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserWideCacheLocator", "XDG_CACHE_HOME": str(tmp_path)}
    assert run(**read_only, HOME=str(tmp_path)).stderr.count("compiling") == 1
    assert run(**read_only, HOME=str(tmp_path)).stderr == ""


def test_the_second_compiler_leaves_the_scan_to_the_first_and_reaches_the_later_stages(monkeypatch):
    monkeypatch.setattr(engine, "scan", None)
    result = runpy.run_module("veridim.pipeline.ahead", run_name="__main__")["result"]
    assert "misplaced" in result.local("embedding")


def test_a_tiny_evaluation_runs_as_plain_python_and_gives_the_same_scores(tmp_path):
    points = np.random.default_rng(0).normal(size=(44, 5))
    np.save(tmp_path / "data.npy", points)
    np.save(tmp_path / "picture.npy", points[:, :2])
    command = [sys.executable, "-m", "veridim", "evaluate", "data.npy", "picture.npy", "-o", "plain.veridim"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"NUMBA_DISABLE_JIT": "1"}, check=True)
    plain, compiled = veridim.load(tmp_path / "plain.veridim"), veridim.evaluate(points, points[:, :2])
    np.testing.assert_allclose(plain.scores, compiled.scores, rtol=1e-9)


def test_it_runs_with_nowhere_to_cache():
    assert "compiling" in run(NUMBA_CACHE_LOCATOR_CLASSES="UserProvidedCacheLocator").stderr


def test_only_long_work_shows_a_bar(monkeypatch, capsys):
    monkeypatch.setenv("VERIDIM_PROGRESS", "1")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 60)
    with progress.progress("Quick", 2) as advance:
        advance(2)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with progress.progress("Slow [work]", 2) as advance:
        advance(1)
        while not progress._screen.locked():
            time.sleep(0.01)
    shown = capsys.readouterr()
    assert "Slow [work]" in shown.err
    assert shown.out == ""
