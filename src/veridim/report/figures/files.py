"""A figure, chosen by name and written to a file."""

import inspect
from pathlib import Path
from typing import TYPE_CHECKING

from veridim.errors import InputError
from veridim.report import figures
from veridim.report.figures.canvas import one_of, pyplot
from veridim.runtime.output import atomic_output

if TYPE_CHECKING:
    from veridim.result import Result


def save_figure(result: "Result", path: Path, figure: str = "embeddings", **options: str) -> None:
    """Write `result.plot_<figure>(**options)` in the format of `path`'s suffix, without opening a window."""
    kinds = [name.removeprefix("plot_") for name in figures.__all__]
    plot = getattr(figures, f"plot_{one_of(kinds, figure, kind='figure')}")
    if unknown := options.keys() - inspect.signature(plot).parameters.keys():
        raise InputError(f"The figure {figure!r} has no choice of {' or '.join(sorted(unknown))}.")
    pyplot().switch_backend("agg")
    drawn = plot(result, **options).figure
    # Journals refuse the Type 3 fonts that a PDF would get otherwise.
    with atomic_output(path, inputs=result.sources) as temporary, pyplot().rc_context({"pdf.fonttype": 42}):
        drawn.savefig(temporary, dpi=200, bbox_inches="tight", pad_inches=0.03)
    pyplot().close(drawn)
