"""Mending a user's picture, and the facts on what that changed."""

from dataclasses import dataclass, replace

from veridim.dataset import Inputs, Run
from veridim.diagnosis.distortion import error_maps
from veridim.diagnosis.surroundings import Surroundings
from veridim.errors import InputError
from veridim.facts.base import Finding
from veridim.facts.mending import Condition, Mended, Unmended
from veridim.methods.mending.outcome import moved_rows, repairs
from veridim.methods.mending.rounds import Examined, examined, mended
from veridim.pairs.metrics import make_space
from veridim.pipeline.relatedness import unrelated_embeddings
from veridim.runtime.jit import announcing_compilation
from veridim.runtime.seeds import Stream
from veridim.structure.graph import DataGraph
from veridim.thresholds import BAD_DISTORTION, MENDING_DISTORTED_SHARE


@dataclass(frozen=True, eq=False)
class Mending:
    before: Run
    after: Run
    facts: list[Finding]

    def side_by_side(self, inputs: Inputs) -> Inputs:
        """For an evaluation of both pictures against the reference that the first was mended by."""
        return replace(inputs, runs=[self.before, self.after])


@announcing_compilation()
def mend_picture(inputs: Inputs, *, seed: int) -> Mending:
    """`inputs` holds one run."""
    (run,) = inputs.runs
    around = Surroundings(DataGraph(make_space(inputs.dataset.values, inputs.metric, may_approximate=True)))
    if unrelated_embeddings(around, {run.name: make_space(run.coordinates)}, seed=seed):
        raise InputError(
            f"{run.name} cannot be told from its own rows shuffled, so there is nothing in it to keep. "
            "Check that its rows are in the data's order, or make a new picture with embed."
        )
    first = examined(around, run.coordinates)
    best = mended(around, first, Stream.MENDING.rng(seed))
    before = _condition(around, first)
    after = before if best is first else _condition(around, best)
    moved = int(moved_rows(first, best).sum())
    facts: list[Finding] = [Mended(run.name, before, after, repairs(first, best), moved, len(best.points))]
    if not after.is_sound or after.distorted_share >= MENDING_DISTORTED_SHARE:
        facts.append(Unmended(run.name, after, is_changed=moved > 0))
    return Mending(run, Run(f"{run.name} mended", best.points), facts)


def _condition(around: Surroundings, picture: Examined) -> Condition:
    distortion = error_maps(around, picture.view, picture.islands.torn(), picture.islands.apart())[
        "distortion"
    ]
    k = picture.view.neighbors.shape[1]
    return Condition(
        false_gaps=picture.counts.false_gaps,
        cut_off_share=picture.counts.cut_off_share,
        mergers=picture.counts.mergers,
        misplaced=int(picture.faults.misplaced.sum()),
        distorted_share=float((distortion >= BAD_DISTORTION).mean()),
        neighbors_kept=k * picture.recall,
        neighbors=k,
    )
