"""From one image file to an array of bands × height × width."""

import logging
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from veridim.arrays import Array
from veridim.errors import InputError, import_extra
from veridim.images.files import TIFF_SUFFIXES

MAX_PIXELS = 120_000_000
MAX_BYTES = 1_000_000_000
MAX_BANDS = 32

# Pillow goes by content, not by name; left to itself it would hand PostScript to Ghostscript.
_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "WEBP", "TIFF", "PPM", "JPEG2000", "AVIF")
_GREY_MODES = ("1", "L", "LA", "I", "I;16", "I;16B", "F")

Depth = Literal["byte", "integer", "float"]


class Unusable(Exception):
    """An image that has to be left out; the message says why."""


@dataclass(frozen=True, slots=True)
class Header:
    bands: int
    height: int
    width: int
    depth: Depth


def read_header(path: Path) -> Header:
    """The shape of an image, found without decoding it."""
    with _opened(path) as source:
        return source.header


def decode(path: Path, size: int) -> Array:
    """The image upright, on white, and shrunk to an area of `size` × `size` if it is larger."""
    with _opened(path) as source:
        header = source.header
        return source.decode(min(1.0, size / math.sqrt(header.height * header.width)))


def resized(image: Array, height: int, width: int) -> Array:
    if image.shape[1:] == (height, width):
        return image
    bands = image if image.dtype == np.uint8 else image.astype(np.float32)
    return np.stack([np.asarray(_resized(Image.fromarray(band), height, width)) for band in bands])


def _resized(image: Image.Image, height: int, width: int) -> Image.Image:
    size = max(1, width), max(1, height)
    return image if image.size == size else image.resize(size, Image.Resampling.HAMMING)


@contextmanager
def quiet_decoders() -> Iterator[None]:
    """Silence remarks on size and odd metadata. Process-wide, so enter before threading."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.")
        # With a handler, a logger no longer falls back on standard error; the user's own still hear it.
        logger, silence = logging.getLogger("tifffile"), logging.NullHandler()
        logger.addHandler(silence)
        try:
            yield
        finally:
            logger.removeHandler(silence)


class _PillowImage:
    """Grey or colour, as Pillow reads it."""

    def __init__(self, image: Image.Image) -> None:
        self._image = image
        depth: Depth = "float" if image.mode == "F" else "integer" if image.mode[0] == "I" else "byte"
        self.header = Header(1 if image.mode in _GREY_MODES else 3, image.height, image.width, depth)

    def decode(self, scale: float) -> Array:
        image, header = self._image, self.header
        height, width = round(header.height * scale), round(header.width * scale)
        if scale < 0.5:
            image.draft(None, (max(1, width), max(1, height)))  # JPEG decodes at 1/2 to 1/8 of its size.
        ImageOps.exif_transpose(image, in_place=True)
        if (image.height > image.width) != (header.height > header.width):
            height, width = width, height
        if header.depth != "byte":
            return resized(np.asarray(image)[None], height, width)
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        mode = "L" if header.bands == 1 else "RGB"
        image = _resized(image if image.mode == mode else image.convert(mode), height, width)
        return np.stack([np.asarray(band) for band in image.split()])


class _DeepPng:
    """A 16-bit PNG with several channels, of which Pillow keeps only the top 8 bits."""

    BANDS: ClassVar = {"LA;16B": 1, "RGB;16B": 3, "RGBA;16B": 3}

    def __init__(self, path: Path, image: Image.Image, layout: str) -> None:
        self._path, self._image = path, image
        self.header = Header(self.BANDS[layout], image.height, image.width, "integer")

    def decode(self, scale: float) -> Array:
        stored = import_extra("imagecodecs", extra="images").png_decode(self._path.read_bytes())
        image = np.moveaxis(stored, -1, 0)
        if len(image) > self.header.bands:
            image = _on_white(image)
        image = resized(image, round(self.header.height * scale), round(self.header.width * scale))
        return _upright(image, self._image.getexif().get(ExifTags.Base.Orientation, 1))


class _DeepTiff:
    """A TIFF with more bands or bits than Pillow keeps."""

    def __init__(self, tiff: Any) -> None:
        self._series = series = tiff.series[0]
        page = series.keyframe
        shape, axes = series.shape, series.axes
        if "S" in axes or "C" in axes:
            self._kept = [axes.index(axis) for axis in ("S" if "S" in axes else "C", "Y", "X")]
        elif axes == "QYX":  # The file does not name its axes, so the shorter end is taken for the bands.
            self._kept = [2, 0, 1] if shape[2] < shape[0] else [0, 1, 2]
        else:
            self._kept = [axes.index("Y"), axes.index("X")]
        *bands, height, width = (shape[axis] for axis in self._kept)
        self._has_alpha = page.extrasamples in ((1,), (2,)) and bands in ([2], [4])
        # MinIsWhite counts down from the top of the range, as Pillow reads it in 8 bits.
        is_inverted = page.photometric == 0 and series.dtype.kind in "uf"
        self._white = (2**page.bitspersample - 1 if series.dtype.kind == "u" else 1) if is_inverted else None
        self._orientation = int(page.tags.valueof("Orientation", 1))
        count = math.prod(bands) - self._has_alpha
        depth: Depth = "byte" if series.dtype == "u1" else "float" if series.dtype.kind == "f" else "integer"
        self.header = Header(count, height, width, depth)
        if count > MAX_BANDS:
            raise Unusable(f"it has {count:,} bands, and the limit is {MAX_BANDS}")
        if series.nbytes > MAX_BYTES:
            raise Unusable(f"it holds {series.nbytes / 1e9:,.1f} GB, and the limit is {MAX_BYTES / 1e9:g} GB")
        colours = {0: 1, 1: 1, 2: 3, 3: 1, 5: 4, 6: 3}.get(page.photometric, count)
        is_plain = page.bitspersample <= 8 and series.dtype.kind in "ub" and count == colours
        self.suits_pillow = is_plain or page.photometric == 3  # 3 is a palette.

    def decode(self, scale: float) -> Array:
        stored = np.moveaxis(self._series.asarray(maxworkers=1), self._kept, range(-len(self._kept), 0))
        # Of a stack in time or depth, the first plane.
        image = np.array(stored[(0,) * (stored.ndim - len(self._kept))], ndmin=3, copy=None)
        if image.dtype.kind == "f":
            image = np.nan_to_num(image, copy=False, posinf=0, neginf=0)
        if self._white is not None:
            grey = slice(-1 if self._has_alpha else None)
            image[grey] = self._white - image[grey]
        if self._has_alpha:
            image = _on_white(image)
        image = resized(image, round(self.header.height * scale), round(self.header.width * scale))
        return _upright(image, self._orientation)


def _on_white(image: Array) -> Array:
    """Without the last band, which is alpha. The brightest value stands for white."""
    return np.where(image[-1] > 0, image[:-1], image[:-1].max())


def _upright(image: Array, orientation: int) -> Array:
    if orientation > 4:
        image = image.swapaxes(1, 2)
    if orientation in (2, 3, 6, 7):
        image = image[:, :, ::-1]
    return np.ascontiguousarray(image[:, ::-1] if orientation in (3, 4, 7, 8) else image)


@contextmanager
def _opened(path: Path) -> Iterator[_PillowImage | _DeepPng | _DeepTiff]:
    """The image's reader. Whatever goes wrong while it is in use comes out as `Unusable`."""
    too_large = f"it has over {MAX_PIXELS / 1e6:g} megapixels"
    try:
        with _reader(path) as source:
            if source.header.height * source.header.width > MAX_PIXELS:
                raise Unusable(too_large)
            yield source
    except (Unusable, InputError):
        raise
    except Image.DecompressionBombError as error:
        raise Unusable(too_large) from error
    except UnidentifiedImageError as error:
        raise Unusable("it is not in a format that can be read") from error
    except Exception as error:  # Decoders raise every kind of error on a damaged file.
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        raise Unusable(f"it cannot be read: {cause}") from error


@contextmanager
def _reader(path: Path) -> Iterator[_PillowImage | _DeepPng | _DeepTiff]:
    if not path.is_file():
        raise Unusable("it is a folder that cannot be listed" if path.is_dir() else "there is no such file")
    if path.suffix.lower() in TIFF_SUFFIXES:
        with import_extra("tifffile", extra="images").TiffFile(path) as tiff:
            raster = _DeepTiff(tiff)
            if not raster.suits_pillow:
                yield raster
                return
    with Image.open(path, formats=_FORMATS) as image:
        layout = str(image.tile[0].args) if image.format == "PNG" else ""
        yield _DeepPng(path, image, layout) if layout in _DeepPng.BANDS else _PillowImage(image)
