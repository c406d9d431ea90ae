"""Numbers as people write them: decimal commas, thousands marks, typographic and accountants' signs."""

from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from veridim.arrays import Bools, Floats

Strings: TypeAlias = Any
"""An Arrow array of text, with no nulls."""

MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "missing", "?", "-", "–", "—", ".")
SAMPLE = 64
THOUSANDS = {".": ", '’", ",": ". '’"}
# Three numbers or more in one cell, as Python, NumPy, PyTorch or a database prints them.
VECTOR = r"^(tensor|array)?[\[({]*\s*((np\.\w+\()?-?\d[-+.eE\d]*\)?[,;\s]+){2}(np\.|-?\d)"
RESPELLINGS = (
    (r"[−–]", "-"),
    (r" ?[$€£¥] ?| (%)$", r"\1"),
    (r"^\((.+)\)$|^(\d.*)-$", r"-\1\2"),
    (r"(\.\d+)d([+-]\d+)$", r"\1e\2"),  # From Fortran.
    (r"^∞$", "inf"),
    (r"^true$", "1"),
    (r"^false$", "0"),
)


def matches(cells: Strings, pattern: str) -> Bools:
    return np.asarray(pc.match_substring_regex(cells, pattern), bool)


def _blanked(cells: Strings) -> Strings:
    text = pc.ascii_trim_whitespace(cells)
    return pc.if_else(pc.is_in(pc.ascii_lower(text), pa.array(MISSING, text.type)), None, text)


def plain_numbers(cells: Strings) -> Floats | None:
    """The quick way, for a column that is written as a program would write it. What is missing is NaN."""
    with suppress(pa.ArrowInvalid):
        cells[:SAMPLE].cast(pa.float64())  # A failing cast is slow, so text should fail early.
        return np.asarray(cells.cast(pa.float64()))
    with suppress(pa.ArrowInvalid):
        _blanked(cells[:SAMPLE]).cast(pa.float64())
        return np.asarray(_blanked(cells).cast(pa.float64()))
    return None


def comma_numbers(cells: Strings) -> Floats | None:
    """As `plain_numbers`, with decimal commas."""
    has_points = pc.any(pc.match_substring(cells, ".")).as_py()
    return None if has_points else plain_numbers(pc.replace_substring(cells, ",", "."))


def _number(decimal: str) -> str:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{THOUSANDS[decimal]}]\d{{3}})+)"
    return rf"^[+-]?(?:(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:e[+-]?\d+)?|inf|infinity)%?$"


class Numerals:
    """What each cell could be. `fits` has, for each decimal mark, the cells that are a number under it."""

    def __init__(self, cells: Strings) -> None:
        self.text = pc.utf8_lower(pc.utf8_trim_whitespace(cells))
        if not matches(self.text, r"^(-?[\d.,]+(e[+-]?\d+)?)?$").all():
            self.text = pc.utf8_normalize(self.text, "NFKC")
            for pattern, replacement in RESPELLINGS:
                self.text = pc.replace_substring_regex(self.text, pattern, replacement)
        self.fits = {mark: matches(self.text, _number(mark)) for mark in THOUSANDS}
        self.numeric = self.fits["."] | self.fits[","]
        self.words = ~self.numeric & np.asarray(_blanked(self.text).is_valid(), bool)
        point, comma = self.fits["."].sum(), self.fits[","].sum()
        self.decimal = None if point == comma else "." if point > comma else ","

    def values(self, decimal: str | None = None) -> Floats:
        """NaN for each cell that is no number. By default, the mark is the one that the cells show."""
        decimal = decimal or self.decimal or "."
        text = pc.if_else(self.fits[decimal], self.text, "nan")
        for mark in THOUSANDS[decimal] + "%":
            text = pc.replace_substring(text, mark, "")
        numbers = np.asarray(pc.replace_substring(text, ",", ".").cast(pa.float64()))
        return np.where(pc.ends_with(self.text, "%"), numbers / 100, numbers)
