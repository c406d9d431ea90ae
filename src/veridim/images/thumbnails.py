"""A small picture of each row, in bounded memory."""

import math
import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.dataset import Inputs
from veridim.images.files import has_image_suffix
from veridim.io.table import as_table, take_rows
from veridim.runtime.jit import kernel

TOTAL_BYTES = 64_000_000
LARGEST_SIDE = 64
SMALLEST_SIDE = 8

_MISSING_GREY = 200
_SAMPLED_PATHS = 100


def blank_thumbnails(count: int) -> Array | None:
    """Room for `count` pictures, as large as `TOTAL_BYTES` allows; None if they would be too small to see."""
    side = min(LARGEST_SIDE, math.isqrt(TOTAL_BYTES // (3 * count)))
    return np.full((count, side, side, 3), _MISSING_GREY, np.uint8) if side >= SMALLEST_SIDE else None


@kernel
def draw_thumbnail(image: Array, out: Array) -> None:
    """Average the central square down to `out`: the first three bands, or the first alone if it has fewer."""
    bands, height, width = image.shape
    side, cells = min(height, width), len(out)
    top, left = (height - side) // 2, (width - side) // 2
    starts = np.arange(cells + 1) * side // cells
    sums = np.empty(side, np.uint32)
    for channel in range(3):
        for i in range(cells):
            sums[:] = 0
            tall = max(1, starts[i + 1] - starts[i])
            for y in range(tall):
                line = image[channel if bands >= 3 else 0, top + starts[i] + y, left:]
                for x in range(side):
                    sums[x] += line[x]
            for j in range(cells):
                wide, total = max(1, starts[j + 1] - starts[j]), 0
                for x in range(wide):
                    total += sums[np.uint64(starts[j] + x)]
                out[i, j, channel] = total / (tall * wide) + 0.5


def with_thumbnails(inputs: Inputs) -> Inputs:
    """The inputs with pictures, if the data's ids or one of its other columns hold the paths of images."""
    dataset = inputs.dataset
    columns = [column for _, column in dataset.other.items()]
    if dataset.ids is not None:
        columns.append(dataset.ids.to_series())
    columns = [column for column in columns if _names_images(column)]
    if dataset.thumbnails is not None or not columns:
        return inputs
    folders = [Path()]
    if dataset.source is not None:
        folders.insert(0, dataset.source if dataset.source.is_dir() else dataset.source.parent)
    thumbnails, notes = _draw_all(columns, folders)
    return replace(inputs, dataset=replace(dataset, thumbnails=thumbnails), notes=inputs.notes + notes)


def thumbnails_of(inputs: Inputs, rows: Sequence[int]) -> Array | None:
    """The pictures of a few rows, without opening the other images."""
    few = take_rows(as_table(inputs.dataset), np.array(rows))
    return with_thumbnails(replace(inputs, dataset=few)).dataset.thumbnails


def _some_paths(column: pd.Series) -> list[str]:
    return list(map(str, column.iloc[:: len(column) // _SAMPLED_PATHS + 1].dropna()))


def _names_images(column: pd.Series) -> bool:
    paths = _some_paths(column)
    return 2 * sum(map(has_image_suffix, paths)) > len(paths)


def _draw_all(columns: list[pd.Series], folders: list[Path]) -> tuple[Array | None, list[str]]:
    """Thumbnails from the first column and folder that lead to files, and notes on any that are missing."""
    from veridim.images.collection import Collection

    for folder, column in product(folders, columns):
        if any(os.path.isfile(folder / path) for path in _some_paths(column)):  # noqa: PTH113  Path's can raise.
            break
    else:
        example = _some_paths(columns[0])[0]
        return None, [
            f"There are no thumbnails: {example} is neither beside the data nor in the working folder."
        ]
    thumbnails = blank_thumbnails(len(column))
    if thumbnails is None:
        return None, ["There are too many rows for thumbnails."]
    images = Collection(folder, list(map(str, column)))
    form = images.choose_format(4 * LARGEST_SIDE)
    form = replace(form, bands=min(form.bands, 3))
    images.each(lambda row, image: draw_thumbnail(image, thumbnails[row]), images.rows, form, "Thumbnails")
    return thumbnails, [f"Some rows have no thumbnail: {images.list_problems(5)}"] if images.problems else []
