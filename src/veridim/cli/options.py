"""Arguments and options that several commands share."""

import inspect
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

import typer

from veridim.errors import InputError

READING, SCORING, OUTPUT = "Reading the data", "Scoring", "Output"
NOT_KEYWORDS = ("scheduler", "output", "points", "gaps", "space", "as_json", "full", "fail_under")


def option(*names: str, help: str, panel: str | None = None, metavar: str | None = None) -> Any:
    # Typer would show a flag as if it took a value, <bool>.
    return typer.Option(*names, help=help, rich_help_panel=panel, metavar=metavar or "", show_default=False)


def split(values: list[str] | None) -> list[str] | None:
    """The items of a repeatable, comma-separated option. A comma in brackets, or after \\, does not split."""
    if not values:
        return None
    items = (item for value in values for item in re.split(r"(?<!\\),(?![^(]*\))", value))
    return [item.strip().replace("\\,", ",") for item in items if item.strip()]


def whole(text: str, flag: str, wanted: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise InputError(f"{flag} takes {wanted}, not {text!r}.") from None


DataFile = Annotated[
    str, typer.Argument(metavar="DATA", help="A table, array or h5ad file, with a row for each point.")
]
SavedResult = Annotated[
    Path, typer.Argument(metavar="RESULT", help="A result saved with -o NAME.veridim.", show_default=False)
]
AsJson = Annotated[bool, option("--json", help="Print one JSON object, and nothing else.", panel=OUTPUT)]
Outputs = Annotated[
    list[Path] | None,
    option(
        "-o",
        "--output",
        help="Write a file, by its ending: .html report, .veridim saved result, .csv .tsv .parquet scores, "
        ".png .svg .pdf figure, .txt methods paragraph. Repeatable.",
        panel=OUTPUT,
        metavar="FILE",
    ),
]
Points = Annotated[
    Path | None,
    option(
        "--points",
        help="Write each point's values to .csv, .tsv or .parquet, or to a copy of the data as a new .h5ad.",
        panel=OUTPUT,
        metavar="FILE",
    ),
]

Space = Annotated[
    list[str] | None,
    option("--space", help="Two columns for the page to show as a map.", panel=OUTPUT, metavar="X,Y"),
]


def making(*names: str, help: str, metavar: str | None = None) -> Any:
    return option(*names, help=help, panel="Making the embeddings", metavar=metavar)


Cache = Annotated[Path | None, making(help="Keep runs here, and reuse those already made.", metavar="FOLDER")]
TimeLimit = Annotated[float | None, making(help="Give up on a run after this.", metavar="SECONDS")]


def _embedding_metric(items: list[str] | None) -> str | dict[str, str] | None:
    if not items or (len(items) == 1 and "=" not in items[0]):
        return items[0] if items else None
    if not all("=" in item for item in items):
        raise InputError("--embedding-metric takes one metric for all, or NAME=METRIC for each embedding.")
    return dict(item.rpartition("=")[::2] for item in items)


def _reading(*names: str, help: str, metavar: str | None = None) -> Any:
    return option(*names, help=help, panel=READING, metavar=metavar)


def _scoring(*names: str, help: str, metavar: str | None = None) -> Any:
    return option(*names, help=help, panel=SCORING, metavar=metavar)


@dataclass(frozen=True)
class Shared:
    """The options of `evaluate`, `compare` and `tune`."""

    labels: Annotated[
        str | None,
        _reading(
            help="Classes or values: a column, a FILE, or FILE:COLUMN. Never a feature.", metavar="COLUMN"
        ),
    ] = None
    batch: Annotated[
        str | None, _reading(help="A technical column, such as the sample. Never a class.", metavar="COLUMN")
    ] = None
    scale: Annotated[
        str | None,
        _reading(
            help="Scale each column: standard, range or robust; none takes the data as given.", metavar="HOW"
        ),
    ] = None
    metric: Annotated[
        str | None,
        _reading(
            help="euclidean (default), cosine, correlation, manhattan, another of SciPy's, or precomputed.",
            metavar="NAME",
        ),
    ] = None
    columns: Annotated[list[str] | None, _reading(help="The only features to use.", metavar="A,B")] = None
    ignore: Annotated[list[str] | None, _reading(help="Columns that are not features.", metavar="A,B")] = None
    show: Annotated[
        list[str] | None, _reading(help="Columns to show for each point, and to colour by.", metavar="A,B")
    ] = None
    id_column: Annotated[
        str | None, _reading(help="The column that names rows; none matches by position.", metavar="COLUMN")
    ] = None
    transpose: Annotated[
        bool | None, _reading("--transpose/--no-transpose", help="Whether each column is a point.")
    ] = None
    missing: Annotated[
        list[str] | None, _reading(help="A code for a missing value, such as -999; or none.", metavar="CODE")
    ] = None
    drop_missing: Annotated[
        bool, _reading("--drop-missing", help="Drop incomplete rows from the data and every embedding.")
    ] = False
    keep_outliers: Annotated[
        bool, _reading("--keep-outliers", help="Accept a first or last row that is wildly unlike the others.")
    ] = False
    reference: Annotated[
        str | None, _reading(help="In an h5ad: X, raw, a layer or a key of obsm.", metavar="PART")
    ] = None
    transform: Annotated[
        str | None, _reading(help="First take log, log1p or arcsinh:COFACTOR of each value.", metavar="NAME")
    ] = None
    n_pcs: Annotated[int | None, _reading(help="Use this many principal components.", metavar="N")] = None
    sheet: Annotated[str | None, _reading(help="The sheet of a workbook.", metavar="NAME")] = None
    array: Annotated[str | None, _reading(help="The array of an npz or mat file.", metavar="NAME")] = None
    header: Annotated[
        bool | None, _reading("--header/--no-header", help="Whether the table names its columns.")
    ] = None
    decimal: Annotated[str | None, _reading(help="The decimal mark, if unclear.", metavar="MARK")] = None
    encoding: Annotated[str | None, _reading(help="A text file's encoding.", metavar="NAME")] = None

    measures: Annotated[
        list[str] | None, _scoring(help="Measures to use; veridim list shows them.", metavar="A,B")
    ] = None
    k: Annotated[
        list[str] | None,
        _scoring("--k", "-k", help="Neighbourhood size, or several. Default: 20.", metavar="K"),
    ] = None
    embedding_metric: Annotated[
        list[str] | None,
        _scoring(
            help="The distance within the embeddings, such as cosine or hamming.", metavar="[NAME=]METRIC"
        ),
    ] = None
    recall: Annotated[
        float | None,
        _scoring(help="Name the smallest embedding that keeps this share of neighbours.", metavar="R"),
    ] = None
    rescore: Annotated[
        int | None,
        _scoring(help="Count a neighbour as kept if it is among the embedding's N nearest.", metavar="N"),
    ] = None
    seed: Annotated[int, _scoring(help="Seeds everything random. Default: 0.", metavar="N")] = 0
    sample: Annotated[
        str | None,
        _scoring(
            help="Rows to score against all points. Default: all, unless there are many.", metavar="N|all"
        ),
    ] = None
    stability: Annotated[
        bool, _scoring("--stability", help="Also test whether the ranking survives small changes.")
    ] = False
    scheduler: Annotated[
        str | None, _scoring(help="Spread the work over this Dask scheduler.", metavar="ADDRESS")
    ] = None

    output: Outputs = None
    points: Points = None
    gaps: Annotated[
        Path | None,
        option(
            "--gaps",
            help="Write how islands and classes lie in the data to .csv, .tsv or .parquet.",
            panel=OUTPUT,
            metavar="FILE",
        ),
    ] = None
    space: Space = None
    full: Annotated[
        bool, option("--full", help="Print the whole table, the parameters and all findings.", panel=OUTPUT)
    ] = False
    as_json: AsJson = False
    fail_under: Annotated[
        list[str] | None,
        option(
            help="Exit with status 3 if an embedding scores worse.", panel=OUTPUT, metavar="MEASURE=VALUE"
        ),
    ] = None

    def reading_arguments(self) -> list[str]:
        """The options on how to read the data, as they would be typed for another command."""
        arguments = []
        for field in fields(self):
            value, flag = getattr(self, field.name), field.name.replace("_", "-")
            if field.name in all_but_reading() or value == field.default:
                continue
            if isinstance(value, bool):
                arguments.append(f"--{flag}" if value else f"--no-{flag}")
            else:
                for item in value if isinstance(value, list) else [value]:
                    arguments += [f"--{flag}", str(item)]
        return arguments

    def keywords(self) -> dict[str, Any]:
        """For `veridim.evaluate` and `veridim.compare`."""
        keywords = {name: value for name, value in vars(self).items() if name not in NOT_KEYWORDS}
        keywords |= {
            name: split(keywords[name]) for name in ("columns", "ignore", "show", "missing", "measures")
        }
        if space := split(self.space):  # A feature is kept with the result only if it is shown.
            keywords["show"] = [*(keywords["show"] or []), *space]
        ks = [whole(k, "--k", "whole numbers") for k in split(self.k) or []]
        keywords["k"] = ks[0] if len(ks) == 1 else ks or None
        keywords["embedding_metric"] = _embedding_metric(split(self.embedding_metric))
        keywords["stability"] = self.stability or None
        counted = self.sample not in (None, "all")
        keywords["sample"] = (
            whole(str(self.sample), "--sample", "a number or all") if counted else self.sample
        )
        return {name: value for name, value in keywords.items() if value is not None}


def all_but_reading() -> set[str]:
    """The fields of `Shared` that say nothing of how to read the data."""
    kinds = Shared.__annotations__.items()
    return {name for name, kind in kinds if kind.__metadata__[0].rich_help_panel != READING}


def with_shared_options(command: Callable[..., None], without: Collection[str] = ()) -> Callable[..., None]:
    """Give a command the fields of its first argument, a dataclass such as `Shared`, as options."""
    first, *own = inspect.signature(command).parameters.values()
    offered = inspect.signature(first.annotation).parameters
    shared = {name: field for name, field in offered.items() if name not in without}

    def spliced(**values: Any) -> None:
        command(first.annotation(**{name: values.pop(name) for name in shared}), **values)

    parameters = [*own, *shared.values()]
    spliced.__name__, spliced.__doc__ = command.__name__, command.__doc__
    spliced.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    spliced.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return spliced
