"""Repairing a picture that the user already has."""

import sys
from dataclasses import replace
from typing import Unpack

from veridim.arrays import Floats
from veridim.dataset import Inputs
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.errors import InputError, require_whole
from veridim.io.arguments import Data, Labels, Metric
from veridim.pipeline.mending import mend_picture
from veridim.reference.prepare import Reading, prepare_each
from veridim.text.wording import listed, without_controls
from veridim.wording import say


def mend(
    data: Data,
    picture: Data | None = None,
    *,
    labels: Labels | None = None,
    metric: Metric | None = None,
    seed: int = 0,
    verbose: bool = True,
    **reading: Unpack[Reading],
) -> Floats:
    """Close a picture's false gaps, part its false mergers, and take its misplaced points home.

    An island is turned, mirrored and slid as a whole, and keeps its shape. Everything else stays where it
    was, and a picture with none of these faults comes back unchanged. The reference is chosen as in
    `evaluate`.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        picture: Coordinates in up to three dimensions, or the name of a picture that is stored with the
            data. It may be left out if the data holds only one.
        labels: A column of the data that holds labels, and so is no feature. Mending never sees them.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        seed: Seeds the search for each island's place.
        verbose: Say on standard error what was changed, and what could not be.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Returns:
        The coordinates, in the picture's own frame, with a row for each of the data's, in the data's order.

    Raises:
        InputError: There is not exactly one picture, or it has nothing to do with the data.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(600)
        >>> torn = unrolled + [0, 60] * (unrolled[:, :1] > 60)
        >>> mended = veridim.mend(points, torn, verbose=False)
        >>> veridim.evaluate(points, {"torn": torn, "mended": mended}).islands["embedding"].tolist()
        ['torn', 'torn', 'mended']
    """
    require_whole("seed", seed, 0)
    mending = mend_picture(one_picture(data, picture, labels=labels, metric=metric, **reading), seed=seed)
    for fact in mending.facts if verbose else []:
        print(without_controls(say(fact)), file=sys.stderr)
    return mending.after.coordinates


def one_picture(
    data: Data,
    picture: Data | None,
    *,
    labels: Labels | None = None,
    metric: Metric | None = None,
    **reading: Unpack[Reading],
) -> Inputs:
    """The picture as the only run, with its reference. Beside a UMAP, an AnnData's 50 components are none."""
    prepared = prepare_each(data, picture, labels=labels, metric=metric, **reading).values()
    found = [
        (each, run) for each in prepared for run in each.runs if run.coordinates.shape[1] <= MOST_DIMENSIONS
    ]
    if len(found) > 1:
        raise InputError(f"mend takes one picture. Name one of {listed([run.name for _, run in found])}.")
    if not found:
        failures = [
            f"{name} cannot be mended. {why}" for each in prepared for name, why in each.failures.items()
        ]
        raise InputError(" ".join(failures) or f"mend takes a picture of up to {MOST_DIMENSIONS} dimensions.")
    inputs, run = found[0]
    return replace(inputs, runs=[run])
