"""How distance is measured within each embedding."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.dataset import Dataset, Run
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.errors import InputError
from veridim.facts.reference import MeasuredBy, MetricBasis, RecallByMetric
from veridim.io.checks import check_degenerate
from veridim.io.metrics import canonical_metric
from veridim.pairs.block import Block
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.text.wording import suggest

PROBE_ROWS, PROBE_NEIGHBORS = 256, 20
STATED_ROWS = 1_000  # For the recalls that a note gives.
# Under these, coordinates that a method made have a distance too. The others need counts, shares or bits.
FOR_ANY_COORDINATES = ("cosine", "correlation", "cityblock", "chebyshev", "canberra", "seuclidean")
FOR_WHOLE_NUMBERS = ("hamming", "jaccard")

EmbeddingMetric: TypeAlias = str | Mapping[str, str] | None
"""The distance within every embedding, or within each one by name."""


class GateMetrics(dict[str, str]):
    """Metrics by name, for scores that must pass a threshold. The other embeddings get the data's metric.

    Elsewhere an embedding gets whichever metric keeps more neighbours. But a search over these vectors will
    use the data's metric, so they must not pass the threshold by a more favourable one.
    """


def for_a_gate(asked: EmbeddingMetric) -> EmbeddingMetric:
    return GateMetrics(asked or {}) if isinstance(asked, Mapping | None) else asked


def check_embedding_metric(asked: EmbeddingMetric, names: Sequence[str]) -> None:
    by_name = asked if isinstance(asked, Mapping) else {}
    for name in by_name:
        if name not in names:
            raise InputError(
                f"embedding_metric names {name!r}, which is no embedding. {suggest(str(name), names)}"
            )
    for metric in by_name.values() if isinstance(asked, Mapping | None) else [asked]:
        if not isinstance(metric, str) or canonical_metric(metric) == "precomputed":
            raise InputError(f"embedding_metric is the name of a metric, such as cosine, not {metric!r}.")


def asked_metric(asked: EmbeddingMetric, name: str) -> str | None:
    metric = asked.get(name) if isinstance(asked, Mapping) else asked
    return None if metric is None else canonical_metric(metric)


def embedded_space(run: Run, data: Space, asked: EmbeddingMetric) -> Space:
    """Unless a metric is asked for, a picture is Euclidean, and a longer vector gets the better fit."""
    metric = asked_metric(asked, run.name)
    if (bits := _unpacked(run, data, metric)) is not None:
        return _space(bits, run.name, metric or "hamming")
    if metric is not None:
        return _space(run.coordinates, run.name, metric)
    if not _takes_metric(run.coordinates, data):
        return make_space(run.coordinates)
    if isinstance(asked, GateMetrics):
        return _space(run.coordinates, run.name, data.metric)
    straight = make_space(run.coordinates)
    with suppress(InputError):  # Such as a zero vector, which has no cosine distance.
        alike = _space(run.coordinates, run.name, data.metric)
        return alike if _recall(data, alike) >= _recall(data, straight) else straight
    return straight


def _takes_metric(values: Floats, data: Space) -> bool:
    """Whether the data's metric is another than Euclidean that could measure this embedding."""
    applies = data.metric in FOR_ANY_COORDINATES or (data.metric in FOR_WHOLE_NUMBERS and _is_whole(values))
    return applies and values.shape[1] > MOST_DIMENSIONS


def _is_whole(values: Floats) -> bool:
    return all((rows == np.rint(rows)).all() for rows in (values[:1], values))


def _space(values: Floats, name: str, metric: str) -> Space:
    check_degenerate(Dataset(values, [], name=name), metric)
    return make_space(values, metric)


def _unpacked(run: Run, data: Space, metric: str | None) -> Floats | None:
    """The bits, if the embedding is bytes as `np.packbits` makes them: at most one for eight columns.

    Vectors that were truncated and quantised to int8 have that shape too. Read in the wrong way, either kind
    keeps few neighbours, so the reading that keeps more is taken.
    """
    values = run.coordinates
    if not _is_whole(values):
        return None
    low, high = values.min(), values.max()
    if low < -128 or high > (127 if low < 0 else 255) or high - low <= 2:
        return None
    if values.shape[1] > -(-data.values.shape[1] // 8):
        if metric == "hamming" and values.shape != data.values.shape and high - low > 127:
            raise InputError(
                f"{run.name} looks like bits packed into bytes, and the Hamming distance counts the columns "
                "that differ. Unpack it first, with np.unpackbits(codes.view('uint8'), axis=1)."
            )
        return None
    bits = np.unpackbits(values.astype(np.int16).astype(np.uint8), axis=1).astype(np.float32)
    is_packed = metric == "hamming" or _recall(data, make_space(bits, "hamming")) > _recall(
        data, make_space(values)
    )
    return bits if is_packed else None


def _recall(data: Space, embedded: Space, *, k: int = PROBE_NEIGHBORS, rows: int = PROBE_ROWS) -> float:
    k = min(k, (data.n - 1) // 2)
    true = data.once(f"{k} neighbours of {rows} rows", lambda: _probed(data, k, rows))
    both = np.sort(np.hstack([true, _probed(embedded, k, rows)]))
    return float((both[:, 1:] == both[:, :-1]).sum() / true.size)


def _probed(space: Space, k: int, count: int) -> Ints:
    rows = np.unique(np.linspace(0, space.n - 1, count).astype(np.int64))
    parts = split(rows, block_rows(space, "neighbors"))
    return np.concatenate(in_threads(lambda part: Block(space, part, k=k).neighbors(k).indices, parts))


def stated_metrics(spaces: Mapping[str, Space], data: Space, asked: EmbeddingMetric) -> dict[str, str]:
    """The metric of each embedding for which it does not go without saying."""
    is_open = data.metric not in ("euclidean", "precomputed")
    return {
        name: space.metric
        for name, space in spaces.items()
        if asked_metric(asked, name)
        or space.metric != "euclidean"
        or (is_open and space.values.shape[1] > MOST_DIMENSIONS)
    }


def metric_notes(
    shown: Sequence[tuple[Run, Space]], data: Space, asked: EmbeddingMetric, k: int
) -> Iterator[MeasuredBy | RecallByMetric]:
    """How each embedding was measured; and, where veridim chose and the choice matters, both recalls."""
    stated = stated_metrics({run.name: space for run, space in shown}, data, asked)
    groups: dict[tuple[str, MetricBasis], list[str]] = {}
    for run, space in shown:
        if run.name not in stated:
            continue
        basis: MetricBasis = (
            "gate" if isinstance(asked, GateMetrics) and space.metric == data.metric else "default"
        )
        if space.values.shape != run.coordinates.shape:
            basis = "packed"
        elif asked_metric(asked, run.name):
            basis = "asked"
        elif basis == "default" and _takes_metric(run.coordinates, data):
            other = "euclidean" if space.metric == data.metric else data.metric
            with suppress(InputError):
                spaces = space, _space(run.coordinates, run.name, other)
                recall, others = (_recall(data, each, k=k, rows=STATED_ROWS) for each in spaces)
                if round(recall, 2) != round(others, 2):
                    yield RecallByMetric(run.name, space.metric, recall, other, others)
                    continue
        groups.setdefault((space.metric, basis), []).append(run.name)
    yield from (MeasuredBy(tuple(names), metric, basis) for (metric, basis), names in groups.items())
