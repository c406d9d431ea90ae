"""How distance is measured within each embedding."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.dataset import Dataset, Run
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.errors import InputError
from veridim.io.checks import check_degenerate
from veridim.io.metrics import canonical_metric
from veridim.pairs.block import Block
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.text.wording import agreeing, suggest

PROBE_ROWS, PROBE_NEIGHBORS = 256, 20
# Under these, coordinates that a method made have a distance too. The others need counts, shares or bits.
FOR_ANY_COORDINATES = (
    "cosine", "correlation", "cityblock", "chebyshev", "canberra", "seuclidean", "hamming", "jaccard",
)  # fmt: skip

EmbeddingMetric: TypeAlias = str | Mapping[str, str] | None
"""The distance within every embedding, or within each one by name."""


def check_embedding_metric(asked: EmbeddingMetric, names: Sequence[str]) -> None:
    by_name = asked if isinstance(asked, Mapping) else {}
    for name in by_name:
        if name not in names:
            raise InputError(
                f"embedding_metric names {name!r}, which is no embedding. {suggest(str(name), names)}"
            )
    for metric in by_name.values() if by_name or asked is None else [asked]:
        if not isinstance(metric, str) or canonical_metric(metric) == "precomputed":
            raise InputError(f"embedding_metric is the name of a metric, such as cosine, not {metric!r}.")


def asked_metric(asked: EmbeddingMetric, name: str) -> str | None:
    metric = asked.get(name) if isinstance(asked, Mapping) else asked
    return None if metric is None else canonical_metric(metric)


def embedded_space(run: Run, data: Space, asked: str | None) -> Space:
    """Unless a metric is `asked` for, a picture is Euclidean, and a longer vector gets the better fit."""
    if asked is not None:
        return _space(run, asked, data)
    straight = make_space(run.coordinates)
    if run.coordinates.shape[1] <= MOST_DIMENSIONS or data.metric not in FOR_ANY_COORDINATES:
        return straight
    with suppress(InputError):  # Such as a zero vector, which has no cosine distance.
        alike = _space(run, data.metric, data)
        return alike if _recall(data, alike) >= _recall(data, straight) else straight
    return straight


def _space(run: Run, metric: str, data: Space) -> Space:
    values = run.coordinates
    if metric == "hamming" and _are_packed_bits(values):
        if values.shape[1] == -(-data.values.shape[1] // 8):
            values = np.unpackbits(values.astype(np.int16).astype(np.uint8), axis=1).astype(np.float32)
        elif values.shape != data.values.shape and np.ptp(values) > 127:
            raise InputError(
                f"{run.name} looks like bits packed into bytes, and the Hamming distance counts the columns "
                "that differ. Unpack it first, with np.unpackbits(codes.view('uint8'), axis=1)."
            )
    check_degenerate(Dataset(values, [], name=run.name), metric)
    return make_space(values, metric)


def _are_packed_bits(values: Floats) -> bool:
    low, high = values.min(), values.max()
    in_range = low >= -128 and high <= (127 if low < 0 else 255)
    return bool(in_range and high - low > 2 and (values == np.rint(values)).all())


def _recall(data: Space, embedded: Space) -> float:
    true, shown = data.once("probed neighbours", lambda: _probed(data)), _probed(embedded)
    return float((true[:, :, None] == shown[:, None]).mean())


def _probed(space: Space) -> Ints:
    k = min(PROBE_NEIGHBORS, (space.n - 1) // 2)
    rows = np.unique(np.linspace(0, space.n - 1, PROBE_ROWS).astype(np.int64))
    parts = split(rows, block_rows(space, "neighbors"))
    return np.concatenate(in_threads(lambda part: Block(space, part, k=k).neighbors(k).indices, parts))


def stated_metrics(spaces: Mapping[str, Space], data: Space, asked: EmbeddingMetric) -> dict[str, str]:
    """The metric of each embedding for which it does not go without saying."""
    is_open = data.metric not in ("euclidean", "precomputed")
    return {
        name: space.metric
        for name, space in spaces.items()
        if asked_metric(asked, name) or (is_open and space.values.shape[1] > MOST_DIMENSIONS)
    }


def metric_notes(metrics: Mapping[str, str], data: Space, asked: EmbeddingMetric) -> list[str]:
    groups: dict[str, list[str]] = {}
    for name, metric in metrics.items():
        if asked_metric(asked, name):
            reason = "as asked"
        else:
            other = "euclidean" if metric == data.metric else data.metric
            reason = f"chosen over {other}; --embedding-metric (embedding_metric=) sets it"
        groups.setdefault(f"measured by {metric} distance, {reason}.", []).append(name)
    return [f"{agreeing(names, 'is', 'are')} {rest}" for rest, names in groups.items()]
