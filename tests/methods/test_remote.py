import ctypes
import os
import signal
import time

import numpy as np
import psutil
import pytest

from tests.methods.samples import cloud, sweep, wait_until
from veridim.methods import runner
from veridim.runtime.dask import on_cluster

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    """One worker, so that the only copy of the data dies with it."""
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        yield client


def test_a_cluster_finishes_the_sweep_despite_a_crash_and_a_killed_worker(client, tmp_path):
    def kill_the_dask_worker_once(values):
        if not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(os.getppid(), signal.SIGKILL)
        return values[:, :2]

    methods = {
        "killer": kill_the_dask_worker_once,
        "crashes": lambda values: ctypes.string_at(0),
        "seeded": lambda values, seed: values[:, :2] + seed,
    }
    made = sweep(methods, executor=client)
    assert (tmp_path / "killed").exists()
    assert list(made.failures) == ["crashes"]
    assert "SIGSEGV" in made.failures["crashes"]
    assert [run.name for run in made.runs] == ["killer", *["seeded"] * 5]
    assert all(np.array_equal(run.coordinates, cloud()[:, :2] + (run.seed or 0)) for run in made.runs)


def test_data_that_is_lost_again_and_again_is_sent_again_while_work_gets_done(client):
    done, failed = [], []

    def lose_the_data(index, outcome):
        done.append(outcome)
        client.cancel(
            [distributed.Future(key, client) for key in client.who_has() if key.startswith("ndarray")]
        )

    def slowly(task, values):
        time.sleep(0.1)
        return task + values.sum()

    on_cluster(client, slowly, range(14), [np.ones(3)], done=lose_the_data, failed=failed.append)
    assert (sorted(done), failed) == (list(range(3, 17)), [])


def test_an_interrupted_sweep_ends_its_runs_on_the_cluster(client, tmp_path, monkeypatch):
    def hang(values):
        (tmp_path / str(os.getpid())).touch()
        time.sleep(1e6)

    def interrupt(coordinates, rows):
        wait_until(lambda: any(tmp_path.iterdir()))
        raise KeyboardInterrupt

    monkeypatch.setattr(runner, "why_unusable", interrupt)
    with pytest.raises(KeyboardInterrupt):
        sweep([hang, lambda values: values[:, :2]], executor=client)
    (marker,) = tmp_path.iterdir()
    wait_until(lambda: not psutil.pid_exists(int(marker.name)))
