"""The diagnosis as rows of the tables `islands`, `gaps` and `groups`. Their `evidence` is still a record."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.groups import GroupOutcomes, Groups
from veridim.facts.islands import IslandEvidence
from veridim.facts.structure import Relation
from veridim.text.wording import listed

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


def island_rows(name: str, islands: Islands, label_of: Callable[[Ints], str | None]) -> Iterator[Row]:
    for number, island in enumerate(islands.all):
        situation, others = islands.division.situation(number), tuple(island.belongs_with[:MOST_COMPANIONS])
        yield {
            "embedding": name,
            "island": number,
            "points": len(island.rows),
            "answer": island.answer,
            "label": label_of(island.rows),
            "belongs_with": listed(island.belongs_with, MOST_COMPANIONS),
            "evidence": IslandEvidence(island.answer, situation, others, island.joint, island.is_to_scale),
        }


def island_gap_rows(name: str, islands: Islands) -> Iterator[Row]:
    for first, second in islands.neighboring():
        yield _gap_row(
            name, "islands", str(first), str(second), "apart", islands.division.relation(first, second)
        )


def group_gap_rows(name: str, outcomes: GroupOutcomes, names: Sequence[str], between: str) -> Iterator[Row]:
    for pair in sorted(outcomes.pairs, key=lambda pair: (pair.first, pair.second)):
        yield _gap_row(name, between, names[pair.first], names[pair.second], pair.shown, pair.relation)


def _gap_row(name: str, between: str, first: str, second: str, shown: str, relation: Relation) -> Row:
    counts = relation.links, relation.width, relation.halfway, relation.beside
    values = name, between, first, second, shown, relation.in_data, relation.answer, *counts, relation
    return dict(zip(GAP_COLUMNS, values, strict=True))


def group_rows(
    name: str,
    outcomes: GroupOutcomes | None,
    groups: Groups,
    names: Sequence[str],
    distortion: Floats,
) -> Iterator[Row]:
    """A row for every class, judged or not."""
    codes, classes = groups.codes, groups.division.of_row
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
            "standing": groups.standings[code],
        }
