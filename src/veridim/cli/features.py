"""`veridim features`."""

from pathlib import Path
from typing import Annotated, cast

import typer

import veridim
from veridim.cli.options import option
from veridim.cli.terminal import say, tell
from veridim.errors import InputError


def features(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Images, with a subfolder for each class.")
    ],
    descriptor: Annotated[
        str | None,
        option("--descriptor", "-d", help="sift (default), color, weber or pixels.", metavar="NAME"),
    ] = None,
    words: Annotated[int | None, option(help="The vocabulary's size. Default: 200.", metavar="N")] = None,
    size: Annotated[
        int | None,
        option(help="Shrink larger images to N × N in area. Default: 384; 64 for pixels.", metavar="N"),
    ] = None,
    seed: Annotated[int, option(help="Seeds the vocabulary. Default: 0.", metavar="N")] = 0,
    vocabulary: Annotated[
        Path | None, option(help="Use these saved words in place of learning new ones.", metavar="FILE")
    ] = None,
    save_vocabulary: Annotated[
        Path | None, option(help="Save the words, to describe other images with.", metavar="FILE")
    ] = None,
    output: Annotated[
        Path | None,
        option(
            "-o",
            "--output",
            help=".npz, .csv, .tsv or .parquet. Default: FOLDER-features.npz.",
            metavar="FILE",
        ),
    ] = None,
) -> None:
    """Turn a folder of images into a table of features."""
    from veridim.images.files import has_image_suffix
    from veridim.images.saving import check_features_path, save_features
    from veridim.io.arguments import DescriptorName
    from veridim.runtime.output import check_output

    output = output or Path(f"{folder.resolve().name}-features.npz")
    check_features_path(output, inputs=[vocabulary] if vocabulary else [])
    if save_vocabulary and (
        has_image_suffix(save_vocabulary.name) or check_output(save_vocabulary) == output.resolve()
    ):
        raise InputError(f"The vocabulary needs a file of its own, such as words.npz, not {save_vocabulary}.")

    kind = cast(DescriptorName | None, descriptor)  # The calls check it.
    known = veridim.Vocabulary.load(vocabulary) if vocabulary else None
    if save_vocabulary and known is None:
        known = veridim.learn_vocabulary(folder, kind, words=words, size=size, seed=seed)
    dataset = veridim.image_features(folder, kind, words=words, size=size, vocabulary=known, seed=seed)
    save_features(dataset, folder, output)
    for note in dataset.notes:
        tell(note)
    classes = f" in {dataset.other[dataset.labels].nunique():,} classes" if dataset.labels else ""
    say(f"Wrote {output}: {len(dataset):,} images{classes}, {len(dataset.columns):,} features each.")
    if save_vocabulary and known:
        known.save(save_vocabulary)
        say(f"Wrote {save_vocabulary}: {len(known.centers):,} {known.descriptor} words.")
