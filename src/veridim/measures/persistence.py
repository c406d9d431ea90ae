"""Rieck and Leitte's measure: does a function of the embedding have the shape that it has on the data?"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Integral, Real
from operator import call
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from veridim.arrays import Floats, Matrix
from veridim.errors import InputError
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.measures.parameters import check_choice, check_whole
from veridim.pairs.metrics import make_space
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.topology import graphs
from veridim.topology.diagram import Diagram
from veridim.topology.functions import FUNCTIONS, Function, OwnFunction, checked_values, standardized
from veridim.topology.gabriel import gabriel_graph, pruned_graph
from veridim.topology.matching import TOLERANCE, check_settings, match

NEIGHBORS = 15
PRUNED_CANDIDATES = 4  # Times k.
RULES = {
    "neighbors": graphs.neighbor_radius,
    "dendrogram": graphs.dendrogram_radius,
    "pruned": graphs.widest_radius,
}


@dataclass(frozen=True)
class Persistence(Measure):
    """Whether peaks and valleys of density, or of a chosen function, keep their depth and connections.

    It is the distance between the persistence diagrams of one function, on the data and on the embedding.
    Both diagrams use the data's graph, and both functions are standardised first.

    Args:
        function: A callable that takes n points (or their precomputed distances) and returns n numbers, or a
            name. For the last three, each side uses its own neighbour graph.
            - "density": the paper's estimate from the k nearest.
            - "eccentricity", "centrality": the mean and the largest distance to all points; above 20,000
              rows, to 1,000 landmarks.
            - "geodesic": the mean length of the shortest paths to all points, or the straight distance where
              there is none; above 2,000 rows, to 200 landmarks.
            - "heat": the diagonal of exp(−10 L), for the normalised Laplacian L; up to 10,000 rows.
            - "laplacian": the Fiedler vector, signed to agree with the data's, once the graph's pieces are
              joined by their shortest links; up to 20,000 rows.
        k: The neighbours that the function and the graph use, whatever the evaluation's k.
        graph: "rips" joins points within `epsilon`, "knn" each to its k nearest, and "gabriel" two points if
            no third lies in the ball between them (up to 5,000 rows).
        epsilon: The Rips graph's radius, in the data's units after any scaling, or by a rule.
            - "neighbors": the mean distance to the k-th neighbour.
            - "dendrogram": the height by which single linkage on the neighbour graph has made 99% of its
              merges.
            - "pruned": the largest distance to a k-th neighbour. Of the edges from each point to its 4k
              nearest, only those that pass the Gabriel test stay.
        epsilon_factor: Multiplies the radius.
        levels: Components are born at the function's minima with "sublevel", and its maxima with
            "superlevel".
        q: The order of the Wasserstein distance, from 1. `math.inf` is the bottleneck distance, which has no
            value for each point.
        tolerance: How far above the least distance the matching may stop. By default 0, but 1% for over
            20,000 pairs in an evaluation that samples its rows.
        landmarks: The seeded rows that stand for all in a function of all pairs, the same on both sides.
            The score is then an estimate, with no interval for that choice. `sample="all"` uses every row.

    Example:
        >>> Persistence(function="eccentricity", q=1).label
        'persistence(function=eccentricity, q=1)'
    """

    info = Info(
        "persistence",
        summary_of(__doc__),
        "lower",
        minimum=0,
        cost="neighbors",
        source="Rieck and Leitte, 2015",
    )

    function: str | Callable[[Matrix], ArrayLike] = "density"
    k: int = NEIGHBORS
    graph: Literal["rips", "knn", "gabriel"] = "rips"
    epsilon: float | Literal["neighbors", "dendrogram", "pruned"] = "neighbors"
    epsilon_factor: float = 1.0
    levels: Literal["sublevel", "superlevel"] = "sublevel"
    q: float = 2
    tolerance: float | None = None
    landmarks: int | None = None

    def __post_init__(self) -> None:
        if callable(self.function):
            object.__setattr__(self, "function", OwnFunction.of(self.function))
        elif not isinstance(self.function, str):
            raise InputError(
                "function must be a name or a callable. For values that you already have, use "
                "Persistence().score_values(data, data_values, embedding_values)."
            )
        else:
            check_choice(self, "function", *FUNCTIONS)
        check_choice(self, "graph", "rips", "knn", "gabriel")
        check_choice(self, "levels", "sublevel", "superlevel")
        if isinstance(self.epsilon, str):
            check_choice(self, "epsilon", *RULES)
        for name in ("epsilon_factor",) if isinstance(self.epsilon, str) else ("epsilon_factor", "epsilon"):
            if not (isinstance(value := getattr(self, name), Real) and float(value) >= 0):
                raise InputError(f"{name} must be a number of at least 0, not {value!r}.")
        if self.graph != "rips" and (self.epsilon != "neighbors" or self.epsilon_factor != 1):
            raise InputError(f"epsilon is the radius of the Rips graph; the {self.graph} graph has none.")
        if self.landmarks is not None:
            check_whole(self, "landmarks", 1)
        check_settings(self.q, self.tolerance)

    def resolve(self, *, n: int, k: int) -> Self:
        own = min(self.k, n - 1) if self.k == NEIGHBORS else self.k
        if not (isinstance(own, Integral) and 1 <= int(own) < n):
            raise InputError(
                f"k = {own} is impossible for persistence on {n:,} rows: k must be from 1 to {n - 1:,}."
            )
        return replace(self, k=own)

    def neighbors(self) -> int:
        return self.k

    def rough(self) -> Self:
        return replace(self, tolerance=max(self.tolerance or 0, TOLERANCE))

    def exact(self, n: int) -> Self:
        return self if self.landmarks or n <= self._function().exact_rows else replace(self, landmarks=n)

    def _function(self) -> Function:
        return FUNCTIONS[self.function] if isinstance(self.function, str) else Function.of(self.function)

    def score(self, pair: Pair) -> Score:
        function = self._function()
        data = pair.original
        graph = self._graph(data)
        sources = function.sources(pair.n, pair.seed, self.landmarks)

        def values_on(space: Space) -> Floats:
            key = ("function", self.function, self.k, len(sources), pair.seed)
            return space.once(key, lambda: standardized(function.compute(space, self.k, sources)))

        true, shown = values_on(data), values_on(pair.embedded)
        if not function.signed and true @ shown < 0:
            shown = -shown
        true, shown = self._oriented(true), self._oriented(shown)
        key = ("diagram", replace(self, q=2, tolerance=None), pair.seed)
        matcher = self if pair.sampled or self.tolerance is not None else replace(self, tolerance=0)
        diagrams = in_threads(
            call, [lambda: data.once(key, lambda: graph.diagram(true)), lambda: graph.diagram(shown)]
        )
        score = matcher._compare(true, shown, *diagrams)
        exact = len(sources) == pair.n and all(space.neighbors(1).exact for space in (data, pair.embedded))
        return replace(score, estimated=score.estimated or not exact)

    def score_values(
        self,
        data: ArrayLike,
        data_values: ArrayLike,
        embedding_values: ArrayLike,
        *,
        metric: str = "euclidean",
    ) -> Score:
        """Score a function that is already computed, on the graph of `data`.

        Args:
            data: A row for each point.
            data_values: The function on the data, a number for each row.
            embedding_values: The function on the embedding.
            metric: The distance in the data.
        """
        points = np.asarray(data, np.float64)
        if points.ndim != 2 or not np.isfinite(points).all():
            raise InputError("data must be a table of finite numbers, a row for each point.")
        space = make_space(points, metric)
        true, shown = (
            self._oriented(standardized(checked_values(values, space.n, name)))
            for name, values in (("data_values", data_values), ("embedding_values", embedding_values))
        )
        graph = self.resolve(n=space.n, k=self.k)._graph(space)
        score = self._compare(true, shown, graph.diagram(true), graph.diagram(shown))
        return replace(score, estimated=score.estimated or not space.neighbors(1).exact)

    def _graph(self, data: Space) -> graphs.Graph:
        def build() -> graphs.Graph:
            if self.graph == "gabriel":
                return gabriel_graph(data)
            lists = data.neighbors(self.k)
            if self.graph == "knn":
                return graphs.neighbor_graph(lists)
            radius = RULES[self.epsilon](lists) if isinstance(self.epsilon, str) else self.epsilon / data.unit
            radius *= self.epsilon_factor
            if self.epsilon == "pruned":
                return pruned_graph(data, radius, min(PRUNED_CANDIDATES * self.k, data.n - 1))
            return graphs.rips_graph(data, radius)

        return data.once(("graph", self.graph, self.k, self.epsilon, self.epsilon_factor), build)

    def _oriented(self, values: Floats) -> Floats:
        return values if self.levels == "sublevel" else -values

    def _compare(self, true: Floats, shown: Floats, true_diagram: Diagram, diagram: Diagram) -> Score:
        matching = match(true_diagram.pairs, diagram.pairs, q=self.q, tolerance=self.tolerance)
        with np.errstate(over="ignore"):
            costs = matching.lengths if self.q == np.inf else matching.lengths**self.q
        own = matching.rows[:, 1] >= 0
        own_costs = costs[own][np.argsort(matching.rows[own, 1])]
        return Score(
            matching.distance,
            # Only the longest move of a bottleneck matching is determined, so the others locate nothing.
            local=diagram.spread(own_costs) if self.q < np.inf and np.isfinite(own_costs).all() else None,
            estimated=matching.lower_bound < matching.distance,
            margin=matching.distance - matching.lower_bound,
            details={
                "persistence": {
                    "is_density": np.array([self.function == "density" and self.levels == "sublevel"]),
                    "data_function": true,
                    "function": shown,
                    "data_diagram": true_diagram.pairs,
                    "diagram": diagram.pairs,
                    "matching": matching.rows,
                    "costs": costs,
                    "members": diagram.members,
                    "spans": diagram.spans,
                }
            },
        )
