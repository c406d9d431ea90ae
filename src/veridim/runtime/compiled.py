"""Numba's disk cache, such that a full, damaged or read-only one costs a compilation and no more.

This extends private classes of Numba, so only `jit.py` imports it, and does without it if they are gone.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba.core import dispatcher
from numba.core.caching import FunctionCache, IndexDataCacheFile, NullCache
from numba.np.ufunc import ufuncbuilder

from veridim.runtime.fingerprint import fingerprint

CHECKSUM_BYTES = 32
_FAILURES = (OSError, ValueError, TypeError, AttributeError)


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Ends each entry with a checksum, since LLVM aborts the process on damaged machine code.

    The checksum also covers the entry's key and source, because after a failed write the index can point to
    the code of an older version. Numba can still read these entries, as `pickle` ignores trailing bytes.
    """

    def load(self, key: Any) -> Any:
        self._key = key  # Numba holds its compiler lock around both calls.
        return super().load(key)

    def save(self, key: Any, data: Any) -> None:
        self._key = key
        super().save(key, data)

    def _checksum(self, content: bytes) -> bytes:
        return hashlib.sha256(repr((self._key, self._source_stamp)).encode() + content).digest()

    def _load_index(self) -> Any:
        try:
            return dict(super()._load_index())
        except Exception:  # A damaged pickle can raise anything. The next entry saved replaces it.
            return {}

    def _load_data(self, name: str) -> Any:
        stored = Path(self._data_path(name)).read_bytes()
        content, checksum = stored[:-CHECKSUM_BYTES], stored[-CHECKSUM_BYTES:]
        return pickle.loads(content) if checksum == self._checksum(content) else None

    def _save_data(self, name: str, data: Any) -> None:
        content = self._dump(data)
        with self._open_for_write(self._data_path(name)) as file:
            file.write(content + self._checksum(content))


class _TolerantCache(FunctionCache):  # type: ignore[misc]
    """Whatever goes wrong, from a full disk to a change within Numba, the kernel is simply compiled."""

    def _files(self) -> _CheckedFiles:
        return _CheckedFiles(self.cache_path, self._impl.filename_base, self._impl.locator.get_source_stamp())

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(*_FAILURES):
            self._cache_file = self._files()
            return super().load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(*_FAILURES):
            self._cache_file = self._files()
            super().save_overload(signature, compiled)


class _KernelCache(_TolerantCache):
    """For our own kernels: an entry holds while the `fingerprint` does, wherever in its file it moves."""

    def __init__(self, kernel: Any) -> None:
        super().__init__(kernel.py_func)
        self._kernel = kernel

    def _files(self) -> _CheckedFiles:
        # Not before its first use, since a kernel may call one that is defined below it.
        function = self._kernel.py_func
        name = (
            f"{Path(function.__code__.co_filename).stem}.{function.__name__}.{sys.implementation.cache_tag}"
        )
        return _CheckedFiles(self.cache_path, name, fingerprint(self._kernel))


def add_disk_cache(kernel: Any) -> None:
    with suppress(RuntimeError):  # Neither the package's folder nor the user's cache folder can be written.
        kernel._cache = _KernelCache(kernel)


def _library_cache(function: Callable[..., Any]) -> Any:
    try:
        return _TolerantCache(function)
    except (RuntimeError, *_FAILURES):
        return NullCache()


@contextmanager
def replacing_caches() -> Iterator[None]:
    """What other libraries declare with `cache=True` meanwhile gets the tolerant cache."""
    before = dispatcher.FunctionCache, ufuncbuilder.FunctionCache
    dispatcher.FunctionCache = ufuncbuilder.FunctionCache = _library_cache
    try:
        yield
    finally:
        dispatcher.FunctionCache, ufuncbuilder.FunctionCache = before
