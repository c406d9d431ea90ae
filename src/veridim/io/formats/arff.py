"""Weka's ARFF files. SciPy's reader fails on accents, and on some quotes."""

import io
import re
from pathlib import Path

import pandas as pd

from veridim.errors import InputError
from veridim.io.columns.raw import distinct_names
from veridim.io.options import Reading
from veridim.io.text.decoding import decode

QUOTED = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
ATTRIBUTE = re.compile(rf"(?im)^\s*@attribute\s+({QUOTED}|[^\s{{]+)\s*(\w*)")
NUMERIC = ("numeric", "real", "integer")


def _unquoted(value: str) -> str:
    return re.sub(r"\\(['\"\\%])", r"\1", value[1:-1]) if value[0] in "'\"" else value


def _as_csv(found: re.Match[str]) -> str:
    """A quoted value is quoted anew, a separator becomes a bare comma, and a comment goes."""
    if found["value"]:
        return '"{}"'.format(_unquoted(found["value"]).replace('"', '""'))
    return "," if found["separator"] else ""


def read_arff(path: Path, options: Reading) -> pd.DataFrame:
    header, *data = re.split(r"(?im)^\s*@data\b", decode(path, options.get("encoding"))[0], maxsplit=1)
    attributes = ATTRIBUTE.findall(header)
    if not attributes or not data or re.search(r"(?m)^\s*\{", data[0]):
        raise InputError(f"{path.name} is not a dense ARFF file. Save it from Weka as CSV.")
    parts = rf"(?<![^\s,])(?P<value>{QUOTED})|[ \t]*(%.*|\r|$)|(?P<separator>[ \t]+,[ \t]*|,[ \t]+|\t+)"
    text = re.sub(parts, _as_csv, data[0], flags=re.MULTILINE) if re.search("['\"% \t]", data[0]) else data[0]
    types = {
        place: float if kind.lower() in NUMERIC else "category" for place, (_, kind) in enumerate(attributes)
    }
    frame = pd.read_csv(
        io.StringIO(text),
        header=None,
        dtype=types,
        na_values="?",
        keep_default_na=False,
        float_precision="round_trip",
    )
    if frame.shape[1] != len(attributes):
        raise InputError(
            f"{path.name} has {len(attributes)} attributes, and rows of {frame.shape[1]} values."
        )
    return frame.set_axis(distinct_names([_unquoted(name) for name, _ in attributes]), axis=1)
