import os
import sys
from pathlib import Path

# Numba reads these at import. Bounds-checked code gets its own cache, so that it is never what users run.
if os.environ.setdefault("NUMBA_BOUNDSCHECK", "1") == "1":
    os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parents[1] / ".numba_cache")

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

pytest_plugins = ["tests.browser"]

CASES = Path(__file__).parent / "cases"


def pytest_collection_finish():
    """Scanpy imports UMAP, which on a fresh install compiles for 40 seconds what no test calls."""
    if "scanpy" in sys.modules:
        from veridim.methods.catalogue import METHODS

        METHODS["umap"].load()


@pytest.fixture(scope="session")
def lattice():
    """300 integer rows with ties and duplicates, and a 2D embedding of them."""
    return tuple(
        np.loadtxt(CASES / name, delimiter=",", skiprows=1) for name in ("lattice.csv", "lattice_2d.csv")
    )


@pytest.fixture(scope="session", autouse=True)
def compilation_announced():
    """It is announced once a process, which would otherwise land in the output of whichever test is first."""
    from veridim.runtime import listeners

    listeners._announce()
