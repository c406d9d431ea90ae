"""A result as plain text."""

from typing import TYPE_CHECKING

from veridim.report import outline
from veridim.report.bands import table_lines
from veridim.report.score_table import legend
from veridim.text.wording import without_controls

if TYPE_CHECKING:
    from veridim.result import Result

MOST_REMARKS = 6
WIDTH = 110


def as_text(result: "Result") -> str:
    """The reference, the answer, the scores beside chance, and then the findings."""
    answer = [f"{heading}: {line}" for heading, lines in outline.answer(result).items() for line in lines]
    failures = [f"Not scored, {name}: {reason}" for name, reason in result.failures.items()]
    blocks = [
        _lines([result.reference["sentence"]]),
        _lines(answer),
        _table(result),
        _lines(_first(outline.further_findings(result), "findings")),
        _lines(call_lines(result)),
        _lines([*_first(failures, "failures"), *_first(result.notes, "notes")]),
    ]
    return "\n\n".join(filter(None, blocks))


def call_lines(result: "Result") -> list[str]:
    """After `tune`: a heading, then the code that makes the recommended picture in each library."""
    if not (result.tuning and result.tuning["calls"]):
        return []
    lines = [f"To make {result.tuning['best']} again, with X as it was scored"]
    for library, code in result.tuning["calls"].items():
        lines += [f"# {library}", *code.splitlines()]
    return lines


def _lines(lines: list[str]) -> str:
    return "\n".join(map(without_controls, lines))


def _first(remarks: list[str], field: str) -> list[str]:
    return (
        remarks
        if len(remarks) <= MOST_REMARKS + 1
        else [*remarks[:MOST_REMARKS], f"{len(remarks) - MOST_REMARKS:,} more are in .{field}."]
    )


def _table(result: "Result") -> str:
    if result.scores.empty:
        return ""
    return _lines([*(line.plain for line in table_lines(result, WIDTH)), legend(result)])
