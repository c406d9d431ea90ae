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
    repairs, done = fact.repairs, []
    if repairs.closed:
        done.append(f"closed {counted(len(repairs.closed), 'false gap')}")
    if repairs.parted:
        done.append(f"parted {counted(len(repairs.parted), 'false merger')}")
    if repairs.taken_home:
        done.append(f"took {counted(repairs.taken_home, 'misplaced point')} home")
    sentences = [
        f"Mended {fact.embedding}: {listing(done)}." if done else f"Mended {fact.embedding} in part.",
        f"In all, {fact.moved:,} of {fact.points:,} points moved.",
        f"It now keeps {after.neighbors_kept:.1f} of each point's {after.neighbors} nearest neighbours, "
        f"and kept {before.neighbors_kept:.1f} before.",
    ]
    for islands, fault, state in (
        (repairs.still_apart, "gap", "closed"),
        (repairs.still_joined, "merger", "parted"),
    ):
        if islands:
            was, counts = ("was", "counts") if len(islands) == 1 else ("were", "count")
            sentences.append(
                f"{counted(len(islands), fault)} {was} not {state}, but no longer {counts} as false."
            )
    return " ".join(sentences)


@sentence.register
def _unmended(fact: Unmended) -> str:
    after, faults, sentences = fact.after, [], []
    subject = f"The {'mended' if fact.is_changed else 'unchanged'} {fact.embedding}"
    if after.false_gaps:
        cut = f"which {'cuts' if after.false_gaps == 1 else 'cut'} off {percent(after.cut_off_share)}"
        faults.append(f"{counted(after.false_gaps, 'false gap')}, {cut} of the points")
    if after.mergers:
        faults.append(counted(after.mergers, "false merger"))
    if after.misplaced:
        faults.append(counted(after.misplaced, "misplaced point"))
    if faults:
        sentences.append(f"{subject} is left with {', and '.join(faults)}.")
    if after.distorted_share >= MENDING_DISTORTED_SHARE:
        share = percent(after.distorted_share)
        sentences.append(
            f"{'It' if faults else subject} gives {share} of its points a distortion of 1 or more."
        )
        if after.is_sound:  # Otherwise the faults themselves may be the cause.
            sentences.append(
                "Mending does not reshape an island, and some data cannot lie flat without a tear or an "
                "overlap."
            )
    return " ".join(sentences)


@sentence.register
def _mendable(fact: Mendable) -> str:
    return f"To close the false gaps of {fact.embedding}, and keep the rest of it:"
