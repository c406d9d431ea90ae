"""`veridim mend`, and the lines with which `evaluate` proposes it."""

import shlex
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from veridim.cli.coordinates import COORDINATES, write_coordinates
from veridim.cli.options import OUTPUT, DataFile, Shared, all_but_reading, option, with_shared_options
from veridim.cli.outputs import (
    FIGURES,
    PAGES,
    SAVED,
    announce,
    check_ending,
    check_outputs,
    source_paths,
    write_outputs,
)
from veridim.cli.terminal import say

if TYPE_CHECKING:
    from veridim.result import Result


@partial(with_shared_options, without=all_but_reading() - {"seed"})
def mend(
    shared: Shared,
    data: DataFile,
    output: Annotated[
        list[Path],
        option(
            "-o",
            "--output",
            help="Write a file, by its ending: .csv .tsv .parquet .npy coordinates; before and after as a "
            ".html report, .veridim saved result or .png .svg .pdf figure. Repeatable.",
            panel=OUTPUT,
            metavar="FILE",
        ),
    ],
    embedding: Annotated[
        str | None,
        typer.Argument(
            metavar="EMBEDDING",
            help="A file of coordinates, or a picture in the h5ad. Default: the h5ad's only one.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Close a picture's false gaps, part its false mergers, and move its misplaced points."""
    from veridim import wording
    from veridim.api.mending import one_picture
    from veridim.errors import require_whole
    from veridim.pipeline.assembly import assemble
    from veridim.pipeline.mending import mend_picture
    from veridim.pipeline.options import EvaluationOptions
    from veridim.pipeline.stages import assess
    from veridim.reference.prepare import scored_against
    from veridim.runtime.output import check_output
    from veridim.wording.reference import used_sentence

    require_whole("seed", shared.seed, 0)
    sources = source_paths(data, embedding, shared.labels)
    for path in output:
        check_ending(path, "-o", [*COORDINATES, *PAGES, SAVED, *FIGURES])
        check_output(path, inputs=sources)
    reports = [path for path in output if path.suffix.lower() not in COORDINATES]
    check_outputs(reports, None, None, inputs=sources)
    reading = shared.keywords()
    seed = reading.pop("seed")
    inputs = one_picture(data, embedding, **reading)
    mending = mend_picture(inputs, seed=seed)
    write_coordinates(mending.after.coordinates, inputs, [path for path in output if path not in reports])
    say(used_sentence("Checked against", scored_against(inputs)))
    for text in [*inputs.notes, *map(wording.say, mending.facts)]:
        say(text)
    if reports:
        both = assess(mending.side_by_side(inputs), EvaluationOptions(seed=seed))
        write_outputs(assemble(both, facts=mending.facts), reports)
    announce(output)


def proposal(result: "Result", shared: Shared, data: str, embeddings: list[str]) -> list[str]:
    """A sentence and the command for the picture with most points cut off; nothing if no picture has any."""
    from veridim import wording
    from veridim.facts.base import of_kind
    from veridim.facts.islands import Overview
    from veridim.facts.mending import Mendable
    from veridim.reference.embeddings import path_names

    torn = [each.faults for each in of_kind(result.facts, Overview) if each.faults and each.faults.false_gaps]
    if not torn:
        return []
    name = max(torn, key=lambda faults: faults.cut_off_share).embedding
    picture = dict(zip(path_names(embeddings), embeddings, strict=True)).get(name, name)
    command = ["veridim", "mend", data, picture, *shared.reading_arguments(), "-o", "mended.csv"]
    return [wording.say(Mendable(name)), shlex.join(command)]
