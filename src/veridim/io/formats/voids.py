"""Sheets with a stray cell far from the table.

Calamine holds a sheet as a full rectangle, so one space typed in BZ1048576 would take gigabytes. Such a sheet
is rewritten first, with the addresses of its far cells moved up to the table.
"""

import io
import re
import zipfile

DIMENSION = re.compile(rb'<(?:\w+:)?dimension ref="(?:\w+:)?([A-Z]+)(\d+)"')
CELL = re.compile(rb'(<(?:\w+:)?c\b[^>]*? r=")([A-Z]+)(\d+)"')
MOST_EMPTY_CELLS = 200_000
WIDEST_GAP = 100


def _number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _letters(number: int) -> bytes:
    return _letters((number - 1) // 26) + bytes([65 + (number - 1) % 26]) if number else b""


def _is_mostly_void(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    """Whether the sheet spans more cells than its XML has bytes, of which a real cell takes dozens."""
    with archive.open(member) as file:
        corner = DIMENSION.search(file.read(4096))
    return corner is not None and _number(corner[1]) * int(corner[2]) > member.file_size + MOST_EMPTY_CELLS


def _closed_up(places: set[int], widest: int) -> dict[int, int]:
    """Where each row or column goes, once every gap wider than `widest` has become a single empty one."""
    moved, before = dict[int, int](), min(places, default=0)
    for place in sorted(places):
        moved[place] = moved.get(before, before) + (2 if place - before > widest else place - before)
        before = place
    return moved


def _packed(sheet: bytes) -> bytes:
    cells = CELL.findall(sheet)
    columns = _closed_up({_number(letters) for _, letters, _ in cells}, 1)
    rows = _closed_up({int(row) for _, _, row in cells}, WIDEST_GAP)
    sheet = DIMENSION.sub(lambda found: found[0][: found[0].index(b'"')] + b'"A1"', sheet, count=1)
    return CELL.sub(
        lambda at: b'%b%b%d"' % (at[1], _letters(columns[_number(at[2])]), rows[int(at[3])]), sheet
    )


def without_voids(archive: zipfile.ZipFile) -> io.BytesIO | None:
    """The workbook with its far cells moved up to the table; None if it has none."""
    sheets = [member for member in archive.infolist() if "worksheets/" in member.filename]
    if not (void := [member for member in sheets if _is_mostly_void(archive, member)]):
        return None
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as packed:
        for member in archive.infolist():
            content = archive.read(member)
            packed.writestr(member.filename, _packed(content) if member in void else content)
    copy.seek(0)
    return copy
