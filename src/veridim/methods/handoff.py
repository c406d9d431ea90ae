"""Passing the data to worker processes through files, written once however many runs read them."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Array, Matrix, arrays_of, row_slices
from veridim.errors import InputError

if TYPE_CHECKING:
    from veridim.pairs.block import Neighbors

LOADED_UP_TO_BYTES = 1 << 29  # Searches are quicker in memory; past this size, workers share a mapping.


@dataclass(frozen=True)
class StoredArray:
    path: str
    dtype: Any
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None = None
    offset: int = 0
    mapped: bool = True

    def open(self) -> Array:
        """An array that the caller may write to without changing the file."""
        source = np.memmap(self.path, mode="c") if self.mapped else np.fromfile(self.path, np.uint8)
        return np.ndarray(self.shape, self.dtype, source, self.offset, self.strides)


@dataclass(frozen=True)
class Handoff:
    arrays: tuple[StoredArray, ...]
    shape: tuple[int, int]
    lists: tuple[StoredArray, ...] = ()
    """The indices and distances of each row's neighbours, if they were found beforehand."""
    lists_are_exact: bool = True
    shorten_approximate: bool = False
    """The first 15 of 90 approximate neighbours are not quite those that a search for 15 finds. So a run that
    used them would differ from the same run made alone. Tuning accepts that, to search only once."""

    def neighbors(self, k: int) -> "Neighbors | None":
        """The lists, if a run that wants `k` neighbours may use them."""
        if not (k and self.lists):
            return None
        if not (self.lists_are_exact or self.shorten_approximate or self.lists[0].shape[1] == k):
            return None
        from veridim.pairs.block import Neighbors

        return Neighbors(self.lists[0].open(), self.lists[1].open(), self.lists_are_exact)

    def open(self) -> Matrix:
        if len(self.arrays) == 1:
            return self.arrays[0].open()
        from scipy.sparse import csr_array

        return csr_array(tuple(array.open() for array in self.arrays), shape=self.shape)


@contextmanager
def hand_off(
    values: Matrix, neighbors: "Neighbors | None" = None, *, shorten_approximate: bool = False
) -> Iterator[Handoff]:
    from loky.backend import resource_tracker

    with tempfile.TemporaryDirectory(prefix="veridim-", ignore_cleanup_errors=True) as folder:
        resource_tracker.register(folder, "folder")  # Removes it if this process is killed.
        try:
            arrays = [
                _in_place(array) or _written(array, Path(folder, str(index)))
                for index, array in enumerate(arrays_of(values))
            ]
            lists = [
                _written(getattr(neighbors, part), Path(folder, part))
                for part in (("indices", "distances") if neighbors else ())
            ]
            exact = neighbors is None or neighbors.exact
            yield Handoff(tuple(arrays), values.shape, tuple(lists), exact, shorten_approximate)
        finally:
            resource_tracker.unregister(folder, "folder")


def _in_place(array: Array) -> StoredArray | None:
    """Where a memory-mapped array already lies on disk."""
    whole = array
    while isinstance(whole.base, np.ndarray):
        whole = whole.base
    if not isinstance(whole, np.memmap) or whole.mode == "c" or not Path(whole.filename or "").is_file():
        return None
    offset = whole.offset + array.ctypes.data - whole.ctypes.data
    stored = StoredArray(str(whole.filename), array.dtype, array.shape, array.strides, offset)
    try:  # The file may have been replaced since it was mapped, so compare some rows.
        same = np.array_equal(stored.open()[:: 1 + len(array) // 16], array[:: 1 + len(array) // 16])
    except (OSError, TypeError, ValueError):
        return None
    return stored if same else None


def _written(array: Array, path: Path) -> StoredArray:
    try:
        with path.open("wb") as file:
            for rows in row_slices(len(array), math.prod(array.shape[1:])):
                file.write(np.ascontiguousarray(array[rows]).data)
    except OSError as error:
        raise InputError(
            f"Cannot write {array.nbytes / 1e9:,.1f} GB for the workers in {path.parents[1]}: "
            f"{error.strerror}. Set TMPDIR to a folder with room."
        ) from error
    return StoredArray(str(path), array.dtype, array.shape, mapped=array.nbytes > LOADED_UP_TO_BYTES)
