"""A user's own estimator or function, as a method."""

import copy
import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from veridim.errors import InputError
from veridim.methods.method import Case, Method
from veridim.methods.problem import Problem
from veridim.runtime.machine import cores

SEEDS = ("seed", "random_state")
DIMENSIONS = ("dims", "n_components")


@dataclass(frozen=True)
class Custom(Method):
    target: Any = None

    def memory(self, case: Case) -> float:
        return 0.0  # Unknown.

    def load(self) -> Callable[..., Any]:
        return partial(_fit_estimator if _is_estimator(self.target) else _call_function, self.target)


def custom_method(target: Any, parameters: dict[str, Any]) -> Custom:
    """`target` with `parameters` set on it."""
    if isinstance(target, type):
        raise InputError(f"{target.__name__} is a class. Pass an instance, such as {target.__name__}().")
    if not (_is_estimator(target) or callable(target)):
        raise InputError(
            "A method is a name, a Grid, a function or an object with fit_transform, "
            f"not {type(target).__name__}. To score an embedding that you already have, use evaluate."
        )
    name = _name_of(target)
    if parameters:
        target = _configured(target, name, parameters)
    unset = {key.rpartition("__")[2] for key in _unset_parameters(target)}
    return Custom(
        name, "", target=target, stochastic=not unset.isdisjoint(SEEDS), takes_metric="metric" in unset
    )


def is_plain(value: object) -> bool:
    return isinstance(value, str | int | float)


def changed_parameters(target: Any) -> dict[str, Any]:
    """The plain values that the user set on an estimator, or bound to a function."""
    if _is_estimator(target):
        unset = _unset_parameters(target)
        given = {key: value for key, value in _parameters_of(target).items() if key not in unset}
    else:
        given = getattr(target, "keywords", {})
    return {key: value for key, value in given.items() if is_plain(value)}


def _is_estimator(target: Any) -> bool:
    return hasattr(target, "fit_transform")


def _name_of(target: Any) -> str:
    if isinstance(target, partial):
        return _name_of(target.func)
    return str(getattr(target, "__name__", type(target).__name__)).replace("<lambda>", "function")


def _configured(target: Any, name: str, parameters: dict[str, Any]) -> Any:
    try:
        if _is_estimator(target):
            return copy.deepcopy(target).set_params(**parameters)
        inspect.signature(target).bind_partial(None, **parameters)
        return partial(target, **parameters)
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(f"Cannot set {', '.join(parameters)} on {name}: {error}") from error


def _parameters_of(estimator: Any) -> dict[str, Any]:
    return dict(estimator.get_params()) if hasattr(estimator, "get_params") else {}


def _arguments(function: Any) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except ValueError:  # Some compiled functions do not say.
        return []


def _unset_parameters(target: Any) -> list[str]:
    """The parameters that the user has not set. Those of a pipeline's steps are named `step__parameter`."""
    if not _is_estimator(target):
        bound = getattr(target, "keywords", {})
        return [argument.name for argument in _arguments(target)[1:] if argument.name not in bound]
    values = _parameters_of(target)
    unset = []
    for key, value in values.items():
        path, _, name = key.rpartition("__")
        defaults = {each.name: each.default for each in _arguments(type(values.get(path, target)))}
        if (value is None or is_plain(value)) and name in defaults and value == defaults[name]:
            unset.append(key)
    return unset


def _offered(problem: Problem) -> dict[str, Any]:
    """The values for the parameters that the user left unset, under each name that they go by."""
    metric = (
        "manhattan" if problem.metric == "cityblock" else problem.metric
    )  # UMAP and others lack SciPy's name.
    return (
        {"metric": metric}
        | dict.fromkeys(SEEDS, problem.random_state)
        | dict.fromkeys(DIMENSIONS, problem.dims)
    )


def _call_function(function: Any, problem: Problem) -> Any:
    offered = _offered(problem)
    return function(
        problem.values, **{key: offered[key] for key in _unset_parameters(function) if key in offered}
    )


def _fit_estimator(estimator: Any, problem: Problem) -> Any:
    offered = _offered(problem)
    last_step = estimator.steps[-1][0] if hasattr(estimator, "steps") else ""
    settings = {}
    for key in _unset_parameters(estimator):
        path, _, name = key.rpartition("__")
        if name in offered and (name not in DIMENSIONS or path == last_step):
            settings[key] = offered[name]
    for key, value in _parameters_of(estimator).items():
        if key.endswith("n_jobs") and isinstance(value, int) and not 0 < value <= cores():
            settings[key] = cores()
    if settings:
        estimator = copy.deepcopy(estimator)
        estimator.set_params(**settings)
    if hasattr(estimator, "__sklearn_clone__"):
        # Some, such as PaCMAP, take their seed only in the constructor. If rebuilding fails, it runs as is.
        with suppress(AttributeError, RuntimeError, TypeError):
            estimator = estimator.__sklearn_clone__()
    return estimator.fit_transform(problem.values)
