"""Sets of columns, a bit for each."""

import numpy as np

from veridim.arrays import Array, Ints
from veridim.pairs.intrinsics import WORD, full_word_below, lowest_bit
from veridim.runtime.jit import kernel


@kernel
def word_below(row: Array, start: int, limit: float | np.int32) -> np.uint64:
    """Bit b says whether `row[start + b] < limit`; bits past the end of the row are clear."""
    if start + WORD <= len(row):
        word: np.uint64 = full_word_below(row, start, limit)
        return word
    word = np.uint64(0)
    if len(row) >= WORD:
        last: np.uint64 = full_word_below(row, len(row) - WORD, limit)
        return last >> np.uint64(start + WORD - len(row))
    for column in range(start, len(row)):
        word |= np.uint64(row[column] < limit) << np.uint64(column - start)
    return word


def empty_marks(rows: int, columns: int) -> Array:
    return np.zeros((rows, -(-columns // WORD)), np.uint64)


def marked_pairs(marks: Array) -> tuple[Ints, Ints]:
    """The row and the column of each mark, in rising order."""
    rows, columns = np.empty((2, int(np.bitwise_count(marks).sum())), np.int32)
    _list_marks(marks, rows, columns)
    return rows, columns


@kernel
def _list_marks(marks: Array, rows: Ints, columns: Ints) -> None:
    filled = 0
    for row in range(marks.shape[0]):
        for index in range(marks.shape[1]):
            word = marks[row, index]
            while word:
                rows[filled], columns[filled] = row, index * WORD + lowest_bit(word)
                word &= word - np.uint64(1)
                filled += 1
