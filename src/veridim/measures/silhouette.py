"""Whether each point is nearer to its own class than to the next one."""

from dataclasses import dataclass, field, replace

import numpy as np

from veridim.arrays import Array
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.classes import Classes, classes_of
from veridim.measures.pair import Pair
from veridim.pairs.block import Block
from veridim.pairs.statistic import Statistic


@dataclass(frozen=True)
class Widths(Statistic):
    """The silhouette widths in a space of `classes.rows`. A class's only member has width 0."""

    classes: Classes = field(compare=False)

    def reduce(self, original: Block, embedded: Block) -> Array:
        sizes, own = self.classes.sizes, self.classes.of_row[self.classes.rows[embedded.rows]]
        sums = np.add.reduceat(embedded.distances, self.classes.starts, axis=1)
        cells = np.arange(len(own)), own
        inside = ratio(sums[cells], sizes[own] - 1)
        sums[cells] = np.inf
        outside = (sums / sizes).min(axis=1)
        return ratio(outside - inside, np.maximum(outside, inside)) * (sizes[own] > 1)


@dataclass(frozen=True)
class Silhouette(Measure):
    """How much nearer each point is to its own class in the picture than to the next one."""

    info = Info(
        "silhouette",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        source="Rousseeuw, 1987",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        classes = classes_of(pair)
        space = pair.embedded.subset(classes.rows)
        labelled = pair.about(space, space)
        score = labelled.mean(labelled.scan(space, Widths(classes)))
        assert score.local is not None
        return replace(score, local=classes.per_point(score.local))

    def chance(self, pair: Pair) -> float:
        return 0.0  # The limit for large classes. With small ones, shuffled labels score a little less.
