"""From a folder of images to a `Dataset`."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.dataset import Dataset
from veridim.errors import InputError, require_type, require_whole
from veridim.images.collection import Collection, Format
from veridim.images.descriptors import DESCRIPTORS
from veridim.images.files import LABEL, find_images, folder_labels, printable
from veridim.images.patches import PATCH
from veridim.images.pixels import Pixels, commonest_shape
from veridim.images.thumbnails import blank_thumbnails, draw_thumbnail
from veridim.images.vocabulary import Vocabulary, learn
from veridim.io.arguments import DescriptorName
from veridim.runtime.machine import require_memory
from veridim.runtime.output import AnyPath, as_path

PIXELS = "pixels"
DEFAULT_DESCRIPTOR: DescriptorName = "sift"
DEFAULT_WORDS = 200
MAX_WORDS = 10_000
PATCHED_SIZE = 384
PIXELS_SIZE = 64
MAX_SIZE = 2048

_NAMED_PROBLEMS = 100


def image_features(
    folder: AnyPath,
    descriptor: DescriptorName | None = None,
    *,
    words: int | None = None,
    size: int | None = None,
    vocabulary: Vocabulary | AnyPath | None = None,
    seed: int = 0,
) -> Dataset:
    """Describe each image under `folder` by a bag of visual words, or by its pixels.

    Patches are 16 × 16 pixels and 8 apart, and each band is described on its own. The words come from
    mini-batch k-means on about 40,000 patches of at most 400 images; histograms are clustered by their square
    roots, so that the commonest bins do not drown the rest. No result depends on the number of cores.

    Args:
        folder: The images. Subfolders are searched too.
        descriptor: What a band of a patch becomes.
            - "sift" (the default): the 128 upright values of OpenCV's `SIFT.compute`, before it rounds them.
            - "color": a histogram of 16 levels.
            - "weber": a histogram of 12 excitations × 8 orientations. Excitation is arctan(Σ(neighbour −
              centre) / centre) over the 8 neighbours; at a black pixel π/2, or 0 if they are black too.
            - "pixels": no patches and no words, but the pixels from 0 to 1, stretched to the commonest shape.
        words: The size of the vocabulary, 200 by default.
        size: Images with more than `size` × `size` pixels are shrunk to that area: 384, or 64 for "pixels".
        vocabulary: Words from `learn_vocabulary`, or their file, to use in place of learning new ones.
        seed: Seeds the learning of the words.

    Returns:
        A row for each image. Ids are the relative paths and labels the subfolders. Files that cannot be used
            are named in `notes`.

    Example:
        >>> import veridim
        >>> from importlib.resources import files
        >>> photos = veridim.image_features(files("sklearn.datasets.images"), "color", words=8)
        >>> list(photos.ids), photos.values.shape
        (['china.jpg', 'flower.jpg'], (2, 8))
    """
    require_type("descriptor", descriptor, str | None, "one name")
    if vocabulary is None:
        [dataset] = describe(
            folder, [descriptor or DEFAULT_DESCRIPTOR], words=words, size=size, seed=seed
        ).values()
        return dataset
    if not isinstance(vocabulary, Vocabulary):
        vocabulary = Vocabulary.load(vocabulary)
    for setting, given, fixed in (
        ("descriptor", descriptor, vocabulary.descriptor),
        ("words", words, len(vocabulary.centers)),
        ("size", size, vocabulary.format.size),
    ):
        if given not in (None, fixed):
            raise InputError(f"The vocabulary was learnt with {setting} {fixed!r}, not {given!r}.")
    images = _open(folder, [vocabulary.descriptor])
    return _encode(images, vocabulary.format, {vocabulary.descriptor: vocabulary})[vocabulary.descriptor]


def learn_vocabulary(
    folder: AnyPath,
    descriptor: DescriptorName | None = None,
    *,
    words: int | None = None,
    size: int | None = None,
    seed: int = 0,
) -> Vocabulary:
    """The words that `image_features` would learn with these arguments, to save or use on other images.

    Args:
        folder: The images. Subfolders are searched too.
        descriptor: "sift" (the default), "color" or "weber". Raw pixels have no words.
        words: The size of the vocabulary, 200 by default.
        size: Images with more than `size` × `size` pixels are shrunk to that area; 384 by default.
        seed: Seeds the sample of patches and their clustering.
    """
    require_type("descriptor", descriptor, str | None, "one name")
    if descriptor == PIXELS:
        raise InputError("Raw pixels have no vocabulary.")
    descriptor = descriptor or DEFAULT_DESCRIPTOR
    _check([descriptor], words, size, seed)
    images = _open(folder, [descriptor])
    form = images.choose_format(size or PATCHED_SIZE)
    return learn(images, form, descriptor, words=words or DEFAULT_WORDS, seed=seed)


def describe(
    folder: AnyPath,
    descriptors: str | Sequence[str] | None,
    *,
    words: int | None = None,
    size: int | None = None,
    seed: int = 0,
) -> dict[str, Dataset]:
    """A dataset for each descriptor, all with the same rows, from one reading of each image."""
    if descriptors is None or isinstance(descriptors, str):
        descriptors = [name.strip() for name in (descriptors or DEFAULT_DESCRIPTOR).split(",")]
    _check(descriptors, words, size, seed)
    images = _open(folder, descriptors)
    form = images.choose_format(
        max(size or 0, PATCHED_SIZE) if set(descriptors) == {PIXELS} else size or PATCHED_SIZE
    )
    encoders = {
        name: commonest_shape(images, form, size or PIXELS_SIZE)
        if name == PIXELS
        else learn(images, form, name, words=words or DEFAULT_WORDS, seed=seed)
        for name in dict.fromkeys(descriptors)
    }
    return _encode(images, form, encoders)


def _check(descriptors: Sequence[str], words: int | None, size: int | None, seed: int) -> None:
    known = [*DESCRIPTORS, PIXELS]
    for name in descriptors or [""]:
        if name not in known:
            raise InputError(f"There is no descriptor {name!r}. Choose from {', '.join(known)}.")
    for setting, value, low, high in (
        ("words", words, 2, MAX_WORDS),
        ("size", size, _smallest_side(descriptors), MAX_SIZE),
        ("seed", seed, 0, 2**32 - 1),
    ):
        if value is not None:
            require_whole(setting, value, low, high)


def _smallest_side(descriptors: Sequence[str]) -> int:
    return 1 if set(descriptors) == {PIXELS} else PATCH


def _open(folder: AnyPath, descriptors: Sequence[str]) -> Collection:
    root = as_path(folder, "folder")
    images = Collection(root, find_images(root), smallest=_smallest_side(descriptors))
    if not images.rows:
        raise images.none_usable()
    return images


def _encode(
    images: Collection, form: Format, encoders: Mapping[str, Vocabulary | Pixels]
) -> dict[str, Dataset]:
    rows = images.rows
    columns = {name: encoder.columns for name, encoder in encoders.items()}
    require_memory(
        4 * len(rows) * sum(map(len, columns.values())),
        work=f"Describing {len(rows):,} images",
        way_out="Ask for fewer words, or for a smaller size of pixels.",
    )
    values = {name: np.empty((len(rows), len(columns[name])), np.float32) for name in encoders}
    thumbnails = blank_thumbnails(len(rows))
    places = {row: place for place, row in enumerate(rows)}

    def encode(row: int, image: Array) -> None:
        for name, encoder in encoders.items():
            values[name][places[row]] = encoder.encode(image)
        if thumbnails is not None:
            draw_thumbnail(image, thumbnails[places[row]])

    images.each(encode, rows, form, "Describing images")
    if not images.rows:
        raise images.none_usable()
    kept = slice(None) if images.rows == rows else [places[row] for row in images.rows]
    shown = None if thumbnails is None else thumbnails[kept]
    ids = [printable(images.names[row]) for row in images.rows]
    other = folder_labels(ids)
    return {
        name: Dataset(
            values=values[name][kept],
            columns=columns[name],
            ids=pd.Index(ids, name="id"),
            other=other,
            name=f"{printable(images.folder.resolve().name)} ({name})",
            source=images.folder,
            labels=LABEL if LABEL in other else None,
            thumbnails=shown,
            notes=_notes(images, form),
        )
        for name in encoders
    }


def _notes(images: Collection, form: Format) -> list[str]:
    notes = []
    if images.problems:
        count = f"{len(images.problems):,} of {len(images.names):,}"
        notes.append(f"Left out {count} images: {images.list_problems(_NAMED_PROBLEMS)}")
    headers = [images.headers[row] for row in images.rows]
    if wider := sum(header.bands > form.bands for header in headers):
        used = f"only the first {form.bands} are" if form.bands > 1 else "their mean is"
        notes.append(f"In {wider:,} of the images there are more bands than in the rest; {used} used.")
    for depth in sorted({header.depth for header in headers} - {"byte"}):
        kind = "floating-point images" if depth == "float" else "images of more than 8 bits"
        notes.append(f"In {kind}, 0 is taken as black and {form.white[depth]:,.0f} as white.")
    return notes
