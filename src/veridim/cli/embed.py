"""`veridim embed`."""

import sys
import warnings
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import veridim
from veridim.cli.coordinates import COORDINATES, write_coordinates
from veridim.cli.options import OUTPUT, DataFile, Shared, all_but_reading, making, option, with_shared_options
from veridim.cli.outputs import announce, check_ending, source_paths
from veridim.cli.terminal import say, tell


@partial(with_shared_options, without={*all_but_reading(), "show"} - {"seed"})
def embed(
    shared: Shared,
    data: DataFile,
    output: Annotated[
        list[Path],
        option("-o", "--output", help=".csv, .tsv, .parquet or .npy.", panel=OUTPUT, metavar="FILE"),
    ],
    method: Annotated[
        str, making(help="Such as umap or tsne:perplexity=10. Default: faithful.", metavar="NAME")
    ] = "faithful",
    dims: Annotated[int, making(help="Dimensions of the embedding. Default: 2.", metavar="N")] = 2,
) -> None:
    """Make one picture, and write its coordinates."""
    from veridim.methods.settings import settings_of
    from veridim.reference.prepare import prepare, scored_against
    from veridim.runtime.output import check_output
    from veridim.wording.reference import embedded_sentence

    for path in output:
        check_ending(path, "-o", COORDINATES)
        check_output(path, inputs=source_paths(data, shared.labels))
    settings_of(method)  # A wrong name is refused before a long read.
    reading = shared.keywords()
    seed = reading.pop("seed")
    inputs = prepare(data, {}, **reading)
    as_prepared: dict[str, Any] = {"metric": inputs.metric, "scale": "none", "missing": "none"}
    # Whatever a library prints is no part of the answer.
    with redirect_stdout(sys.stderr), warnings.catch_warnings(record=True) as caught:
        points = veridim.embed(inputs.dataset.values, method, dims=dims, seed=seed, **as_prepared)
    write_coordinates(points, inputs, output)
    say(embedded_sentence(scored_against(inputs)))
    for note in [*inputs.notes, *(warning.message for warning in caught)]:
        tell(note)
    announce(output)
