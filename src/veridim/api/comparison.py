"""Making embeddings: one with `embed`, or many, scored, with `compare`."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, Unpack

from veridim.arrays import Floats, Matrix
from veridim.dataset import Inputs, Run
from veridim.errors import InputError, require_whole
from veridim.io.checks import why_unusable
from veridim.io.prepare import Reading, prepare
from veridim.io.reading import is_path
from veridim.measures.catalogue import MeasureChoice
from veridim.methods.cache import cache_folder
from veridim.methods.defaults import default_settings
from veridim.methods.grid import Grid, parse_grids
from veridim.methods.settings import Setting, settings_of
from veridim.methods.sweep import Sweep
from veridim.methods.task import Task
from veridim.pipeline.assembly import assess
from veridim.pipeline.combination import combine
from veridim.pipeline.options import EvaluationOptions, Sample
from veridim.result import Result
from veridim.runtime.output import AnyPath

MOST_REPEATS = 1_000


def compare(
    data: Any,
    methods: Any = None,
    *,
    dims: int = 2,
    repeats: int | None = None,
    cache: AnyPath | None = None,
    time_limit: float | None = None,
    stability: bool = False,
    descriptors: str | Sequence[str] | None = None,
    words: int | None = None,
    measures: MeasureChoice = None,
    labels: Any = None,
    metric: str | None = None,
    k: int | Sequence[int] | None = None,
    seed: int = 0,
    sample: Sample = None,
    executor: Any = None,
    **reading: Unpack[Reading],
) -> Result:
    """Embed `data` with several methods, and score the embeddings.

    `methods` is text such as `"pca,isomap:k=6..20,tsne:perplexity=10/30"`, a `Grid`, an estimator or a
    function; a list of them; or a dict that names them. By default, the methods suit the number of rows.

    A stochastic method runs `repeats` times, from `seed` upwards. Each run has a process of its own and
    `time_limit` seconds; one that fails goes to `Result.failures`, and the rest go on. Runs found in the
    folder `cache` are not made again. `stability` also embeds jittered copies of the data. The other keywords
    are those of `evaluate`.

    `data` may be a folder of images. They are described by `descriptors`, as in `image_features`; several,
    such as `"color,sift,weber"`, give a row for each descriptor and method.

    >>> result = compare(points, ["pca", "isomap:k=8/12", "tsne"], repeats=3)
    >>> result.verdict["neighbors"]
    """
    if repeats is not None:
        require_whole("repeats", repeats, 1, MOST_REPEATS)
    if time_limit is not None and not (isinstance(time_limit, Real) and time_limit > 0):
        raise InputError(f"time_limit must be a number of seconds above 0, not {time_limit!r}.")
    asked = None if methods is None else settings_of(methods)

    def compared(data: Any) -> Result:
        inputs = prepare(data, {}, labels=labels, metric=metric, **reading)
        values, n = inputs.dataset.values, len(inputs.dataset)
        require_whole("dims", dims, 1, n - 1)
        options = EvaluationOptions(measures, k, seed, sample, executor, stability)
        options.check(n)
        settings, left_out = (asked, []) if asked else default_settings(n, inputs.metric, dims)
        folder = None if cache is None else cache_folder(cache)
        sweep = Sweep(settings, int(dims), int(seed), repeats, folder, time_limit, executor)
        made = sweep.run(values, inputs.metric)
        inputs = replace(
            inputs,
            runs=made.runs,
            failures=inputs.failures | made.failures,
            notes=[*inputs.notes, *left_out, *made.notes],
        )
        making = {"methods": [setting.name for setting in settings], "dims": sweep.dims, "repeats": repeats}
        return assess(inputs, options, embed_again=partial(_embed_again, sweep, inputs), making=making)

    if is_path(data) and Path(data).expanduser().is_dir():
        from veridim.images.features import describe

        results = {
            name: compared(each) for name, each in describe(data, descriptors, words=words, seed=seed).items()
        }
        return combine(results) if len(results) > 1 else results.popitem()[1]
    if descriptors is not None or words is not None:
        raise InputError("descriptors and words are for a folder of images, and the data is not a folder.")
    return compared(data)


def _embed_again(sweep: Sweep, inputs: Inputs, values: Matrix, seed: int) -> list[Run]:
    """One run on other data of each setting that worked on `inputs`."""
    made = {run.name for run in inputs.runs}
    settings = tuple(setting for setting in sweep.settings if setting.name in made)
    return replace(sweep, settings=settings, seed=seed, repeats=1, cache=None).run(values, inputs.metric).runs


def embed(
    data: Any,
    method: Any = "pca",
    *,
    dims: int = 2,
    seed: int = 0,
    metric: str | None = None,
    **parameters: Any,
) -> Floats:
    """Embed `data` with one method, in this process. The result is the one that `compare` scores.

    Keywords are the method's parameters, or say how to read the data, as for `evaluate`. What the method had
    to work around, such as a disconnected neighbour graph, comes as a warning.

    >>> embed(points, "isomap", k=8)
    """
    require_whole("seed", seed, 0)
    reading = {key: parameters.pop(key) for key in Reading.__annotations__ if key in parameters}
    setting = _one_setting(method, parameters)
    inputs = prepare(data, {}, metric=metric, **reading)
    n = len(inputs.dataset)
    require_whole("dims", dims, 1, n - 1)
    task = Task(setting.method, setting.parameters, inputs.metric, int(dims), int(seed))
    task.check()
    task.check_memory(n)
    values = inputs.dataset.values
    embedded = task.perform(values.copy() if task.is_custom else values)  # The user's code may write to it.
    if reason := why_unusable(embedded.coordinates, n):
        raise InputError(f"{setting.name} gave no usable embedding. {reason}")
    for note in embedded.notes:
        warnings.warn(f"{setting.name} {note}.", stacklevel=2)
    return embedded.coordinates


def _one_setting(method: Any, parameters: dict[str, Any]) -> Setting:
    if parameters:
        grids = parse_grids(method) if isinstance(method, str) else [Grid(method)]
        method = [Grid(grid.method, **(grid.parameters | parameters)) for grid in grids]
    settings = settings_of(method)
    if len(settings) > 1:
        raise InputError(f"embed makes one embedding, and {len(settings)} were asked for. Use compare.")
    return settings[0]
