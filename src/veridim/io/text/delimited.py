"""Delimited text, from its bytes to its columns."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from veridim.errors import InputError
from veridim.io.columns.raw import RawTable
from veridim.io.formats.files import LIBSVM
from veridim.io.options import Reading
from veridim.io.text.body import table_columns
from veridim.io.text.decoding import decode
from veridim.io.text.dialect import check_unsplit, find_separator
from veridim.io.text.fields import Parser, lines_of
from veridim.io.text.layout import FEWEST_HEAD_ROWS, Rows, find_layout, skipped

HEAD_LETTERS = 100_000
# A number with a decimal mark, but not one such as 1.234, which could be a thousand.
FRACTION = re.compile(r"(?!-?[1-9]\d{0,2}.\d{3}$)-?\d*(?P<mark>[.,])\d+([eE][+-]?\d+)?")
# How a file starts that is text but no plain table; what it is, and the way on.
REFUSED = {
    "Eigvals\t": "an ordination from QIIME or scikit-bio. Save the axes that you draw as CSV: "
    "skbio.OrdinationResults.read(FILE).samples.iloc[:, :2].to_csv('axes.csv').",
    "!Series_": "a GEO series matrix. Delete the lines that start with !, and pass --transpose.",
    r"[-+\d.]+( qid:\d+)?( \d+:[-+\d.e]+){2,} *\r?\n": ". ".join(LIBSVM),
}


def _top(text: str) -> tuple[str, int]:
    """The first lines, from which the layout is found; and how many of them are comments to pass over.

    A VCF-like preamble may be longer than all that is looked at. Its last three lines stay, since one may
    be the header.
    """
    comments = re.match(r"(?:#(?:[ #\t].*|\r)?\n){20,}(?=(?:#.*\n){3})", text)
    end = (start := comments.end() if comments else 0) + HEAD_LETTERS
    for _ in range(FEWEST_HEAD_ROWS):
        end = text.find("\n", end) + 1 or len(text)
    if text.count('"', start, end) % 2 and (closing := text.find('"', end, end + HEAD_LETTERS)) > 0:
        end = text.find("\n", closing) + 1 or len(text)  # The cut fell within a quoted cell.
    return text[:end], text.count("\n", 0, start)


def _unpadded(text: str, separator: str) -> str:
    """Arrow would take aligned columns for empty cells, and a quote that follows a space for text."""
    if separator == " ":
        lines = lines_of(text.replace("\t", " "))
        return "\n".join(" ".join(filter(None, line.split(" "))) for line in lines)
    return text.replace(f'{separator} "', f'{separator}"') if '"' in text else text


def _mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first cell that can only be a fraction."""
    fractions = filter(None, map(FRACTION.fullmatch, cells))
    return next((each["mark"] for each in fractions if float(each[0].replace(",", ".")) % 1), None)


def _converting(parser: Parser, rows: Rows, decimal: str | None) -> Parser:
    """The parser, set to convert columns of fractions as it reads them.

    That reads a wide table with decimal commas six times as quickly. One such column stays text, so that it
    can show the decimal mark to a column whose cells are all like 1.234.
    """
    marks = list(map(_mark, zip_longest(*rows, fillvalue="")))
    decimal = decimal or next(filter(None, marks), ".")
    fractions = [place for place, mark in enumerate(marks) if mark == decimal]
    return replace(parser, decimal=decimal, fractions=frozenset(fractions[1:]))


def read_text(path: Path, options: Reading) -> RawTable:
    title, decimal = path.name, options.get("decimal")
    text, notes = decode(path, options.get("encoding"))
    for start, what in REFUSED.items():
        if re.match(start, text):
            raise InputError(f"{title} is {what}")
    if re.match(r'"?\[ *-?\d[^\n\]]*\]"?\r?\n', text):  # A list on each line.
        text = re.sub(r'(?m)^"?\[|\]"?(?=\r?$)', "", text)
    top, comments = _top(text)
    separator = find_separator(lines_of(top)[comments:], decimal, title)
    parser, text = Parser(title, separator), _unpadded(text, separator)
    try:
        head = parser.padded(_unpadded(top, separator), skip=comments)
    except InputError:  # The first lines may end within quotes.
        head = parser.padded(text, skip=comments)
    if comments:
        notes.append(skipped(comments, "of comments", lines_of(top)[:1]))
    layout = find_layout(rows := head.head(), options.get("header"), title)
    if separator == "," and decimal != ".":
        check_unsplit(rows, layout, title)
    parser = _converting(parser, rows[layout.start :], decimal)
    body = parser.body(text, layout.width, skip=int(head.lines[layout.start]) - 1)
    table = table_columns(body, layout, path, "line")
    return replace(table, semicolons=separator == ";", notes=[*notes, *table.notes])
