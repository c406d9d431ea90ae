"""The diagnosis as rows of the tables `islands`, `gaps` and `groups`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.answers import Island, Islands
from veridim.diagnosis.findings import Labeller
from veridim.diagnosis.groups import GroupOutcomes
from veridim.text.wording import listed, listing, spelled

Row = dict[str, Any]

ISLAND_COLUMNS = [
    "embedding",
    "island",
    "points",
    "answer",
    "label",
    "belongs_with",
    "evidence",
    "name",
    "suspect",
]
GAP_COLUMNS = [
    "embedding",
    "between",
    "first",
    "second",
    "shown",
    "in_data",
    "answer",
    "links",
    "width",
    "halfway",
    "beside",
    "evidence",
]
MOST_COMPANIONS = 100


def island_rows(name: str, islands: Islands, label_of: Labeller) -> Iterator[Row]:
    for number, island in enumerate(islands.all):
        companions = listed(island.belongs_with, MOST_COMPANIONS)
        why = _evidence(island, is_alone=len(islands.all) == 1)
        values = name, number, len(island.rows), island.answer, label_of(island.rows), companions, why
        yield dict(zip(ISLAND_COLUMNS, values, strict=False))  # A later stage adds the rest.


def _evidence(island: Island, is_alone: bool) -> str:
    """Why an island has its answer."""
    others = [str(number) for number in island.belongs_with]
    companions = f"{'island' if len(others) == 1 else 'islands'} {listing(others)}" if others else ""
    if island.answer == "false":
        return f"It is one piece of the data with {companions}."
    if island.is_to_scale:
        return "The space round it is drawn to scale, but is no wider than luck leaves in continuous data."
    if island.weakest is None:
        return (
            "It is the only island." if is_alone else "It, or all else, has too few distinct points to judge."
        )
    gap = island.weakest.evidence
    if island.answer == "merged":
        joint = f"{'an' if island.joint == 'overlap' else 'a'} {island.joint}"
        return f"It joins {spelled(len(island.sets))} sets by {joint}. {gap}"
    aside = f"It is most of one piece, with {companions}. " if others else ""
    clause = gap[0].lower() + gap[1:].replace(": ", ", with ", 1)
    return f"{aside}Beside the piece of the data that comes closest to it: {clause}"


def island_gap_rows(name: str, islands: Islands) -> Iterator[Row]:
    for first, second, gap in islands.neighboring():
        yield {
            "embedding": name,
            "between": "islands",
            "first": str(first),
            "second": str(second),
            "shown": "apart",
            **asdict(gap),
        }


def group_gap_rows(name: str, outcomes: GroupOutcomes, names: Sequence[str], between: str) -> Iterator[Row]:
    for pair in sorted(outcomes.pairs, key=lambda pair: (pair.first, pair.second)):
        ends = {"first": names[pair.first], "second": names[pair.second]}
        yield {"embedding": name, "between": between, **ends, "shown": pair.shown, **asdict(pair.gap)}


def group_rows(
    name: str,
    outcomes: GroupOutcomes | None,
    codes: Ints,
    classes: Ints,
    names: Sequence[str],
    distortion: Floats,
) -> Iterator[Row]:
    """A row for every class. `codes` are those that were judged."""
    counts, totals = (np.bincount(classes + 1, each, len(names) + 1)[1:] for each in (None, distortion))
    numbers = {code: group for group, code in enumerate(codes.tolist())}

    def partners(group: int, fault: str) -> str:
        pairs = (pair for pair in (outcomes.pairs if outcomes else ()) if pair.fault == fault)
        return ", ".join(names[codes[a + b - group]] for a, b, *_ in pairs if group in (a, b))

    for code in np.flatnonzero(counts).tolist():
        group = numbers.get(code, -1)
        yield {
            "embedding": name,
            "group": names[code],
            "points": counts[code],
            "judged": group >= 0,
            "distortion": totals[code] / counts[code],
            "pieces": outcomes.pieces[group] if outcomes and group >= 0 else 1,
            "size": outcomes.sizes[group] if outcomes and group >= 0 else np.nan,
            "merged_with": partners(group, "merged"),
            "separated_from": partners(group, "separated"),
        }
