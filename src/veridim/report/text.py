"""A result as plain text."""

from typing import TYPE_CHECKING

from veridim.report.bands import table_lines
from veridim.report.score_table import legend
from veridim.text.wording import verdict_lines, without_controls

if TYPE_CHECKING:
    from veridim.result import Result

MOST_REMARKS = 6
WIDTH = 110


def as_text(result: "Result") -> str:
    """The reference first, then the verdict, the findings, and the scores beside chance."""
    verdict = [
        f"{purpose.capitalize()}: {line}"
        for purpose, sentence in result.sentences.items()
        for line in verdict_lines(sentence)
    ]
    failures = [f"Not scored, {name}: {reason}" for name, reason in result.failures.items()]
    blocks = [
        _lines([result.reference["sentence"]]),
        _lines(verdict),
        _lines(_first(result.findings, "findings")),
        _table(result),
        _lines([*_first(failures, "failures"), *_first(result.notes, "notes")]),
    ]
    return "\n\n".join(filter(None, blocks))


def _lines(lines: list[str]) -> str:
    return "\n".join(map(without_controls, lines))


def _first(remarks: list[str], field: str) -> list[str]:
    return (
        remarks
        if len(remarks) <= MOST_REMARKS + 1
        else [*remarks[:MOST_REMARKS], f"All {len(remarks):,} are in .{field}."]
    )


def _table(result: "Result") -> str:
    if result.scores.empty:
        return ""
    return _lines([*(line.plain for line in table_lines(result, WIDTH)), legend(result)])
