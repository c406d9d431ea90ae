"""Visual words: learning them, counting them in an image, and keeping them in a file."""

import json
import math
from dataclasses import asdict, dataclass
from functools import cached_property
from zipfile import BadZipFile

import numpy as np

from veridim.arrays import Array, Floats
from veridim.errors import InputError
from veridim.images.collection import FULL_RANGE, Collection, Format
from veridim.images.descriptors import DESCRIPTORS
from veridim.runtime.output import AnyPath, as_path, atomic_output
from veridim.runtime.progress import progress

FILE_MARK = "veridim_vocabulary"
FILE_VERSION = 1

SAMPLE_IMAGES = 400
SAMPLE_PATCHES = 40_000
SAMPLE_VALUES = 32_000_000
BATCH_SIZE = 1024
PASSES = 3


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """The visual words that `learn_vocabulary` finds. Features are comparable only under the same vocabulary.

    Attributes:
        descriptor: The descriptor whose patches the words stand for.
        centers: A row per word.
        format: The bands, the size and the white level that images are brought to.
    """

    descriptor: str
    centers: Floats
    format: Format

    def __repr__(self) -> str:
        return f"<Vocabulary: {len(self.centers):,} {self.descriptor} words, {self.format.bands} bands>"

    @property
    def columns(self) -> list[str]:
        """The names of the features, one for each word."""
        return [f"word_{word}" for word in range(len(self.centers))]

    def encode(self, image: Array) -> Floats:
        """The share of an image's patches that lie nearest to each word.

        Args:
            image: Bands × height × width, already brought to `format`.
        """
        nearness = DESCRIPTORS[self.descriptor](image) @ self.centers.T
        nearness -= self._half_squares
        return np.bincount(nearness.argmax(axis=1), minlength=len(self.centers)) / len(nearness)

    @cached_property
    def _half_squares(self) -> Floats:
        return np.asarray(np.square(self.centers).sum(axis=1) / 2)

    def save(self, path: AnyPath) -> None:
        """Write a NumPy archive of the words and their settings.

        Args:
            path: The file to write.
        """
        about = {FILE_MARK: FILE_VERSION, "descriptor": self.descriptor}
        with atomic_output(path) as temporary, temporary.open("wb") as stream:
            np.savez(stream, about=json.dumps(about | asdict(self.format)), centers=self.centers)

    @classmethod
    def load(cls, path: AnyPath) -> "Vocabulary":
        """Open a vocabulary.

        Args:
            path: A file that `save` wrote.
        """
        file = as_path(path)
        try:
            with file.open("rb") as stream, np.lib.npyio.NpzFile(stream) as archive:
                about = json.loads(archive["about"].item())
                if about[FILE_MARK] != FILE_VERSION:
                    raise InputError(
                        f"{path} is a version {about[FILE_MARK]} vocabulary, and this veridim reads "
                        f"version {FILE_VERSION}. Learn it again, or upgrade."
                    )
                white = {depth: float(about["white"][depth]) for depth in FULL_RANGE}
                form = Format(int(about["bands"]), int(about["size"]), white)
                vocabulary = cls(about["descriptor"], archive["centers"].astype(np.float32), form)
                vocabulary.encode(np.zeros((form.bands, 16, 16), np.uint8))  # Do the words fit the settings?
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
        except (BadZipFile, KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path} is not a vocabulary that veridim saved, or it is damaged.") from error
        return vocabulary


def learn(images: Collection, form: Format, descriptor: str, *, words: int, seed: int) -> Vocabulary:
    """Cluster a bounded sample of patches with mini-batch k-means."""
    from sklearn.cluster import MiniBatchKMeans
    from threadpoolctl import threadpool_limits

    patches = _sample_patches(images, form, descriptor, seed)
    if len(patches) < words:
        raise InputError(
            f"The images give {len(patches):,} patches, too few for {words:,} words. "
            "Ask for fewer words, or use the descriptor 'pixels'."
        )
    means = MiniBatchKMeans(
        words, batch_size=BATCH_SIZE, max_iter=PASSES, n_init=1, compute_labels=False, random_state=seed
    )
    # Sums split among threads round differently, which would move the words with the number of cores.
    with progress(f"Learning {descriptor} words"), threadpool_limits(1):
        return Vocabulary(descriptor, means.fit(patches).cluster_centers_, form)


def _sample_patches(images: Collection, form: Format, descriptor: str, seed: int) -> Floats:
    """Equally many from each image of a sample, so that large images do not choose the words."""
    rows = np.random.default_rng(seed).permutation(images.rows)[:SAMPLE_IMAGES].tolist()
    turns = {row: turn for turn, row in enumerate(rows)}

    def draw(row: int, image: Array) -> Floats:
        patches = DESCRIPTORS[descriptor](image)
        count = math.ceil(min(SAMPLE_PATCHES, SAMPLE_VALUES / patches.shape[1]) / len(rows))
        return patches[np.random.default_rng([seed, turns[row]]).permutation(len(patches))[:count]]

    drawn = images.each(draw, rows, form, f"Sampling {descriptor} patches")
    if not drawn:
        raise images.none_usable()
    return np.concatenate(drawn)
