"""What a reader needs to get the same result again, and to know its limits."""

import platform
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from veridim import __version__
from veridim.facts.base import Note
from veridim.facts.scoring import ApproximateNeighbors, EstimatedScores, Rescored, UnequalDimensions
from veridim.methods.catalogue import METHODS
from veridim.pairs.search import measured_recall
from veridim.pipeline.embedding_metrics import metric_notes, stated_metrics
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import MeasuredRuns
from veridim.verdict.records import MeasureScores

LIBRARIES = (
    "numpy",
    "scipy",
    "numba",
    "pandas",
    "scikit-learn",
    *(method.library.distribution for method in METHODS.values() if method.library),
    "faiss-cpu",
    "scanpy",
)


@cache
def _installed() -> dict[str, str]:
    versions = {"veridim": __version__, "python": platform.python_version()}
    for library in LIBRARIES:
        try:
            versions[library] = version(library)
        except PackageNotFoundError:
            continue
    return versions


def library_versions() -> dict[str, str]:
    return dict(_installed())


def recorded_settings(options: EvaluationOptions, measured: MeasuredRuns) -> dict[str, Any]:
    scene = measured.scene
    ks = options.ks(scene.original.n)
    settings: dict[str, Any] = {
        "k": ks[0] if len(ks) == 1 else ks,
        "seed": scene.seed,
        "sample": None if scene.sample is None else len(scene.sample),
        "measures": list(measured.measures),
    }
    if options.rescore is not None:
        settings["rescore"] = int(options.rescore)
    shown = {name: run.space for name, run in measured.shown().items()}
    if metrics := stated_metrics(shown, scene.original, options.embedding_metric):
        settings["embedding_metric"] = metrics
    # The neighbours of new rows are always exact.
    sample = scene.sample if measured.is_new is None else None
    if measured.runs and sample is not None and not scene.original.neighbors(measured.k).exact:
        settings["search_recall"] = measured_recall(scene.original, sample, measured.k)
    if measured.is_new is not None:
        settings["new"] = int(measured.is_new.sum())
    return settings


def scoring_notes(
    measured: MeasuredRuns,
    table: Sequence[MeasureScores],
    settings: Mapping[str, Any],
    options: EvaluationOptions,
    *,
    is_by_size: bool,
) -> Iterator[Note]:
    """What limits the scores. With `is_by_size`, embeddings are ranked within each number of dimensions."""
    data = measured.scene.original
    first_runs = {run.name: run for run, _ in reversed(measured.runs)}
    shown = [(first_runs[name], scored.space) for name, scored in measured.shown().items()]
    yield from metric_notes(shown, data, options.embedding_metric, measured.k)
    if "rescore" in settings:
        yield Rescored(settings["rescore"])
    estimated = [each.label for each in table if any(score.estimated for score in each.by_embedding.values())]
    if estimated:
        yield EstimatedScores(tuple(estimated), settings["sample"], data.n)
    dims = {run.name: run.coordinates.shape[1] for run, _ in measured.runs}
    favoured = tuple((name, size) for name, size in dims.items() if size > min(dims.values()))
    if favoured and not is_by_size:
        yield UnequalDimensions(favoured)
    if "search_recall" in settings:
        yield ApproximateNeighbors(settings["search_recall"])
