"""The types of the public calls' arguments. Protocols stand in for classes of optional libraries."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias

from numpy.typing import ArrayLike

from veridim.dataset import Dataset


class Shaped(Protocol):
    """Anything with a `shape`: an array, a sparse matrix, a tensor, a data frame or an AnnData."""

    @property
    def shape(self) -> tuple[int, ...]: ...


class LazyTable(Protocol):
    """A lazy Polars frame."""

    def collect_schema(self) -> object: ...


class AnnDataLike(Protocol):
    """An AnnData, or anything else with its `obs`, `obsm` and `uns`."""

    @property
    def obs(self) -> Any: ...

    @property
    def obsm(self) -> Any: ...

    @property
    def uns(self) -> Any: ...


class Estimator(Protocol):
    """Anything with `fit_transform`, as in scikit-learn."""

    def fit_transform(self, X: Any, /) -> Any: ...


class Executor(Protocol):
    """A `dask.distributed.Client`."""

    def scatter(self, data: Any, /) -> Any: ...

    def nthreads(self) -> Any: ...


Data: TypeAlias = str | PathLike[str] | Dataset | Shaped | LazyTable | Sequence[object] | Mapping[Any, object]
"""A row for each point: a path, a `Dataset`, an array or a table, a list of rows, or a dict of columns."""

Embeddings: TypeAlias = Data | Sequence[Data] | Mapping[Any, Data | Sequence[Data]]
"""One embedding, a list of them, or a dict by name. A list under one name holds repeats of one setting."""

Labels: TypeAlias = str | int | PathLike[str] | Shaped | Sequence[object] | Mapping[Any, object]
"""A column's name, a file, a value for each row, or a Series or dict by id."""

OneMethod: TypeAlias = str | Estimator | Callable[..., ArrayLike]
"""A method's name, an estimator, or a function from the data to coordinates."""

Metric: TypeAlias = Literal["euclidean", "cosine", "correlation", "manhattan", "precomputed"] | str
"""One of these, or another name that SciPy's `cdist` takes."""

Scale: TypeAlias = Literal["standard", "range", "robust", "none"]
"""Each column to mean 0 and deviation 1; to 0 to 1; by its median and interquartile range; or as given."""

DescriptorName: TypeAlias = Literal["sift", "color", "weber", "pixels"]
"""How an image becomes a row of features."""
