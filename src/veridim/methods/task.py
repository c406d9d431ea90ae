"""One run: what it needs, and doing it in this process."""

import sys
import time
import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import cloudpickle
import numpy as np

from veridim.arrays import Floats, Matrix
from veridim.errors import InputError
from veridim.methods.custom import Custom
from veridim.methods.method import Case, Method
from veridim.methods.problem import Embedded, Problem
from veridim.runtime.jit import tolerant_caches
from veridim.runtime.machine import require_memory

if TYPE_CHECKING:
    from veridim.pairs.block import Neighbors

MOST_WARNINGS = 3
UNCHECKED_BYTES = 1e7  # A run this small is quicker than asking how much memory is free.


@dataclass(frozen=True, eq=False)
class Task:
    method: Method
    parameters: dict[str, Any]
    metric: str
    dims: int
    seed: int

    @property
    def is_custom(self) -> bool:
        return isinstance(self.method, Custom)

    def memory(self, n: int) -> float:
        return self.method.memory(Case(n, self.metric, self.dims, self.parameters))

    def neighbors(self, n: int) -> int:
        return int(min(self.method.neighbors(self.parameters), n - 1))

    def pickled(self) -> bytes:
        try:
            return bytes(cloudpickle.dumps(self))
        except Exception as error:
            raise InputError(f"It cannot be sent to a worker process: {error}") from error

    def check(self) -> None:
        """Raise `InputError` if the run cannot succeed."""
        if reason := self.method.why_missing():
            raise InputError(reason)
        if self.dims > self.method.most_dims:
            raise InputError(f"{self.method.name} works in up to {self.method.most_dims} dimensions.")
        if self.metric == "precomputed" and not (self.method.takes_metric or self.is_custom):
            raise InputError(f"{self.method.name} needs coordinates, and the data is a matrix of distances.")

    def check_memory(self, n: int) -> None:
        if (size := self.memory(n)) > UNCHECKED_BYTES:
            way_out = "Use fewer rows, or another method."
            require_memory(size, work=f"{self.method.name} on {n:,} rows", way_out=way_out)

    @tolerant_caches()
    def perform(self, values: Matrix, neighbors: "Neighbors | None" = None) -> Embedded:
        fit = self.method.load()
        problem = Problem(values, self.metric, self.dims, self.seed, neighbors)
        started = time.perf_counter()
        with warnings.catch_warnings(record=True) as caught:
            if self.is_custom:
                warnings.simplefilter("always")
                coordinates = fit(problem)
                problem.notes += _notes_of(caught)
            else:
                warnings.simplefilter("ignore")
                # Threaded BLAS rounds differently with each number of threads, and optimisers magnify that.
                with _thread_pools(len(sys.modules)).limit(limits=1, user_api="blas"):
                    coordinates = fit(problem, **self.parameters)
        seconds, coordinates = time.perf_counter() - started, _as_floats(coordinates)
        if not self.method.takes_metric and self.metric not in ("euclidean", self.parameters.get("metric")):
            problem.notes.append(f"did not get the {self.metric} metric")
        if coordinates.shape[1] != self.dims:
            problem.notes.append(f"gave {coordinates.shape[1]} dimensions where dims is {self.dims}")
        return Embedded(coordinates, seconds, problem.notes, problem.chosen)


@lru_cache(maxsize=1)
def _thread_pools(imported_modules: int) -> Any:
    """Finding them takes as long as a small run, so it is done again only after an import."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _notes_of(caught: list[warnings.WarningMessage]) -> list[str]:
    for_developers = (DeprecationWarning, FutureWarning, ImportWarning, ResourceWarning)
    messages = [str(each.message) for each in caught if not issubclass(each.category, for_developers)]
    return [f"warned: {' '.join(text.split()).rstrip('.')}" for text in dict.fromkeys(messages)][
        :MOST_WARNINGS
    ]


def _as_floats(returned: Any) -> Floats:
    if hasattr(returned, "sort_index") and set(returned.index) == set(range(len(returned))):
        returned = returned.sort_index()  # A DataFrame that was sorted or grouped still numbers its rows.
    array = np.asarray(returned.toarray() if hasattr(returned, "toarray") else returned)
    if array.dtype.kind not in "fiub" or array.ndim == 0:
        raise InputError(f"It returned {type(returned).__name__}, not an array of real numbers.")
    array = array[:, None] if array.ndim == 1 else array
    return np.array(array, np.float32 if array.dtype == np.float32 else np.float64, order="C")
