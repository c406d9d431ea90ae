"""The limits of the scores, and sizes, in words."""

from veridim.facts.scoring import (
    ApproximateNeighbors,
    EstimatedScores,
    NewRowsScored,
    Rescored,
    SmallestEmbedding,
    UnequalDimensions,
)
from veridim.text.wording import counted, listing
from veridim.wording.base import sentence


@sentence.register
def _new_rows(fact: NewRowsScored) -> str:
    return f"Scored: {counted(fact.new, 'new row')}, each among the {fact.others:,} others."


@sentence.register
def _estimated(fact: EstimatedScores) -> str:
    text = f"Estimated, not exact: {listing(fact.measures)}."
    if fact.sample:
        text += (
            f" Ranks and distances come from {fact.sample:,} random rows, each against all {fact.rows:,}. "
            'For exact scores, set sample to "all".'
        )
    return text


@sentence.register
def _rescored(fact: Rescored) -> str:
    return (
        f"neighbor_recall is after rescoring the {fact.candidates:,} nearest in each embedding by the data's "
        "own distances. No other measure is."
    )


@sentence.register
def _unequal_dimensions(fact: UnequalDimensions) -> str:
    favoured = listing([f"{name} ({dims}D)" for name, dims in fact.favoured])
    return f"More dimensions make every score easier, which favours {favoured}."


@sentence.register
def _approximate(fact: ApproximateNeighbors) -> str:
    return (
        "The error maps and the density measures use approximate neighbours in the data, which include "
        f"{fact.recall:.1%} of the true ones on the sampled rows."
    )


@sentence.register
def _smallest(fact: SmallestEmbedding) -> str:
    name, goal = fact.embedding, f"reaches a recall of {fact.wanted:g}"
    if fact.rescore:
        goal += f" after rescoring {fact.rescore:,}"
    size = f"{counted(fact.dims, 'dimension')} and {counted(fact.bytes_per_row, 'byte')} a row"
    outcome = f"{'about ' if fact.estimated else ''}{fact.recall:.3f} in {size}"
    if fact.recall >= fact.wanted:
        return f"Of these embeddings, {name} is the smallest that {goal}: it has {outcome}."
    return f"None of these embeddings {goal}. {name} comes nearest, with {outcome}."
