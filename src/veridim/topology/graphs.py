"""The graphs that say which points of the data are connected."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from veridim.arrays import Floats
from veridim.pairs.block import Neighbors
from veridim.pairs.links import Links, links_within
from veridim.pairs.radius import Edges, edges_within, is_crowded, longest_lists, uncrowded_edges
from veridim.pairs.space import Space
from veridim.topology.crowded import spanning_edges
from veridim.topology.diagram import Diagram, sublevel_diagram
from veridim.topology.forest import Forest

KEPT_EDGES_PER_ROW = 128
MOST_BITS = 1 << 32
SLABS_UP_TO_COLUMNS = 3  # With so few columns, sorting along one narrows the search well enough.
# A rule's radius often equals one of the distances, and must not lose that edge to rounding.
ROUNDING = 1 + 2.0**-40
CONNECTED_SHARE = 0.99


@dataclass(frozen=True, eq=False)
class KeptGraph:
    """A graph whose edges are all in memory."""

    batches: list[Edges]

    def diagram(self, values: Floats) -> Diagram:
        return _diagram(values, self.batches)


@dataclass(frozen=True, eq=False)
class CrowdedGraph:
    """A Rips graph with too many edges to keep. Each function searches again for the few that it needs."""

    space: Space
    radius: float

    def diagram(self, values: Floats) -> Diagram:
        return _diagram(values, spanning_edges(self.space, self.radius, values))


@dataclass(frozen=True, eq=False)
class MarkedGraph:
    """A Rips graph in which the edges between crowded points are bits. Few of those are ever listed."""

    listed: list[Edges]
    links: list[Links]

    def diagram(self, values: Floats) -> Diagram:
        forest = Forest(values)
        forest.extend(self.listed)
        forest.extend(links.across(forest.branch) for links in self.links)
        return sublevel_diagram(forest)


Graph: TypeAlias = KeptGraph | CrowdedGraph | MarkedGraph


def _diagram(values: Floats, batches: Iterable[Edges]) -> Diagram:
    forest = Forest(values)
    forest.extend(batches)
    return sublevel_diagram(forest)


def rips_graph(space: Space, radius: float) -> Graph:
    """Join the points that are at most `radius` apart."""
    lists = longest_lists(space)
    if lists.exact and space.values.shape[1] > SLABS_UP_TO_COLUMNS and (cells := space.cells()):
        crowded = np.flatnonzero(is_crowded(lists, radius))
        links = links_within(cells, crowded, radius, most_bits=MOST_BITS)
        if links is None:
            return CrowdedGraph(space, radius)
        # The crowded points' own lists join most of them at once, and so spare listing their other edges.
        own = np.repeat(crowded.astype(np.int32), lists.k), lists.indices[crowded].ravel()
        return MarkedGraph([*uncrowded_edges(lists, radius), own], links)
    batches, count = [], 0
    for batch in edges_within(space, radius):
        count += len(batch[0])
        if count > KEPT_EDGES_PER_ROW * space.n and lists.exact:
            return CrowdedGraph(space, radius)
        batches.append(batch)
    return KeptGraph(batches)


def neighbor_graph(lists: Neighbors) -> Graph:
    """Join each point to its listed neighbours."""
    return KeptGraph([lists_as_edges(lists)])


def lists_as_edges(lists: Neighbors) -> Edges:
    return np.repeat(np.arange(len(lists.indices), dtype=np.int32), lists.k), lists.indices.ravel()


def sparse_lengths(lists: Neighbors) -> Any:
    """The lists as a SciPy graph. SciPy would take a length of 0, between duplicates, for no edge."""
    from scipy.sparse import csr_array

    lengths = np.maximum(lists.distances.ravel(), np.finfo(float).tiny)
    return csr_array((lengths, lists_as_edges(lists)), shape=(len(lists.indices),) * 2)


def neighbor_radius(lists: Neighbors) -> float:
    """The mean distance to the last neighbour."""
    return float(lists.distances[:, -1].mean() * ROUNDING)


def widest_radius(lists: Neighbors) -> float:
    """The least radius within which every point has all of its neighbours."""
    return float(lists.distances[:, -1].max() * ROUNDING)


def dendrogram_radius(lists: Neighbors) -> float:
    """The height below which the single-linkage dendrogram of the lists has made nearly all its merges."""
    from scipy.sparse.csgraph import minimum_spanning_tree

    heights: Floats = minimum_spanning_tree(sparse_lengths(lists)).data
    return float(np.quantile(heights, CONNECTED_SHARE, method="inverted_cdf") * ROUNDING)
