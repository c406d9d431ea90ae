"""Finding the separator, and telling it from a decimal comma.

CleverCSV has the last word, but it prefers more fields, and so would split a sentence or a list within one
column. It is therefore offered only the marks that give a steady number of fields and leave numbers.
"""

import re
from itertools import takewhile
from statistics import fmean, mode

from veridim.errors import InputError
from veridim.io.text.fields import lines_of
from veridim.io.text.layout import HEAD_ROWS, Layout, Rows, filled

# CleverCSV would weigh other quotes, escapes, and the spaces after a separator as dialects of their own.
DISTRACTING = re.compile(r"[\0-\x08\x0e-\x1a'~\\]|(?<=[,;|]) +")
QUOTED = re.compile(r'(?<![^\n\t;|, ])"[^"]*(?:""[^"]*)*"(?![^\n\t;|, ])')
# A number under any convention, such as -1,234.5 or (12%).
ANY_NUMBER = re.compile(r'[\s"]*[-+−($€]*\d+([., ]\d{3})*([.,]\d*)?([eEdD][+-]?\d+)?[\s")%€]*')
COMMA_NUMBER = re.compile(r"[+−-]?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+([eE][+-]?\d+)?)? ?[%€]?")
ONLY_AS_A_FRACTION = re.compile(r"[−-]0,|.*,0\d")  # No pair of numbers is written as -0,5 or 1,05.
ENOUGH_FRACTIONS = 100  # Among this many fractions of several digits, some would start with a zero.


def _is_one_column(lines: list[str], decimal: str | None, title: str) -> bool:
    """Whether lines such as 1,5 are single numbers."""
    above = list(takewhile(lambda line: not COMMA_NUMBER.fullmatch(line), lines))
    body = [line for line in lines[len(above) :] if "," in line]
    names_two = above and "," in above[-1] and not decimal
    if decimal == "." or names_two or not body or not all(map(COMMA_NUMBER.fullmatch, body)):
        return False
    if decimal == "," or any(map(ONLY_AS_A_FRACTION.match, body)):
        return True
    digits = re.findall(r",(\d+)", " ".join(body))
    long = [each for each in digits if len(each) > 1]
    # Decimals are written to a fixed length, or else without trailing zeros. So 7,20 beside 1,5 is a pair.
    has_zeros = len(set(map(len, digits))) > 1 and any(each.endswith("0") for each in long)
    if has_zeros or len(long) >= ENOUGH_FRACTIONS or lines[0] == "0,1":  # pandas' default names.
        return False
    raise InputError(
        f"It is ambiguous whether a row of {title} such as {body[0]} is two numbers, or one with a "
        "decimal comma. Name the decimal mark with --decimal (decimal=), or name two columns in a header."
    )


def _stand_in(quoted: re.Match[str]) -> str:
    """Marks within quotes separate nothing, so only the kind of a quoted cell is kept."""
    return '"1"' if ANY_NUMBER.fullmatch(quoted[0]) else '"text"'


def _agreeing_lines(mark: str, lines: list[str]) -> int:
    """How many lines this mark splits as it does the later ones; 0 if those differ among themselves."""
    # A title such as "Report, 2024" is told from a row such as "1,5 2,5" by the space after its comma.
    shapes = [(len(line.split(mark.strip(" ") or None)), mark == "," and ", " in line) for line in lines]
    usual = mode(later := shapes[len(shapes) // 2 :])
    return shapes.count(usual) if usual[0] > 1 and later.count(usual) >= 0.75 * len(later) else 0


def _space_or_rivals(steady: list[str], number_share: dict[str, float], sample: str) -> list[str]:
    """The possible separators, given that splitting at spaces leaves the most numbers.

    Another mark may still be the true one, if the spaces lie within a vector, or a label as in "c1,Cluster
    4".
    """
    numbers_per_line = number_share[" "] * len(sample.split()) / (sample.count("\n") + 1)
    # A mark before a negative number is no decimal comma, so it separates. So does one before a letter, if
    # the spaces leave only the one number that could end a label.
    follower = "[A-Za-z-]" if numbers_per_line < 1.5 else r"-\d"
    rivals = [mark for mark in steady if mark != " " and re.search(rf"\S[{mark}]{follower}", sample)]
    return rivals or [mark for mark in ";| " if mark in steady and number_share[mark]][:1]


def _candidates(lines: list[str], sample: str) -> list[str]:
    """The marks that could be the separator. The first step that leaves just one decides."""
    fields = {mark: re.findall(f"[^\n{mark}]+", sample) for mark in "\t;|, " if mark in sample}
    if len(fields) < 2:
        return list(fields) or [","]
    number_share = {
        mark: fmean([bool(ANY_NUMBER.fullmatch(cell)) for cell in cells] or [0])
        for mark, cells in fields.items()
    }
    agreeing = {mark: _agreeing_lines(mark, lines) for mark in fields}
    steady = [mark for mark in fields if agreeing[mark]]
    # 1. Of several steady marks, the one that also splits the header.
    leaders = [mark for mark in steady if agreeing[mark] == max(agreeing.values())]
    if len(leaders) == 1 < len(steady) and leaders != [" "]:
        return leaders
    best = max(number_share.values())
    likely = [mark for mark in fields if 2 * number_share[mark] >= best]
    # 2. Spaces, if they leave more numbers than any other mark.
    if best and [mark for mark in fields if number_share[mark] == best] == [" "]:
        return _space_or_rivals(steady, number_share, sample) or likely
    # 3. Tabs, which seldom occur within a cell; unless they only pad another separator.
    if "\t" in steady and not re.search("[,;|]\t", sample):
        return ["\t"]
    # 4. The steady marks that leave many numbers. Beside a semicolon that leaves more, a comma is decimal.
    likely = [mark for mark in likely if mark in steady] or likely
    if any(number_share[mark] > number_share.get(",", 1) for mark in likely if mark in ";|"):
        likely = [mark for mark in likely if mark != ","]
    return [mark for mark in likely if mark != " " or not best] or likely


def find_separator(lines: list[str], decimal: str | None, title: str) -> str:
    lines = lines_of(QUOTED.sub(_stand_in, "\n".join(lines)))
    lines = [line.strip(" ") for line in lines[:HEAD_ROWS] if line.strip("\t;, ")]
    # The later lines are the likeliest to be data, and the ends of a long line are enough.
    later = lines[len(lines) // 2 :][-24:]
    sample = DISTRACTING.sub("", "\n".join(line[:200] + line[200:][-200:] for line in later))
    separator, *rivals = marks = _candidates(lines, sample)
    if rivals:  # CleverCSV is slow to import, and most files leave no choice.
        from clevercsv import Detector

        dialect = Detector().detect(sample, marks)
        separator = (dialect and dialect.delimiter) or ","
    # A single column with decimal commas is read with a separator that it does not contain.
    return ";" if separator == "," and _is_one_column(lines, decimal, title) else separator


def check_unsplit(head: Rows, layout: Layout, title: str) -> None:
    """Refuse "1,5,2,25" below "a,b": decimal commas that were saved without quotes."""
    names, rows = max(head[: layout.start], key=len, default=[]), list(filter(any, head[layout.start :]))
    # R writes one field more than the header has, the row's name.
    has_row_names = len(names) == layout.width - 1 and len({row[0] for row in rows}) == len(rows)
    is_whole = len(names) > 1 and rows and "." not in "".join(map("".join, rows))
    if is_whole and not has_row_names and len(names) < len(filled(rows[0])) <= 2 * len(names):
        raise InputError(
            f"{title} has {len(names)} names above rows of {len(rows[0])} fields, as if commas were both "
            "separators and decimal marks. Save it with semicolons or quotes, or pass --decimal . "
            "(decimal='.') if the fields are whole numbers."
        )
