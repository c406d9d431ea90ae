"""Rows that lie far from all others, in words."""

from veridim.facts.far_rows import FarRows
from veridim.text.wording import listing, roughly
from veridim.wording.base import sentence


@sentence.register
def _far_rows(fact: FarRows) -> str:
    rows, times, measures = (
        listing(list(map(str, fact.rows))),
        roughly(round(fact.ratio)),
        listing(fact.measures),
    )
    if len(fact.rows) == 1:
        return (
            f"Row {rows} is about {times} times as far from its neighbours in the data as any other row. It "
            f"decides {measures}, and may sway other scores: check it, or leave it out."
        )
    return (
        f"Rows {rows} are about {times} times or more as far from their neighbours in the data as any other "
        f"row. They decide {measures}, and may sway other scores: check them, or leave them out."
    )
