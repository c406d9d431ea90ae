"""Writing files whole or not at all, and never over an input."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from veridim.errors import InputError, require_type

AnyPath: TypeAlias = str | os.PathLike[str]


def as_path(value: AnyPath, name: str = "path") -> Path:
    """What the user gave as the argument `name`, with ~ expanded."""
    require_type(name, value, str | os.PathLike, "the name of a file or folder")
    return Path(value).expanduser()


def _is_read_from(target: Path, source: Path) -> bool:
    if source.is_dir():  # In a folder of images, only a PNG figure could overwrite an input.
        return target.suffix.lower() == ".png" and target.is_relative_to(source.resolve())
    return source.exists() and target.samefile(source)


def check_output(path: AnyPath, *, inputs: Iterable[AnyPath] = ()) -> Path:
    """Refuse a path that cannot or must not be written, and return the file that it leads to.

    One of `inputs` that is a bare name protects a file of that name in any folder.
    """
    target = as_path(path).resolve()
    if target.exists():
        if not target.is_file():
            raise InputError(f"Cannot write {path}: it is not a file. Give the name of a file.")
        sources = (folder / source for source in inputs for folder in (Path(), target.parent))
        if any(_is_read_from(target, source) for source in sources):
            raise InputError(f"{path} is one of the inputs, and would be overwritten. Choose another name.")
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {Path(path).parent}.")
    if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise InputError(f"Cannot write {path}: permission denied.")
    return target


@contextmanager
def atomic_output(path: AnyPath, *, inputs: Iterable[AnyPath] = ()) -> Iterator[Path]:
    """Yield a path to write to, with the same suffix. It replaces `path` only if the block succeeds."""
    target = check_output(path, inputs=inputs)
    temporary = target.with_name(f".veridim-{secrets.token_hex(6)}{Path(path).suffix}")
    try:
        if target.exists():  # A private file stays private, also while it is being written.
            temporary.touch()
            shutil.copymode(target, temporary)
        yield temporary
        with temporary.open("r+b") as written:
            os.fsync(written.fileno())
        temporary.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        temporary.unlink(missing_ok=True)
