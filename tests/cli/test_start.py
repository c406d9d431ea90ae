import os
import subprocess
import sys

import numpy as np


def test_evaluate_prints_to_a_plain_terminal_and_imports_no_method(tmp_path):
    points = np.random.default_rng(0).normal(size=(60, 4))
    np.savetxt(tmp_path / "data.csv", points, delimiter=",")
    np.savetxt(tmp_path / "picture.csv", points[:, :2], delimiter=",")
    command = [sys.executable, "-X", "importtime", "-m", "veridim", "evaluate", "data.csv", "picture.csv"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert "neighbor_recall ^" in done.stdout
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "pandas" in imported
    assert not imported & {"sklearn", "scipy.stats", "matplotlib", "veridim.methods.pool"}
