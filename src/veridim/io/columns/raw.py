"""A table's columns before their roles are known, and reading each as numbers or as text."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from veridim.arrays import Array, Ints
from veridim.errors import InputError
from veridim.io.columns.numerals import SAMPLE, Numerals, Strings, comma_numbers, matches, plain_numbers
from veridim.io.table import called
from veridim.runtime.machine import Outcome, in_threads

FEW_CLASSES = 30
THREADS_FROM_ROWS = 20_000
DATE = r"^\d{1,4}[-/. ]\w{1,9}[-/. ]\d{2,4}\b"


def is_whole(values: Array) -> bool:
    """Whether every value that is not missing is a whole number."""
    return values.dtype.kind in "iu" or (
        values.dtype.kind == "f" and not (abs(values) > np.floor(abs(values))).any()
    )


def are_codes(distinct: Array, rows: int) -> bool:
    """Whole numbers are classes if they are few, or if they number many classes from 0 or 1 upwards."""
    if not np.isfinite(distinct).all() or not is_whole(distinct):
        return False
    if len(distinct) <= FEW_CLASSES:
        return len(distinct) <= rows / 2
    numbered = distinct[0] in (-1, 0, 1) and distinct[-1] - distinct[0] < 1.1 * len(distinct)
    return bool(numbered and len(distinct) <= rows / 3)


@dataclass(eq=False)
class RawColumn:
    """One column as it came: typed values in `series`, or text in `cells`. `named` if it has a header."""

    name: str
    series: pd.Series | Array | None = None
    cells: Strings = None
    named: bool = True

    @classmethod
    def of_series(cls, name: str, series: pd.Series, *, named: bool = True) -> "RawColumn":
        if series.dtype.kind == "c":
            raise InputError(f"Column {name!r} holds complex numbers. Pass its real and imaginary parts.")
        if series.dtype == object:
            series = series.infer_objects()
        if series.dtype.kind in "fiubmM" or isinstance(series.dtype, pd.CategoricalDtype):
            return cls(name, series=series.reset_index(drop=True), named=named)
        text = series.astype(str).where(series.notna(), "")
        return cls(name, cells=pa.array(text.to_numpy(object), pa.large_string()), named=named)

    def __len__(self) -> int:
        return len(self.cells if self.series is None else self.series)

    @cached_property
    def plain(self) -> Array | None:
        """The values as numbers, if they are typed so or written as a program would write them."""
        if self.series is None:
            return plain_numbers(self.cells)
        if self.series.dtype.kind not in "fiub":
            return None
        if isinstance(self.series.dtype, np.dtype):
            return np.asarray(self.series)
        return np.asarray(self.as_typed().to_numpy(float, na_value=np.nan))

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self.cells)

    @cached_property
    def sample(self) -> Numerals:
        """Cells from all over the column, which spare most columns a full scan."""
        return Numerals(self.cells.take(np.arange(0, len(self.cells), max(1, len(self.cells) // SAMPLE))))

    @cached_property
    def kind(self) -> str:
        """One of "number", "date", "text" and "empty"."""
        if self.plain is not None:
            return "empty" if np.isnan(self.plain[0]) and np.isnan(self.plain).all() else "number"
        if self.series is not None:
            return "date" if self.series.dtype.kind in "mM" else "text"
        if self.sample.numeric.mean() > 0.9:
            return "number"
        # A column of numbers with a few bad cells is still one, so that those cells get named in a refusal.
        if self.sample.words.mean() < 0.9 and self.numerals.numeric.sum() >= (self.numerals.words.sum() or 1):
            return "number"
        return "date" if matches(self.sample.text, DATE).mean() > 0.5 else "text"

    @cached_property
    def zero_padded(self) -> bool:
        """Whether it holds codes such as 001, which numbers would not preserve."""
        if self.cells is None or (self.plain is not None and not is_whole(self.plain[:SAMPLE])):
            return False
        padded = pc.and_(pc.starts_with(self.cells, "0"), pc.greater(pc.binary_length(self.cells), 1))
        return bool(pc.any(padded).as_py() and matches(self.cells, r"^0\d+\s*$").any())

    @cached_property
    def whole_and_distinct(self) -> bool:
        return self.plain is not None and all(
            is_whole(some) and len(set(some.tolist())) == len(some)
            for some in (self.plain[:SAMPLE], self.plain)
        )

    def as_typed(self) -> pd.Series:
        if self.series is not None:
            return pd.Series(self.series)
        text = pc.utf8_trim_whitespace(self.cells)
        if not pc.all(pc.string_is_ascii(text)).as_py():
            text = pc.replace_substring(pc.utf8_normalize(text, "NFC"), "\xa0", " ")
        return pc.if_else(pc.equal(text, ""), None, text).to_pandas()


@dataclass(eq=False)
class RawTable:
    """A table whose rows and header have been found, but not yet which columns are features."""

    columns: list[RawColumn]
    name: str = "data"
    source: Path | None = None
    index: pd.Index | None = None
    lines: Ints | None = None
    line_word: str = "line"
    decimal: str | None = None
    """The mark that the user named."""
    semicolons: bool = False
    """Whether semicolons separate the fields. Such files often write 1.234 for 1234."""
    notes: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return called(self.name, self.source)

    def _each(self, work: Callable[[RawColumn], Outcome], columns: list[RawColumn]) -> list[Outcome]:
        is_long = self.lines is not None and len(self.lines) > THREADS_FROM_ROWS
        return in_threads(work, columns) if is_long else list(map(work, columns))

    def numeric(self) -> list[RawColumn]:
        """The columns of numbers. This parses them all at once, and not each when it is first looked at."""
        self._each(lambda column: column.plain, self.columns)
        return [column for column in self.columns if column.kind == "number"]

    def matrix(self, features: list[RawColumn]) -> Array:
        """The values of numeric columns, side by side."""
        columns = self._each(self.numbers, features)
        is_single = np.result_type(*{column.dtype for column in columns}) == np.float32
        return np.array(columns, np.float32 if is_single else float).T

    def place(self, row: int) -> str:
        return f"row {row}" if self.lines is None else f"{self.line_word} {self.lines[row]}"

    def _cell(self, column: RawColumn, row: Any) -> str:
        text = column.cells[row].as_py()[:60]
        return f"In {self.title}, {self.place(row)}, column {column.name!r} holds {text!r}"

    @cached_property
    def _written(self) -> list[RawColumn]:
        """The numeric columns that are still text."""
        return [column for column in self.numeric() if column.cells is not None]

    @cached_property
    def _marks(self) -> list[str]:
        """The decimal marks that the table's columns show."""
        return list({column.sample.decimal or "" for column in self._written} - {""})

    @cached_property
    def _has_commas(self) -> bool:
        return any(column.plain is None and column.sample.decimal == "," for column in self._written)

    def _decimal(self, column: RawColumn) -> str:
        """In 1,234 and 1.234 the mark could be either kind; other cells, then other columns, decide."""
        if column.plain is not None and not (self._has_commas or self.semicolons):
            return "."
        if mark := column.sample.decimal or column.numerals.decimal:
            return mark
        unclear = column.numerals.numeric & matches(column.cells, "[.,]")
        if unclear.any() and len(self._marks) == 1:
            return self._marks[0]
        # Beside a whole 987, the cell 1.234 may be a thousand. If every cell has a point, it is a decimal.
        has_only_points = column.plain is not None and (unclear == column.numerals.numeric).all()
        if not unclear.any() or (has_only_points and not self._has_commas):
            return "."
        raise InputError(
            f"{self._cell(column, unclear.argmax())}, which is ambiguous: the mark could be a decimal one or "
            "separate thousands. Name the decimal mark with --decimal (decimal=)."
        )

    def numbers(self, column: RawColumn) -> Array:
        """A numeric column's values, with NaN where one is missing."""
        decimal = "." if column.cells is None else self.decimal or self._decimal(column)
        if (quick := column.plain if decimal == "." else comma_numbers(column.cells)) is not None:
            return quick
        numerals = column.numerals
        if (bad := numerals.words | (numerals.numeric & ~numerals.fits[decimal])).any():
            others = f", like {bad.sum() - 1:,} more of its cells" if bad.sum() > 1 else ""
            mark = f" with {decimal!r} as its decimal mark" if numerals.numeric[bad.argmax()] else ""
            advice = "Correct it, or leave the column out with --ignore (ignore=)."
            if all(each.numerals.words[bad.argmax()] for each in self._written[:4]) and self._written[1:]:
                advice = "Correct that row, or delete it if it is not data."
            if not column.cells[bad.argmax()].as_py().isascii():
                advice += " If it looks garbled, the file mixes encodings: save it as UTF-8."
            if bad[0] and not column.named and self.lines is not None:
                advice += " If that row names the columns, pass --header (header=True)."
            raise InputError(
                f"{self._cell(column, bad.argmax())}, which is not a number{mark}{others}. {advice}"
            )
        return numerals.values(decimal)

    def kept(self, column: RawColumn, *, strict: bool = False) -> pd.Series:
        """A column that is not a feature: numbers if that loses nothing, otherwise as typed.

        With `strict`, a bad cell among fractions is an error: as text, each would be a class of its own.
        """
        if column.cells is None or column.kind != "number" or column.zero_padded:
            return column.as_typed()
        try:
            numbers = self.numbers(column)
        except InputError:
            if strict and not is_whole(column.numerals.values()):
                raise
            return column.as_typed()
        known = numbers[~np.isnan(numbers)]
        if not is_whole(known):
            return pd.Series(numbers)
        worded = matches(column.cells, r"(?i)[a-df-z]").any()  # Such as NA, or true.
        if abs(known).max() >= 2**53 or (worded and len(set(known)) <= FEW_CLASSES):
            return column.as_typed()
        return pd.Series(numbers.astype(np.int64) if len(known) == len(numbers) else numbers)


def distinct_names(names: list[str]) -> list[str]:
    """Number the repeats: a, a becomes a, a (2)."""
    taken: dict[str, int] = {}
    for name in names:
        unique = name
        while unique in taken:
            taken[name] += 1
            unique = f"{name} ({taken[name]})"
        taken[unique] = 1
    return list(taken)
