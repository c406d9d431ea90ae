import errno
import gc
import runpy
import signal
import sys
from importlib import import_module
from threading import current_thread, main_thread

import numba
import pytest
from numba.core import caching, event
from numba.core.compiler_lock import global_compiler_lock

from veridim.runtime.interpreter import with_room_to_recurse
from veridim.runtime.jit import announcing_compilation, kernel, tolerant_caches

LIBRARY = "import numba\n@numba.njit(cache=True)\ndef f(x): return x + {}"


@pytest.fixture
def call(tmp_path, monkeypatch):
    """Import a library's kernel afresh and call it. Gives its value, and whether it came from the cache."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "library.py").write_text(LIBRARY.format(1))

    def call():
        with tolerant_caches():
            function = runpy.run_path(str(tmp_path / "library.py"), run_name=__name__)["f"]
        return function(1), bool(function.stats.cache_hits)

    return call


PACKAGE = {
    "outer.py": "from veridim.runtime.jit import kernel\nfrom parts import inner\n"
    "@kernel\ndef calling(x): return inner.called(x)\n"
    "@kernel\ndef unrelated(x): return -x\n",
    "inner.py": "from veridim.runtime.jit import kernel\nfrom parts.sizes import STEP\n"
    "@kernel\ndef called(x): return x + STEP\n",
    "sizes.py": "STEP = 1\n",
}


@pytest.fixture
def edited(tmp_path, monkeypatch):
    """Edit a package of kernels and import it afresh. Gives each one's value and whether it was cached."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "parts").mkdir()
    for name, source in PACKAGE.items():
        (tmp_path / "parts" / name).write_text(source)
    monkeypatch.syspath_prepend(tmp_path)

    def edited(name="sizes.py", old="", new=""):
        file = tmp_path / "parts" / name
        file.write_text(file.read_text().replace(old, new))
        outer = import_module("parts.outer")
        found = [(each(1), bool(each.stats.cache_hits)) for each in (outer.calling, outer.unrelated)]
        for module in ("parts", "parts.outer", "parts.inner", "parts.sizes"):
            del sys.modules[module]
        return found

    return edited


def test_an_edit_recompiles_the_kernels_that_it_reaches_and_no_others(edited):
    assert edited() == [(2, False), (-1, False)]
    assert edited("inner.py", "x + STEP", "x - STEP") == [(0, False), (-1, True)]
    assert edited("sizes.py", "1", "5") == [(-4, False), (-1, True)]
    assert edited("outer.py", "called(x)", "called(2 * x)") == [(-3, False), (-1, True)]
    assert edited("outer.py", "@kernel", "# A comment.\n@kernel") == [(-3, True), (-1, True)]


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (caching, "IndexDataCacheFile"),
        (caching.IndexDataCacheFile, "_load_index"),
        (caching.Cache, "_index_key"),
    ],
)
def test_kernels_run_when_a_private_name_of_numba_is_gone(edited, monkeypatch, owner, name):
    import_module("veridim.runtime.compiled")
    monkeypatch.delitem(sys.modules, "veridim.runtime.compiled")
    monkeypatch.delattr(owner, name)
    with tolerant_caches():
        assert edited() == [(2, False), (-1, False)]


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


@pytest.mark.parametrize("was_enabled", [True, False])
def test_garbage_collection_pauses_for_the_compiler_even_if_that_fails(was_enabled):
    seen = []

    class Watcher(event.Listener):
        on_start = on_end = staticmethod(lambda _: seen.append(gc.isenabled()))

    (gc.enable if was_enabled else gc.disable)()
    try:
        with event.install_listener("numba:compile", Watcher()), pytest.raises(numba.TypingError):
            kernel(lambda x: x.missing)(1)
        assert gc.isenabled() == was_enabled
    finally:
        gc.enable()
    assert set(seen) == {False}


@pytest.mark.skipif(sys.platform != "linux", reason="it counts page faults as Linux does")
def test_a_deep_recursion_with_room_maps_no_memory_again():
    resource = import_module("resource")

    def descend(depth):
        return depth and descend(depth - 1)

    @with_room_to_recurse
    def page_faults(descents):
        descend(500)
        before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
        for _ in range(descents):
            descend(500)
        return resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before

    assert page_faults(descents=100) < 100


@pytest.mark.skipif(current_thread() is not main_thread(), reason="signals reach only the main thread")
def test_ctrl_c_waits_for_the_compiler_and_is_not_lost():
    before, reached = signal.signal(signal.SIGINT, signal.default_int_handler), []

    @announcing_compilation()
    @announcing_compilation()
    @global_compiler_lock
    def compile_something():
        signal.raise_signal(signal.SIGINT)
        reached.append("the end")

    with pytest.raises(KeyboardInterrupt):
        compile_something()
    assert reached
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler
