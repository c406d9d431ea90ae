"""The verdict on a purpose, in words."""

from collections.abc import Iterator

from veridim.facts.islands import SmallPieces
from veridim.facts.verdict import NoneBeatsChance, NoneScored, NoStructure, Win
from veridim.text.wording import agreeing, roughly
from veridim.thresholds import FEWEST_ROWS_TO_BEAT_LUCK, FINEST_RESOLUTION
from veridim.wording.base import sentence
from veridim.wording.claims import claim, graded_claim, is_poor, number
from veridim.wording.islands import faults_shown


@sentence.register
def _win(fact: Win) -> str:
    return " ".join([*_on_the_winners(fact), *_on_the_others(fact)])


def _on_the_winners(fact: Win) -> Iterator[str]:
    name, does = fact.best.embedding, graded_claim(fact.best)
    if fact.tied:
        yield f"{agreeing([name, *fact.tied], 'is', 'are')} tied for best. {name} {does}."
    elif fact.has_rivals:
        yield f"{name} is best{', but even' if is_poor(fact.best) else ':'} it {does}."
    else:
        yield f"{name} {does}."
    if fact.resolution is not None:
        yield _how_to_read(fact.resolution, fact.small_pieces)
    for faults in fact.faults:
        yield f"But {faults.embedding if fact.tied else 'it'} shows {faults_shown(faults)}."


def _how_to_read(resolution: int, small: SmallPieces | None) -> str:
    text = f"Trust it down to {smallest_readable(resolution)}"
    if resolution <= FINEST_RESOLUTION:
        return f"{text}."
    if small is None:
        return f"{text}, but not for where points lie inside a group."
    groups = "one smaller real group" if small.count == 1 else f"{small.count:,} smaller real groups"
    return f"{text}. It also keeps {groups} together."


def smallest_readable(resolution: int, small: SmallPieces | None = None) -> str:
    if resolution <= FINEST_RESOLUTION:
        return "a point's nearest neighbours"
    groups = f"groups of about {roughly(resolution)} points"
    if small is None:
        return groups
    if small.count == 1:
        return f"{groups} on average, but it also keeps together a real group of {small.smallest:,}"
    pieces = f"{small.count:,} smaller real groups, down to {small.smallest:,} points"
    return f"{groups} on average, but it also keeps together {pieces}"


def _on_the_others(fact: Win) -> Iterator[str]:
    if fact.runner_up:
        doubt = ", a difference that luck could make" if fact.lead_could_be_luck else ""
        yield f"Next is {fact.runner_up.embedding}, with {number(fact.runner_up)}{doubt}."
    if fact.without_structure:
        yield f"{agreeing(fact.without_structure, 'shows', 'show')} no structure."
    if fact.at_chance:
        yield f"{agreeing(fact.at_chance, 'does', 'do')} not clearly beat chance."


@sentence.register
def _none_beats_chance(fact: NoneBeatsChance) -> str:
    name = fact.nearest.embedding
    if fact.has_rivals:
        text = f"No embedding clearly beats chance. {name} comes nearest: it {claim(fact.nearest)}."
    else:
        text = f"{name} does not clearly beat chance: it {claim(fact.nearest)}."
    if fact.rows < FEWEST_ROWS_TO_BEAT_LUCK:
        text += f" {fact.rows} rows are too few to rule out luck."
    return text


@sentence.register
def _no_structure(fact: NoStructure) -> str:
    groups = f"groups of {roughly(fact.resolution)} or more of the {fact.rows:,} points"
    text = (
        f"{fact.nearest.embedding} shows no structure: only {groups} keep half their members, and groups of "
        f"{roughly(fact.rows // 2)} do so by chance. It {claim(fact.nearest)}."
    )
    return f"No embedding wins. {text}" if fact.has_rivals else text


@sentence.register
def _none_scored(fact: NoneScored) -> str:
    return f"No embedding could be scored on {fact.measure}."
