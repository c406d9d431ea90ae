"""Printing. Everything passes through `plain`, so that users' text is never markup or an escape code."""

import json
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from veridim.text.values import plain_values
from veridim.text.wording import without_controls

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

WIDEST_PROSE = 110


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def plain(text: object, style: str = "") -> "Text":
    """Text for a Rich table or console, with control characters spelled out."""
    from rich.text import Text

    return Text(without_controls(text), style)


def paragraph(text: object, style: str = "", *, lead: str = "", lead_style: str = "bold") -> list["Text"]:
    """Lines that fit the terminal, hanging from `lead`."""
    screen, start, lines = console(), plain(lead, lead_style), []
    width = max(20, min(screen.width, WIDEST_PROSE) - start.cell_len)
    for line in plain(text, style).wrap(screen, width):
        line.rstrip()
        lines.append(plain("") + start + line)
        start = plain(" " * start.cell_len)
    return lines


def show(lines: Iterable["Text"]) -> None:
    """Lines on standard output, as they are."""
    screen = console()
    for line in lines:
        screen.print(line, soft_wrap=True)


def say(text: object = "", style: str = "", *, lead: str = "", lead_style: str = "bold") -> None:
    """A paragraph on standard output."""
    show(paragraph(text, style, lead=lead, lead_style=lead_style))


def tell(text: object) -> None:
    """A remark on standard error, such as which file was written."""
    console(stderr=True).print(plain(text, "dim"), soft_wrap=True)


def complain(message: str, lead: str = "Error:") -> None:
    console(stderr=True).print(plain(lead, "bold red"), plain(message), soft_wrap=True)


def print_json(value: Any) -> None:
    """One strict JSON value on standard output; NaN and infinity become null."""
    sys.stdout.write(json.dumps(plain_values(value), indent=2, allow_nan=False) + "\n")
