import importlib
import sys

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, RobustScaler, StandardScaler

from tests.methods.samples import by_name, cloud, sweep
from veridim import InputError
from veridim.methods import cache as cache_module
from veridim.methods import runner
from veridim.methods.cache import Cache, cache_folder
from veridim.methods.problem import Embedded
from veridim.methods.settings import settings_of
from veridim.methods.task import Task


def task(method, metric="euclidean", dims=2, seed=0):
    (setting,) = settings_of(method)
    return Task(setting.method, setting.parameters, metric, dims, seed)


def stored(folder, first):
    """A function that says whether a task would be given the result of `first`."""
    cache = Cache(folder, cloud())
    assert cache.read(first) is None
    cache.write(first, Embedded(cloud()[:, :2], 1.0, [], {}))
    return lambda other, values=None: (
        Cache(folder, cloud() if values is None else values).read(other) is not None
    )


def from_cache(made):
    return sum(int(note.split()[0]) for note in made.notes if note.endswith("came from the cache."))


def test_an_interrupted_sweep_resumes_and_a_widened_one_runs_only_what_is_new(tmp_path, monkeypatch):
    points = np.vstack([cloud(), cloud()[:1]])
    checked = []

    def interrupt_the_third(coordinates, rows):
        checked.append(coordinates)
        if len(checked) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(runner, "why_unusable", interrupt_the_third)
    with pytest.raises(KeyboardInterrupt):
        sweep("isomap:k=6..9", points, cache=tmp_path)
    resumed = sweep("isomap:k=6..9", points, cache=tmp_path)
    assert (from_cache(resumed), len(checked)) == (2, 5)
    widened = sweep("isomap:k=6..10", points, cache=tmp_path)
    assert (from_cache(widened), len(checked)) == (4, 6)
    for old, new in zip(resumed.runs, widened.runs[:4], strict=True):
        assert np.array_equal(old.coordinates, new.coordinates)
        assert (old.parameters, old.seconds) == (new.parameters, new.seconds)
    assert "and isomap:k=10 embedded the 80 distinct rows" in widened.notes[-1]


def test_the_key_holds_all_that_decides_a_run(tmp_path, monkeypatch):
    hits = stored(tmp_path, task("spe:k=5"))
    assert hits(task("spe:k=5"), np.asfortranarray(cloud()))
    others = task("spe:k=6"), task("isomap:k=5"), task("spe:k=5", "cosine"), task("spe:k=5", dims=3)
    assert not any(map(hits, [*others, task("spe:k=5", seed=1)]))
    changed = cloud()
    changed[-1, -1] += 1e-12
    assert not hits(task("spe:k=5"), changed)
    monkeypatch.setattr(cache_module, "_version", lambda library: "0")
    assert not hits(task("spe:k=5"))


@pytest.mark.parametrize("kept", [0, 10, 700])
def test_a_damaged_entry_is_a_miss(tmp_path, kept):
    hits = stored(tmp_path, task("pca"))
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:kept])
    assert not hits(task("pca"))


def test_an_installed_estimator_is_kept_by_all_that_it_holds(tmp_path):
    def steps(**changes):
        return task(make_pipeline(StandardScaler(), TSNE(init=cloud()[:, :2])).set_params(**changes))

    hits = stored(tmp_path, steps())
    assert hits(steps())
    assert not hits(steps(tsne__perplexity=5))
    assert not hits(steps(tsne__init=cloud(seed=1)[:, :2]))
    assert not hits(steps(standardscaler=RobustScaler()))
    fitted = stored(tmp_path, task(PCA(2).fit(cloud())))
    assert not fitted(task(PCA(2).fit(cloud(seed=1))))


def test_the_users_own_code_is_never_kept(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "my_method.py").write_text("from sklearn.decomposition import PCA\nclass Mine(PCA): pass")
    mine = importlib.import_module("my_method").Mine()
    monkeypatch.setitem(sys.modules, "my_method", sys.modules.pop("my_method"))  # Gone after the test.
    cache = Cache(tmp_path, cloud())
    for method in mine, make_pipeline(mine), np.abs, FunctionTransformer(lambda values: values):
        assert cache.read(task(method)) is None
        with pytest.raises(InputError, match="Only built-in"):
            cache.write(task(method), Embedded(cloud(), 1.0, [], {}))


def test_a_function_runs_again_and_a_note_says_so(tmp_path):
    def mine(values):
        return values[:, :2] + int((tmp_path / "shift").read_text())

    for shift in 0, 1:
        (tmp_path / "shift").write_text(str(shift))
        made = sweep([mine, PCA()], cache=cache_folder(tmp_path / "runs"), repeats=1)
        assert np.array_equal(by_name(made)["mine"], cloud()[:, :2] + shift)
        assert from_cache(made) == shift
        assert made.notes[-1].startswith("mine could not be cached. Only built-in")


def test_a_file_is_not_a_cache_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cache folder"):
        cache_folder(tmp_path / "file")
