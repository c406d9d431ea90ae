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
    """The reference first, then the islands, the verdict, the findings, and the scores beside chance."""
    verdict = [
        f"{purpose.capitalize()}: {line}"
        for purpose, sentence in result.sentences.items()
        for line in verdict_lines(sentence)
    ]
    islands = [f"Islands: {text}" for text in _first(list(result.overview.values()), "overview")]
    failures = [f"Not scored, {name}: {reason}" for name, reason in result.failures.items()]
    blocks = [
        _lines([result.reference["sentence"]]),
        _lines([*islands, *verdict]),
        _lines(_first(further_findings(result), "findings")),
        _table(result),
        _lines(call_lines(result)),
        _lines([*_first(failures, "failures"), *_first(result.notes, "notes")]),
    ]
    return "\n\n".join(filter(None, blocks))


def further_findings(result: "Result") -> list[str]:
    """Those that the overview has not said."""
    return [text for text in result.findings if text not in result.overview.values()]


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
        else [*remarks[:MOST_REMARKS], f"All {len(remarks):,} are in .{field}."]
    )


def _table(result: "Result") -> str:
    if result.scores.empty:
        return ""
    return _lines([*(line.plain for line in table_lines(result, WIDTH)), legend(result)])
