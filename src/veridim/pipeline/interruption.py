"""What is left of a comparison after Ctrl-C."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from veridim.result import Result


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped `compare` after some runs had finished. With none, it is a plain `KeyboardInterrupt`.

    Args:
        score: What makes `result`.
    """

    def __init__(self, score: "Callable[[], Result]") -> None:
        super().__init__(
            "The finished runs are in this exception's .result. If it was not caught, as in a notebook, "
            "that is sys.last_value.result."
        )
        self._score = score

    @cached_property
    def result(self) -> "Result":
        """The finished runs, scored on first use. The others are named in its `failures`."""
        return self._score()
