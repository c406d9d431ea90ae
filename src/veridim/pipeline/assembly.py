"""The last stage: from the values of all others, one `Result`."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from veridim.dataset import Inputs, Run
from veridim.facts.base import Fact, Remark
from veridim.facts.reference import NotScored
from veridim.facts.scoring import NewRowsScored
from veridim.images.thumbnails import with_thumbnails
from veridim.pipeline import tables
from veridim.pipeline.record import library_versions
from veridim.pipeline.stages import Assessment
from veridim.reference.prepare import scored_against
from veridim.result import Result
from veridim.wording import say
from veridim.wording.reference import describe
from veridim.wording.structure import relation_text


def assemble(
    assessment: Assessment, *, facts: Sequence[Fact] = (), tuning: dict[str, Any] | None = None
) -> Result:
    """`facts` are the caller's own, such as the advice of a search. They come before all others."""
    inputs, measured, table = with_thumbnails(assessment.inputs), assessment.measured, assessment.table
    diagnosis, pictures, verdict = assessment.diagnosis, assessment.pictures, assessment.verdict
    shown = measured.shown()
    names = pd.Index(list(shown), name="embedding")
    first_runs: dict[str, Run] = {run.name: run for run in reversed(inputs.runs)}
    gaps = diagnosis.gaps()
    return Result(
        scores=tables.score_frame(table, names, "score", np.nan),
        chance=tables.score_frame(table, names, "chance", np.nan),
        low=tables.score_frame(table, names, "low", np.nan),
        high=tables.score_frame(table, names, "high", np.nan),
        estimated=tables.score_frame(table, names, "estimated", False),
        measures=tables.measure_table(measured.measures),
        parameters=pd.DataFrame([first_runs[name].parameters for name in shown], names),
        runs=tables.run_table(measured),
        verdict=verdict.best,
        judged_by=verdict.judged_by,
        facts=(
            *facts,
            scored_against(inputs),
            *map(NotScored, inputs.failures),
            *map(Remark, inputs.notes),
            *_facts(assessment),
        ),
        embeddings={name: first_runs[name].coordinates for name in shown},
        points={
            name: tables.point_table(diagnosis.pictures[name].maps, run, inputs.dataset.ids)
            for name, run in shown.items()
        },
        details=assessment.details,
        columns=inputs.dataset.other.assign(**diagnosis.columns),
        reference=_reference(inputs, assessment.settings.get("new")),
        settings=assessment.settings,
        versions=library_versions(),
        failures=inputs.failures | tables.failures_of(measured),
        unrelated=[name for name, picture in pictures.items() if not picture.related],
        resolution={name: each.resolution for name, each in pictures.items() if each.resolution},
        islands=diagnosis.islands(),
        gaps=gaps.assign(evidence=gaps["evidence"].map(relation_text)),
        groups=diagnosis.groups(),
        stability=assessment.stability.table,
        thumbnails=inputs.dataset.thumbnails,
        sources=[str(source) for source in inputs.sources],
        tuning=tuning,
    )


def _facts(assessment: Assessment) -> Iterator[Fact]:
    """Within each kind, in the order in which they are told."""
    diagnosis, verdict = assessment.diagnosis, assessment.verdict
    yield from verdict.facts()
    yield from assessment.scoring_notes
    yield from diagnosis.notes
    yield from assessment.stability.facts
    yield from assessment.far_rows
    yield from diagnosis.findings
    winners = [best[0] for best in verdict.best.values() if best]  # People will go on to use these.
    for name in dict.fromkeys([*winners, *diagnosis.pictures]):
        yield from diagnosis.pictures[name].findings


def _reference(inputs: Inputs, new_rows: int | None) -> dict[str, Any]:
    reference = describe(inputs)
    if new_rows is None:
        return reference
    scope = say(NewRowsScored(new_rows, len(inputs.dataset) - new_rows))
    return reference | {"sentence": f"{reference['sentence']} {scope}"}
