"""From what the user asked for to a list of named settings. Mistakes are refused before any work."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from veridim.errors import InputError
from veridim.methods.catalogue import METHODS
from veridim.methods.custom import Custom, changed_parameters, custom_method, is_plain
from veridim.methods.grid import Grid, parse_grids
from veridim.methods.method import Method, Parameter
from veridim.text.grammar import MOST_SETTINGS
from veridim.text.wording import suggest

# Other libraries' names for the same things.
PARAMETER_ALIASES = {"n_neighbors": "k", "max_iter": "iterations", "n_epochs": "iterations"}
DIMS = Parameter("dimensions of the embedding", 2, whole=True, least=1)
RESERVED_COLUMNS = ("method", "embedding", "seed", "seconds")


@dataclass(frozen=True)
class Setting:
    """One method with its parameters: a row of the scores."""

    name: str
    method: Method
    parameters: dict[str, Any]
    """Those that the user set, as plain values."""
    dims: int | None = None
    """Its own number of dimensions, where that is swept."""

    def sized(self, dims: int) -> "Setting":
        return replace(self, name=_run_name(self.name, {"dims": dims}), dims=dims)

    def stated(self) -> dict[str, Any]:
        return self.parameters if self.dims is None else self.parameters | {"dims": self.dims}


def settings_of(methods: Any) -> tuple[Setting, ...]:
    """`methods` is text, a `Grid`, an estimator or a function; a list of them; or a dict that names them."""
    named: dict[str, Setting] = {}
    copies: Counter[str] = Counter()
    for setting in _listed(methods):
        if not isinstance(setting.method, Custom) and named.get(setting.name) == setting:
            continue
        name = setting.name
        while name in named:
            copies[setting.name] += 1
            name = f"{setting.name} ({copies[setting.name] + 1})"
        named[name] = replace(setting, name=name)
    if not named:
        raise InputError(f"Name at least one method. The methods are {', '.join(METHODS)}.")
    return tuple(named.values())


def _listed(methods: Any) -> list[Setting]:
    settings = list(islice(_expand(methods), MOST_SETTINGS + 1))
    if len(settings) > MOST_SETTINGS:
        raise InputError(f"The methods come to more than {MOST_SETTINGS:,} settings in all.")
    return settings


def _expand(methods: Any) -> Iterator[Setting]:
    if isinstance(methods, str):
        for grid in parse_grids(methods):
            if str(grid.method).lower() == "all" and not grid.parameters:
                yield from (Setting(name, method, {}) for name, method in METHODS.items())
            else:
                yield from _expand(grid)
    elif isinstance(methods, Grid):
        yield from (_setting(methods.method, parameters) for parameters in methods)
    elif isinstance(methods, Mapping):
        for name, value in methods.items():
            yield from _renamed(
                str(name), _listed(Grid(name, **value) if isinstance(value, Mapping) else value)
            )
    elif (
        isinstance(methods, Iterable)
        and not hasattr(methods, "shape")
        and not hasattr(methods, "fit_transform")
    ):
        for each in sorted(methods, key=str) if isinstance(methods, set) else methods:
            yield from _expand(each)
    else:
        yield _setting(methods, {})


def _renamed(name: str, settings: list[Setting]) -> Iterator[Setting]:
    """The user's name, followed by whatever tells the settings under it apart."""
    mixed = len({setting.method.name for setting in settings}) > 1
    common = set.intersection(*(set(setting.stated().items()) for setting in settings)) if settings else ()
    for setting in settings:
        differences = {key: value for key, value in setting.stated().items() if (key, value) not in common}
        yield replace(
            setting, name=_run_name(f"{name}:{setting.method.name}" if mixed else name, differences)
        )


def _run_name(method: str, parameters: dict[str, Any]) -> str:
    return ":".join([method, *(f"{key}={value}" for key, value in parameters.items())])


def _setting(target: Any, parameters: dict[str, Any]) -> Setting:
    if "dims" in parameters:
        others = {name: value for name, value in parameters.items() if name != "dims"}
        return _setting(target, others).sized(int(DIMS.check("dims", parameters["dims"])))
    if isinstance(target, str):
        method = _built_in(target)
        checked = dict(_checked(method, name, value) for name, value in parameters.items())
        ordered = {name: checked[name] for name in method.parameters if name in checked}
        return Setting(_run_name(method.name, ordered), method, ordered)
    custom = custom_method(target, parameters)
    swept = {key: value if is_plain(value) else str(value) for key, value in parameters.items()}
    columns = {
        f"{key}_" if key in RESERVED_COLUMNS else key: value
        for key, value in (changed_parameters(custom.target) | swept).items()
    }
    return Setting(_run_name(custom.name, swept), custom, columns)


def _built_in(name: str) -> Method:
    bare = re.sub(r"[-_ ]", "", name.lower())
    method = next((each for each in METHODS.values() if bare in (each.name, *each.aliases)), None)
    if method is None:
        raise InputError(
            f"There is no method {name!r}.{_suggestion(name, METHODS)} The methods are {', '.join(METHODS)}."
        )
    if reason := method.why_missing():
        raise InputError(reason)
    return method


def _checked(method: Method, name: str, value: Any) -> tuple[str, float]:
    known = PARAMETER_ALIASES.get(name, name)
    if known not in method.parameters:
        raise InputError(
            f"{method.name} has no parameter {name!r}.{_suggestion(name, method.parameters)} "
            f"It takes {', '.join([*method.parameters, 'dims'])}; seed and metric apply to all methods."
        )
    return known, method.parameters[known].check(f"{method.name}'s {known}", value)


def _suggestion(name: str, names: Iterable[str]) -> str:
    return f" {suggest(name.lower(), names, otherwise='')}".rstrip()
