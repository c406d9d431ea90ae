import os
import subprocess
import sys
import time

from veridim.runtime import progress

KERNEL = """
import numpy as np
from veridim.runtime.jit import announcing_compilation
from veridim.pairs.ordering import looked_up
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


def test_the_kernels_compiled_ahead_are_those_that_are_needed():
    script = """
import numpy as np, veridim
from veridim.pipeline.ahead import compile_later_stages
from veridim.diagnosis import growth, links, misplaced
from veridim.topology import auction, diagram, forest
kernels = growth._join, growth._unite, misplaced._find_homes, auction._bid, diagram._merge_tree, forest._sweep
kernels += links._find_places, links._list_links
compile_later_stages()
ahead = [list(each.signatures) for each in kernels]
points = np.random.default_rng(0).normal(size=(300, 5))
veridim.evaluate(points, points[:, :2])
assert [each.signatures for each in kernels] == ahead and all(ahead)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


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
