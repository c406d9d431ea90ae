"""The right kind of space for some data and a metric."""

import numpy as np

from veridim.arrays import Matrix
from veridim.pairs import termwise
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
    kind: type[DenseSpace | SparseSpace | ScipySpace]
    if metric in KINDS:
        kind = DenseSpace if isinstance(values, np.ndarray) else SparseSpace
    elif are_bits(values, metric):
        kind = BitSpace
    else:
        kind = termwise.TermwiseSpace if metric in termwise.METRICS else ScipySpace
    return kind(values, metric, may_approximate=may_approximate)
