"""How a result came about, in words that can be passed on: no folder of the author's machine is named."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from veridim.report.packing import Json
from veridim.text.values import plain_values
from veridim.text.wording import listed

if TYPE_CHECKING:
    from veridim.result import Result

_MOST_LISTED = 40
# The folders of an absolute path, as a library's error message may hold one. It starts a word.
_FOLDERS = re.compile(r"""(?<![^\s'"`(\[{<=,;])(?:[A-Za-z]:|~)?[\\/]+(?:[^\s'"\\/]+[\\/]+)+""")


def without_folders(text: str, result: "Result") -> str:
    """`text` with each absolute path cut to its last part. The user's own names stay as they are."""
    # The pattern stops at a space, as in "/home/Jo Doe/", so folders that we know are replaced first.
    known = {str(folder) for folder in [*(Path(source).parent for source in result.sources), Path.home()]}
    for folder in sorted(known, key=len, reverse=True):
        if len(Path(folder).parts) > 1:
            text = text.replace(folder + os.sep, "/folder/")
    if not _FOLDERS.search(text):
        return text
    names = sorted(_names_like_paths(result), key=len, reverse=True)
    pattern = "|".join([*map(re.escape, names), f"(?P<folders>{_FOLDERS.pattern})"])
    return re.sub(pattern, lambda found: "" if found["folders"] else found[0], text)


def _names_like_paths(result: "Result") -> set[str]:
    """Such as "dose /kg/day". A name that is a path from its first letter is taken for one."""
    names = [name for key in ("columns", "classes", "set_aside") for name in result.reference.get(key, ())]
    names = [str(name) for name in (*names, *result.columns, *result.embeddings)]
    return {name for name in names if _FOLDERS.search(name) and not _FOLDERS.match(name)}


def without_common_folder(names: list[str]) -> list[str]:
    """Names that are all absolute paths of files lose the folder that they share."""
    if not names or not all(_FOLDERS.match(name) and Path(name).suffix for name in names):
        return names
    shared = os.path.commonprefix(names)  # noqa: RUF071  The paths may be another system's; cut below.
    start = max(shared.rfind("/"), shared.rfind("\\")) + 1
    return [name[start:] for name in names]


def provenance(result: "Result") -> Json:
    def described(facts: Mapping[str, object]) -> dict[str, str]:
        texts = {
            str(key): without_folders(_text(plain_values(value)), result) for key, value in facts.items()
        }
        return {key: text for key, text in texts.items() if text}

    reference = {key.replace("_", " "): value for key, value in result.reference.items() if key != "sentence"}
    columns = reference.get("columns", [])
    if all(name == str(number) for number, name in enumerate(columns)):
        reference["columns"] = len(columns) or None
    return {
        "reference": without_folders(result.reference.get("sentence", ""), result),
        "provenance": {
            "Input": described(reference),
            "Settings": described(_settings(result)),
            "Versions": described(result.versions),
        },
        "calls": _calls(result),
        "failures": described(result.failures),
        "notes": [without_folders(note, result) for note in result.notes],
    }


def _calls(result: "Result") -> Json | None:
    if not (result.tuning and result.tuning["calls"]):
        return None
    return {"purpose": result.tuning["purpose"], "code": result.tuning["calls"]}


def _settings(result: "Result") -> dict[str, object]:
    """With a line for each measure that has a k of its own."""
    shared = np.ravel(result.settings.get("k", []))
    own = {f"k for {key}": k for key, k in result.measures.get("k", {}).items() if k and k not in shared}
    return {"k": None, **own, **result.settings}


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key} ({_text(item)})" for key, item in value.items()]
    if isinstance(value, list):
        return listed([_text(item) for item in value], _MOST_LISTED)
    return "" if value is None else str(value)
