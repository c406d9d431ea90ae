"""Numbers as people write them: decimal commas, thousands marks, typographic and accountants' signs."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from veridim.arrays import Bools, Floats

Strings: TypeAlias = Any
"""An Arrow array of text, with no nulls."""

MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "missing", "?", "-", "–", "—", ".")
SAMPLE = 64


def _pattern(decimal: str, thousands: str) -> str:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{thousands} '’]\d{{3}})+)"
    return rf"^[+-]?(?:(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:e[+-]?\d+)?|inf|infinity)%?$"


_NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_RESPELLINGS = (
    (r"[−–]", "-"),
    (r" ?[$€£¥] ?| (%)$", r"\1"),
    (r"^\((.+)\)$", r"-\1"),
    (r"^(\d.*)-$", r"-\1"),
    (r"^∞$", "inf"),
    (r"^true$", "1"),
    (r"^false$", "0"),
)


def matches(cells: Strings, pattern: str) -> Bools:
    return np.asarray(pc.match_substring_regex(cells, pattern), bool)


def _cast(cells: Strings) -> Floats | None:
    try:
        if len(cells) > SAMPLE:  # A failing cast is slow, so text should fail early.
            cells.slice(0, SAMPLE).cast(pa.float64())
        return np.asarray(cells.cast(pa.float64()))
    except pa.ArrowInvalid:
        return None


def _blanked(cells: Strings) -> Strings:
    text = pc.ascii_trim_whitespace(cells)
    return pc.if_else(pc.is_in(pc.ascii_lower(text), pa.array(MISSING, text.type)), None, text)


def plain_numbers(cells: Strings) -> Floats | None:
    """The quick way, for a column that is written as a program would write it. What is missing is NaN."""
    numbers = _cast(cells)
    if numbers is None and _cast(_blanked(cells.slice(0, SAMPLE))) is not None:
        return _cast(_blanked(cells))
    return numbers


def comma_numbers(cells: Strings) -> Floats | None:
    """The same, with decimal commas."""
    if pc.any(pc.match_substring(cells, ".")).as_py():
        return None
    return plain_numbers(pc.replace_substring(cells, ",", "."))


@dataclass(frozen=True, eq=False)
class Numerals:
    """What each cell of a column could be."""

    text: Strings
    missing: Bools
    fits: dict[str, Bools]
    """For each decimal mark, the cells that are a number under it."""

    @classmethod
    def of(cls, cells: Strings) -> "Numerals":
        text = pc.utf8_lower(pc.utf8_trim_whitespace(cells))
        if not matches(text, r"^(-?[\d.,]+(e[+-]?\d+)?)?$").all():
            text = pc.utf8_normalize(text, "NFKC")
            for pattern, replacement in _RESPELLINGS:
                text = pc.replace_substring_regex(text, pattern, replacement)
        missing = np.asarray(pc.is_in(text, pa.array(MISSING, text.type)), bool)
        return cls(text, missing, {mark: matches(text, pattern) for mark, pattern in _NUMBER.items()})

    @property
    def numeric(self) -> Bools:
        return self.fits["."] | self.fits[","]

    @property
    def words(self) -> Bools:
        return ~(self.numeric | self.missing)

    @property
    def decimal(self) -> str | None:
        """The mark that the column itself shows, if it does."""
        point, comma = self.fits["."].sum(), self.fits[","].sum()
        return None if point == comma else "." if point > comma else ","

    def values(self, decimal: str) -> Floats:
        """NaN for each cell that is no number."""
        text = pc.if_else(pa.array(self.fits[decimal]), self.text, "nan")
        for mark in " '’%" + ("," if decimal == "." else "."):
            if pc.any(pc.match_substring(text, mark)).as_py():
                text = pc.replace_substring(text, mark, "")
        numbers = np.asarray(pc.replace_substring(text, ",", ".").cast(pa.float64()))
        return np.where(np.asarray(pc.ends_with(self.text, "%")), numbers / 100, numbers)
