"""Decimal commas with no quotes around them, which pass for separators."""

import re
from itertools import takewhile

from veridim.errors import InputError
from veridim.io.layout import Layout, Rows, filled

NUMBER = re.compile(r"[+−-]?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+([eE][+-]?\d+)?)? ?[%€]?")
# No pair of numbers is written as -0,5 or 1,05.
ONLY_AS_A_FRACTION = re.compile(r"[−-]0,|.*,0\d")
# Among this many fractions of several digits, some would start with a zero.
ENOUGH_FRACTIONS = 100


def is_one_column(lines: list[str], decimal: str | None, title: str) -> bool:
    """Whether lines such as 1,5 are single numbers."""
    above = list(takewhile(lambda line: not NUMBER.fullmatch(line), lines))
    body = [line for line in lines[len(above) :] if "," in line]
    names_two = above and "," in above[-1] and not decimal
    if decimal == "." or names_two or not body or not all(map(NUMBER.fullmatch, body)):
        return False
    if decimal == "," or any(map(ONLY_AS_A_FRACTION.match, body)):
        return True
    digits = re.findall(r",(\d+)", " ".join(body))
    long = [each for each in digits if len(each) > 1]
    # Fractions have a fixed length, or else no zeros at the end. pandas calls two columns 0 and 1.
    has_zeros = len(set(map(len, digits))) > 1 and any(each.endswith("0") for each in long)
    if has_zeros or len(long) >= ENOUGH_FRACTIONS or lines[0] == "0,1":
        return False
    raise InputError(
        f"It is ambiguous whether a row of {title} such as {body[0]} is two numbers, or one with a "
        "decimal comma. Name the decimal mark with --decimal (decimal=), or name two columns in a header."
    )


def check_unsplit(head: Rows, layout: Layout, title: str) -> None:
    """Refuse rows of whole numbers that are longer than their header, by up to a field a column."""
    names, rows = max(head[: layout.start], key=len, default=[]), list(filter(any, head[layout.start :]))
    numbered = len(names) == layout.width - 1 and len({row[0] for row in rows}) == len(rows)  # As by R.
    if numbered or len(names) < 2 or not rows or "." in "".join(map("".join, rows)):
        return
    if len(names) < len(filled(rows[0])) <= 2 * len(names):
        raise InputError(
            f"{title} has {len(names)} names above rows of {len(rows[0])} fields, as if commas were both "
            "separators and decimal marks. Save it with semicolons or quotes, or pass --decimal . "
            "(decimal='.') if the fields are whole numbers."
        )
