"""A clustering against the data's pieces, in words."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from veridim.facts.structure import Clustering, Standing
from veridim.text.wording import counted, listing, percent, spelled
from veridim.thresholds import FEWEST_POINTS, LINKS
from veridim.wording.structure import far_rows_text, necks_text, situation_text

MOST_JOINED_NAMES = 4
MOST_OF_ONE_KIND = 5

_STANDINGS: dict[Standing, tuple[str, str]] = {
    "apart": ("lies apart", "lie apart"),
    "attached": ("is attached by a neck", "are attached by necks"),
    "part": ("is part of a larger piece", "are parts of larger pieces"),
    "mixed": ("spans several pieces", "span several pieces each"),
    "undecided": ("is undecided", "are undecided"),
}
_MEANINGS: dict[Standing, str] = {
    "apart": "a gap all round it",
    "attached": "distinct, but a thin neck of points leads to others",
    "part": "it runs into other labels with no gap",
    "mixed": "it holds groups that a gap or a neck parts",
    "undecided": "too few points, or too faint a gap, to tell",
}


def headline(found: Clustering) -> str:
    far = far_rows_text(found.pieces) if found.pieces.count == 1 else ""
    return f"{_on_pieces(found)} {far}".rstrip()


def _on_pieces(found: Clustering) -> str:
    pieces, counts = found.pieces, Counter(each.standing for each in found.situations)
    if not pieces.is_judged:
        return f"The data has too few distinct rows to judge: it takes {2 * FEWEST_POINTS}."
    if found.are_pieces and pieces.count == 1:
        return "The data is one piece: no gap or neck was found in it."
    if found.are_pieces:
        return (
            necks_text(pieces) or f"The data is {spelled(pieces.count)} pieces, with a gap between each two."
        )
    clusters = counted(len(found.labels), "cluster")
    if not found.held_pieces:
        return f"{clusters}, none with the {FEWEST_POINTS} distinct points that it takes to judge."
    subject = f"{clusters} {'is' if len(found.labels) == 1 else 'are'}"
    if pieces.count == 1 and counts["part"] == len(found.labels):
        return f"{subject} one piece: no gap or neck was found in the data."
    if pieces.count == 1:
        subject = f"No sure gap was found among {clusters}"
    elif found.held_pieces == pieces.count <= len(found.labels):
        subject += f" {pieces.count:,} pieces of the data"
    else:
        held = "" if found.held_pieces == pieces.count else f"{found.held_pieces:,} of "
        verb = "holds" if len(found.labels) == 1 else "hold"
        subject = f"{clusters} {verb} {held}the data's {counted(pieces.count, 'piece')}"
    if counts["part"] == len(found.labels):
        return f"{subject}: no cluster stands alone."
    return f"{subject}: {listing(list(_by_standing(found)))}."


def _by_standing(found: Clustering) -> Iterator[str]:
    total, unit = sum(each.points for each in found.situations), " of the points"
    for standing, verbs in _STANDINGS.items():
        if sizes := [each.points for each in found.situations if each.standing == standing]:
            yield f"{len(sizes):,} ({percent(sum(sizes) / total)}{unit}) {verbs[len(sizes) > 1]}"
            unit = ""


def table_key(standings: Collection[str]) -> list[str]:
    """What the printed columns mean, for the standings that occur."""
    meanings = [f"{standing} = {text}" for standing, text in _MEANINGS.items() if standing in standings]
    return [
        f"standing: {'; '.join(meanings)}.",
        "nearest: the label closest to it by shared neighbours, leaving out undecided ones.",
        f"inside: the share of its points' {LINKS} nearest neighbours that have its label.",
        "piece: the piece of the data that holds most of it. Only a gap or a neck parts two pieces.",
    ]


def findings(found: Clustering) -> list[str]:
    """On what the table does not show at a glance, the largest first."""
    by_size = sorted(range(len(found.labels)), key=lambda own: -found.situations[own].points)
    unclear = [own for own in by_size if found.situations[own].standing in ("mixed", "undecided")]
    return [
        *_on_families(found),
        *(f"{_called(found, own)}: {evidence(found, own)}" for own in unclear[:MOST_OF_ONE_KIND]),
    ]


def _on_families(found: Clustering) -> Iterator[str]:
    families = sorted(found.families, key=lambda family: -sum(found.situations[own].points for own in family))
    for family in families[:MOST_OF_ONE_KIND]:
        members = sorted(family, key=lambda own: -found.situations[own].points)
        text = (
            f"{listing([_called(found, own) for own in members])} are one piece: no gap or neck parts them."
        )
        coherent = [own for own in members if found.situations[own].is_coherent]
        if not coherent:
            yield f"{text} None keeps its neighbours to itself."
            continue
        shares = sorted(found.situations[own].inside for own in coherent)
        span = " to ".join(dict.fromkeys(map(percent, (shares[0], shares[-1]))))
        if len(coherent) == 1:
            who = f"{_called(found, coherent[0])} is still a coherent region: {span} of its"
        else:
            names = listing([_called(found, own) for own in coherent])
            who = f"{'They' if coherent == members else names} are still coherent regions: {span} of their"
        yield f"{text} {who} points' neighbours share their label."


def evidence(found: Clustering, label: int) -> str:
    return situation_text(found.situations[label], partial(_called, found))


def merged_labels(found: Clustering) -> list[str]:
    """What each label becomes once the parts of one piece are joined."""
    merged = list(found.labels)
    for family in found.families:
        names = [found.labels[own] for own in family]
        if len(names) > MOST_JOINED_NAMES:
            largest = sorted(family, key=lambda own: -found.situations[own].points)[: MOST_JOINED_NAMES - 1]
            names = [*(found.labels[own] for own in largest), f"{len(names) - len(largest)} more"]
        name = "+".join(names)
        while name in found.labels:  # The user has a label "CD4+CD8" beside "CD4" and "CD8".
            name += " (joined)"
        for own in family:
            merged[own] = name
    return merged


def _called(found: Clustering, label: int) -> str:
    return found.labels[label] if found.are_pieces else f'"{found.labels[label]}"'
