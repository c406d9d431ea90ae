"""Classes and clusters in words."""

from veridim.facts.groups import (
    ClassesLeftOut,
    ClassesTooSmall,
    GroupFinding,
    MergedGroups,
    ResizedGroups,
    SeparatedGroups,
    TornGroups,
)
from veridim.text.wording import agreeing, listing, percent
from veridim.wording.base import sentence
from veridim.wording.explanation import name_text

LARGEST_FACTOR_TOLD = 15  # A group that is drawn as one spot has no size worth a decimal.


def _title(fact: GroupFinding, group: str) -> str:
    if fact.are_classes:
        return f'"{group}"'
    name = dict(fact.names).get(group)
    return group if name is None else f'{group} ("{name_text(name)}")'


@sentence.register
def _pairs(fact: MergedGroups | SeparatedGroups) -> str:
    verb, joint = ("merges", "with") if isinstance(fact, MergedGroups) else ("falsely separates", "from")
    first, *others = (
        f"{_title(fact, pair.first)} {joint} {_title(fact, pair.second)}" for pair in fact.pairs
    )
    shown, in_data = percent(fact.pairs[0].share_shown), percent(fact.pairs[0].share_in_data)
    shares = f"they share {shown} of neighbours in the picture and {in_data} in the data"
    text = f"{fact.embedding} {verb} {first}: {shares}."
    return f"{text} It also {verb} {listing(others)}." if others else text


@sentence.register
def _torn(fact: TornGroups) -> str:
    torn = [f"{_title(fact, group)} into {count} islands" for group, count in fact.pieces]
    return f"{fact.embedding} tears {listing(torn)} that belong together."


@sentence.register
def _resized(fact: ResizedGroups) -> str:
    resized = [f"{_title(fact, group)} {_wrong_by(size)}" for group, size in fact.sizes]
    return f"{fact.embedding} draws {listing(resized)}, compared with the other groups."


def _wrong_by(size: float) -> str:
    factor = max(size, 1 / size)
    amount = f"over {LARGEST_FACTOR_TOLD}" if factor > LARGEST_FACTOR_TOLD else f"{factor:.1f}"
    return f"{amount} times too {'large' if size > 1 else 'small'}"


@sentence.register
def _too_small(fact: ClassesTooSmall) -> str:
    subject = agreeing([f'"{name}"' for name in fact.classes], "is", "are")
    return f"{subject} too small to judge, with fewer than {fact.fewest_points} points."


@sentence.register
def _left_out(fact: ClassesLeftOut) -> str:
    return f"Only the largest classes are judged, which leaves out {fact.count:,} more."
