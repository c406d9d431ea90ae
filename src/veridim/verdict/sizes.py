"""A verdict within each size, since more dimensions make every score easier."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from veridim.facts.base import Ruling, Scope
from veridim.verdict.decision import decide
from veridim.verdict.records import MeasureScores, Picture, Verdict


def decide_by_size(
    purposes: Sequence[str],
    table: Sequence[MeasureScores],
    pictures: Mapping[str, Picture],
    sizes: Mapping[str, int],
) -> Verdict:
    """`sizes` has the dimensions of each embedding where they were swept, and is empty otherwise."""
    whole = decide(purposes, table, pictures)
    if len(set(sizes.values())) < 2:
        return whole
    best: dict[str, list[str]] = {purpose: [] for purpose in whole.judged_by}
    rulings: dict[str, list[Ruling]] = {purpose: [] for purpose in whole.judged_by}
    for size in sorted(set(sizes.values())):
        own = {name: picture for name, picture in pictures.items() if sizes[name] == size}
        verdict = decide(purposes, [_only(list(own), scores) for scores in table], own)
        scope = Scope("dimensions", (str(size),))
        for purpose in whole.judged_by:
            best[purpose] += verdict.best[purpose]
            rulings[purpose] += [ruling.within(scope) for ruling in verdict.rulings[purpose]]
    return Verdict(best, rulings, whole.judged_by)


def _only(names: Sequence[str], scores: MeasureScores) -> MeasureScores:
    kept = {name: scores.by_embedding[name] for name in names if name in scores.by_embedding}
    return replace(scores, by_embedding=kept)
