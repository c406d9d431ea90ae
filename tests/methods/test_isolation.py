import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
import pytest
import scipy.sparse

from tests.methods.samples import by_name, cloud, interruptible, sweep, wait_until
from veridim import embed
from veridim.methods.handoff import hand_off
from veridim.methods.pool import Job, _concurrent_runs

ROOT = Path(__file__).parents[2]


def first_two():
    # Local, so that a worker gets it by value and need not import this module.
    return lambda values: values[:, :2]


def test_each_kind_of_failure_is_a_result_and_spares_its_neighbour(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("VERIDIM_THREADS", "2")
    lock = threading.Lock()

    def outlast(values):
        while not (tmp_path / "last").exists():
            time.sleep(0.02)
        return values[:, :2]

    def vandal(values):
        print("chatter")
        values[:] = 0
        return values

    def last(values):
        (tmp_path / "last").touch()
        return values[:, :2]

    expected = {
        "raises": (lambda values: 1 / 0, "ZeroDivisionError: division by zero"),
        "exits": (lambda values: sys.exit(3), "SystemExit: 3"),
        "crashes": (lambda values: ctypes.string_at(0), "crashed with SIGSEGV"),
        "killed": (lambda values: os.kill(os.getpid(), signal.SIGKILL), "running out of memory"),
        "greedy": (lambda values: np.empty(2**59), "Out of memory"),
        "nan": (lambda values: values[:, :2] * np.nan, "NaN"),
        "short": (lambda values: values[1:, :2], "80 rows"),
        "vandal": (vandal, "collapsed"),
        "unsendable": (lambda values: lock, "cannot be sent"),
    }
    made = sweep({"outlast": outlast, **{name: each[0] for name, each in expected.items()}, "last": last})
    assert set(made.failures) == set(expected)
    for name, (_, reason) in expected.items():
        assert reason in made.failures[name]
    assert [run.name for run in made.runs] == ["outlast", "last"]
    assert all(np.array_equal(run.coordinates, cloud()[:, :2]) for run in made.runs)
    assert capfd.readouterr().out == ""


def test_a_hang_is_stopped_at_the_limit():
    made = sweep({"hangs": lambda values: time.sleep(1e6), "next": first_two()}, time_limit=3)
    assert made.failures["hangs"].startswith("Stopped at the time limit of 3 s.")
    assert list(by_name(made)) == ["next"]


def test_one_bad_seed_leaves_the_other_repeats_and_equal_runs_count_once():
    methods = {"flaky": lambda values, seed: values[:, :2] * (1 // (seed - 6)), "steady": first_two()}
    made = sweep(methods, repeats=3, seed=5)
    assert [(run.name, run.seed) for run in made.runs] == [("flaky", 5), ("flaky", 7), ("steady", None)]
    assert list(made.failures) == ["flaky (seed 6)"]


def test_a_run_that_cannot_fit_fails_with_its_estimate_before_it_starts():
    made = sweep("smacof", np.broadcast_to(0.0, (2_000_000, 3)))
    assert "smacof on 2,000,000 rows needs about 256," in made.failures["smacof"]


def test_concurrent_runs_share_the_cores(monkeypatch):
    monkeypatch.setenv("VERIDIM_THREADS", "4")

    def count_threads(values):
        from threadpoolctl import threadpool_info

        blas = max(pool["num_threads"] for pool in threadpool_info())
        names = "OMP_NUM_THREADS", "NUMBA_NUM_THREADS", "LOKY_MAX_CPU_COUNT"
        return np.column_stack(
            [values[:, 0], np.full(len(values), max(blas, *(int(os.environ[n]) for n in names)))]
        )

    assert [run.coordinates[0, 1] for run in sweep([count_threads] * 2).runs] == [2, 2]
    job = Job(b"", time_limit=1, memory=0, is_custom=False)
    assert _concurrent_runs([job] * 9, n=1_000_000) == 1
    assert _concurrent_runs([replace(job, memory=1e15)] * 9, n=100) == 1


def test_a_worker_with_two_threads_gives_what_embed_gives_with_one(monkeypatch):
    alone = embed(cloud(), "tsne:iterations=50", seed=3)
    monkeypatch.setenv("VERIDIM_THREADS", "2")
    (run,) = sweep("tsne:iterations=50", repeats=1, seed=3).runs
    assert np.array_equal(run.coordinates, alone)


def test_data_reaches_workers_in_any_storage_and_a_mapped_file_is_used_in_place(tmp_path):
    np.save(tmp_path / "data.npy", cloud())
    view = np.load(tmp_path / "data.npy", mmap_mode="r")[70:3:-2, 1:4]
    with hand_off(view) as data:
        assert data.arrays[0].path == str(tmp_path / "data.npy")
        opened = data.open()
        assert np.array_equal(opened, view)
        opened[:] = 0
    assert np.array_equal(np.load(tmp_path / "data.npy"), cloud())
    edited = np.load(tmp_path / "data.npy", mmap_mode="c")
    edited[41, 2] = 7
    for values in edited, np.asfortranarray(cloud(), ">f4"), scipy.sparse.csr_array(cloud()):
        with hand_off(values) as data:
            assert abs(data.open() - values).max() == 0


UNGUARDED_SCRIPT = """
import ctypes, os, pathlib
import numpy, veridim

print("started", flush=True)

def hang(values):
    pathlib.Path("running").touch()
    while True:
        ctypes.PyDLL(None).sleep(1000)  # Holds the GIL.

try:
    veridim.compare(numpy.random.default_rng(0).random((30, 3)), hang)
except KeyboardInterrupt:
    print("interrupted")
"""


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a worker that holds the GIL outlives a kill")
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_an_unguarded_script_runs_once_and_leaves_nothing_behind(tmp_path, ending):
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    (tmp_path / "temp").mkdir()
    with interruptible(
        [sys.executable, "script.py"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "temp")},
    ) as script:
        try:
            wait_until(lambda: (tmp_path / "running").exists() or script.poll() is not None)
            children = psutil.Process(script.pid).children(recursive=True)
            if ending == "ctrl-c":
                os.killpg(script.pid, signal.SIGINT)
            else:
                script.kill()
            out, errors = script.communicate(timeout=300)
        finally:
            script.kill()
    assert children
    wait_until(lambda: all(map(is_gone, children)))
    assert not list((tmp_path / "temp").iterdir())
    assert out.split() == (["started", "interrupted"] if ending == "ctrl-c" else ["started"])
    assert "started" not in errors
    assert "Traceback" not in errors


IN_A_PROCESS = """
import multiprocessing
from tests.methods.samples import sweep

def with_a_bar(values):
    from tqdm.auto import tqdm
    return values[:, list(tqdm(range(2), disable=True))]

def work():
    assert sweep("random", repeats=1).runs  # Its worker stays, idle.

assert sweep(with_a_bar).runs  # Its worker is killed.
process = multiprocessing.get_context("fork").Process(target=work)
process.start()
process.join(100)  # An idle worker waits for longer.
print(process.exitcode)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_process_that_sweeps_ends_at_once_and_no_semaphore_leaks():
    ended = subprocess.run([sys.executable, "-c", IN_A_PROCESS], cwd=ROOT, capture_output=True, text=True)
    assert (ended.stdout, ended.stderr) == ("0\n", "")
