"""Single points in words."""

from veridim.facts.points import AlwaysDistorted, MisplacedPoints, MuchDistorted
from veridim.text.wording import counted, listing, percent
from veridim.wording.base import sentence

WHAT_TO_FILTER = 'Filter on the column "misplaced" of --points FILE.csv or local().'


def misplaced_text(fact: MisplacedPoints, *, with_names: bool) -> str:
    if not fact.count:
        return f"{fact.embedding} has no misplaced points."
    points = f"{counted(fact.count, 'misplaced point')} ({percent(fact.share)})"
    text = f"{fact.embedding} has {points}, far from {'its' if fact.count == 1 else 'their'} true neighbours"
    return f"{text}, {_worst(fact)}." if with_names else f"{text}."


@sentence.register
def _misplaced(fact: MisplacedPoints) -> str:
    return misplaced_text(fact, with_names=True)


@sentence.register
def _much_distorted(fact: MuchDistorted) -> str:
    return (
        f"{fact.embedding} badly distorts the surroundings of {percent(fact.share)} of its points. To see "
        'where, colour by "distortion": it is 1 or more there.'
    )


@sentence.register
def _always_distorted(fact: AlwaysDistorted) -> str:
    return (
        f"{fact.embedding} has {counted(fact.count, 'point')} among its most distorted in each of its "
        f"{fact.runs} runs (always_distorted), {_worst(fact)}."
    )


def _worst(fact: MisplacedPoints | AlwaysDistorted) -> str:
    names = [point if isinstance(point, str) else f"row {point}" for point in fact.worst]
    return f"{'most of all' if len(names) < fact.count else 'namely'} {listing(names)}"
