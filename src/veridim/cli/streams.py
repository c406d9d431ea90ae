"""Standard output and error as they really are: short of characters, or on a full disk."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from veridim.errors import InputError

STANDING_IN = "veridim-stand-in"  # The names of error handlers are shared by the whole process.
_STAND_INS = dict(zip("↑↓→─━×±–−", "^v>--x+--", strict=True))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that lacks a character: one like it, of the same width."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return _STAND_INS.get(error.object[error.start], "?"), error.start + 1


@contextmanager
def _naming_the_output() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # The reader, such as head, has all that it wants.
        raise
    except OSError as error:
        raise InputError(f"Cannot write to standard output: {error.strerror or error}.") from error


class _Output(io.TextIOWrapper):
    def write(self, text: str) -> int:
        with _naming_the_output():
            written = super().write(text)
            super().flush()  # So that a failure shows here, and not at exit.
        return written

    def flush(self) -> None:
        with _naming_the_output():
            super().flush()


def prepare_streams() -> None:
    codecs.register_error(STANDING_IN, _stand_in)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout = _Output(sys.stdout.buffer, sys.stdout.encoding, STANDING_IN)
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors=STANDING_IN)
