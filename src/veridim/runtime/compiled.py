"""Numba's disk cache, such that a full, damaged or read-only one costs a compilation and no more."""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from operator import attrgetter
from pathlib import Path
from typing import Any

from numba.core import dispatcher
from numba.core.caching import FunctionCache, IndexDataCacheFile, NullCache
from numba.np.ufunc import ufuncbuilder

CHECKSUM_BYTES = 32


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Ends each entry with a checksum, since LLVM aborts the process on damaged machine code.

    It also covers the entry's key and source: after a failed write, the index leads to older code. Numba
    itself still reads these entries, as `pickle` ignores what follows its own end.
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
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(TypeError, ValueError):  # The index is damaged, and names no file.
            return super().load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError, TypeError, ValueError):
            super().save_overload(signature, compiled)


def disk_cache(function: Callable[..., Any]) -> Any:
    try:
        return _TolerantCache(function)
    except RuntimeError:  # Neither the package's folder nor the user's cache folder can be written.
        return NullCache()


def keep_compiled(library: object, kernel: str) -> None:
    """Give a disk cache to another library's kernel, if this version has it and leaves it without one."""
    with suppress(AttributeError):
        compiled = attrgetter(kernel)(library)
        if isinstance(compiled._cache, NullCache):
            compiled._cache = disk_cache(compiled.py_func)


@contextmanager
def tolerant_caches() -> Iterator[None]:
    """Give `disk_cache` to what other libraries, such as UMAP, declare with `cache=True` meanwhile."""
    dispatcher.FunctionCache = ufuncbuilder.FunctionCache = disk_cache
    try:
        yield
    finally:
        dispatcher.FunctionCache = ufuncbuilder.FunctionCache = FunctionCache
