"""A verdict within each size, since more dimensions make every score easier."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from veridim.text.wording import counted
from veridim.verdict.decision import decide
from veridim.verdict.records import Column, Picture, Verdict


def decide_by_size(
    purposes: Sequence[str],
    columns: Sequence[Column],
    pictures: Mapping[str, Picture],
    sizes: Mapping[str, int],
) -> Verdict:
    """`sizes` has the dimensions of each embedding where they were swept, and is empty otherwise."""
    whole = decide(purposes, columns, pictures)
    if len(set(sizes.values())) < 2:
        return whole
    best: dict[str, list[str]] = {purpose: [] for purpose in whole.judged_by}
    lines: dict[str, list[str]] = {purpose: [] for purpose in whole.judged_by}
    for size in sorted(set(sizes.values())):
        names = [name for name in pictures if sizes[name] == size]
        own = [
            replace(column, records={name: column.records[name] for name in names if name in column.records})
            for column in columns
        ]
        verdict = decide(purposes, own, {name: pictures[name] for name in names})
        for purpose in whole.judged_by:
            best[purpose] += verdict.best[purpose]
            lines[purpose].append(f"For {counted(size, 'dimension')}: {verdict.sentences[purpose]}")
    return Verdict(best, {purpose: "\n".join(each) for purpose, each in lines.items()}, whole.judged_by)
