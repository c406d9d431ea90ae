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
    """The answer, the findings, the scores beside chance, and then the reference."""
    answers = [
        [*[f"{title}:"] * bool(title), *(f"{key}: {line}" for key, lines in answer.items() for line in lines)]
        for title, answer in outline.answers(result).items()
    ]
    failures = [f"Not scored, {name}: {reason}" for name, reason in result.failures.items()]
    most = max(MOST_REMARKS, outline.warning_count(result))
    blocks = [
        *map(_lines, answers),
        _lines(_first(outline.further_findings(result), "findings", most)),
        _table(result),
        _lines(call_lines(result)),
        _lines(
            [
                outline.reference(result),
                *_first(failures, "failures"),
                *_first(outline.notes(result), "notes"),
            ]
        ),
    ]
    return "\n\n".join(filter(None, blocks))


def call_lines(result: "Result") -> list[str]:
    """After `tune`: a heading, then the code that makes the recommended picture in each library."""
    if not (result.tuning and result.tuning["calls"]):
        return []
    lines = ["To make the recommended picture again, with X as it was scored"]
    for library, code in result.tuning["calls"].items():
        lines += [f"# {library}", *code.splitlines()]
    return lines


def _lines(lines: list[str]) -> str:
    return "\n".join(map(without_controls, lines))


def _first(remarks: list[str], field: str, most: int = MOST_REMARKS) -> list[str]:
    if len(remarks) <= most + 1:
        return remarks
    return [*remarks[:most], f"{len(remarks) - most:,} more are in .{field}."]


def _table(result: "Result") -> str:
    if result.scores.empty:
        return ""
    return _lines([*(line.plain for line in table_lines(result, WIDTH)), legend(result)])
