"""A result as it is printed: for people, or as JSON."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from rich.text import Text

from veridim.cli.terminal import console, paragraph, plain, print_json, show
from veridim.report import outline
from veridim.report.bands import table_lines
from veridim.report.plain import parameters_of
from veridim.report.score_table import legend
from veridim.report.text import call_lines
from veridim.text.wording import counted, listed, listing

if TYPE_CHECKING:
    from veridim.result import Result

SCREEN_LINES, LINES_FOR_ONE = 35, 20  # For several embeddings, and for one.
MOST_FINDINGS = 6
MOST_NAMED = 50
MARGIN = len("Parameters ")


def _section(heading: str, items: Iterable[str], style: str = "bold", bullet: str = "- ") -> list[Text]:
    """The heading stands in the margin, beside the first item."""
    lines: list[Text] = []
    for item in items:
        lead = ("" if lines else heading).ljust(MARGIN) + bullet
        lines += paragraph(item, lead=lead, lead_style=style)
    return lines


def _unstated_parameters(result: "Result") -> Iterable[str]:
    """How each embedding was made, where its name does not already say."""
    for name, parameters in parameters_of(result).items():
        settings = [
            f"{key}={value}".removesuffix(".0")
            for key, value in parameters.items()
            if key not in ("method", "descriptor", "reference", "part")
        ]
        if unstated := [setting for setting in settings if setting not in name]:
            yield f"{name}: {', '.join(unstated)}"


def _failures(result: "Result") -> list[str]:
    """Each reason once: Ctrl-C may leave thousands of runs with the same."""
    by_reason: dict[str, list[str]] = {}
    for name, reason in result.failures.items():
        by_reason.setdefault(reason, []).append(name)
    return [f"{listed(names, MOST_NAMED)}: {reason}" for reason, names in by_reason.items()]


def _settings(result: "Result") -> str:
    settings = result.settings
    parts = [f"k = {', '.join(map(str, np.ravel(settings['k'])))}", f"seed {settings['seed']}"]
    if settings.get("sample"):
        parts.append(f"{settings['sample']:,} sampled rows scored against all points")
    return f" With {', '.join(parts)}."


def _repeats(result: "Result") -> str:
    repeats = result.runs["embedding"].value_counts()
    if not (repeats > 1).any():
        return ""
    return f" Scores are means of {'' if repeats.nunique() == 1 else 'up to '}{repeats.max()} runs."


def _answers(answers: dict[str, outline.Answer]) -> list[list[Text]]:
    return [
        [
            *(paragraph(f"{title}:", "bold") if title else []),
            *(line for key, texts in answer.items() for line in _section(key, texts, "bold cyan", bullet="")),
        ]
        for title, answer in answers.items()
    ]


def _table(result: "Result", names: list[str], measures: list[str]) -> list[Text]:
    if result.scores.empty:
        return []
    key = paragraph(legend(result, names, measures), "dim")
    return [*table_lines(result, console().width, names, measures), *key]


def _code(result: "Result") -> list[Text]:
    """Unbroken, so that it can be pasted."""
    lines = call_lines(result)
    return [*paragraph(lines[0], "bold"), *map(plain, lines[1:])] if lines else []


def _basis(result: "Result", reference: str) -> list[Text]:
    """Notes and failures may change what the numbers mean, so none is ever left out."""
    return [
        *paragraph(reference + _repeats(result)),
        *_section("Notes", outline.notes(result)),
        *_section("Failures", _failures(result), "bold red"),
    ]


def _left_out(**counts: int) -> list[Text]:
    parts = [counted(count, f"more {noun}") for noun, count in counts.items() if count]
    return paragraph(f"--full and the report (-o NAME.html) have {listing(parts)}.", "dim") if parts else []


def _joined(blocks: Iterable[list[Text]]) -> list[Text]:
    return [line for block in blocks if block for line in (Text(), *block)][1:]


def _in_full(result: "Result", closing: list[Text]) -> list[Text]:
    table = _table(result, list(result.scores.index), list(result.scores))
    parameters = _section("Parameters", _unstated_parameters(result))
    findings = _section("Findings", outline.further_findings(result))
    basis = _basis(result, result.reference["sentence"] + _settings(result))
    answers = _answers(outline.answers(result))
    return _joined([*answers, findings, table, parameters, _code(result), basis, closing])


def _in_short(result: "Result", all_measures: bool, closing: list[Text]) -> list[Text]:
    """With every warning, and as many other findings as fit the screen."""
    findings, (rows, columns) = outline.further_findings(result), result.scores.shape
    measures = list(result.scores) if all_measures or not rows else outline.deciding_measures(result)
    names = outline.leading_names(result, measures) if rows else []
    # A lone embedding's sentences quote its deciding scores, and a table would only repeat them.
    is_quoted = (
        rows == 1 and not (all_measures or result.tuning) and set(measures) == {*result.judged_by.values()}
    )
    scores = [] if is_quoted else [_table(result, names, measures), _code(result)]
    basis, warnings = _basis(result, outline.reference(result)), outline.warning_count(result)
    counts = range(max(MOST_FINDINGS, warnings), warnings - 1, -1)
    # Findings give way first. One embedding's answer then names fewer islands, if it must.
    cuts = [(count, outline.MOST_ISLANDS_NAMED) for count in counts]
    worded = cache(lambda named: _answers(outline.answers(result, named=named, is_brief=True)))
    for count, named in cuts + [(warnings, 2), (warnings, 0)] * (rows == 1):
        answers = worded(named)
        rest = _left_out(
            embedding=rows - len(names), measure=columns - len(measures), finding=len(findings[count:])
        )
        shown = _section("Findings", findings[:count])
        opening = [answers[0] + shown] if len(answers) == 1 else [*answers, shown]
        lines = _joined([*opening, *scores, [*basis, *rest, *closing]])
        if len(lines) <= (LINES_FOR_ONE if rows == 1 else SCREEN_LINES):
            break
    return lines


def print_result(
    result: "Result",
    *,
    as_json: bool = False,
    full: bool = False,
    all_measures: bool = False,
    closing: Sequence[str] = (),
) -> None:
    """`all_measures` keeps every column in the short table, for a user who named them."""
    if as_json:
        print_json(result.to_dict())
    else:
        last = list(map(plain, closing))  # Unbroken, so that a command can be pasted.
        show(_in_full(result, last) if full else _in_short(result, all_measures, last))
