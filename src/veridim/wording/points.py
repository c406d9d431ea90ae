"""Single points in words."""

from veridim.facts.points import AlwaysDistorted, MisplacedPoints, MuchDistorted
from veridim.text.wording import counted, listing, percent
from veridim.wording.base import sentence


@sentence.register
def _misplaced(fact: MisplacedPoints) -> str:
    if not fact.count:
        return f"{fact.embedding} has no misplaced points."
    points = f"{counted(fact.count, 'misplaced point')} ({percent(fact.share)})"
    return f"{fact.embedding} has {points}, shown far from the nearest points in the data, {_worst(fact)}."


@sentence.register
def _much_distorted(fact: MuchDistorted) -> str:
    share = percent(fact.share)
    return f"{fact.embedding} gives {share} of its points a distortion of 1 or more: distrust their places."


@sentence.register
def _always_distorted(fact: AlwaysDistorted) -> str:
    return (
        f"{fact.embedding} distorts {counted(fact.count, 'point')} badly in each of its {fact.runs} runs "
        f"(always_distorted), {_worst(fact)}."
    )


def _worst(fact: MisplacedPoints | AlwaysDistorted) -> str:
    names = [point if isinstance(point, str) else f"row {point}" for point in fact.worst]
    return f"{'most of all' if len(names) < fact.count else 'namely'} {listing(names)}"
