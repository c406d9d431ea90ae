"""What a reader needs to get the same result again, and to know its limits."""

import platform
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from veridim import __version__
from veridim.methods.catalogue import METHODS
from veridim.pairs.search import measured_recall
from veridim.pipeline.embedding_metrics import metric_notes, stated_metrics
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import MeasuredRuns
from veridim.text.wording import listing
from veridim.verdict.records import Column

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
    shown = {name: runs[0].space for name, runs in measured.repeats().items()}
    if metrics := stated_metrics(shown, scene.original, options.embedding_metric):
        settings["embedding_metric"] = metrics
    if measured.runs and scene.sample is not None and not scene.original.neighbors(measured.k).exact:
        settings["search_recall"] = measured_recall(scene.original, scene.sample, measured.k)
    return settings


def scoring_notes(
    measured: MeasuredRuns, columns: Sequence[Column], settings: Mapping[str, Any], options: EvaluationOptions
) -> list[str]:
    """What limits the scores: metrics, estimates, unequal dimensions and approximate neighbours."""
    notes = metric_notes(
        settings.get("embedding_metric", {}), measured.scene.original, options.embedding_metric
    )
    if estimated := [
        each.label for each in columns if any(record.estimated for record in each.records.values())
    ]:
        notes.append(f"Estimated, not exact: {listing(estimated)}.")
        if settings["sample"]:
            notes[-1] += (
                f" Ranks and distances come from {settings['sample']:,} random rows, each against all "
                f'{measured.scene.original.n:,}. For exact scores, set sample to "all".'
            )
    dims = {run.name: run.coordinates.shape[1] for run, _ in measured.runs}
    roomier = [f"{name} ({size}D)" for name, size in dims.items() if size > min(dims.values())]
    if roomier and not isinstance(settings.get("dims"), list):  # A sweep is ranked within each size.
        notes.append(f"More dimensions make every score easier, which favours {listing(roomier)}.")
    if "search_recall" in settings:
        notes.append(
            "The error maps and the density measures use approximate neighbours in the data, which include "
            f"{settings['search_recall']:.1%} of the true ones on the sampled rows."
        )
    return notes
