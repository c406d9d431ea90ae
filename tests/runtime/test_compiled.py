import errno
import runpy
import signal
from threading import current_thread, main_thread

import numba
import pytest
from numba.core import caching
from numba.core.compiler_lock import global_compiler_lock

from veridim.runtime.compiled import tolerant_caches
from veridim.runtime.jit import announcing_compilation

LIBRARY = "import numba\n@numba.njit(cache=True)\ndef f(x): return x + {}"


@pytest.fixture
def call(tmp_path, monkeypatch):
    """Import a library's kernel afresh and call it. Gives its value, and whether it came from the cache."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "library.py").write_text(LIBRARY.format(1))

    def call():
        with tolerant_caches():
            kernel = runpy.run_path(str(tmp_path / "library.py"), run_name=__name__)["f"]
        return kernel(1), bool(kernel.stats.cache_hits)

    return call


def flipped(content):
    start = content.index(b"ELF") if b"ELF" in content else len(content) // 2
    return (
        content[:start] + bytes(byte ^ 0xFF for byte in content[start : start + 60]) + content[start + 60 :]
    )


@pytest.mark.parametrize("damage", [lambda content: b"", lambda content: content[:-50], flipped])
@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_damage_costs_one_compilation(call, tmp_path, kind, damage):
    assert call() == (2, False)
    (file,) = tmp_path.rglob(f"*.{kind}")
    file.write_bytes(damage(file.read_bytes()))
    assert [call(), call()] == [(2, False), (2, True)]


def test_a_disk_that_fills_between_index_and_code_does_not_revive_old_code(call, tmp_path, monkeypatch):
    opening = caching.IndexDataCacheFile._open_for_write

    def full(self, path):
        if path.endswith(".nbc"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return opening(self, path)

    assert call() == (2, False)
    (tmp_path / "library.py").write_text(LIBRARY.format(10))
    monkeypatch.setattr(caching.IndexDataCacheFile, "_open_for_write", full)
    assert [call(), call()] == [(11, False), (11, False)]


def test_a_library_runs_with_nowhere_to_cache(call, monkeypatch):
    monkeypatch.setattr(caching.CacheImpl, "_locator_classes", [])
    assert call() == (2, False)


@pytest.mark.skipif(current_thread() is not main_thread(), reason="signals reach only the main thread")
def test_ctrl_c_waits_for_the_compiler_and_is_not_lost():
    before, reached = signal.signal(signal.SIGINT, signal.default_int_handler), []

    @announcing_compilation()
    @global_compiler_lock
    def compile_something():
        signal.raise_signal(signal.SIGINT)
        reached.append("the end")

    with pytest.raises(KeyboardInterrupt):
        compile_something()
    assert reached
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler
