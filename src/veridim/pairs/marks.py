"""Sets of columns, a bit for each."""

import numpy as np

from veridim.arrays import Array, Floats
from veridim.pairs.intrinsics import WORD, full_word_below, lowest_bit
from veridim.runtime.jit import kernel


@kernel
def word_below(row: Floats, start: int, limit: float) -> np.uint64:
    """Bit b says whether `row[start + b] < limit`; bits past the end of the row are clear."""
    if start + WORD <= len(row):
        word: np.uint64 = full_word_below(row, start, limit)
        return word
    word = np.uint64(0)
    for column in range(start, len(row)):
        word |= np.uint64(row[column] < limit) << np.uint64(column - start)
    return word


def empty_marks(rows: int, columns: int) -> Array:
    return np.zeros((rows, -(-columns // WORD)), np.uint64)


@kernel
def list_marks(marks: Array, own: Array, starts: Array, columns: Array) -> None:
    """Write each row's marked columns in rising order, as CSR does, leaving out column `own[row]`."""
    filled = 0
    one = np.uint64(1)
    for row in range(marks.shape[0]):
        for index in range(marks.shape[1]):
            word = marks[row, index]
            while word:
                column = index * WORD + lowest_bit(word)
                word &= word - one
                if column != own[row]:
                    columns[filled] = column
                    filled += 1
        starts[row + 1] = filled
