"""How a result came about, in words that can be passed on: no folder of the author's machine is named."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from veridim.report.packing import Json, plain
from veridim.text.wording import listed

if TYPE_CHECKING:
    from veridim.result import Result

_MOST_LISTED = 40
# The folders of an absolute path, as a library's error message may hold one.
_FOLDERS = re.compile(r"""(?<![\w\\/:.])(?:[A-Za-z]:|~)?[\\/]+(?:[^\s'"\\/]+[\\/]+)+""")


def without_folders(text: str, result: "Result") -> str:
    # Known folders get a simple name first, since theirs may hold spaces.
    known = {str(folder) for folder in [*(Path(source).parent for source in result.sources), Path.home()]}
    for folder in sorted(known, key=len, reverse=True):
        if len(Path(folder).parts) > 1:
            text = text.replace(folder + os.sep, "/folder/")
    return _FOLDERS.sub("", text)


def without_common_folder(names: list[str]) -> list[str]:
    """Names that are all absolute paths of files lose the folder that they share."""
    if not names or not all(_FOLDERS.match(name) and Path(name).suffix for name in names):
        return names
    shared = os.path.commonprefix(names)  # noqa: RUF071  The paths may be another system's; cut below.
    start = max(shared.rfind("/"), shared.rfind("\\")) + 1
    return [name[start:] for name in names]


def provenance(result: "Result") -> Json:
    def described(facts: Mapping[str, object]) -> dict[str, str]:
        texts = {str(key): without_folders(_text(plain(value)), result) for key, value in facts.items()}
        return {key: text for key, text in texts.items() if text}

    reference = {key.replace("_", " "): value for key, value in result.reference.items() if key != "sentence"}
    columns = reference.get("columns", [])
    if all(name == str(number) for number, name in enumerate(columns)):
        reference["columns"] = len(columns) or None
    return {
        "reference": without_folders(result.reference.get("sentence", ""), result),
        "provenance": {
            "Input": described(reference),
            "Settings": described(result.settings),
            "Versions": described(result.versions),
        },
        "failures": described(result.failures),
        "notes": [without_folders(note, result) for note in result.notes],
    }


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key} ({_text(item)})" for key, item in value.items()]
    if isinstance(value, list):
        return listed([_text(item) for item in value], _MOST_LISTED)
    return "" if value is None else str(value)
