"""On a first run, a second process compiles the later stages' kernels while the first compiles the scan's.

It runs each stage on a few made-up values, which leaves its kernels in the cache. It starts from the last
stage, so that the two processes meet, and compile little twice.
"""

import gc

import numpy as np

from veridim.diagnosis.growth import Sets
from veridim.diagnosis.islands import join_patches
from veridim.diagnosis.links import symmetric_links
from veridim.diagnosis.misplaced import homes_of
from veridim.diagnosis.walks import two_step_walks
from veridim.pairs.block import Neighbors
from veridim.pairs.metrics import make_space
from veridim.topology.graphs import neighbor_graph
from veridim.topology.matching import match


def compile_later_stages() -> None:
    points = np.random.default_rng(0).random((8, 2))
    ring = (np.arange(8, dtype=np.int32)[:, None] + np.array([1, 2], np.int32)) % 8
    homes_of(points, ring)
    join_patches(np.zeros((2, 0), np.int64), np.zeros(0), np.ones(1), np.ones(1), np.arange(1))
    links = symmetric_links(ring)
    two_step_walks(links, Sets.singles(links, 2).grown(np.zeros(8, np.int64), up_to=4, least=0).of_node, 8)
    match(np.sort(points[:3]), np.sort(points[3:]))
    neighbor_graph(Neighbors(ring, points)).diagram(points[:, 0])
    make_space(points).neighbors(2)


if __name__ == "__main__":
    gc.disable()  # Searching the compiler's objects for garbage takes a twentieth of its time.
    compile_later_stages()
