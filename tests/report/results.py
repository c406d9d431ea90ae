"""Results assembled with plain NumPy, so that the report can be tried on shapes that are slow to compute."""

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from veridim.facts.base import Remark
from veridim.facts.saved import SavedFinding, SavedRuling
from veridim.result import Result

K = 5
MEASURES = pd.DataFrame(
    {
        "name": ["neighbor_recall", "stress"],
        "summary": ["Neighbours kept.", "Error in distances."],
        "direction": ["higher", "lower"],
        "minimum": 0.0,
        "maximum": [1.0, np.inf],
        "cost": "pairs",
        "source": "",
    },
    index=["neighbor_recall", "stress"],
)


def two_blobs(count=120, dims=3):
    """The first half of the rows lies far to the left of the second."""
    data = np.random.default_rng(0).uniform(-1, 1, size=(count, dims))
    data[count // 2 :, 0] += 6
    return data


def blurred(data, amount, dims=2):
    return data[:, :dims] + amount * np.random.default_rng(1).normal(size=(len(data), dims))


def nearest(points):
    distances, rows = KDTree(points).query(points, K + 1)
    return rows[:, 1:], distances[:, -1]


def assemble(
    data=None, embeddings=None, *, ids=None, columns=None, labels=None, findings=(), notes=(), **fields
):
    data = two_blobs() if data is None else data
    embeddings = embeddings or {"rough": blurred(data, 0.3), "fine": blurred(data, 0.01)}
    index = pd.RangeIndex(len(data)) if ids is None else pd.Index(ids)
    true, true_radius = nearest(data)
    points, details, scores = {}, {}, {}
    for name, embedding in embeddings.items():
        shown, shown_radius = nearest(embedding)
        kept = (true[:, :, None] == shown[:, None, :]).any(axis=2).mean(axis=1)
        points[name] = pd.DataFrame({"distortion": 1 - kept, "neighbor_recall": kept}, index=index)
        radii = {"true_radius": true_radius, "shown_radius": shown_radius}
        details[name] = {"neighbors": {"true": true, "shown": shown, **radii}}
        scores[name] = [kept.mean(), np.abs(embedding[:, 0] - data[:, 0]).mean()]
    table = pd.DataFrame.from_dict(scores, orient="index", columns=MEASURES.index)
    best = table["neighbor_recall"].idxmax()
    columns = pd.DataFrame(columns or {}, index=index)
    is_classes = labels and columns[labels].dtype.kind != "f"
    classes = list(columns[labels].dropna().unique()) if is_classes else []
    defaults = {
        "scores": table,
        "chance": table * 0 + [K / (len(data) - 1), 3],
        "low": table * 0.98,
        "high": table * 1.02,
        "estimated": table < 0,
        "measures": MEASURES,
        "parameters": table[[]],
        "runs": table.reset_index(names="embedding").assign(seed=0, seconds=0.5),
        "verdict": {"neighbors": [best], "distances": []},
        "facts": (
            SavedRuling("neighbors", f"{best} keeps the most neighbours."),
            SavedRuling("distances", "None beats chance."),
            *map(SavedFinding, findings),
            *map(Remark, notes),
        ),
        "judged_by": {"neighbors": "neighbor_recall"},
        "embeddings": embeddings,
        "points": points,
        "details": details,
        "columns": columns,
        "reference": {
            "name": "blobs",
            "sentence": "Scored against blobs.",
            "labels": labels,
            "classes": classes,
        },
        "settings": {"k": K},
        "versions": {"numpy": np.__version__},
    }
    return Result(**{**defaults, **fields})


def trial_fields(names):
    """A sweep of k over the embeddings, and two levels of jitter."""
    trials = [
        ("jitter", level, repeat, name, "neighbor_recall", 1 - level - repeat / 100)
        for level in (0.1, 0.2)
        for repeat in range(5)
        for name in names
    ]
    return {
        "parameters": pd.DataFrame({"method": "isomap", "k": range(len(names))}, index=list(names)),
        "stability": pd.DataFrame(
            trials, columns=["varied", "level", "repeat", "embedding", "measure", "score"]
        ),
    }
