"""Making embeddings: one with `embed`, or many, scored, with `compare`."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from os import PathLike
from typing import Any, TypeAlias, Unpack

from veridim.arrays import Floats
from veridim.errors import InputError, require_whole
from veridim.io.arguments import Data, Executor, Labels, Metric, OneMethod
from veridim.io.checks import why_unusable
from veridim.io.columns.batch import without_batch_as_classes
from veridim.io.formats.files import is_folder_of_images
from veridim.measures.catalogue import MeasureChoice
from veridim.methods.cache import cache_folder
from veridim.methods.defaults import default_settings, repeats_all
from veridim.methods.grid import Grid, parse_grids
from veridim.methods.settings import Setting, settings_of
from veridim.methods.sweep import Sweep, check_time_limit
from veridim.methods.task import Task
from veridim.pipeline.comparison import Comparison, compare_each
from veridim.pipeline.embedding_metrics import EmbeddingMetric, check_embedding_metric, for_a_gate
from veridim.pipeline.options import EvaluationOptions, Sample, measures_for
from veridim.reference.prepare import Reading, prepare, scored_against
from veridim.report.sizes import with_smallest
from veridim.result import Result
from veridim.runtime.output import AnyPath
from veridim.text.grammar import MOST_SETTINGS
from veridim.text.wording import listing
from veridim.wording.reference import embedded_sentence

MOST_REPEATS = 1_000

Methods: TypeAlias = OneMethod | Grid | Iterable[OneMethod | Grid] | Mapping[str, object]
"""One method or `Grid`, a list of them, or a dict that names them."""


def compare(
    data: Data,
    methods: Methods | None = None,
    *,
    dims: int | Sequence[int] = 2,
    repeats: int | None = None,
    cache: AnyPath | None = None,
    time_limit: float | None = None,
    stability: bool = False,
    descriptors: str | Sequence[str] | None = None,
    words: int | None = None,
    measures: MeasureChoice = None,
    labels: Labels | None = None,
    metric: Metric | None = None,
    embedding_metric: EmbeddingMetric = None,
    recall: float | None = None,
    rescore: int | None = None,
    k: int | Sequence[int] | None = None,
    seed: int = 0,
    sample: Sample = None,
    executor: Executor | None = None,
    **reading: Unpack[Reading],
) -> Result:
    """Embed `data` with several methods, and score the embeddings.

    Each run has a process of its own. One that fails goes to `Result.failures`, and the rest go on.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file; or a folder of
            images.
        methods: Text such as `"pca,isomap:k=6..20,tsne:perplexity=10/30"`, a `Grid`, an estimator or a
            function; a list of them; or a dict that names them. The default suits the number of rows.
        dims: The number of dimensions of each embedding. Several are swept, and ranked within each size.
        repeats: How many seeds a random method gets. The default is 5, and fewer for many rows; of the
            default methods, above 300 rows, only those in a close race are repeated.
        cache: A folder that keeps finished runs, so that they are not made again.
        time_limit: The seconds that one run may take. The default is half an hour, and more for many rows.
        stability: Also embed jittered copies of the data, vary k and ε, and say whether the winner changes.
        descriptors: For a folder of images, how to describe them, as in `image_features`. Several, such as
            `"color,sift,weber"`, give a row for each descriptor and method.
        words: For a folder of images, the size of the vocabulary.
        measures: Names or configured measures; `veridim list` shows them. The default is a small set.
        labels: A column of the data, a file, or a value for each row. Never a feature.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        embedding_metric: The distance within the embeddings, such as "cosine" or "hamming", or a dict of them
            by name. By default Euclidean; above three dimensions, the data's metric if that fits better,
            and always with `recall`.
        recall: Name, in the first finding, the smallest embedding that keeps this share of neighbours.
        rescore: Take `neighbor_recall` after rescoring: the share of the k true neighbours that are among
            this many nearest in the embedding. `recall` then goes by it.
        k: The neighbourhood size that the measures use, or several. A method's own k goes in `methods`.
        seed: The first run's seed; repeats count upwards from it. It also seeds the scoring.
        sample: How many query rows to score against all points, or "all", as in `evaluate`.
        executor: A Dask client to spread the runs and the scoring over.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Returns:
        The embeddings with their scores, the verdict, and where each one lies.

    Raises:
        InputError: The data or a setting cannot be used as it stands. The message names the cause.
        Interrupted: Ctrl-C. Its `result` holds the runs that had finished.

    Example:
        >>> import veridim
        >>> points, _ = veridim.swiss_roll(500)
        >>> result = veridim.compare(points, "pca,isomap:k=6", measures="neighbor_recall")
        >>> result.verdict["neighbors"]
        ['isomap:k=6']
    """
    if repeats is not None:
        require_whole("repeats", repeats, 1, MOST_REPEATS)
    check_time_limit(time_limit)
    measures = measures_for(recall, rescore, measures)
    if recall is not None:
        embedding_metric = for_a_gate(embedding_metric)
    asked = None if methods is None else settings_of(methods)

    def plan(data: Data) -> Comparison:
        inputs = without_batch_as_classes(prepare(data, {}, labels=labels, metric=metric, **reading))
        n = len(inputs.dataset)
        options = EvaluationOptions(measures, k, seed, sample, executor, stability, embedding_metric, rescore)
        options.check(n)
        sizes = _sizes(dims, n)
        settings, left_out = _sized_settings(asked, sizes, n, inputs.metric)
        check_embedding_metric(embedding_metric, [setting.name for setting in settings])
        folder = None if cache is None else cache_folder(cache)
        sweep = Sweep(settings, sizes[0], int(seed), repeats, folder, time_limit, executor)
        options.check(n, embeddings=sweep.count(n))
        return Comparison(
            replace(inputs, notes=[*inputs.notes, *left_out]),
            sweep,
            options,
            not (asked or repeats or repeats_all(n)),
        )

    if isinstance(data, str | PathLike) and is_folder_of_images(data):
        from veridim.images import features

        described = features.describe(data, descriptors, words=words, seed=seed)
        return with_smallest(compare_each(described, plan), recall)
    if descriptors is not None or words is not None:
        raise InputError("descriptors and words are for a folder of images, and the data is not a folder.")
    return with_smallest(compare_each({"data": data}, plan), recall)


def _sizes(dims: Any, n: int) -> list[int]:
    several = isinstance(dims, Iterable) and not isinstance(dims, str)
    sizes = list(islice(dims, MOST_SETTINGS + 1)) if several else [dims]
    for size in sizes or [dims]:
        require_whole("dims", size, 1, n - 1)
    if len(sizes) > MOST_SETTINGS:
        raise InputError(f"dims has more than {MOST_SETTINGS:,} values, which is the limit for a sweep.")
    return sorted(set(map(int, sizes)))


def _sized_settings(
    asked: tuple[Setting, ...] | None, sizes: list[int], n: int, metric: str
) -> tuple[tuple[Setting, ...], list[str]]:
    """Each setting at each size, unless it has its own; and notes on the default methods left out."""
    settings: dict[str, Setting] = {}
    notes: dict[str, list[int]] = {}
    for size in sizes:
        own, left_out = (asked, []) if asked else default_settings(n, metric, size)
        for setting in own:
            require_whole("dims", setting.dims or size, 1, n - 1)
            sized = setting.sized(size) if len(sizes) > 1 and setting.dims is None else setting
            settings[sized.name] = sized
        for note in left_out:
            notes.setdefault(note, []).append(size)
    return tuple(settings.values()), [
        note if at == sizes else f"In {listing([str(size) for size in at])} dimensions: {note}"
        for note, at in notes.items()
    ]


def embed(
    data: Data,
    method: OneMethod | Grid = "pca",
    *,
    dims: int = 2,
    seed: int = 0,
    labels: Labels | None = None,
    metric: Metric | None = None,
    **parameters: Any,
) -> Floats:
    """Embed `data` with one method, in this process. The result is the one that `compare` scores.

    What the method had to work around, such as a disconnected neighbour graph, comes as a warning.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        method: A name from `veridim list`, an estimator or a function.
        dims: The number of dimensions.
        seed: Seeds a random method.
        labels: A column of the data that holds labels, and so is no feature. The method never sees them.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        **parameters: The method's parameters, such as `k=8`, and any keyword of `read`, such as `scale`.

    Returns:
        The coordinates, n × `dims`.

    Example:
        >>> import veridim
        >>> points, _ = veridim.swiss_roll(300)
        >>> veridim.embed(points, "isomap", k=8).shape
        (300, 2)
    """
    require_whole("seed", seed, 0)
    reading = {key: parameters.pop(key) for key in Reading.__annotations__ if key in parameters}
    setting = _one_setting(method, parameters)
    inputs = prepare(data, {}, labels=labels, metric=metric, **reading)
    n = len(inputs.dataset)
    dims = setting.dims or dims
    require_whole("dims", dims, 1, n - 1)
    task = Task(setting.method, setting.parameters, inputs.metric, int(dims), int(seed))
    task.check()
    if reading.get("n_pcs") is None and inputs.reasons[0].is_guess:
        warnings.warn(embedded_sentence(scored_against(inputs)), stacklevel=2)
    task.check_memory(n)
    values = inputs.dataset.values
    embedded = task.perform(values.copy() if task.is_custom else values)  # The user's code may write to it.
    if reason := why_unusable(embedded.coordinates, n):
        raise InputError(f"{setting.name} gave no usable embedding. {reason}")
    for note in embedded.notes:
        warnings.warn(f"{setting.name} {note}.", stacklevel=2)
    return embedded.coordinates


def _one_setting(method: OneMethod | Grid, parameters: dict[str, Any]) -> Setting:
    asked: Methods = method
    if parameters:
        given = method if isinstance(method, Grid) else Grid(method)
        grids = parse_grids(method) if isinstance(method, str) else [given]
        asked = [Grid(grid.method, **(grid.parameters | parameters)) for grid in grids]
    settings = settings_of(asked)
    if len(settings) > 1:
        raise InputError(f"embed makes one embedding, and {len(settings)} were asked for. Use compare.")
    return settings[0]
