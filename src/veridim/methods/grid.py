"""Parameter grids."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Any

from veridim.errors import InputError
from veridim.io.arguments import OneMethod
from veridim.text.grammar import MOST_SETTINGS, Grammar

GRAMMAR = Grammar("method", "pca,isomap:k=6..20,tsne:perplexity=10/30/100")


class Grid:
    """A method at every combination of some parameter values, for `compare`.

    Args:
        method: A name, an estimator or a function.
        **parameters: Each is one value or several.

    Example:
        >>> import veridim
        >>> list(veridim.Grid("umap", k=[5, 50], min_dist=0.5))
        [{'k': 5, 'min_dist': 0.5}, {'k': 50, 'min_dist': 0.5}]
    """

    def __init__(self, method: OneMethod, /, **parameters: Any) -> None:
        self.method = method
        self.parameters = {name: _listed(name, values) for name, values in parameters.items()}
        if math.prod(map(len, self.parameters.values())) > MOST_SETTINGS:
            raise InputError(
                f"The grid over {', '.join(parameters)} has more than {MOST_SETTINGS:,} settings."
            )

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for values in product(*self.parameters.values()):
            yield dict(zip(self.parameters, values, strict=True))

    def __repr__(self) -> str:
        parameters = "".join(f", {name}={values!r}" for name, values in self.parameters.items())
        return f"Grid({self.method!r}{parameters})"


def _listed(name: str, values: Any) -> list[Any]:
    several = isinstance(values, Iterable) and not isinstance(values, str)
    listed = list(islice(values, MOST_SETTINGS + 1)) if several else [values]
    if not listed:
        raise InputError(f"{name} has no values.")
    return [value.item() if getattr(value, "shape", None) == () else value for value in listed]


def parse_grids(text: str) -> list[Grid]:
    return [Grid(method, **parameters) for method, parameters in GRAMMAR.parse(text)]
