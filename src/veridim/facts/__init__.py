"""What veridim has found, as small frozen records that hold no sentence. `wording/` puts them in words.

A new kind of finding is a frozen dataclass in a module here, derived from one of the kinds in `base.py`, and
its sentence in the module of the same name in `wording/`. Saving, loading, merging and printing follow.

Fields hold Python's numbers, text, None, tuples and other such records, so that facts compare and hash. Saved
results name a record's class and fields: give a new field a default, and migrate a renamed one.
"""

import pkgutil
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module


@cache
def record_types() -> dict[str, type]:
    """Every record of this package by name: all that a saved result may ask to have built."""
    modules = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type) and is_dataclass(value) and value.__module__ == module.__name__
    }
