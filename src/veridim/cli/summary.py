"""A result as it is printed: for people, or as JSON."""

from collections.abc import Iterable
from itertools import chain, repeat, zip_longest
from typing import TYPE_CHECKING

import numpy as np

from veridim.cli.terminal import console, plain, print_json, say
from veridim.report.bands import table_lines
from veridim.report.plain import parameters_of
from veridim.report.score_table import legend
from veridim.report.text import call_lines, further_findings
from veridim.text.wording import listed, verdict_lines

if TYPE_CHECKING:
    from veridim.result import Result

MOST_FINDINGS = 6
MOST_NAMED = 50


def _section(heading: str, items: Iterable[str], style: str = "bold") -> None:
    items = list(items)
    if items:
        say()
        say(heading, style)
        for item in items:
            say(item, lead="- ", lead_style="dim")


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
    repeats = result.runs["embedding"].value_counts()
    if (repeats > 1).any():
        parts.append(f"means of {'' if repeats.nunique() == 1 else 'up to '}{repeats.max()} runs")
    return ", ".join(parts) + "."


def print_result(result: "Result", *, as_json: bool = False) -> None:
    if as_json:
        print_json(result.to_dict())
        return
    say(result.reference["sentence"])
    say()
    width = max(map(len, ["islands", *result.sentences])) + 2
    for lead, text in zip(
        chain(["Islands"], repeat("")), list(result.overview.values())[:MOST_FINDINGS], strict=False
    ):
        say(text, lead=lead.ljust(width), lead_style="bold cyan")
    for purpose, sentence in result.sentences.items():
        for lead, text in zip_longest([purpose.capitalize()], verdict_lines(sentence), fillvalue=""):
            say(text, lead=lead.ljust(width), lead_style="bold cyan")
    if result.sentences:
        say()
    say(_settings(result))
    if len(result.scores):
        say()
        screen = console()
        for line in table_lines(result, screen.width):
            screen.print(line, soft_wrap=True)
        say(legend(result), "dim")
    _section("Parameters", _unstated_parameters(result))
    findings = further_findings(result)
    more = len(findings) - MOST_FINDINGS
    rest = [f"The report (-o NAME.html) and --json have {more} more."] * (more > 0)
    _section("Findings", [*findings[:MOST_FINDINGS], *rest])
    if lines := call_lines(result):
        say()
        say(lines[0], "bold")
        for code in lines[1:]:
            console().print(plain(code), soft_wrap=True)  # Unbroken, so that it can be pasted.
    _section("Notes", result.notes)
    _section("Failures", _failures(result), "bold red")
