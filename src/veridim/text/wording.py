"""Small pieces of English."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

MOST_LISTED = 5
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def shortened(items: Sequence[Any], most: int) -> list[str]:
    """The first `most` items as text, and then "and N more" if there are."""
    shown = [str(item) for item in items[:most]]
    return shown if len(items) <= most else [*shown, f"and {len(items) - most:,} more"]


def listed(items: Sequence[Any], most: int = 8) -> str:
    """Names between commas, as for columns: "a, b, c and 9 more"."""
    parts = shortened(items, most)
    return " ".join([", ".join(parts[:most]), *parts[most:]])


def listing(items: Sequence[str]) -> str:
    """Items within a sentence: "a, b and c"."""
    if len(items) > MOST_LISTED:
        return listed(items, MOST_LISTED - 1)
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def agreeing(items: Sequence[str], one: str, several: str) -> str:
    """`items` as the subject of a verb."""
    return f"{listing(items)} {one if len(items) == 1 else several}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def roughly(count: int) -> str:
    """To two digits."""
    return f"{int(float(f'{count:.2g}')):,}"


def spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def percent(share: float) -> str:
    """Whole percents, with a decimal where rounding would suggest all or nothing."""
    if 0 < share <= 0.0005:
        return "under 0.1%"
    return f"{share:.1%}" if 0.99 < share < 0.9995 or 0.0005 < share < 0.01 else f"{share:.0%}"


def suggest(name: str, choices: Iterable[str], *, otherwise: str | None = None) -> str:
    """A sentence that offers the choice nearest to a mistaken `name`; or all of them, or `otherwise`."""
    choices = list(choices)
    if close := get_close_matches(name, choices, n=1):
        return f"Did you mean {close[0]!r}?"
    if otherwise is not None:
        return otherwise
    return f"Choose from: {listed(choices, 20)}." if choices else "There are none."


def without_controls(text: object) -> str:
    """Control characters spelled out, so that a user's text cannot steer a terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(text))
