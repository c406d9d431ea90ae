"""Mending in words."""

from veridim.facts.mending import Mendable, Mended, Unmended
from veridim.text.wording import counted, listing, percent
from veridim.thresholds import MENDING_DISTORTED_SHARE
from veridim.wording.base import sentence


@sentence.register
def _mended(fact: Mended) -> str:
    before, after = fact.before, fact.after
    if not fact.moved:
        why = "it has no false gap, false merger or misplaced point" if before.is_sound else "no move helped"
        return f"Left {fact.embedding} as it was: {why}."
    cured = {
        ("closed", "false gap"): before.false_gaps - after.false_gaps,
        ("parted", "false merger"): before.mergers - after.mergers,
        ("moved", "misplaced point"): before.misplaced - after.misplaced,
    }
    repairs = [f"{verb} {counted(count, fault)}" for (verb, fault), count in cured.items() if count > 0]
    opening = (
        f"Mended {fact.embedding}: {listing(repairs)}" if repairs else f"Mended {fact.embedding} in part"
    )
    return (
        f"{opening}. That moved {fact.moved:,} of {fact.points:,} points. "
        f"It now keeps {after.neighbors_kept:.1f} of each point's {after.neighbors} nearest neighbours, "
        f"and kept {before.neighbors_kept:.1f} before."
    )


@sentence.register
def _unmended(fact: Unmended) -> str:
    after, faults, sentences = fact.after, [], []
    if after.false_gaps:
        cut = f"which {'cuts' if after.false_gaps == 1 else 'cut'} off {percent(after.cut_off_share)}"
        faults.append(f"{counted(after.false_gaps, 'false gap')}, {cut} of the points")
    if after.mergers:
        faults.append(counted(after.mergers, "false merger"))
    if after.misplaced:
        faults.append(counted(after.misplaced, "misplaced point"))
    if faults:
        sentences.append(f"The mended {fact.embedding} still has {', and '.join(faults)}.")
    if after.distorted_share >= MENDING_DISTORTED_SHARE:
        sentences.append(
            f"The mended {fact.embedding} still gives {percent(after.distorted_share)} of its points a "
            "distortion of 1 or more. Moving whole islands cannot cure that, and some data cannot lie flat "
            "without a tear or an overlap."
        )
    return " ".join(sentences)


@sentence.register
def _mendable(fact: Mendable) -> str:
    return f"To close the false gaps of {fact.embedding}, and keep the rest of it:"
