import os
import subprocess
import sys

import numpy as np
import pytest


def test_evaluate_prints_to_a_plain_terminal_and_imports_no_method(tmp_path):
    points = np.random.default_rng(0).normal(size=(60, 4))
    np.savetxt(tmp_path / "data.csv", points, delimiter=",")
    np.savetxt(tmp_path / "picture.csv", points[:, :2], delimiter=",")
    arguments = ["evaluate", "data.csv", "picture.csv", "--full"]
    command = [sys.executable, "-X", "importtime", "-m", "veridim", *arguments]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert "^ higher is better; v lower is better." in done.stdout
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "pandas" in imported
    assert not imported & {"sklearn", "scipy.stats", "matplotlib", "veridim.methods.pool"}


CTRL_C_AT_IMPORT = """
import signal, sys

def press(event, arguments):
    if event == "import" and arguments[0] == {!r}:
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(press)
from veridim.cli import main
main()
"""


@pytest.mark.parametrize("module", ["veridim.errors", "typer", "numpy._core._multiarray_umath", "pandas"])
def test_ctrl_c_during_an_import_ends_the_command_silently(tmp_path, module):
    np.save(tmp_path / "data.npy", np.random.default_rng(0).random((60, 4)))
    command = [sys.executable, "-c", CTRL_C_AT_IMPORT.format(module), "compare", "data.npy"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout, ended.stderr.strip()) == (130, "", "")
