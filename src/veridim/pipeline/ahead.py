"""On a first run, other processes compile the kernels that the job will need later, into the cache.

`ahead.json` lists each job's kernels, with their argument types, in the order in which it calls them. The job
itself compiles from the top and these processes from the bottom, so the work is shared evenly wherever they
meet. The list decides no result: a kernel that it lacks is compiled when it is called.
"""

import gc
import json
import sys
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numba
import numpy as np

from veridim.runtime.lifetime import end_with

LIST = Path(__file__).with_suffix(".json")


def argument_type(written: str | list[Any]) -> Any:
    """From "int32", "float64 2d C" or "float64 2d C readonly"; or a tuple's class and then its items."""
    if isinstance(written, list):
        name, *items = written
        return numba.types.BaseTuple.from_types(list(map(argument_type, items)), resolve_name(name))
    name, *array = written.split()
    number = numba.from_dtype(np.dtype(name))
    if not array:
        return number
    return numba.types.Array(number, int(array[0].removesuffix("d")), array[1], readonly="readonly" in array)


def compile_ahead(job: str, share: int, shares: int) -> None:
    for name, *arguments in json.loads(LIST.read_text("utf-8"))[job][::-1][share::shares]:
        with suppress(Exception):  # An entry that is out of date must not cost the others.
            resolve_name(name).compile(tuple(map(argument_type, arguments)))


if __name__ == "__main__":
    parent, job, share, shares = sys.argv[1:]
    end_with(int(parent))
    gc.disable()  # The process is brief, and nearly all that it imports and compiles lasts.
    compile_ahead(job, int(share), int(shares))
