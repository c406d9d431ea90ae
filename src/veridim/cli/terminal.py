"""Printing. Everything passes through `plain`, so that users' text is never markup or an escape code."""

import json
import math
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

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


def say(text: object = "", style: str = "", *, lead: str = "", lead_style: str = "bold") -> None:
    """A paragraph on standard output, hanging from `lead`."""
    screen, start = console(), plain(lead, lead_style)
    width = max(20, min(screen.width, WIDEST_PROSE) - start.cell_len)
    for line in plain(text, style).wrap(screen, width):
        line.rstrip()
        screen.print(start, line, sep="", soft_wrap=True)
        start = plain(" " * start.cell_len)


def tell(text: object) -> None:
    """A remark on standard error, such as which file was written."""
    console(stderr=True).print(plain(text, "dim"), soft_wrap=True)


def complain(message: str) -> None:
    console(stderr=True).print(plain("Error:", "bold red"), plain(message), soft_wrap=True)


def _strict(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _strict(item) for key, item in value.items()}
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def print_json(value: Any) -> None:
    """One strict JSON value on standard output; NaN and infinity become null."""
    sys.stdout.write(json.dumps(_strict(value), indent=2, allow_nan=False, default=str) + "\n")
