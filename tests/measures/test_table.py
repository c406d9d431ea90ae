"""The table in docs/measures.md is made from each measure's `Info`. To renew it:

python -m tests.measures.test_table
"""

import re
from pathlib import Path

from veridim.measures.catalogue import MEASURES, default_names

PAGE = Path(__file__).parents[2] / "docs" / "measures.md"


def catalogue():
    defaults = default_names(0, has_classes=True)
    yield "| Default measure | What it tells |\n|---|---|"
    yield from (f"| `{name}` | {MEASURES[name].info.summary} |" for name in defaults)
    others = sorted(set(MEASURES) - set(defaults))
    for title, needs_classes in {"On request": False, "On request, with classes": True}.items():
        names = (f"`{name}`" for name in others if MEASURES[name].info.needs_classes == needs_classes)
        yield f"\n**{title}:** {', '.join(names)}."


def renewed(page):
    text = "\n".join(catalogue())
    page, found = re.subn(
        r"(?s)(<!-- generated[^\n]*\n).*(<!-- end -->)", lambda m: f"{m[1]}\n{text}\n\n{m[2]}", page
    )
    assert found == 1
    return page


def test_the_table_is_current():
    page = PAGE.read_text("utf-8")
    assert page == renewed(page), __doc__


if __name__ == "__main__":
    PAGE.write_text(renewed(PAGE.read_text("utf-8")), "utf-8")
