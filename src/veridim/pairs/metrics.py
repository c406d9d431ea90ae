"""The right kind of space for some data and a metric."""

import numpy as np

from veridim.arrays import Matrix
from veridim.pairs.bits import BitSpace, are_bits
from veridim.pairs.dense import DenseSpace
from veridim.pairs.space import Space
from veridim.pairs.sparse import SparseSpace
from veridim.pairs.tabulated import MatrixSpace, ScipySpace
from veridim.pairs.vectors import KINDS


def make_space(values: Matrix, metric: str = "euclidean", *, may_approximate: bool = False) -> Space:
    """`values` is a finite dense array or CSR matrix; under "precomputed", a square matrix of distances."""
    if metric == "precomputed":
        return MatrixSpace(values)
    if metric not in KINDS:
        by_scipy = BitSpace if are_bits(values, metric) else ScipySpace
        return by_scipy(values, metric, may_approximate=may_approximate)
    by_kernels = DenseSpace if isinstance(values, np.ndarray) else SparseSpace
    return by_kernels(values, metric, may_approximate=may_approximate)
