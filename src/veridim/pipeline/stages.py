"""The stages of an evaluation, in sequence. Each returns a value and changes nothing that it is given."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from veridim.arrays import Array
from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis
from veridim.facts.base import Note
from veridim.facts.far_rows import FarRows
from veridim.pipeline import tables
from veridim.pipeline.chance import chance_levels
from veridim.pipeline.changes import describe_changes
from veridim.pipeline.far_rows import far_rows
from veridim.pipeline.naming import name_islands
from veridim.pipeline.new_rows import diagnose_new_rows
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.pictures import diagnose_pictures
from veridim.pipeline.record import recorded_settings, scoring_notes
from veridim.pipeline.scoring import MeasuredRuns, measure_runs
from veridim.pipeline.stability import EmbedAgain, StabilityTrials, stability_trials
from veridim.runtime.jit import announcing_compilation
from veridim.runtime.machine import hand_back_memory
from veridim.verdict.purposes import PURPOSES
from veridim.verdict.records import MeasureScores, Picture, Verdict
from veridim.verdict.sizes import decide_by_size


@dataclass(frozen=True, eq=False)
class Making:
    """How the embeddings were made, if veridim made them itself, as in `compare` and `tune`."""

    settings: Mapping[str, Any]
    """For `Result.settings`."""
    embed_again: EmbedAgain
    has_several_sizes: bool = False


@dataclass(frozen=True, eq=False)
class Assessment:
    """What each stage returned."""

    inputs: Inputs
    measured: MeasuredRuns
    table: list[MeasureScores]
    details: dict[str, dict[str, dict[str, Array]]]
    settings: dict[str, Any]
    scoring_notes: list[Note]
    diagnosis: Diagnosis
    pictures: dict[str, Picture]
    verdict: Verdict
    stability: StabilityTrials
    far_rows: list[FarRows]


@announcing_compilation(job="evaluate")
def assess(
    inputs: Inputs,
    options: EvaluationOptions,
    measured: MeasuredRuns | None = None,
    making: Making | None = None,
) -> Assessment:
    """Score the runs of checked `inputs`, unless they come `measured`, and judge them."""
    measured = measured or measure_runs(inputs, options)
    table = tables.score_table(measured, chance_levels(measured))
    details = {name: tables.details_of(measured, run) for name, run in measured.shown().items()}
    settings = recorded_settings(options, measured) | dict(making.settings if making else {})
    is_by_size = making is not None and making.has_several_sizes
    notes = list(scoring_notes(measured, table, settings, options, is_by_size=is_by_size))

    # What scoring derived from the data, such as its graphs, takes hundreds of megabytes for a million rows.
    measured = measured.lean()
    hand_back_memory()
    diagnosis, pictures = (diagnose_pictures if measured.is_new is None else diagnose_new_rows)(
        inputs, measured
    )
    diagnosis = name_islands(inputs, measured, diagnosis)
    diagnosis = describe_changes(inputs, measured, diagnosis)

    purposes = [purpose for purpose in PURPOSES if purpose != "classes" or inputs.classes is not None]
    sizes = {name: run.space.values.shape[1] for name, run in measured.shown().items() if is_by_size}
    verdict = decide_by_size(purposes, table, pictures, sizes)

    stability = StabilityTrials()
    if options.stability and measured.runs:
        embed_again = making.embed_again if making else None
        stability = stability_trials(inputs, options, measured, table, pictures, verdict, embed_again)
    far = far_rows(inputs, measured)
    return Assessment(
        inputs, measured, table, details, settings, notes, diagnosis, pictures, verdict, stability, far
    )
