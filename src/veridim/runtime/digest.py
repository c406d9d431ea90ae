"""The hash by which results and cached runs name their data."""

import hashlib

import numpy as np

from veridim.arrays import Matrix, arrays_of, row_slices
from veridim.runtime.machine import in_threads


def input_hash(values: Matrix) -> str:
    """A digest of the shape, type and values, whatever their layout in memory."""
    matrices = [part if part.ndim == 2 else part[:, None] for part in arrays_of(values)]
    blocks = [matrix[rows] for matrix in matrices for rows in row_slices(*matrix.shape)]
    digests = in_threads(lambda block: hashlib.sha256(np.ascontiguousarray(block).data).digest(), blocks)
    return hashlib.sha256(f"{values.shape} {values.dtype}".encode() + b"".join(digests)).hexdigest()[:32]
