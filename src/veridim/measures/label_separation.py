"""Whether each two classes are as well separated in the picture as in the data."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

import numpy as np

from veridim.arrays import Floats
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.centroids import Centroids
from veridim.measures.classes import Classes, classes_of
from veridim.measures.geometry import coordinates
from veridim.measures.pair import Pair, t_quantile
from veridim.measures.parameters import check_choice
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads

SHUFFLES = 20
MOST_SHUFFLED_CLASSES = 100
MOST_SHUFFLED_VALUES = 1 << 26


def _pair_consistency(space: Space, classes: Classes) -> Floats:
    """For each two classes, the share of their points that are nearer to their own centroid of the two."""
    centroids, wins = Centroids(space, classes), np.zeros((len(classes), len(classes)))
    for code, squares in centroids.squares():
        own = squares[:, code, None]
        wins[code, :code] += (own < squares[:, :code]).sum(axis=0)  # A tie goes to the lower class.
        wins[code, code:] += (own <= squares[:, code:]).sum(axis=0)
    first, second = np.triu_indices(len(classes), 1)
    shares: Floats = (wins + wins.T)[first, second] / (classes.sizes[first] + classes.sizes[second])
    return shares


def _adjusted_harabasz(points: Floats, first_size: int, rng: np.random.Generator) -> Floats:
    """Jeon's shift-invariant Calinski-Harabasz index of two classes, beyond that of each shuffle of them."""
    points -= points.mean(axis=0)
    squares = np.einsum("ij,ij->i", points, points)
    spread = max(np.sqrt(squares).std(), 1e-6 * squares.max() ** 0.5) or 1.0
    sizes = np.array([first_size, len(points) - first_size])
    # The points are centred, so each class's centroid is its factor times the sum of the second class.
    factors = np.repeat([-1, 1] / sizes, sizes)
    factors = np.stack([factors, *(rng.permutation(factors) for _ in range(SHUFFLES))])
    sums = (factors > 0) @ points
    offsets = np.abs(factors) * np.linalg.norm(sums, axis=1, keepdims=True)
    own = np.sqrt(np.maximum(squares - 2 * factors * (sums @ points.T) + offsets**2, 0))
    largest = np.maximum(offsets, own).max(axis=1, keepdims=True)
    apart, around = (np.exp((lengths - largest) / spread).sum(axis=1) for lengths in (offsets, own))
    indices = (len(points) - 2) * apart / (around + 1e-200)
    adjusted: Floats = 1 - (1 + indices[1:]) / (1 + indices[0])
    return adjusted


def _pair_harabasz(space: Space, classes: Classes, seed: int) -> Floats:
    classes.require_at_most(MOST_SHUFFLED_CLASSES)
    if np.sort(classes.sizes)[-2:].sum() * max(space.values.shape[1], SHUFFLES) > MOST_SHUFFLED_VALUES:
        raise NotApplicable("two of the classes are too large for ch_btw; use dsc")
    members = classes.members()

    def separation(codes: tuple[int, int]) -> Floats:
        first, second = (members[code] for code in codes)
        points = coordinates(space, np.append(first, second))
        return _adjusted_harabasz(points, len(first), np.random.default_rng([seed, *codes]))

    return np.array(in_threads(separation, combinations(range(len(classes)), 2)))


@dataclass(frozen=True)
class LabelSeparation(Measure):
    cvm: Literal["dsc", "ch_btw"] = "dsc"

    def __post_init__(self) -> None:
        check_choice(self, "cvm", "dsc", "ch_btw")

    def losses(self, pair: Pair) -> Floats:
        """How much less separated each two classes are in the picture; a column for each shuffle."""

        def separations(space: Space) -> Floats:
            if self.cvm == "dsc":
                return _pair_consistency(space, classes_of(pair))[:, None]
            return _pair_harabasz(space, classes_of(pair), pair.seed)

        key = ("separations", self.cvm)
        true = pair.shared(key, lambda: separations(pair.original))
        return true - pair.once(key, lambda: separations(pair.embedded))

    def from_errors(self, errors: Floats) -> Score:
        scores = 1 - np.mean(errors * (errors.mean(axis=1, keepdims=True) > 0), axis=0)
        if len(scores) == 1:
            return Score(float(scores[0]))
        margin = t_quantile(SHUFFLES - 1) * scores.std(ddof=1) / SHUFFLES**0.5
        return Score(float(scores.mean()), estimated=True, margin=float(margin))


@dataclass(frozen=True)
class LabelTrustworthiness(LabelSeparation):
    """Whether classes that are separate in the data stay separate in the picture.

    As in ZADU, distance consistency is used without the paper's rescaling.

    Args:
        cvm: How the separation of two classes is measured: "dsc" by distance consistency, "ch_btw" by the
            adjusted Calinski-Harabasz index.
    """

    info = Info(
        "label_trustworthiness",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="points",
        source="after Jeon, Kuo, Aupetit, Ma and Seo, 2024",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        return self.from_errors(self.losses(pair))


@dataclass(frozen=True)
class LabelContinuity(LabelSeparation):
    """Whether classes that overlap in the data also overlap in the picture.

    Args:
        cvm: How the separation of two classes is measured: "dsc" by distance consistency, "ch_btw" by the
            adjusted Calinski-Harabasz index.
    """

    info = replace(
        LabelTrustworthiness.info,
        name="label_continuity",
        summary=summary_of(__doc__),
    )

    def score(self, pair: Pair) -> Score:
        return self.from_errors(-self.losses(pair))
