"""Finding a good setting for one method."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, Unpack

from veridim.errors import InputError, require_whole
from veridim.io.arguments import Data, Executor, Labels, Metric, OneMethod
from veridim.io.columns.batch import without_batch_as_classes
from veridim.measures.catalogue import MeasureChoice, with_more
from veridim.methods.cache import cache_folder
from veridim.methods.grid import Grid
from veridim.methods.sweep import Sweep, check_time_limit
from veridim.methods.tuning.spaces import setting_space
from veridim.pipeline.comparison import Comparison
from veridim.pipeline.embedding_metrics import EmbeddingMetric, check_embedding_metric
from veridim.pipeline.options import EvaluationOptions, Sample
from veridim.pipeline.tuning.search import default_budget, tuned
from veridim.reference.prepare import Reading, prepare
from veridim.result import Result
from veridim.runtime.output import AnyPath
from veridim.text.wording import suggest
from veridim.verdict.purposes import PURPOSES

MOST_TRIED = 500


def tune(
    data: Data,
    method: OneMethod | Grid = "umap",
    *,
    purpose: Literal["neighbors", "distances", "density", "classes"] | None = None,
    budget: int | None = None,
    dims: int = 2,
    cache: AnyPath | None = None,
    time_limit: float | None = None,
    measures: MeasureChoice = None,
    labels: Labels | None = None,
    metric: Metric | None = None,
    embedding_metric: EmbeddingMetric = None,
    k: int | Sequence[int] | None = None,
    seed: int = 0,
    sample: Sample = None,
    executor: Executor | None = None,
    **reading: Unpack[Reading],
) -> Result:
    """Search the settings of one method, and recommend one.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        method: A name, such as "umap", "tsne", "pacmap" or "isomap". One value, as in `"umap:min_dist=0.5"`,
            fixes that parameter. Several, as in `"umap:k=5..50"` or a `Grid`, are your own space to search.
        purpose: What to do best on. By default, it is the share of neighbours kept, less the share of points
            that are falsely cut off or merged.
        budget: How many settings to try, the default among them. By default 8 to 12.
        dims: The number of dimensions of each embedding.
        cache: A folder that keeps finished runs, so that they are not made again.
        time_limit: The seconds that one run may take, as in `compare`.
        measures: The measures for the finalists, beside those that the search uses.
        labels: A column of the data, a file, or a value for each row. Never a feature.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        embedding_metric: The distance within the embeddings, as in `compare`.
        k: The neighbourhood size that the measures use, or several. The search uses the first.
        seed: The seed of the search. The finalists also run with the next, to confirm a gain.
        sample: How many query rows to score against all points, or "all", as in `evaluate`.
        executor: A Dask client to spread the runs and the scoring over.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Returns:
        The settings tried, the recommended one first. `Result.tuning` has its parameters and the code for it.

    Raises:
        InputError: The data or a setting cannot be used as it stands. The message names the cause.
        Interrupted: Ctrl-C. Its `result` holds the settings that had been tried.

    Example:
        >>> import veridim
        >>> points, _ = veridim.swiss_roll(400)
        >>> result = veridim.tune(points, "isomap", purpose="neighbors")
        >>> result.tuning["parameters"]["k"] < 12
        True
    """
    purpose = _purpose(purpose)
    if budget is not None:
        require_whole("budget", budget, 2, MOST_TRIED)
    check_time_limit(time_limit)
    check_embedding_metric(embedding_metric, [])
    inputs = without_batch_as_classes(prepare(data, {}, labels=labels, metric=metric, **reading))
    if purpose == "classes" and inputs.classes is None:
        raise InputError("Tuning for classes needs class labels. Name them with --labels (labels=).")
    n = len(inputs.dataset)
    require_whole("dims", dims, 1, n - 1)
    space = setting_space(method, n=n, dims=int(dims))
    budget = int(budget or default_budget(space))
    searched = [PURPOSES[key][0].name for key in ("neighbors", "distances", purpose or "neighbors")]
    options = EvaluationOptions(measures, k, seed, sample, executor, embedding_metric=embedding_metric)
    if measures is not None:
        options = replace(options, measures=with_more(measures, searched))
    options.check(n, embeddings=budget)
    folder = None if cache is None else cache_folder(cache)
    sweep = Sweep((space.default,), int(dims), int(seed), None, folder, time_limit, executor)
    return tuned(Comparison(inputs, sweep, options, scores_meanwhile=False), space, purpose, budget)


def _purpose(purpose: Any) -> Any:
    name = None if purpose is None else str(purpose).lower().replace("neighbours", "neighbors")
    if name is not None and name not in PURPOSES:
        raise InputError(f"There is no purpose {purpose!r}. {suggest(name, PURPOSES)}")
    return name
