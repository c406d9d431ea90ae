"""`veridim list`: the measures, methods and image descriptors."""

from collections.abc import Iterator
from dataclasses import asdict, fields
from enum import StrEnum
from typing import Annotated, Any

import typer

from veridim.cli.options import option
from veridim.cli.terminal import print_json, say

LONGEST_BESIDE = 23  # A longer name gets a line of its own.

Entry = dict[str, Any]


class Topic(StrEnum):
    measures = "measures"
    methods = "methods"
    descriptors = "descriptors"


HINTS = {
    Topic.measures: "choose with --measures default,spearman_rho,trustworthiness:k=5/10",
    Topic.methods: "choose with --methods pca,isomap:k=6..20,tsne:perplexity=10/30",
    Topic.descriptors: "for a folder of images",
}


def _measures() -> Iterator[Entry]:
    from veridim.measures.catalogue import MEASURES, default_names

    defaults = default_names(0, has_classes=True)
    for name in dict.fromkeys([*defaults, *sorted(MEASURES)]):
        # A k of 0 stands for the evaluation's.
        parameters = {field.name: field.default or None for field in fields(MEASURES[name])}
        yield asdict(MEASURES[name].info) | {"default": name in defaults, "parameters": parameters}


def _methods() -> Iterator[Entry]:
    from veridim.methods.catalogue import METHODS

    for name, method in METHODS.items():
        yield {
            "name": name,
            "summary": method.summary,
            "stochastic": method.stochastic,
            "installed": method.why_missing() is None,
            "parameters": {key: parameter.default for key, parameter in method.parameters.items()},
        }


def _descriptors() -> Iterator[Entry]:
    from veridim.images.descriptors import DESCRIPTORS

    for name, descriptor in DESCRIPTORS.items():
        yield {"name": name, "summary": (descriptor.__doc__ or "").partition("\n")[0]}


def _facts(entry: Entry) -> Iterator[str]:
    from veridim.measures.base import Info

    if "direction" in entry:
        yield Info(**{field.name: entry[field.name] for field in fields(Info)}).scale
        yield f"cost: {entry['cost']}"
    flags = {"default": "default", "needs_classes": "needs labels", "stochastic": "random"}
    yield from (words for flag, words in flags.items() if entry.get(flag))
    if not entry.get("installed", True):
        yield "not installed"
    if parameters := entry.get("parameters"):
        yield "takes " + ", ".join(
            key if value is None else f"{key} ({value})" for key, value in parameters.items()
        )
    if source := entry.get("source"):
        yield source


def list_catalogue(
    topic: Annotated[Topic | None, typer.Argument(help="List only these.", show_default=False)] = None,
    as_json: Annotated[bool, option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List the measures, the methods and the image descriptors."""
    sources = {Topic.measures: _measures, Topic.methods: _methods, Topic.descriptors: _descriptors}
    listed = {each: list(sources[each]()) for each in Topic if topic in (None, each)}
    if as_json:
        print_json(listed)
        return
    for each, entries in listed.items():
        say(f"({HINTS[each]})", "dim", lead=f"{each.capitalize()} ", lead_style="bold underline")
        width = min(max(len(entry["name"]) for entry in entries), LONGEST_BESIDE) + 2
        for entry in entries:
            name = entry["name"]
            if len(name) > LONGEST_BESIDE:
                say(name, "bold")
                name = ""
            say(entry["summary"], lead=name.ljust(width))
            if facts := " · ".join(_facts(entry)):
                say(facts, "dim", lead=" " * width)
        print()
