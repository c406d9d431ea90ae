"""The pipeline: scores, chance, diagnosis, verdict and stability, and from their values one `Result`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from veridim.dataset import Inputs, Run
from veridim.diagnosis.diagnose import Diagnosis, PictureDiagnosis, diagnose
from veridim.diagnosis.graph import LARGE_ROWS, DataGraph
from veridim.diagnosis.islands import is_picture
from veridim.diagnosis.resolution import resolutions
from veridim.diagnosis.surroundings import Surroundings
from veridim.images.thumbnails import with_thumbnails
from veridim.measures.catalogue import default_names
from veridim.pipeline import tables
from veridim.pipeline.chance import chance_levels
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.record import library_versions, recorded_settings, scoring_notes
from veridim.pipeline.relatedness import unrelated_embeddings
from veridim.pipeline.scoring import MeasuredRuns, measure_runs
from veridim.pipeline.stability import EmbedAgain, Trials, stability_trials
from veridim.reference.statement import describe
from veridim.result import Result
from veridim.runtime.jit import announcing_compilation
from veridim.runtime.machine import alongside, hand_back_memory
from veridim.verdict.purposes import PURPOSES
from veridim.verdict.records import Column, Picture, Verdict
from veridim.verdict.sizes import decide_by_size
from veridim.verdict.trials import trial_sentences, watched

Diagnoser = Callable[[Inputs, MeasuredRuns], tuple[Diagnosis, dict[str, Picture]]]


@announcing_compilation(meanwhile="veridim.pipeline.ahead")
def assess(
    inputs: Inputs,
    options: EvaluationOptions,
    *,
    measured: MeasuredRuns | None = None,
    diagnose_by: Diagnoser | None = None,
    embed_again: EmbedAgain | None = None,
    making: Mapping[str, Any] | None = None,
) -> Result:
    """Score the runs of checked `inputs`, unless they come `measured`, and judge them.

    Where veridim made the runs, `making` holds its settings, and `embed_again` makes them from other data.
    """
    measured = measured or measure_runs(inputs, options)
    scene, k = measured.scene, measured.k
    shown = {name: runs[0] for name, runs in measured.repeats().items()}
    diagnoser = diagnose_by or _diagnosed
    is_large = scene.original.n > LARGE_ROWS

    def beside(measured: MeasuredRuns) -> tuple[list[Column], dict[str, Any], dict[str, Any]]:
        details = {name: tables.details_of(scene, run, k) for name, run in shown.items()}
        with alongside(lambda: recorded_settings(options, measured), first=not is_large) as recorded:
            columns = tables.score_columns(measured, chance_levels(measured))
            return columns, recorded() | dict(making or {}), details

    with alongside(partial(beside, measured), first=is_large) as outcome:
        if is_large:
            scene = replace(scene, original=scene.original.lean())  # The diagnosis needs no graphs or cells.
            measured = replace(measured, scene=scene)
            hand_back_memory()
        diagnosis, pictures = diagnoser(inputs, measured) if shown else (Diagnosis(), {})
        columns, settings, details = outcome()
    unrelated = [name for name, picture in pictures.items() if not picture.related]
    purposes = [purpose for purpose in PURPOSES if purpose != "classes" or inputs.classes is not None]
    is_swept = isinstance((making or {}).get("dims"), list)
    sizes = {name: run.space.values.shape[1] for name, run in shown.items() if is_swept}
    verdict = decide_by_size(purposes, columns, pictures, sizes)

    trials, on_stability = Trials(), []
    if options.stability and shown:
        labels = [column.label for column in watched(columns, verdict).values()]
        trials = stability_trials(inputs, options, measured, labels, embed_again)
        on_stability = trial_sentences(trials.table, columns, verdict, unrelated)

    inputs = with_thumbnails(inputs)
    diagnosed = _winners_first(diagnosis, verdict)
    names = pd.Index(list(shown), name="embedding")
    first_runs: dict[str, Run] = {run.name: run for run in reversed(inputs.runs)}
    return Result(
        scores=tables.record_table(columns, names, "score", np.nan),
        chance=tables.record_table(columns, names, "chance", np.nan),
        low=tables.record_table(columns, names, "low", np.nan),
        high=tables.record_table(columns, names, "high", np.nan),
        estimated=tables.record_table(columns, names, "estimated", False),
        measures=tables.measure_table(measured.measures),
        parameters=pd.DataFrame([first_runs[name].parameters for name in shown], names),
        runs=tables.run_table(measured),
        verdict=verdict.best,
        sentences=verdict.sentences,
        judged_by=verdict.judged_by,
        embeddings={name: first_runs[name].coordinates for name in shown},
        points={
            name: tables.point_table(diagnosis.pictures[name].maps, run, inputs.dataset.ids)
            for name, run in shown.items()
        },
        details=details,
        columns=inputs.dataset.other.assign(**diagnosis.columns),
        reference=describe(inputs),
        settings=settings,
        versions=library_versions(),
        failures=inputs.failures | tables.failures_of(measured),
        notes=[
            *inputs.notes,
            *scoring_notes(measured, columns, settings, options),
            *diagnosis.notes,
            *trials.notes,
        ],
        unrelated=unrelated,
        findings=[*on_stability, *(text for each in diagnosed.values() for text in each.findings)],
        overview={name: each.overview for name, each in diagnosed.items() if each.overview},
        resolution={name: each.resolution for name, each in pictures.items() if each.resolution},
        islands=diagnosis.islands(),
        gaps=diagnosis.gaps(),
        groups=diagnosis.groups(),
        stability=trials.table,
        thumbnails=inputs.dataset.thumbnails,
        sources=[str(source) for source in inputs.sources],
    )


def _diagnosed(inputs: Inputs, measured: MeasuredRuns) -> tuple[Diagnosis, dict[str, Picture]]:
    """Where the pictures lie, and what of that the verdict needs."""
    scene, repeats = measured.scene, measured.repeats()
    around = Surroundings(DataGraph(scene.original))
    shown = {name: runs[0].space for name, runs in repeats.items()}
    unrelated = unrelated_embeddings(around.neighbors, shown, seed=scene.seed)
    # Someone who picks a few measures wants numbers, and quickly.
    defaults = default_names(len(inputs.dataset), has_classes=inputs.classes is not None)
    with_groups = set(defaults) <= {measure.info.name for measure in measured.measures.values()}
    spaces = {name: [run.space for run in runs] for name, runs in repeats.items()}
    is_large = scene.original.n > LARGE_ROWS
    curves = {
        name: (curve["K"], curve["q_nx"])
        for name, runs in repeats.items()
        for score in runs[0].scores.values()
        if (curve := score.details.get("curves"))
    }
    pictures = {name: space for name, space in shown.items() if is_picture(space)}
    with alongside(lambda: resolutions(around, pictures, curves), first=is_large) as resolved:
        diagnosis = diagnose(inputs, around, spaces, unrelated=unrelated, with_groups=with_groups)
        sizes = resolved()
    neighbors = scene.original.neighbors(measured.k).indices
    return diagnosis, {
        name: Picture(name not in unrelated, neighbors, sizes.get(name), each.shows_real_gap, each.caveat)
        for name, each in diagnosis.pictures.items()
    }


def _winners_first(diagnosis: Diagnosis, verdict: Verdict) -> dict[str, PictureDiagnosis]:
    """The pictures that people will go on to use come first."""
    winners = [best[0] for best in verdict.best.values() if best]
    return {name: diagnosis.pictures[name] for name in [*winners, *diagnosis.pictures]}
