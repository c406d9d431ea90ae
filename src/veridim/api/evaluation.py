"""Scoring embeddings that the user brings."""

from collections.abc import Sequence
from typing import Unpack

from numpy.typing import ArrayLike

from veridim.dataset import Inputs
from veridim.io.arguments import Data, Embeddings, Executor, Labels, Metric
from veridim.io.columns.batch import without_batch_as_classes
from veridim.io.rows.selection import keeping_markers, selected
from veridim.measures.catalogue import MeasureChoice
from veridim.pipeline.assembly import assemble
from veridim.pipeline.embedding_metrics import EmbeddingMetric, check_embedding_metric, for_a_gate
from veridim.pipeline.new_rows import measure_new_rows, options_for_new_rows
from veridim.pipeline.options import EvaluationOptions, Sample, measures_for
from veridim.pipeline.references import side_by_side
from veridim.pipeline.stages import assess
from veridim.reference.prepare import Reading, prepare_each
from veridim.report.sizes import with_smallest
from veridim.result import Result


def evaluate(
    data: Data,
    embeddings: Embeddings | None = None,
    *,
    measures: MeasureChoice = None,
    labels: Labels | None = None,
    metric: Metric | None = None,
    embedding_metric: EmbeddingMetric = None,
    recall: float | None = None,
    rescore: int | None = None,
    new: ArrayLike | str | None = None,
    k: int | Sequence[int] | None = None,
    seed: int = 0,
    sample: Sample = None,
    executor: Executor | None = None,
    stability: bool = False,
    **reading: Unpack[Reading],
) -> Result:
    """Score embeddings against the data that they were made from.

    Unless you name the reference, it is what the file records, or else what the embeddings fit: see
    `Result.reference`. Embeddings with different references are not ranked against each other.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        embeddings: One embedding, or a dict of them by name. A list of embeddings under one name is taken as
            repeats of one setting. Left out, they are those stored with the data.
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
        new: Score only these rows, each by its neighbours among the others: a mask, ids or row numbers; or as
            text, a column that marks them, `"split=test"` or `"2500..2999"`. The result says which are novel,
            and whether each embedding still serves.
        k: The neighbourhood size, or several. The default is 20, and less for few rows.
        seed: Seeds the sampled rows, the null embeddings and the random measures.
        sample: How many query rows to score against all points, or "all" for exact scores. The default is
            all of up to 25,000 rows, and 2,000 of more (1,000 of over 500,000).
        executor: A Dask client to spread the work over.
        stability: Also vary k and ε, and say whether the winner changes.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Returns:
        The scores, the verdict, and where each embedding lies.

    Raises:
        InputError: The input cannot be scored as it stands. The message names the cause.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(500)
        >>> result = veridim.evaluate(points, {"unrolled": unrolled, "side": points[:, :2]})
        >>> result.verdict["neighbors"]
        ['unrolled']
    """
    if recall is not None:
        embedding_metric = for_a_gate(embedding_metric)
    options = EvaluationOptions(
        measures_for(recall, rescore, measures),
        k,
        seed,
        sample,
        executor,
        stability,
        embedding_metric,
        rescore,
    )
    reading = keeping_markers(reading, new)
    prepared = prepare_each(data, embeddings, labels=labels, metric=metric, **reading)
    names = [
        name
        for inputs in prepared.values()
        for name in [*(run.name for run in inputs.runs), *inputs.failures]
    ]
    check_embedding_metric(embedding_metric, names)

    def assessed(inputs: Inputs) -> Result:
        inputs = without_batch_as_classes(inputs)
        if new is None:
            return assemble(assess(inputs, options))
        is_new = selected(inputs.dataset, new, "new")
        own = options_for_new_rows(inputs, options, is_new)
        return assemble(assess(inputs, own, measure_new_rows(inputs, own, is_new)))

    return with_smallest(side_by_side(list(map(assessed, prepared.values()))), recall)
