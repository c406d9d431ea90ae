"""On a first run, a second process compiles the later stages' kernels while the first compiles the scan's.

It calls each on a few made-up values, which leaves it in the cache.
"""

import numpy as np
from scipy.sparse import csr_array

from veridim.diagnosis.growth import Sets
from veridim.diagnosis.islands import join_patches
from veridim.diagnosis.misplaced import homes_of
from veridim.diagnosis.walks import two_step_walks
from veridim.topology.graphs import KeptGraph
from veridim.topology.matching import match


def compile_later_stages() -> None:
    points = np.random.default_rng(0).random((8, 2))
    KeptGraph([(np.arange(7), np.arange(1, 8))]).diagram(points[:, 0])
    match(np.sort(points[:3]), np.sort(points[3:]))
    ring = np.roll(np.eye(8, dtype=np.float32), 1, axis=1)
    links = csr_array(ring + ring.T)
    two_step_walks(links, Sets.singles(links, 1).grown(np.zeros(8, np.int64), up_to=4, least=0).of_node, 8)
    join_patches(np.zeros((2, 0), np.int64), np.zeros(0), np.ones(1), np.ones(1), np.arange(1))
    homes_of(points, np.zeros((8, 2), np.int32))


if __name__ == "__main__":
    compile_later_stages()
