import json
import os
import subprocess
import sys
import time
from pkgutil import resolve_name

import numpy as np
import psutil
import pytest

import veridim
from tests.evaluation import kernel_list
from veridim.pairs import ordering
from veridim.pipeline import ahead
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
WAITING_JOB = """
import sys
import numpy as np
from veridim.runtime.jit import announcing_compilation
from veridim.pairs.ordering import looked_up
with announcing_compilation(job="evaluate"):
    looked_up(*np.zeros((2, 1, 1), np.int32))
    print("compiled", flush=True)
    sys.stdin.read()
"""


def is_at_work(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def run(**environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, "-c", KERNEL]
    return subprocess.run(command, env=inherited | environment, capture_output=True, text=True, check=True)


def test_compilation_is_announced_once_and_cached_outside_a_read_only_install(tmp_path):
    # Permissions do not bind root, so Numba is told that only the user's folder is there.
    read_only = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserWideCacheLocator", "XDG_CACHE_HOME": str(tmp_path)}
    assert run(**read_only, HOME=str(tmp_path)).stderr.count("compiling") == 1
    assert run(**read_only, HOME=str(tmp_path)).stderr == ""


def test_the_list_of_kernels_is_current():
    is_current = ahead.LIST.read_text("utf-8") == kernel_list.text()
    assert is_current, "Run `make kernels`."


@pytest.mark.parametrize("job", kernel_list.JOBS)
def test_listed_types_are_read_as_those_that_the_job_passes(job):
    kernel_list.JOBS[job](kernel_list.example())
    for name, *arguments in json.loads(ahead.LIST.read_text("utf-8"))[job]:
        assert tuple(map(ahead.argument_type, arguments)) in resolve_name(name).signatures


def test_spare_compilers_share_the_list_from_its_end_and_pass_over_what_is_out_of_date(tmp_path, monkeypatch):
    compiled = []
    monkeypatch.setattr(ordering._invert, "compile", lambda signature: compiled.append(signature[0].ndim))
    entries = [["veridim.pairs.ordering:_invert", f"int32 {dims}d C"] for dims in (1, 2, 3, 4)]
    (tmp_path / "list.json").write_text(json.dumps({"job": [*entries, ["veridim.pairs.ordering:gone"]]}))
    monkeypatch.setattr(ahead, "LIST", tmp_path / "list.json")
    ahead.compile_ahead("job", 0, 2)
    ahead.compile_ahead("job", 1, 2)
    assert compiled == [3, 1, 4, 2]


@pytest.mark.parametrize("is_killed", [False, True])
def test_spare_compilers_fill_the_cache_and_end_with_the_job(tmp_path, is_killed):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "VERIDIM_THREADS": "8"}
    command = [sys.executable, "-c", WAITING_JOB]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as job:
        job.stdout.readline()
        compilers = psutil.Process(job.pid).children()
        assert len(compilers) == 2
        while len(list(tmp_path.rglob("*.nbc"))) < 2:  # The job itself has compiled one.
            assert all(map(is_at_work, compilers))
            time.sleep(0.05)
        if is_killed:
            job.kill()
    while any(map(is_at_work, compilers)):
        time.sleep(0.05)
    listed = json.loads(ahead.LIST.read_text("utf-8"))["evaluate"]
    assert len(list(tmp_path.rglob("*.nbc"))) < len(listed), "They went on to the top of the list."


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
