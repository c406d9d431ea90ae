"""File names, which may point at one part of a file."""

import os
from pathlib import Path

from veridim.runtime.output import AnyPath

COMPRESSED = {".gz": "gzip", ".bz2": "bz2", ".zst": "zstd"}


def split_part(source: AnyPath) -> tuple[Path, str | None]:
    """`results.npz:umap` is the array `umap` of `results.npz`; likewise a sheet, or a key of `obsm`."""
    path = Path(source).expanduser()
    name, colon, part = path.name.rpartition(":")
    if colon and name and part and not path.exists() and path.with_name(name).exists():
        return path.with_name(name), part
    return path, None


def is_file(source: AnyPath) -> bool:
    """False also for text that cannot be a path at all, where `Path.is_file` raises."""
    return os.path.isfile(split_part(source)[0])  # noqa: PTH113


def uncompressed(path: Path) -> Path:
    """The name that a compressed file had before."""
    return path.with_suffix("") if path.suffix.lower() in COMPRESSED else path


def stem(path: Path) -> str:
    return uncompressed(path).stem
