"""Scoring some rows among the others alone: new points in a map, or queries of an index."""

from dataclasses import replace
from functools import partial

import numpy as np

from veridim.arrays import Bools
from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis, PictureDiagnosis, diagnose
from veridim.diagnosis.graph import DataGraph, link_count
from veridim.diagnosis.surroundings import Surroundings
from veridim.errors import InputError
from veridim.measures.queries import check_measures, default_measures, recall_from_lists, score_queries
from veridim.pairs.metrics import make_space
from veridim.pipeline.assembly import assess
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import MeasuredRuns, RunScorer
from veridim.result import Result
from veridim.runtime.jit import announcing_compilation
from veridim.text.wording import counted, percent
from veridim.verdict.records import Picture


@announcing_compilation()
def assess_new(inputs: Inputs, options: EvaluationOptions, is_new: Bools) -> Result:
    count, others = int(is_new.sum()), int((~is_new).sum())
    if others <= (fewest := link_count(len(is_new))):
        raise InputError(f"new leaves {others:,} other rows to look among, and over {fewest} are needed.")
    if options.stability or options.executor is not None or options.sample not in (None, "all"):
        raise InputError("With new, each new row is scored, here: leave out stability, sample and executor.")
    # A new row and the others are all that each score sees.
    has_classes = inputs.classes is not None
    options = replace(
        options, k=options.ks(others + 1), default_measures=default_measures(has_classes=has_classes)
    )
    measures = options.chosen(others + 1, has_classes=has_classes)
    check_measures(measures)
    scorer = RunScorer(inputs, options)
    scene, spaces = replace(scorer.scene, sample=None), [scorer.space(run) for run in inputs.runs]
    may_approximate = scene.original.may_approximate
    spaces = [make_space(each.values, each.metric, may_approximate=may_approximate) for each in spaces]
    scene, outcomes = score_queries(scene, spaces, measures, is_new, k=max(scorer.k, link_count(len(is_new))))
    measured = MeasuredRuns(scene, measures, scorer.k, list(zip(inputs.runs, outcomes, strict=True)))
    result = assess(inputs, options, measured=measured, diagnose_by=partial(_diagnosed, is_new))
    scope = f"Scored: {counted(count, 'new row')}, each among the {others:,} others."
    return replace(
        result,
        reference=result.reference | {"sentence": f"{result.reference['sentence']} {scope}"},
        sentences={
            key: text.replace("each point's", "each new row's") for key, text in result.sentences.items()
        },
        settings=result.settings | {"new": count},
    )


def _diagnosed(is_new: Bools, inputs: Inputs, measured: MeasuredRuns) -> tuple[Diagnosis, dict[str, Picture]]:
    """The maps, from lists in which no new row is anyone's neighbour. Islands are not judged."""
    data, repeats = measured.scene.original, measured.repeats()
    spaces = {name: [run.space for run in runs] for name, runs in repeats.items()}
    whole = diagnose(inputs, Surroundings(DataGraph(data)), spaces, unrelated=spaces, with_groups=False)
    true, pictures = data.neighbors(measured.k).indices, {}
    for name, (shown, *_) in spaces.items():
        maps = {key: values for key, values in whole.pictures[name].maps.items() if key != "island"}
        kept = recall_from_lists(data, shown, measured.k)
        misplaced, keeping = (
            [percent(values[rows].mean()) for rows in (is_new, ~is_new)]
            for values in (maps["misplaced"], kept)
        )
        finding = (
            f"In {name}, {misplaced[0]} of the new rows are misplaced, and {misplaced[1]} of the others. "
            f"The new rows keep {keeping[0]} of their neighbours, and the others {keeping[1]}."
        )
        maps |= {"misplaced": maps["misplaced"] & is_new, "new": is_new}
        maps["misplacement"] = np.where(is_new, maps["misplacement"], np.nan)
        pictures[name] = PictureDiagnosis(maps, findings=[finding])
    return Diagnosis(pictures), dict.fromkeys(spaces, Picture(True, true))
