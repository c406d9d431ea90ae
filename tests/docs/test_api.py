"""Every public name, parameter and field is described, and docs/api.md is current."""

from dataclasses import dataclass

from tests.docs.api_page import PAGE, page
from tests.docs.public import Entry, entries, modules
from veridim.io.options import Reading

PUBLIC = [entry for module in modules() for entry in entries(module)]


def faults(entry):
    expected = {parameter.name for parameter in entry.parameters}
    if entry.name == "read":  # The one place that describes the reading keywords.
        expected = expected - {"reading"} | set(Reading.__annotations__)
    arguments, attributes = (
        {name.lstrip("*") for name in entry.items(key)} for key in ("Args", "Attributes")
    )
    if not entry.sections[""]:
        yield f"{entry.name} has no docstring"
    for name in sorted(expected - arguments - attributes):
        yield f"{entry.name} does not describe {name}"
    for name in sorted((arguments or attributes) - expected):
        yield f"{entry.name} describes {name}, which it does not take"


def test_everything_public_is_described():
    assert {"compare", "Result.plot_quality", "Trustworthiness", "cave"} <= {entry.name for entry in PUBLIC}
    assert [fault for entry in PUBLIC for fault in faults(entry)] == []


def test_gaps_are_noticed():
    @dataclass
    class Bare:
        field: int

    def outdated(new):
        """Words.

        Args:
            old: Words.
        """

    assert [*faults(Entry("Bare", Bare)), *faults(Entry("outdated", outdated))] == [
        "Bare has no docstring",
        "Bare does not describe field",
        "outdated does not describe new",
        "outdated describes old, which it does not take",
    ]


def test_the_page_is_current():
    is_current = PAGE.read_text("utf-8") == page()
    assert is_current, "Run `make api`."
