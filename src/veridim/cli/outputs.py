"""The files that a command writes, each chosen by its ending."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from veridim.cli.terminal import tell
from veridim.errors import InputError, import_extra

if TYPE_CHECKING:
    from veridim.result import Result

PAGES = (".html", ".htm")
TABLES = (".csv", ".tsv", ".parquet")
FIGURES = (".png", ".svg", ".pdf")
PARAGRAPHS = (".txt", ".md")
SAVED = ".veridim"
ANNDATA = ".h5ad"


def check_ending(path: Path, flag: str, endings: Sequence[str]) -> None:
    if path.suffix.lower() not in endings:
        raise InputError(f"Cannot tell what to write to {path}: {flag} takes {', '.join(endings)}.")


def source_paths(*sources: str | None) -> list[Path]:
    """The files that arguments such as DATA or FILE:COLUMN name, and that no output may overwrite."""
    from veridim.io.paths import split_part

    return [split_part(source)[0].absolute() for source in sources if source]


def _holds_cells(path: Path) -> bool:
    from veridim.io.formats.files import is_folder_of_images
    from veridim.io.formats.tenx import holds_cells

    return not is_folder_of_images(path) and holds_cells(path)


def check_outputs(
    outputs: Sequence[Path] | None, points: Path | None, gaps: Path | None, *, inputs: Sequence[Path]
) -> None:
    """Refuse now whatever would fail after the long work. The first of `inputs` is the data."""
    from veridim.runtime.output import check_output

    targets = {check_output(path, inputs=inputs): "scores" for path in outputs or []}
    for content, path in {"points": points, "gaps": gaps}.items():
        if (
            path is not None
            and (other := targets.setdefault(check_output(path, inputs=inputs), content)) != content
        ):
            raise InputError(
                f"{path} is named for both the {other} and the {content}. Give each its own file."
            )
    if gaps is not None:
        check_ending(gaps, "--gaps", TABLES)
    for path in outputs or []:
        check_ending(path, "-o", [PAGES[0], SAVED, *TABLES, *FIGURES, *PARAGRAPHS, *PAGES[1:]])
        if path.suffix.lower() in FIGURES:
            import_extra("matplotlib", extra="plots")
    if points is not None:
        check_ending(points, "--points", [*TABLES, ANNDATA])
        if points.suffix.lower() == ANNDATA and not _holds_cells(inputs[0]):
            raise InputError(f"{points} would be a copy of the data, so the data must be h5ad, zarr or 10x.")


def check_space(space: Sequence[str] | None, outputs: Sequence[Path] | None) -> None:
    if space and not any(path.suffix.lower() in PAGES for path in outputs or []):
        raise InputError("--space is for a page. Name one with -o, such as -o report.html.")
    if space and len(space) != 2:
        raise InputError(f"--space takes two columns, as in --space x,y, not {len(space)}.")


def write_outputs(
    result: "Result",
    outputs: Sequence[Path] | None,
    points: Path | None = None,
    gaps: Path | None = None,
    space: Sequence[str] | None = None,
) -> None:
    from veridim.report.figures.files import save_figure
    from veridim.report.sizes import swept_sizes
    from veridim.runtime.output import atomic_output

    # The saved result goes first: anything else can be made again from it.
    for path in sorted(outputs or [], key=lambda path: path.suffix.lower() != SAVED):
        ending = path.suffix.lower()
        if ending == SAVED:
            result.save(path)
        elif ending in PAGES:
            result.to_html(path, space=space)
        elif ending in PARAGRAPHS:
            with atomic_output(path, inputs=result.sources) as temporary:
                temporary.write_text(result.methods_paragraph() + "\n", encoding="utf-8", errors="replace")
        elif ending in TABLES:
            result.export_scores(path)
        else:
            save_figure(
                result, path, "sizes" if swept_sizes(result) or "recall" in result.settings else "embeddings"
            )
    if points is not None and points.suffix.lower() == ANNDATA:
        from veridim.report.annotation import write_annotated_copy

        write_annotated_copy(result.to_obs, result.sources, points)
    elif points is not None:
        result.export_points(points)
    if gaps is not None:
        result.export_gaps(gaps)


def announce(outputs: Sequence[Path] | None, *others: Path | None) -> None:
    for path in [*(outputs or []), *filter(None, others)]:
        tell(f"Wrote {path}")
