import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from veridim.runtime import limits
from veridim.runtime.machine import available_memory

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these limits are Linux's")

V1 = "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"
V2 = "memory.max", "memory.current", ""


@pytest.mark.parametrize(
    ("membership", "names", "groups"),
    [
        ("0::/", V2, {"": 1000}),
        ("0::/slurm/job/step/task", V2, {"slurm": 5000, "slurm/job": 1000, "slurm/job/step/task": "max"}),
        ("5:cpu:/other\n4:memory:/docker/abc\n0::/", V1, {"memory": 1000, "memory/other": 700}),
        ("4:memory:/job/task", V1, {"memory/job": 1000, "memory/job/task": 2**63 - 4096}),
    ],
    ids=["container", "slurm", "old container", "old slurm"],
)
def test_the_tightest_cgroup_counts_and_its_file_cache_is_free(
    monkeypatch, tmp_path, membership, names, groups
):
    for path, limit in groups.items():
        (tmp_path / path).mkdir(parents=True, exist_ok=True)
        (tmp_path / path / names[0]).write_text(f"{limit}\n")
        (tmp_path / path / names[1]).write_text("900\n")
        (tmp_path / path / "memory.stat").write_text(
            f"{names[2]}active_file 30\n{names[2]}inactive_file 200\n"
        )
    (tmp_path / "membership").write_text(membership)
    monkeypatch.setattr(limits, "MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(limits, "GROUPS", tmp_path)
    assert available_memory() == 330


def test_work_beyond_ulimit_is_refused(tmp_path):
    points = np.random.default_rng(0).random((20_000, 3))
    np.save(tmp_path / "data.npy", points)
    np.save(tmp_path / "map.npy", points[:, :2])
    command = 'ulimit -v 6000000; "$0" -m veridim evaluate data.npy map.npy --k 5000'
    ended = subprocess.run(
        ["sh", "-c", command, sys.executable],
        cwd=tmp_path,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # Each thread reserves address space.
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 2
    assert ended.stderr.startswith("Error: Listing 5,000 neighbours of 20,000 rows")


@pytest.mark.parametrize("arguments", [["--version"], ["list", "descriptors"]])
def test_a_full_standard_output_is_named(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "veridim", *arguments]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert ended.returncode == 2
    assert ended.stderr == "Error: Cannot write to standard output: No space left on device.\n"
