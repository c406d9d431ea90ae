"""Scoring some rows among the others alone: new points in a map, or queries of an index."""

from dataclasses import replace

import numpy as np

from veridim.arrays import Bools
from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis, PictureDiagnosis, diagnose
from veridim.diagnosis.surroundings import Surroundings
from veridim.errors import InputError
from veridim.facts.points import NewRowsPlaced, RowShares
from veridim.measures.queries import check_measures, default_measures, recall_from_lists, score_queries
from veridim.pairs.metrics import make_space
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import MeasuredRuns, RunScorer
from veridim.runtime.jit import announcing_compilation
from veridim.structure.graph import DataGraph, link_count
from veridim.verdict.records import Picture


def options_for_new_rows(inputs: Inputs, options: EvaluationOptions, is_new: Bools) -> EvaluationOptions:
    others = int((~is_new).sum())
    if others <= (fewest := link_count(len(is_new))):
        raise InputError(f"new leaves {others:,} other rows to look among, and over {fewest} are needed.")
    if options.stability or options.executor is not None or options.sample not in (None, "all"):
        raise InputError("With new, each new row is scored, here: leave out stability, sample and executor.")
    defaults = default_measures(has_classes=inputs.classes is not None)
    return replace(options, k=options.ks(_rows_seen(is_new)), default_measures=defaults)


def _rows_seen(is_new: Bools) -> int:
    """Each new row is scored as one of so many points: itself and the rows that are not new."""
    return int((~is_new).sum()) + 1


@announcing_compilation()
def measure_new_rows(inputs: Inputs, options: EvaluationOptions, is_new: Bools) -> MeasuredRuns:
    """In place of `measure_runs`. No new row is in anyone's list of neighbours, in any space."""
    measures = options.chosen(_rows_seen(is_new), has_classes=inputs.classes is not None)
    check_measures(measures)
    scorer = RunScorer(inputs, options)
    scene = replace(scorer.scene, sample=None)
    spaces = [
        make_space(space.values, space.metric, may_approximate=scene.original.may_approximate)
        for space in map(scorer.space, inputs.runs)
    ]
    scene, outcomes = score_queries(scene, spaces, measures, is_new, k=max(scorer.k, link_count(len(is_new))))
    return MeasuredRuns(scene, measures, scorer.k, list(zip(inputs.runs, outcomes, strict=True)), is_new)


def diagnose_new_rows(inputs: Inputs, measured: MeasuredRuns) -> tuple[Diagnosis, dict[str, Picture]]:
    """In place of `diagnose_pictures`: the per-point maps, and how the new rows fare. No island is judged."""
    data, spaces, is_new = measured.scene.original, measured.spaces(), measured.is_new
    assert is_new is not None
    whole = diagnose(inputs, Surroundings(DataGraph(data)), spaces, unrelated=spaces, with_groups=False)
    pictures = {}
    for name, (shown, *_) in spaces.items():
        maps = {key: values for key, values in whole.pictures[name].maps.items() if key != "island"}
        kept = recall_from_lists(data, shown, measured.k)
        new, others = (
            RowShares(float(maps["misplaced"][rows].mean()), float(kept[rows].mean()))
            for rows in (is_new, ~is_new)
        )
        maps |= {"misplaced": maps["misplaced"] & is_new, "new": is_new}
        maps["misplacement"] = np.where(is_new, maps["misplacement"], np.nan)
        pictures[name] = PictureDiagnosis(maps, [NewRowsPlaced(name, new, others)])
    picture = Picture(related=True, neighbors=data.neighbors(measured.k).indices)
    return Diagnosis(pictures), dict.fromkeys(spaces, picture)
