"""The verdict and the scores as plain markup, for notebooks and for readers without JavaScript."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from veridim.report import outline
from veridim.report.placings import ordered_names
from veridim.report.provenance import provenance
from veridim.report.references import by_reference
from veridim.report.score_table import legend, row_title, score_column
from veridim.report.text import call_lines

if TYPE_CHECKING:
    from veridim.result import Result


def summary_html(result: "Result") -> str:
    """The answer in sentences, every score beside its chance level, and what the reference was."""
    about = provenance(result)
    failures = (f"{name}: {reason}" for name, reason in about["failures"].items())
    parts = [
        *(_answer(title, answer) for title, answer in outline.answers(result).items()),
        _list(map(_text, outline.further_findings(result))),
        _table(result),
        f"<p>{_text(about['reference'])}</p>",
        _list(map(_text, [*failures, *about["notes"]])),
    ]
    # The classes tell MathJax that a dollar sign in here is not a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}{_code(result)}</div>'


def _answer(title: str, answer: outline.Answer) -> str:
    lines = (f"<strong>{_text(key)}:</strong> {_text(line)}" for key, own in answer.items() for line in own)
    return f"<p><strong>{_text(title)}</strong></p>" * bool(title) + _list(lines)


def _code(result: "Result") -> str:
    lines = call_lines(result)
    return f"<p>{_text(lines[0])}:</p><pre>{_text(chr(10).join(lines[1:]))}</pre>" if lines else ""


def _text(value: object) -> str:
    # Some notebooks look for formulas in spite of the classes, but never across elements.
    return escape(str(value)).replace("$", "<span>$</span>")


def _list(items: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{item}</li>" for item in items) + "</ul>"


def _table(result: "Result") -> str:
    """A table for each reference, so that nothing is best, or next, across them."""
    names = [name for group in ordered_names(result) for name in group]
    tables = (_scores(result, key, own) for key, own in by_reference(result, names).items())
    return f'<div style="overflow-x:auto">{"".join(tables)}</div><p>{_text(legend(result))}</p>'


def _scores(result: "Result", reference: str, names: list[str]) -> str:
    columns = [score_column(result, measure, names) for measure in result.scores]
    summaries = result.measures["summary"]
    head = "".join(
        f'<th title="{escape(summaries[each.label])}">{_text(each.label)}&nbsp;{each.arrow}</th>'
        for each in columns
    )
    rows = [
        _row(
            row_title(result, name), (each.cells[place].marked + each.cells[place].spread for each in columns)
        )
        for place, name in enumerate(names)
    ]
    rows.append(_row("(chance)", (each.chance for each in columns)))
    corner = _text(f"Against {reference}" if reference else "")
    return f"<table><thead><tr><th>{corner}</th>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _row(name: object, cells: Iterable[str]) -> str:
    return f"<tr><th>{_text(name)}</th>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
