"""A set of image files, brought to one number of bands and one range of values."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from veridim.arrays import Array
from veridim.errors import InputError
from veridim.images.decoding import Header, Unusable, decode, quiet_decoders, read_header
from veridim.images.files import printable
from veridim.runtime.machine import in_threads
from veridim.runtime.progress import progress
from veridim.text.wording import shortened

Outcome = TypeVar("Outcome")

_BATCH = 4096
_RANGE_SAMPLE = 64
_RANGE_SIZE = 256
FULL_RANGE = {"integer": 65535.0, "float": 1.0}


@dataclass(frozen=True)
class Format:
    """What every image becomes before it is described."""

    bands: int
    size: int
    """Images with more than `size` × `size` pixels are shrunk to that area."""
    white: dict[str, float]
    """The value that becomes 255, for "integer" images of over 8 bits and for "float" ones."""

    def apply(self, path: Path) -> Array:
        image = decode(path, self.size)
        if image.dtype != np.uint8:
            if np.count_nonzero(image < 0) > image.size / 2:
                raise Unusable("most of its values are negative; shift them to start at 0")
            white = self.white[read_header(path).depth]
            image = np.rint(np.clip(image * (255 / white), 0, 255)).astype(np.uint8)
        if len(image) == 1:
            return image.repeat(self.bands, axis=0)
        if len(image) < self.bands:
            raise Unusable(f"it has {len(image)} bands where {self.bands} are needed")
        if self.bands == 1:
            return np.asarray(np.rint(image.mean(axis=0, keepdims=True)), np.uint8)
        return image[: self.bands]


class Collection:
    """Image files by row. One that turns out to be unusable is entered in `problems` and passed over."""

    def __init__(self, folder: Path, names: Sequence[str], *, smallest: int = 1) -> None:
        self.folder = folder
        self.names = names
        self.problems: dict[int, str] = {}
        self.headers: dict[int, Header] = {}
        self._smallest = smallest
        shared: dict[Header, Header] = {}

        def inspect(row: int) -> None:
            header = read_header(self.path(row))
            self._check_size(header.height, header.width)
            self.headers[row] = shared.setdefault(header, header)

        # Headers are parsed in Python, where threads would only get in each other's way.
        self._visit(inspect, range(len(names)), "Listing images", run=map)

    def path(self, row: int) -> Path:
        return self.folder / self.names[row]

    @property
    def rows(self) -> list[int]:
        """The rows that are usable so far."""
        return [row for row in range(len(self.names)) if row not in self.problems]

    def none_usable(self) -> InputError:
        return InputError(f"Found no usable image in {self.folder}: {self.list_problems(3)}")

    def choose_format(self, size: int) -> Format:
        """As many bands as nine in ten colour images have (grey is repeated to fit), and white levels."""
        counts = sorted(header.bands for header in self.headers.values() if header.bands > 1)
        bands = counts[len(counts) // 10] if counts else 1
        return Format(bands, size, {depth: self._white(depth) for depth in FULL_RANGE})

    def each(
        self, work: Callable[[int, Array], Outcome], rows: Sequence[int], form: Format, description: str
    ) -> list[Outcome]:
        """Call `work(row, image)` on all cores, with one image in memory for each, and keep what it gives."""

        def load_and_work(row: int) -> Outcome:
            image = form.apply(self.path(row))
            self._check_size(*image.shape[1:])
            return work(row, image)

        return self._visit(load_and_work, rows, description)

    def list_problems(self, limit: int) -> str:
        named = [f"{printable(self.names[row])} ({self.problems[row]})" for row in sorted(self.problems)]
        return "; ".join(shortened(named, limit)) + "."

    def _check_size(self, height: int, width: int) -> None:
        if min(height, width) < self._smallest:
            raise Unusable(
                f"at {width} × {height} pixels it is smaller than one {self._smallest}-pixel patch"
            )

    def _white(self, depth: str) -> float:
        """The largest value of the fewest bits that hold the brightest image: 4,095 for a 12-bit sensor.

        One value serves the whole collection: stretching each image alone would hide which are dark.
        """
        rows = sorted(row for row, header in self.headers.items() if header.depth == depth)
        tops = self._visit(
            lambda row: float(np.quantile(decode(self.path(row), _RANGE_SIZE), 0.999)),
            rows[:: len(rows) // _RANGE_SAMPLE + 1],
            "Finding the range of values",
        )
        if not tops:
            return FULL_RANGE[depth]
        fewest_bits = 8 if depth == "integer" else 1
        return float(2 ** max(fewest_bits, round(max(0, *tops)).bit_length()) - 1)

    def _visit(
        self,
        work: Callable[[int], Outcome],
        rows: Sequence[int],
        description: str,
        *,
        run: Callable[..., Iterable[Any]] = in_threads,
    ) -> list[Outcome]:
        def attempt(row: int) -> Outcome | None:
            try:
                return work(row)
            except Unusable as problem:
                self.problems[row] = str(problem)
                return None
            finally:
                advance(1)

        outcomes: list[Outcome] = []
        with quiet_decoders(), progress(description, len(rows)) as advance:
            for start in range(0, len(rows), _BATCH):
                batch = run(attempt, rows[start : start + _BATCH])
                outcomes += [outcome for outcome in batch if outcome is not None]
        return outcomes
