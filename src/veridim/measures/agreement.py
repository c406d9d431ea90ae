"""Whether a clustering of the picture finds the classes."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.classes import MOST_CLASSES, classes_of
from veridim.measures.geometry import coordinates
from veridim.measures.pair import Pair
from veridim.measures.parameters import check_positive, check_whole

MOST_DBSCAN_PAIRS = 100_000_000
PROBES = 1_000

# ZADU's suffix: scikit-learn's function, the least value, and the source.
INDICES = {
    "arand": ("adjusted_rand_score", -0.5, "Hubert and Arabie, 1985"),
    "ami": ("adjusted_mutual_info_score", -1, "Vinh, Epps and Bailey, 2010"),
    "nmi": ("normalized_mutual_info_score", 0, "Vinh, Epps and Bailey, 2010"),
    "vmeasure": ("v_measure_score", 0, "Rosenberg and Hirschberg, 2007"),
}


def _info(name: str, summary: str) -> Info:
    _, minimum, source = INDICES[name.split("_")[1]]
    return Info(name, summary, "higher", minimum, 1, cost="points", source=source, needs_classes=True)


@cache
def _thread_pools() -> Any:
    """It sees only the libraries that are loaded by now, so call it after importing scikit-learn."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def k_means(points: Floats, clusters: int, seed: int) -> Ints:
    from sklearn.cluster import KMeans

    if len(np.unique(points[:, 0])) < clusters:
        spots, spot_of_point = np.unique(points, axis=0, return_inverse=True)
        if len(spots) <= clusters:
            return spot_of_point.ravel()
    with _thread_pools().limit(limits=1, user_api="openmp"):  # Its sums would depend on the threads.
        found: Ints = KMeans(clusters, random_state=seed).fit_predict(points)
    return found


@dataclass(frozen=True)
class Agreement(Measure):
    def cluster(self, pair: Pair, points: Floats) -> Ints:
        raise NotImplementedError

    def score(self, pair: Pair) -> Score:
        from sklearn import metrics

        classes = classes_of(pair)
        classes.require_at_most()
        rows = np.sort(classes.rows)
        key = ("clusters", *vars(self).items())
        found = pair.once(key, lambda: self.cluster(pair, coordinates(pair.embedded, rows)))
        return Score(float(getattr(metrics, INDICES[self._index][0])(classes.of_row[rows], found)))

    def chance(self, pair: Pair) -> float | None:
        return 0.0 if self._index in ("arand", "ami") else None

    @property
    def _index(self) -> str:
        return self.info.name.split("_")[1]


@dataclass(frozen=True)
class KMeansAgreement(Agreement):
    clusters: int | None = None

    def __post_init__(self) -> None:
        if self.clusters is not None:
            check_whole(self, "clusters", 2, MOST_CLASSES)

    def cluster(self, pair: Pair, points: Floats) -> Ints:
        return k_means(points, self.clusters or len(classes_of(pair)), pair.seed)


@dataclass(frozen=True)
class DbscanAgreement(Agreement):
    eps: float = 0.5
    min_samples: int = 5

    def __post_init__(self) -> None:
        check_positive(self, "eps")
        check_whole(self, "min_samples", 1)

    def cluster(self, pair: Pair, points: Floats) -> Ints:
        from scipy.spatial import KDTree
        from sklearn.cluster import DBSCAN

        radius = float(np.clip(self.eps / pair.embedded.unit, 1e-150, 1e150))
        probes = points[:: 1 + len(points) // PROBES]
        pairs = KDTree(points).query_ball_point(probes, radius, return_length=True).mean() * len(points)
        if pairs > MOST_DBSCAN_PAIRS:
            raise NotApplicable(f"about {pairs:,.0f} pairs lie within eps = {self.eps}; choose a smaller eps")
        found: Ints = DBSCAN(radius, min_samples=self.min_samples).fit_predict(points)
        return found


class KMeansArand(KMeansAgreement):
    """Whether k-means finds the classes in the picture, by the adjusted Rand index.

    Args:
        clusters: How many clusters k-means seeks. The default is the number of classes.
    """

    info = _info("kmeans_arand", summary_of(__doc__))


class KMeansAmi(KMeansAgreement):
    """Whether k-means finds the classes in the picture, by the adjusted mutual information.

    Args:
        clusters: How many clusters k-means seeks. The default is the number of classes.
    """

    info = _info("kmeans_ami", summary_of(__doc__))


class KMeansNmi(KMeansAgreement):
    """Whether k-means finds the classes in the picture, by the normalised mutual information.

    Args:
        clusters: How many clusters k-means seeks. The default is the number of classes.
    """

    info = _info("kmeans_nmi", summary_of(__doc__))


class KMeansVMeasure(KMeansAgreement):
    """Whether k-means finds the classes in the picture, by the V-measure.

    Args:
        clusters: How many clusters k-means seeks. The default is the number of classes.
    """

    info = _info("kmeans_vmeasure", summary_of(__doc__))


class DbscanArand(DbscanAgreement):
    """Whether DBSCAN finds the classes in the picture, by the adjusted Rand index.
    It depends on the picture's scale.

    Args:
        eps: DBSCAN's radius, in the embedding's units.
        min_samples: The points within that radius, itself included, that make a point a core of a cluster.
    """

    info = _info("dbscan_arand", summary_of(__doc__))


class DbscanAmi(DbscanAgreement):
    """Whether DBSCAN finds the classes in the picture, by the adjusted mutual information.
    It depends on the picture's scale.

    Args:
        eps: DBSCAN's radius, in the embedding's units.
        min_samples: The points within that radius, itself included, that make a point a core of a cluster.
    """

    info = _info("dbscan_ami", summary_of(__doc__))


class DbscanNmi(DbscanAgreement):
    """Whether DBSCAN finds the classes in the picture, by the normalised mutual information.
    It depends on the picture's scale.

    Args:
        eps: DBSCAN's radius, in the embedding's units.
        min_samples: The points within that radius, itself included, that make a point a core of a cluster.
    """

    info = _info("dbscan_nmi", summary_of(__doc__))


class DbscanVMeasure(DbscanAgreement):
    """Whether DBSCAN finds the classes in the picture, by the V-measure. It depends on the picture's scale.

    Args:
        eps: DBSCAN's radius, in the embedding's units.
        min_samples: The points within that radius, itself included, that make a point a core of a cluster.
    """

    info = _info("dbscan_vmeasure", summary_of(__doc__))
