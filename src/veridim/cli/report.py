"""`veridim report`: a saved result as a page or a figure."""

from pathlib import Path
from typing import Annotated

from veridim.cli.options import SavedResult, Space, option, split
from veridim.cli.outputs import FIGURES, PAGES, announce, check_space
from veridim.errors import InputError

_FIGURE = "Figures"


def report(
    saved: SavedResult,
    output: Annotated[
        list[Path] | None,
        option(
            "-o",
            "--output",
            help="An .html page, or a .png, .svg or .pdf figure. Repeatable. Default: RESULT.html.",
            metavar="FILE",
        ),
    ] = None,
    space: Space = None,
    figure: Annotated[
        str | None,
        option(
            help="embeddings (default), embedding, islands, quality, information, coranking, curves, "
            "shepard, diagram, density, sweep, sizes or stability.",
            panel=_FIGURE,
            metavar="KIND",
        ),
    ] = None,
    name: Annotated[
        str | None, option(help="The embedding, for a figure of one.", panel=_FIGURE, metavar="EMBEDDING")
    ] = None,
    color: Annotated[
        str | None, option(help="A per-point value or a column to colour by.", panel=_FIGURE, metavar="NAME")
    ] = None,
    measure: Annotated[
        str | None,
        option(help="The measure, for quality, sweep or stability.", panel=_FIGURE, metavar="NAME"),
    ] = None,
    parameter: Annotated[str | None, option(help="What was swept.", panel=_FIGURE, metavar="NAME")] = None,
    varied: Annotated[
        str | None, option(help="For stability: jitter, k or epsilon.", panel=_FIGURE, metavar="WHAT")
    ] = None,
) -> None:
    """Write a saved result as an interactive page, or as a figure for a paper."""
    import veridim
    from veridim.report.figures.files import save_figure
    from veridim.runtime.output import check_output

    choices = {"figure": figure, "name": name, "color": color, "measure": measure}
    choices |= {"parameter": parameter, "varied": varied}
    options = {key: value for key, value in choices.items() if value is not None}
    paths = output or [Path(f"{saved.name}.html")]
    for path in paths:
        check_output(path, inputs=[saved.expanduser().absolute()])
        if path.suffix.lower() not in (*PAGES, *FIGURES):
            raise InputError(f"Cannot tell what to write to {path}: -o takes .html, {', '.join(FIGURES)}.")
    pages = [path for path in paths if path.suffix.lower() in PAGES]
    if options and pages == paths:
        raise InputError(f"--{next(iter(options))} is for a figure. Name one with -o, such as -o figure.png.")
    check_space(split(space), paths)

    result = veridim.load(saved)
    for path in paths:
        if path in pages:
            result.to_html(path, space=split(space))
        else:
            save_figure(result, path, **options)
        announce([path])
