"""Which low-dimensional picture of your data to trust, for what purpose, and where it lies."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from veridim.api.clusters import Clusters as Clusters
    from veridim.api.clusters import clusters as clusters
    from veridim.api.comparison import compare as compare
    from veridim.api.comparison import embed as embed
    from veridim.api.coranking import coranking_matrix as coranking_matrix
    from veridim.api.estimator import Faithful as Faithful
    from veridim.api.evaluation import evaluate as evaluate
    from veridim.api.explanation import Explanation as Explanation
    from veridim.api.explanation import explain as explain
    from veridim.api.gap import Gap as Gap
    from veridim.api.gap import gap as gap
    from veridim.api.mending import mend as mend
    from veridim.api.tuning import tune as tune
    from veridim.dataset import Dataset as Dataset
    from veridim.errors import InputError as InputError
    from veridim.generators import swiss_hole as swiss_hole
    from veridim.generators import swiss_roll as swiss_roll
    from veridim.images.features import image_features as image_features
    from veridim.images.features import learn_vocabulary as learn_vocabulary
    from veridim.images.vocabulary import Vocabulary as Vocabulary
    from veridim.methods.grid import Grid as Grid
    from veridim.pipeline.combination import combine as combine
    from veridim.pipeline.interruption import Interrupted as Interrupted
    from veridim.reference.prepare import read as read
    from veridim.result import Result as Result
    from veridim.result import load as load
    from veridim.scikit import scorer as scorer
    from veridim.scikit import trustworthiness as trustworthiness

__version__ = "0.3.0"

# Names load on first use, so that `import veridim` and `veridim --help` stay quick.
_HOMES = {
    "Clusters": "api.clusters",
    "Dataset": "dataset",
    "Explanation": "api.explanation",
    "Faithful": "api.estimator",
    "Gap": "api.gap",
    "Grid": "methods.grid",
    "InputError": "errors",
    "Interrupted": "pipeline.interruption",
    "Result": "result",
    "Vocabulary": "images.vocabulary",
    "clusters": "api.clusters",
    "combine": "pipeline.combination",
    "compare": "api.comparison",
    "embed": "api.comparison",
    "coranking_matrix": "api.coranking",
    "evaluate": "api.evaluation",
    "explain": "api.explanation",
    "gap": "api.gap",
    "image_features": "images.features",
    "learn_vocabulary": "images.features",
    "scorer": "scikit",
    "load": "result",
    "mend": "api.mending",
    "read": "reference.prepare",
    "swiss_hole": "generators",
    "swiss_roll": "generators",
    "trustworthiness": "scikit",
    "tune": "api.tuning",
}
_SUBPACKAGES = ("measures",)

__all__ = [*_HOMES, *_SUBPACKAGES]


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"veridim.{_HOMES[name]}"), name)
    if name in _SUBPACKAGES:
        return import_module(f"veridim.{name}")
    raise AttributeError(f"module 'veridim' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted([*__all__, "__version__"])
