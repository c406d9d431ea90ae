"""On a first run, a second process compiles the later stages' kernels while the first compiles the scan's.

`persistence` needs no scan, so an evaluation by it alone goes straight to the topology and the diagnosis, and
leaves their kernels in the cache.
"""

import numpy as np

import veridim

if __name__ == "__main__":
    points = np.random.default_rng(0).normal(size=(100, 5))
    result = veridim.evaluate(points, points[:, :2], measures="persistence")
