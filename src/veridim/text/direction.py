"""Which way a measure's scores are better."""

from typing import Any, Literal

Direction = Literal["higher", "lower", "zero"]

ARROWS: dict[str, str] = {"higher": "↑", "lower": "↓", "zero": "→0"}


def better(direction: str) -> str:
    return f"{'nearer 0' if direction == 'zero' else direction} is better"


def merit(scores: Any, direction: str) -> Any:
    """A number, array or table of `scores`, turned so that higher is better."""
    return scores if direction == "higher" else -scores if direction == "lower" else -abs(scores)
