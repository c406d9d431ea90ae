"""The table of scores in lines of text, cut into bands that fit a width."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

from veridim.report.placings import ordered_names
from veridim.report.score_table import ScoreColumn, row_title, score_column
from veridim.text.wording import without_controls

if TYPE_CHECKING:
    from veridim.result import Result

GAP = 2


def _heading(measure: str, arrow: str, width: int) -> list[str]:
    name, bracket, settings = measure.partition("(")
    lines = [name] if len(name) <= width else name.replace("_", "_\n").split("\n")
    while len(lines) > 2:
        shortest = min(range(len(lines) - 1), key=lambda i: len(lines[i] + lines[i + 1]))
        lines[shortest : shortest + 2] = [lines[shortest] + lines[shortest + 1]]
    return [*lines, f"{bracket}{settings} {arrow}".strip()]


@dataclass
class _Column:
    heading: list[Text]
    cells: list[Text]

    @cached_property
    def width(self) -> int:
        return max(text.cell_len for text in [*self.heading, *self.cells])


def _styled(column: ScoreColumn, *, folded: bool) -> _Column:
    room = max(len(cell.spread) for cell in column.cells)
    cells = [
        Text.assemble((cell.marked, "bold green" if cell.is_best else ""), (cell.spread.ljust(room), "dim"))
        for cell in column.cells
    ]
    chance = Text(column.chance if " to " in column.chance else column.chance + " " * room, "dim")
    label = without_controls(column.label)
    heading = (
        _heading(label, column.arrow, max(9, cells[0].cell_len)) if folded else [f"{label} {column.arrow}"]
    )
    return _Column([Text(line, "bold") for line in heading], [*cells, chance])


def _fill(columns: list[_Column], room: int) -> list[list[_Column]]:
    bands: list[list[_Column]] = []
    for column in columns:
        if not bands or sum(GAP + each.width for each in [*bands[-1], column]) > room:
            bands.append([])
        bands[-1].append(column)
    return bands


def _bands(columns: list[_Column], room: int) -> list[list[_Column]]:
    """As few bands as fit, and as even as they can be."""
    fewest = _fill(columns, room)
    return next((bands for less in range(room) if len(bands := _fill(columns, less)) == len(fewest)), fewest)


def _band_lines(names: _Column, band: list[_Column]) -> list[Text]:
    height = max(len(column.heading) for column in band)
    lines = [Text() for _ in range(height + len(names.cells))]
    for column in [names, *band]:
        texts = [*[Text()] * (height - len(column.heading)), *column.heading, *column.cells]
        width = column.width
        for line, text in zip(lines, texts, strict=True):
            padding = " " * (width - text.cell_len)
            line.append(Text.assemble(*(text, padding) if column is names else (" " * GAP, padding, text)))
    rule = Text("─" * lines[0].cell_len, "dim")
    for line in lines:
        line.rstrip()
    return [*lines[:height], rule, *lines[height:]]


def table_lines(
    result: "Result", width: int, shown: list[str] | None = None, measures: list[str] | None = None
) -> list[Text]:
    """The bands, with an empty line between them: of the whole table, or of the rows and measures given."""
    lines: list[Text] = []
    for group in ordered_names(result):
        if not (names := [name for name in group if shown is None or name in shown]):
            continue
        if "reference" in result.parameters:
            lines.append(
                Text(without_controls(f"Against {result.parameters.at[names[0], 'reference']}:"), "bold")
            )
        titles = [Text(without_controls(row_title(result, name))) for name in names]
        first = _Column([], [*titles, Text("(chance)", "dim")])
        columns = [score_column(result, measure, names) for measure in measures or result.scores]
        bands = _fill([_styled(column, folded=False) for column in columns], width - first.width)
        if len(bands) > 1:
            bands = _bands([_styled(column, folded=True) for column in columns], width - first.width)
        for band in bands:
            lines += [*_band_lines(first, band), Text()]
    return lines[:-1]
