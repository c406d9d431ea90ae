"""A result as it is printed: for people, or as JSON."""

from collections.abc import Iterable
from itertools import chain, repeat, zip_longest
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from veridim.cli.terminal import console, print_json, say
from veridim.report.bands import table_lines
from veridim.report.score_table import legend, ordered_names
from veridim.report.text import further_findings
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


def _parameters(result: "Result") -> dict[str, dict[str, Any]]:
    return {
        name: {
            key: value for key, value in row.items() if not pd.api.types.is_scalar(value) or pd.notna(value)
        }
        for name, row in result.parameters.convert_dtypes().astype(object).to_dict("index").items()
    }


def _unstated_parameters(result: "Result") -> Iterable[str]:
    """How each embedding was made, where its name does not already say."""
    for name, parameters in _parameters(result).items():
        settings = [
            f"{key}={value}"
            for key, value in parameters.items()
            if key not in ("method", "descriptor", "reference")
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


def _records(table: pd.DataFrame | None) -> list[dict[str, Any]]:
    return [] if table is None else list(table.to_dict("records"))


def as_object(result: "Result") -> dict[str, Any]:
    names = [name for group in ordered_names(result) for name in group]
    tables = {
        table: getattr(result, table).loc[names] for table in ("scores", "chance", "low", "high", "estimated")
    }
    return {
        "verdict": result.verdict,
        "sentences": result.sentences,
        "judged_by": result.judged_by,
        "ranking": names,
        **{name: table.to_dict("index") for name, table in tables.items()},
        "directions": result.measures["direction"].to_dict(),
        "parameters": _parameters(result),
        "overview": result.overview,
        "resolution": result.resolution,
        **{name: _records(getattr(result, name)) for name in ("islands", "gaps", "groups")},
        "findings": result.findings,
        "notes": result.notes,
        "failures": result.failures,
        "reference": result.reference,
        "settings": result.settings,
        "versions": result.versions,
    }


def print_result(result: "Result", *, as_json: bool = False) -> None:
    if as_json:
        print_json(as_object(result))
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
    _section("Notes", result.notes)
    _section("Failures", _failures(result), "bold red")
