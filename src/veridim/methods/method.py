"""What veridim knows of a method without importing it: its parameters, its needs and its cost."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from numbers import Real
from typing import Any, NamedTuple

from veridim.errors import InputError


@dataclass(frozen=True)
class Parameter:
    summary: str
    default: float | str
    """The value, or words for one that depends on the data."""
    whole: bool = False
    least: float = math.ulp(0)

    def check(self, name: str, value: object) -> float:
        """The value as a plain number, so that 30, 30.0 and NumPy's 30 are one setting."""
        number = float(value) if isinstance(value, Real) and not isinstance(value, bool) else math.nan
        if math.isfinite(number) and number >= self.least:
            if number.is_integer():
                return int(number)
            if not self.whole:
                return number
        lower = "above 0" if self.least == math.ulp(0) else f"of at least {self.least:g}"
        kind = "a whole number" if self.whole else "a number"
        raise InputError(f"{name} must be {kind} {lower}, not {value!r}.")


class Library(NamedTuple):
    module: str
    distribution: str
    extra: str | None = None
    """The extra of veridim that brings it. With none, the method can do without."""
    compiles: bool = False
    """Whether its first use compiles it."""


class Case(NamedTuple):
    """What a method's cost and suitability may depend on."""

    n: int
    metric: str
    dims: int
    parameters: Mapping[str, Any]


@dataclass(frozen=True)
class Method:
    name: str
    summary: str
    home: str = ""
    """`module.function` within `veridim.methods.fits`."""
    parameters: dict[str, Parameter] = field(default_factory=dict)
    aliases: tuple[str, ...] = ()
    """Other libraries' names for it, in lower case and without separators."""
    stochastic: bool = False
    takes_metric: bool = True
    """False if it works on the coordinates as they are, whatever the metric."""
    euclidean_twin: str | None = None
    """The method that gives the same picture under the Euclidean metric."""
    most_dims: float = math.inf
    default_rows: float | Callable[[Case], float] = math.inf
    """It is among the default methods up to this many rows."""
    pair_bytes: float | Callable[[Case], float] = 0
    row_bytes: int = 500
    """Its memory is about `pair_bytes` × n² + `row_bytes` × n, beside the data's."""
    library: Library | None = None
    """What it uses beside scikit-learn."""
    source: str = ""
    """Whom to cite."""
    neighbors: Callable[[Mapping[str, Any]], float] = lambda parameters: 0
    """How many neighbours it looks up under the data's metric, given the parameters that the user set."""

    @property
    def compiles(self) -> bool:
        return self.library is not None and self.library.compiles

    def memory(self, case: Case) -> float:
        """About how many bytes a run needs, beside the data."""
        neighbors = max(case.parameters.get("k", 0), 3 * case.parameters.get("perplexity", 0))
        row_bytes = max(self.row_bytes, 100 * min(neighbors, case.n))
        return float(case.n * (_in_case(self.pair_bytes, case) * case.n + row_bytes))

    def why_no_default(self, case: Case) -> str | None:
        if self.euclidean_twin and case.metric == "euclidean":
            return f"under the Euclidean metric it is the same as {self.euclidean_twin}."
        if case.metric == "precomputed" and not self.takes_metric:
            return "the data is a matrix of distances, with no coordinates."
        if case.dims > self.most_dims:
            return f"it works in up to {self.most_dims} dimensions."
        if case.n > _in_case(self.default_rows, case):
            return f"slow on {case.n:,} rows. Name a method to run it anyway."
        return self.why_missing()

    def why_missing(self) -> str | None:
        library = self.library
        if library is None or library.extra is None or find_spec(library.module):
            return None
        return (
            f"{library.distribution} is not installed. "
            f"Install veridim with its '{library.extra}' or 'all' extra."
        )

    def load(self) -> Callable[..., Any]:
        from veridim.runtime.jit import deferred_compilation

        module, function = self.home.split(".")
        fit: Callable[..., Any] = getattr(import_module(f"veridim.methods.fits.{module}"), function)
        if self.library and find_spec(self.library.module):
            with deferred_compilation():
                import_module(self.library.module)
        return fit


def _in_case(figure: float | Callable[[Case], float], case: Case) -> float:
    return figure(case) if callable(figure) else figure
