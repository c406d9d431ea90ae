"""The separator, which CleverCSV finds, and decimal commas with no quotes, which pass for separators."""

import re
from itertools import takewhile
from statistics import fmean, mode

from veridim.errors import InputError
from veridim.io.text.fields import lines_of
from veridim.io.text.layout import HEAD_ROWS, Layout, Rows, filled

# CleverCSV would weigh other quotes, escapes, and the spaces after a separator as dialects of their own.
DISTRACTING = re.compile(r"[\0-\x08\x0e-\x1a'~\\]|(?<=[,;|]) +")
QUOTED = re.compile(r'(?<![^\n\t;|, ])"[^"]*(?:""[^"]*)*"(?![^\n\t;|, ])')
FIGURE = re.compile(r'[\s"]*[-+−($€]*\d+([., ]\d{3})*([.,]\d*)?([eEdD][+-]?\d+)?[\s")%€]*')
NUMBER = re.compile(r"[+−-]?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+([eE][+-]?\d+)?)? ?[%€]?")
ONLY_AS_A_FRACTION = re.compile(r"[−-]0,|.*,0\d")  # No pair of numbers is written as -0,5 or 1,05.
ENOUGH_FRACTIONS = 100  # Among this many fractions of several digits, some would start with a zero.


def _is_one_column(lines: list[str], decimal: str | None, title: str) -> bool:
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


def _stand_in(quoted: re.Match[str]) -> str:
    return '"1"' if FIGURE.fullmatch(quoted[0]) else '"text"'


def _agreeing_lines(mark: str, lines: list[str]) -> int:
    """The lines that have this mark as often as the later ones do; none if those differ among themselves."""
    # In a title, unlike in a number, a space follows a comma.
    shapes = [(len(line.split(mark.strip(" ") or None)), mark == "," and ", " in line) for line in lines]
    usual = mode(later := shapes[len(shapes) // 2 :])
    return shapes.count(usual) if usual[0] > 1 and later.count(usual) >= 0.75 * len(later) else 0


def _beside_spaces(steady: list[str], shares: dict[str, float], sample: str) -> list[str]:
    """Spaces leave the most numbers. Yet they may lie within a date, a vector, or a name as in Cluster 4."""
    numbers = shares[" "] * len(sample.split()) / (sample.count("\n") + 1)
    starts = "[A-Za-z-]" if numbers < 1.5 else r"-\d"  # What no decimal comma stands before.
    others = [mark for mark in steady if mark != " " and re.search(rf"\S[{mark}]{starts}", sample)]
    return others or [mark for mark in ";| " if mark in steady and shares[mark]][:1]


def _candidates(lines: list[str], sample: str) -> list[str]:
    """CleverCSV prefers more fields, and so would split lists and sentences within a column."""
    fields = {mark: re.findall(f"[^\n{mark}]+", sample) for mark in "\t;|, " if mark in sample}
    shares = {mark: fmean([bool(FIGURE.fullmatch(cell)) for cell in fields[mark]] or [0]) for mark in fields}
    votes = {mark: _agreeing_lines(mark, lines) for mark in fields} if len(fields) > 1 else {}
    steady = [mark for mark, count in votes.items() if count]
    leaders = [mark for mark in steady if votes[mark] == max(votes.values())]
    if len(leaders) == 1 < len(steady) and leaders != [" "]:  # The header has only this one.
        return leaders
    best = max(shares.values(), default=0)
    likely = [mark for mark in shares if 2 * shares[mark] >= best]
    if best and [mark for mark in shares if shares[mark] == best] == [" "]:
        return _beside_spaces(steady, shares, sample) or likely
    if "\t" in steady and not re.search("[,;|]\t", sample):  # Unless they only pad another separator.
        return ["\t"]
    likely = [mark for mark in likely if mark in steady] or likely
    if {";", "|"} & {mark for mark in likely if shares[mark] > shares.get(",", 1)}:  # Decimal commas.
        likely = [mark for mark in likely if mark != ","]
    return [mark for mark in likely if mark != " " or not best] or likely or [","]


def find_separator(lines: list[str], decimal: str | None, title: str) -> str:
    lines = lines_of(QUOTED.sub(_stand_in, "\n".join(lines)))
    lines = [line.strip(" ") for line in lines[:HEAD_ROWS] if line.strip("\t;, ")]
    # The later lines are the likeliest to be data, and the ends of a long line are enough.
    later = lines[len(lines) // 2 :][-24:]
    sample = DISTRACTING.sub("", "\n".join(line[:200] + line[200:][-200:] for line in later))
    separator, *rivals = marks = _candidates(lines, sample)
    if rivals:  # Otherwise, spare its slow import.
        from clevercsv import Detector

        dialect = Detector().detect(sample, marks)
        separator = (dialect and dialect.delimiter) or ","
    return ";" if separator == "," and _is_one_column(lines, decimal, title) else separator


def check_unsplit(head: Rows, layout: Layout, title: str) -> None:
    """Refuse rows of whole numbers that are longer than their header, by up to a field a column."""
    names, rows = max(head[: layout.start], key=len, default=[]), list(filter(any, head[layout.start :]))
    numbered = len(names) == layout.width - 1 and len({row[0] for row in rows}) == len(rows)  # As by R.
    is_whole = len(names) > 1 and rows and "." not in "".join(map("".join, rows))
    if is_whole and not numbered and len(names) < len(filled(rows[0])) <= 2 * len(names):
        raise InputError(
            f"{title} has {len(names)} names above rows of {len(rows[0])} fields, as if commas were both "
            "separators and decimal marks. Save it with semicolons or quotes, or pass --decimal . "
            "(decimal='.') if the fields are whole numbers."
        )
