"""Scoring some rows among the others alone: new points in a map, or queries of an index."""

from dataclasses import replace

import numpy as np

from veridim.arrays import Array, Bools
from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis, PictureDiagnosis, diagnose
from veridim.diagnosis.islands import is_picture
from veridim.diagnosis.novelty import Novelty, find_novelty
from veridim.diagnosis.surroundings import Surroundings
from veridim.errors import InputError
from veridim.explanation.material import Material
from veridim.explanation.portraits import portray, sets_of
from veridim.facts.drift import MapOutcome, NewRowsPlaced, NovelRows, RowShares
from veridim.facts.explanation import Portrait
from veridim.measures.neighborhood import recall_from_lists
from veridim.measures.queries import check_measures, default_measures, score_queries
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.relatedness import unrelated_embeddings
from veridim.pipeline.scoring import MeasuredRuns, RunScorer
from veridim.runtime.jit import announcing_compilation
from veridim.structure.graph import DataGraph, link_count
from veridim.thresholds import FEWEST_POINTS, NEW_ROWS_MORE_MISPLACED, NEW_ROWS_RECALL_LOST, OUTGROWN_SHARE
from veridim.verdict.records import Picture


def options_for_new_rows(inputs: Inputs, options: EvaluationOptions, is_new: Bools) -> EvaluationOptions:
    others = int((~is_new).sum())
    if others <= (fewest := link_count(len(is_new))):
        raise InputError(f"new leaves {others:,} other rows to look among, and over {fewest} are needed.")
    if options.stability or options.executor is not None:
        raise InputError("New rows are scored once, on this machine: leave out stability and executor.")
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
    sample = options.rows(int(is_new.sum()), among=len(is_new))
    scene = replace(scorer.scene, sample=None if sample is None else np.flatnonzero(is_new)[sample])
    spaces = list(map(scorer.space, inputs.runs))
    scene, outcomes = score_queries(scene, spaces, measures, is_new, k=max(scorer.k, link_count(len(is_new))))
    return MeasuredRuns(scene, measures, scorer.k, list(zip(inputs.runs, outcomes, strict=True)), is_new)


def diagnose_new_rows(inputs: Inputs, measured: MeasuredRuns) -> tuple[Diagnosis, dict[str, Picture]]:
    """In place of `diagnose_pictures`: the per-point maps, and how the new rows fare. No island is judged."""
    data, spaces, is_new = measured.scene.original, measured.spaces(), measured.is_new
    assert is_new is not None
    if not spaces:
        return Diagnosis(), {}
    around, seed = Surroundings(DataGraph(data)), measured.scene.seed
    whole = diagnose(inputs, around, spaces, unrelated=spaces, with_groups=False)
    shown = {name: runs[0] for name, runs in spaces.items()}
    unrelated = unrelated_embeddings(around, shown, seed=seed)
    novelty = find_novelty(data, is_new, seed=seed)
    novel = _novel_rows(inputs, novelty, is_new, seed)
    pictures = {}
    for name, space in shown.items():
        maps = {key: values for key, values in whole.pictures[name].maps.items() if key != "island"}
        misplaced, kept = maps["misplaced"], recall_from_lists(data, space, measured.k)
        # A picture has no room for a new kind of row. Long vectors, such as quantised ones, may well have.
        outcome: MapOutcome = "serves"
        if name in unrelated:
            outcome = "unrelated"
        elif is_picture(space) and novel.novel >= max(OUTGROWN_SHARE * novel.new, FEWEST_POINTS):
            outcome = "outgrown"
        elif _are_placed_worse(misplaced, kept, is_new):
            outcome = "misplaces"
        new, others = (
            RowShares(float(misplaced[rows].mean()), float(kept[rows].mean())) for rows in (is_new, ~is_new)
        )
        lacks_groups = is_picture(space) and bool(novel.groups)
        maps |= {
            "misplaced": misplaced & is_new,
            "misplacement": np.where(is_new, maps["misplacement"], np.nan),
            "new": is_new,
            "novel": novelty.is_novel,
            "novel_group": novelty.group_of_row,
        }
        placed = NewRowsPlaced(
            name, outcome, new, others, novel.novel / novel.new, lacks_groups, measured.is_rescored
        )
        pictures[name] = PictureDiagnosis(maps, [placed])
    neighbors = data.neighbors(measured.k).indices
    for_verdict = {name: Picture(name not in unrelated, neighbors) for name in spaces}
    return Diagnosis(pictures, findings=[novel]), for_verdict


def _novel_rows(inputs: Inputs, novelty: Novelty, is_new: Bools, seed: int) -> NovelRows:
    groups: tuple[Portrait, ...] = ()
    if sets := sets_of(novelty.group_of_row):
        found = portray(Material(inputs, in_passing=True), {"novel": sets}, seed=seed).of_division["novel"]
        groups = tuple(Portrait(each.size, each.name) for each in found)
    return NovelRows(int(is_new.sum()), int(novelty.is_novel.sum()), groups)


def _are_placed_worse(misplaced: Bools, kept: Array, is_new: Bools) -> bool:
    def exceeds(faults: Array, allowed: float) -> bool:
        """By two standard errors more, so that one unlucky row of three condemns no map."""
        excess = faults[is_new].mean() - faults[~is_new].mean()
        spread = max(faults[is_new].std(), faults[~is_new].std())
        return bool(excess > allowed + 2 * spread / np.sqrt(is_new.sum()))

    allowed_loss = NEW_ROWS_RECALL_LOST * kept[~is_new].mean()
    return exceeds(misplaced, NEW_ROWS_MORE_MISPLACED) or exceeds(1 - kept, allowed_loss)
