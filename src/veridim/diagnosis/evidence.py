"""The one test for a gap between two sets of points: what its evidence amounts to.

There are three kinds. One is how many links cross, beside the width of the narrower set. Another is a valley:
few points lie halfway, beside the number just inside each set. The last is the distance between the two sets
in standard deviations. The constants were fitted on the validity benchmark's tuning sets, with cuts that
pictures and k-means chose, so they allow for the choosing.
"""

import math
from dataclasses import dataclass
from typing import Literal

from veridim.diagnosis.graph import LINKS

InData = Literal["gap", "neck", "undecided", "joined through others", "continuous"]
APART, TOGETHER = ("gap", "neck"), ("joined through others", "continuous")

# Links that cross, as shares of the narrower set's width.
GAP_WIDTH, LEAST_WIDTH, SLIGHT_WIDTH = 0.15, 0.2, 0.3
FLAT_NECK_WIDTH, SMALL_WIDTH, FULL_WIDTH, NECK_WIDTH, AMPLE_WIDTH = 0.5, 0.6, 0.7, 0.75, 1.5
# Points halfway, as shares of those just inside; and the standard errors between the two counts.
GAP_VALLEY, NECK_VALLEY, LEVEL_VALLEY = 0.1, 0.5, 0.65
LUCKY, LUCKY_IF_THIN, SURE = 2.5, 4.5, 5.0
# Standard deviations between the sets.
DOUBTFUL_SEPARATION, NECK_SEPARATION, GAP_SEPARATION = 3.4, 4.2, 7.0
# The share of links that are mutual: about 0.9 on a curve, 0.7 on a noisy one, and less in more dimensions.
FLAT, NEARLY_FLAT = 0.74, 0.64
THIN_CONTACT = 1 / 8  # Of the smaller set, just inside the cut.
SMALL_SET = 2 * LINKS


@dataclass(frozen=True)
class Cut:
    """The evidence on two sets."""

    links: float
    """That cross from either set to the other."""
    width: float
    """The links that cross a cut through the narrower set."""
    halfway: int
    """Points whose walks end about as often in one set as in the other."""
    beside: int
    """Points in the fullest layer as thick, on the side where that holds fewer."""
    smaller: int
    nodes: int
    mutual: float
    """The share of links that are mutual, in the set that has less."""
    separation: float = 0.0
    """In standard deviations along the line between their means; 0 where links say enough."""

    @property
    def is_flat(self) -> bool:
        """Whether both fill few dimensions. Luck then leaves cracks that pass for valleys."""
        return self.mutual >= FLAT

    @property
    def is_slight(self) -> bool:
        """Whether the sets are apart, and share so few links that no picture need let them touch."""
        return self.in_data in APART and self.links <= SLIGHT_WIDTH * self.width

    @property
    def in_data(self) -> InData:
        return self._by_links_alone() if self.is_flat else self._by_all_evidence()

    def _by_links_alone(self) -> InData:
        links = self.links + 3 * math.log(self.nodes)  # Among more points, luck leaves wider holes.
        if self.links < 0.5 or links <= GAP_WIDTH * self.width:
            return "gap"
        if _at_most(links) <= FLAT_NECK_WIDTH * self.width:
            return "neck"
        return "continuous" if is_wide(self.links, self.width) else "undecided"

    def _by_all_evidence(self) -> InData:
        links = self.links + 1.5 * math.log(self.nodes)
        valley = (self.halfway + 0.5) / (self.beside + 0.5)
        sureness = math.sqrt(2 * self.beside) - math.sqrt(2 * self.halfway)
        sure_valley = valley if sureness >= SURE else math.inf
        apart = self.separation * (1 - 1 / math.sqrt(max(self.smaller, 1)))
        if (
            self.links < 0.5
            or links <= GAP_WIDTH * self.width
            or sure_valley <= GAP_VALLEY
            or apart >= GAP_SEPARATION
        ):
            return "gap"
        if (
            _at_most(links) <= NECK_WIDTH * self.width
            or sure_valley <= NECK_VALLEY
            or apart >= NECK_SEPARATION
        ):
            return "neck"
        is_whole = self.separation < DOUBTFUL_SEPARATION and is_wide(self.links, self.width)
        return "continuous" if is_whole and self._is_level(valley, sureness) else "undecided"

    def _is_level(self, valley: float, sureness: float) -> bool:
        """No valley. Where the counts are too small to show one, the links must speak for it."""
        if self.beside <= THIN_CONTACT * self.smaller and sureness <= LUCKY_IF_THIN:
            return True  # A picture breaks a thin piece at the deepest of many lucky dips.
        if valley >= LEVEL_VALLEY and (self.smaller >= SMALL_SET or self.links >= SMALL_WIDTH * self.width):
            return True
        return sureness <= LUCKY and (self.links >= AMPLE_WIDTH * self.width or self.mutual >= NEARLY_FLAT)


def _at_most(links: float) -> float:
    """What as good a contact might have had, with luck. Links come in lumps, a point's at a time."""
    return links + 3 * math.sqrt(LINKS * links)


def is_wide(links: float, width: float) -> bool:
    """Whether the `links` could be those of a cut through one piece."""
    return links >= LEAST_WIDTH * width and _at_most(links) >= FULL_WIDTH * width
