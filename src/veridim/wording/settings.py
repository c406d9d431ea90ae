"""Short names for the settings that `tune` tried, so that each long name is spelled once, in the table."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from veridim.facts.base import Fact

Kind = TypeVar("Kind", bound=Fact)


def setting_name(number: int) -> str:
    return f"setting {number}"


def renamed(fact: Kind, names: Mapping[str, str]) -> Kind:
    """The same fact, with other names for the embeddings in `names` wherever it holds one."""
    return cast(Kind, _renamed(fact, names)) if names else fact


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return names.get(value, value)
    if isinstance(value, tuple):
        return tuple(_renamed(each, names) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **{each.name: _renamed(getattr(value, each.name), names) for each in fields(value)}
        )
    return value
