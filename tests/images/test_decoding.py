"""However an image is saved, it gives the pixels of the plain file."""

import os
import struct
import zlib

import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image

import veridim
from tests.images.pictures import picture, save
from veridim.images.decoding import decode

RGB = picture("specks")
GREY = RGB[..., 0]
FIVE = np.dstack([RGB, picture("down")[..., :2]])
OPAQUE = np.dstack([RGB, np.full_like(GREY, 255)])


def pixels(folder):
    dataset = veridim.image_features(folder, "pixels")
    assert not any(note.startswith("Left out") for note in dataset.notes), dataset.notes
    return np.rint(dataset.values * 255)


def flat(rows):
    return np.atleast_3d(rows).transpose(2, 0, 1).ravel()


def deep_png(rows):
    return lambda path: path.write_bytes(imagecodecs.png_encode(np.ascontiguousarray(rows)))


def wide(rows):
    return rows.astype(np.uint16) * 257


def tiff(rows, **options):
    return lambda path: tifffile.imwrite(path, rows, **options)


def pillow(rows, **options):
    return lambda path: save(path, rows, **options)


PALETTE = Image.fromarray(RGB).quantize(64)
CLEAR = OPAQUE.copy()
CLEAR[:10, :, 3] = 0
ON_WHITE = np.where(CLEAR[..., 3:] == 0, 255, RGB)
BANDS = {"photometric": "minisblack", "planarconfig": "contig"}

SAVED = {
    "plain.PNG": (pillow(RGB), RGB),
    "plain.bmp": (pillow(RGB), RGB),
    "plain.webp": (pillow(RGB, lossless=True), RGB),
    "misnamed.jpg": (pillow(RGB, format="PNG"), RGB),
    "grey.png": (pillow(GREY), GREY),
    "grey.pgm": (pillow(GREY), GREY),
    "bilevel.png": (pillow(GREY > 128), (GREY > 128) * 255),
    "bilevel.tif": (pillow(GREY > 128), (GREY > 128) * 255),
    "palette.png": (pillow(PALETTE), np.asarray(PALETTE.convert("RGB"))),
    "palette.gif": (pillow(PALETTE), np.asarray(PALETTE.convert("RGB"))),
    "palette.tif": (pillow(PALETTE), np.asarray(PALETTE.convert("RGB"))),
    "opaque.png": (pillow(OPAQUE), RGB),
    "clear.png": (pillow(CLEAR), ON_WHITE),
    "clear.tif": (pillow(CLEAR), ON_WHITE),
    "grey_alpha.png": (pillow(OPAQUE[..., ::3]), GREY),
    "cmyk.tif": (pillow(Image.fromarray(RGB).convert("CMYK")), RGB),
    "lzw.TIFF": (pillow(RGB, compression="tiff_lzw"), RGB),
    "pages.tif": (pillow(RGB, save_all=True, append_images=[Image.fromarray(255 - RGB)]), RGB),
    "grey16.png": (pillow(wide(GREY)), GREY),
    "twelve_bits.png": (deep_png(np.rint(RGB * (4095 / 255)).astype(np.uint16)), RGB),
    "rgba16.png": (deep_png(wide(OPAQUE)), RGB),
    "grey_alpha16.png": (deep_png(wide(OPAQUE[..., ::3])), GREY),
    "grey16.tif": (tiff(wide(GREY), byteorder=">"), GREY),
    "rgb16.tif": (tiff(wide(RGB), photometric="rgb", compression="lzw"), RGB),
    "rgba16.tif": (tiff(wide(OPAQUE), photometric="rgb"), RGB),
    "twelve_bits.tif": (tiff(np.rint(RGB * (4095 / 255)).astype(np.uint16), photometric="rgb"), RGB),
    "float.tif": (tiff(RGB / 255, photometric="rgb"), RGB),
    "no_data.tif": (tiff(np.where(GREY > 200, np.nan, GREY).astype("f4")), np.where(GREY > 200, 0, GREY)),
    "infrared.tif": (tiff(FIVE[..., :4], photometric="rgb", extrasamples=[0]), FIVE[..., :4]),
    "bands.tif": (tiff(FIVE, **BANDS), FIVE),
    "bands16.tif": (tiff(wide(FIVE), **BANDS), FIVE),
    "planes.tif": (tiff(FIVE.transpose(2, 0, 1), photometric="minisblack", planarconfig="separate"), FIVE),
    "bare_array.tif": (tiff(FIVE), FIVE),
    "bare_planes.tif": (tiff(FIVE.transpose(2, 0, 1)), FIVE),
    "channels.tif": (tiff(np.stack([FIVE, 255 - FIVE]).transpose(0, 3, 1, 2), imagej=True), FIVE),
}


@pytest.mark.parametrize("name", SAVED)
def test_formats(tmp_path, name):
    write, expected = SAVED[name]
    write(tmp_path / name)
    np.testing.assert_array_equal(pixels(tmp_path), [flat(expected)])


# What a camera stores under each EXIF orientation, for a picture that is shown upright.
STORED = {
    2: np.fliplr,
    3: lambda rows: np.rot90(rows, 2),
    4: np.flipud,
    5: lambda rows: rows.swapaxes(0, 1),
    6: np.rot90,
    7: lambda rows: np.rot90(rows, 2).swapaxes(0, 1),
    8: lambda rows: np.rot90(rows, -1),
}


@pytest.mark.parametrize("orientation", STORED)
def test_rotation(tmp_path, orientation):
    stored = np.ascontiguousarray(STORED[orientation](RGB))
    exif = Image.Exif()
    exif[274] = orientation
    save(tmp_path / "a.png", stored, exif=exif)
    save(tmp_path / "b.tif", stored, exif=exif)
    save(tmp_path / "c.tif", stored, exif=exif, compression="tiff_lzw")
    tifffile.imwrite(tmp_path / "d.tif", wide(stored), extratags=[(274, "H", 1, orientation)])
    np.testing.assert_array_equal(pixels(tmp_path), [flat(RGB)] * 4)


def test_a_large_rotated_jpeg_is_shrunk_upright(tmp_path):
    upright = np.asarray(Image.fromarray(picture("across", shape=(12, 8))).resize((1200, 1800)))
    exif = Image.Exif()
    exif[274] = 6
    save(tmp_path / "a.jpg", np.rot90(upright), exif=exif, quality=95)
    save(tmp_path / "b.bmp", upright)
    rotated, plain = pixels(tmp_path)
    assert len(plain) == 3 * 78 * 52
    assert abs(rotated - plain).mean() < 1.5


def test_one_range_serves_the_collection(tmp_path):
    tifffile.imwrite(tmp_path / "bright.tif", np.full((20, 20), 4095, np.uint16))
    tifffile.imwrite(tmp_path / "dark.tif", np.full((20, 20), 819, np.uint16))
    assert pixels(tmp_path)[:, 0].tolist() == [255, 51]
    assert "4,095 as white" in veridim.image_features(tmp_path, "pixels").notes[0]


def test_grey_colour_and_multiband_images_mix(tmp_path):
    for name in ("plain.PNG", "opaque.png", "grey.png", "bands.tif"):
        SAVED[name][0](tmp_path / name)
    np.testing.assert_array_equal(pixels(tmp_path), [flat(RGB), np.tile(flat(GREY), 3), flat(RGB), flat(RGB)])
    assert "only the first 3" in veridim.image_features(tmp_path, "pixels").notes[0]


def test_a_stray_preview_does_not_cost_the_collection_its_bands(tmp_path):
    for number in range(10):
        tifffile.imwrite(tmp_path / f"{number}.tif", FIVE, **BANDS)
    save(tmp_path / "preview.png", RGB)
    dataset = veridim.image_features(tmp_path, "pixels")
    assert dataset.values.shape == (10, FIVE.size)
    assert "preview.png (it has 3 bands where 5 are needed)" in dataset.notes[0]


def claim_size(path, side):
    """A small PNG whose header claims to be `side` pixels square."""
    content = bytearray(save(path, RGB).read_bytes())
    content[16:24] = struct.pack(">II", side, side)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    path.write_bytes(content)


@pytest.mark.filterwarnings("error")
def test_unusable_images_are_named_and_the_rest_go_on(tmp_path):
    for seed in range(3):
        save(tmp_path / f"good{seed}.png", picture(seed=seed))
    vocabulary = veridim.learn_vocabulary(tmp_path, "color", words=4)
    clean = veridim.image_features(tmp_path, vocabulary=vocabulary)
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "text.tif").write_text("not an image")
    (tmp_path / "cut.png").write_bytes((tmp_path / "good0.png").read_bytes()[:2000])
    (tmp_path / "gone.png").symlink_to("nowhere.png")
    os.mkfifo(tmp_path / "pipe.png")
    save(tmp_path / "tiny.png", RGB[:8, :30])
    claim_size(tmp_path / "huge.png", 12_000)
    claim_size(tmp_path / "vast.png", 100_000)
    tifffile.imwrite(tmp_path / "cube.tif", np.zeros((40, 40, 33), np.uint8), **BANDS)
    tifffile.imwrite(tmp_path / "pair.tif", RGB[..., :2], **BANDS)
    tifffile.imwrite(tmp_path / "decibels.tif", -GREY.astype("f4"))

    dataset = veridim.image_features(tmp_path, vocabulary=vocabulary)
    assert dataset.ids.equals(clean.ids)
    np.testing.assert_array_equal(dataset.values, clean.values)
    np.testing.assert_array_equal(dataset.thumbnails, clean.thumbnails)
    [note] = dataset.notes
    for words in (
        "Left out 11 of 14",
        "empty.jpg (it is not in a format",
        "text.tif (it cannot be read",
        "cut.png (it cannot be read",
        "gone.png (there is no such file",
        "tiny.png (at 30 × 8 pixels",
        "huge.png (it has over 120 megapixels",
        "vast.png (it has over 120 megapixels",
        "cube.tif (it has 33 bands",
        "pair.tif (it has 2 bands where 3",
        "decibels.tif (most of its values are negative",
    ):
        assert words in note


def test_min_is_white_is_inverted_at_any_depth(tmp_path):
    ramp = np.arange(64).reshape(8, 8)
    for dtype in (np.uint8, np.uint16):
        tifffile.imwrite(tmp_path / "scan.tif", ramp.astype(dtype), photometric="miniswhite")
        np.testing.assert_array_equal(decode(tmp_path / "scan.tif", 8)[0], np.iinfo(dtype).max - ramp)
