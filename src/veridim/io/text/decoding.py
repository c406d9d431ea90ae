"""From a file to its text."""

from pathlib import Path

import pyarrow as pa

from veridim.errors import InputError
from veridim.io.formats.binary import require_room
from veridim.io.paths import COMPRESSED

MEMORY_PER_BYTE = 6
# A table has too few words to tell one 8-bit code page from another, so only the commonest is offered.
# Digits are the same in all of them: a wrong one garbles names, and never numbers.
WINDOWS = "Windows-1252"
ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    WINDOWS,
)  # fmt: skip
END_OF_DOS_FILE = b"\x1a"


def _bytes(path: Path) -> bytes:
    require_room(path, MEMORY_PER_BYTE * path.stat().st_size)
    if path.suffix.lower() not in COMPRESSED:
        return path.read_bytes()
    blocks: list[bytes] = []
    with pa.input_stream(path.open("rb"), COMPRESSED[path.suffix.lower()]) as stream:
        while block := stream.read(1 << 22):
            blocks.append(block)
            require_room(path, MEMORY_PER_BYTE * sum(map(len, blocks)))
    return b"".join(blocks)


def decode(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    """The file's text, and a note if it was not Unicode."""
    import chardet

    raw = _bytes(path).removesuffix(END_OF_DOS_FILE)
    codec = encoding or chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=ENCODINGS)["encoding"]
    if codec is None:
        raise InputError(
            f"{path.name} is not text, nor a format that veridim reads. Save it as CSV, Parquet or npy; or, "
            "if it is text after all, pass its --encoding (encoding=)."
        )
    try:
        text = raw.decode(codec)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"In {path.name}, line {line} is not {codec}. Pass the file's --encoding (encoding=), or save it "
            "as UTF-8."
        ) from None
    note = f"Read {path.name} as {WINDOWS}. If names look wrong, pass --encoding (encoding=)."
    return text.removeprefix("\ufeff"), [note] if codec == WINDOWS and not encoding else []
