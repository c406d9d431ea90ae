"""The stage that reads each picture against the data: where it lies, and how finely it can be read."""

from dataclasses import replace

from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis, diagnose
from veridim.diagnosis.islands import is_picture
from veridim.diagnosis.resolution import Curve, resolutions, small_pieces
from veridim.diagnosis.surroundings import Surroundings
from veridim.measures.catalogue import default_names
from veridim.pipeline.relatedness import unrelated_embeddings
from veridim.pipeline.scoring import MeasuredRuns
from veridim.structure.graph import DataGraph
from veridim.verdict.records import Picture


def diagnose_pictures(inputs: Inputs, measured: MeasuredRuns) -> tuple[Diagnosis, dict[str, Picture]]:
    """The diagnosis, and for each embedding what the verdict needs of it."""
    if not measured.runs:
        return Diagnosis(), {}
    data, shown = measured.scene.original, {name: run.space for name, run in measured.shown().items()}
    around = Surroundings(DataGraph(data))
    unrelated = unrelated_embeddings(around, shown, seed=measured.scene.seed)
    drawn = {name: space for name, space in shown.items() if is_picture(space)}
    resolution = resolutions(around, drawn, _scored_curves(measured))
    # Someone who picks only a few measures wants numbers quickly, so the classes are not diagnosed then.
    with_groups = _has_default_measures(inputs, measured)
    diagnosis = diagnose(inputs, around, measured.spaces(), unrelated=unrelated, with_groups=with_groups)
    neighbors = data.neighbors(measured.k).indices
    diagnosed, pictures = dict(diagnosis.pictures), {}
    for name, own in diagnosis.pictures.items():
        size, is_related = resolution.get(name), name not in unrelated
        small = small_pieces(around, name, shown[name], size) if size and is_related else None
        if small:
            diagnosed[name] = replace(own, findings=[*own.findings, small])
        pictures[name] = Picture(is_related, neighbors, size, own.shows_real_gap, own.faults, small)
    return replace(diagnosis, pictures=diagnosed), pictures


def _has_default_measures(inputs: Inputs, measured: MeasuredRuns) -> bool:
    defaults = default_names(len(inputs.dataset), has_classes=inputs.classes is not None)
    return set(defaults) <= {measure.info.name for measure in measured.measures.values()}


def _scored_curves(measured: MeasuredRuns) -> dict[str, Curve]:
    return {
        name: (curve["K"], curve["q_nx"])
        for name, run in measured.shown().items()
        for score in run.scores.values()
        if (curve := score.details.get("curves"))
    }
