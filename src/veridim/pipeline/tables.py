"""Single runs, gathered into a score for each embedding and measure, and the tables of a `Result`."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.measures.base import Measure
from veridim.measures.engine import Measurements
from veridim.measures.shepard import shepard_sample
from veridim.pipeline.scoring import MeasuredRuns
from veridim.verdict.intervals import half_width
from veridim.verdict.records import EmbeddingScore, MeasureScores


def score_table(measured: MeasuredRuns, chance: Mapping[str, Mapping[str, float]]) -> list[MeasureScores]:
    repeats = measured.repeats()

    def column(label: str, measure: Measure) -> MeasureScores:
        scores = {
            name: _over_repeats(runs, label, measure, chance[name][label]) for name, runs in repeats.items()
        }
        return MeasureScores(
            label,
            measure.info.name,
            measure.info.direction,
            measure.info.minimum,
            measure.info.maximum,
            measure.neighbors(),
            by_embedding={name: score for name, score in scores.items() if score},
            parameters=dict(vars(measure)),
            of_new_rows=measured.is_new is not None,
        )

    return [column(label, measure) for label, measure in measured.measures.items()]


def _has_score(run: Measurements, label: str) -> bool:
    return label in run.scores and not math.isnan(run.scores[label].value)


def _over_repeats(
    runs: Sequence[Measurements], label: str, measure: Measure, chance: float
) -> EmbeddingScore | None:
    scores = [run.scores[label] for run in runs if _has_score(run, label)]
    if not scores:
        return None
    values = np.array([score.value for score in scores], np.float64)
    mean = float(values[0] if (values == values[0]).all() else values.mean())
    half = half_width(values, sum(score.margin for score in scores) / len(scores))
    return EmbeddingScore(
        runs=values,
        score=mean,
        chance=chance,
        low=min(mean, max(mean - half, measure.info.minimum)),
        high=max(mean, min(mean + half, measure.info.maximum)),
        estimated=any(score.estimated for score in scores),
        points=scores[0].local,
    )


def score_frame(
    table: Sequence[MeasureScores], names: pd.Index, field: str, missing: float | bool
) -> pd.DataFrame:
    """One field of the scores: a row per embedding and a column per measure."""
    cells = [[getattr(column.by_embedding.get(name), field, missing) for column in table] for name in names]
    labels = pd.Index([column.label for column in table])
    return pd.DataFrame(np.array(cells, type(missing)).reshape(len(names), len(labels)), names, labels)


def measure_table(measures: Mapping[str, Measure]) -> pd.DataFrame:
    facts = [
        {
            **asdict(measure.info),
            "k": measure.neighbors(),
            "rescore": int(getattr(measure, "rescore", 0) or 0),
        }
        for measure in measures.values()
    ]
    return pd.DataFrame(facts, list(measures))


def run_table(measured: MeasuredRuns) -> pd.DataFrame:
    runs = [run for run, _ in measured.runs]
    facts = {
        "embedding": [run.name for run in runs],
        "seed": pd.array([run.seed for run in runs], "Int64"),
        "seconds": np.array([run.seconds for run in runs], np.float64),
    }
    scores = {
        label: np.array(
            [own.scores[label].value if label in own.scores else np.nan for _, own in measured.runs]
        )
        for label in measured.measures
    }
    parameters = {
        f"{key} (parameter)" if key in facts or key in scores else key: [
            run.parameters.get(key) for run in runs
        ]
        for key in dict.fromkeys(key for run in runs for key in run.parameters)
    }
    return pd.DataFrame(facts | parameters | scores)


def point_table(maps: Mapping[str, Array], shown: Measurements, ids: pd.Index | None) -> pd.DataFrame:
    """The diagnosis's `maps`, then the measures' own per-point values."""
    own = {label: score.local for label, score in shown.scores.items() if score.local is not None}
    return pd.DataFrame({**maps, **own}, ids)


def details_of(measured: MeasuredRuns, run: Measurements) -> dict[str, dict[str, Array]]:
    scene, k = measured.scene, measured.k
    true, shown = scene.original.neighbors(k), run.space.neighbors(k)
    details = {
        "neighbors": {
            "true": true.indices,
            "shown": shown.indices,
            "true_radius": true.distances[:, -1] * scene.original.unit,
            "shown_radius": shown.distances[:, -1] * run.space.unit,
        },
        "shepard": shepard_sample(scene.original, run.space, seed=scene.seed),
    }
    for score in reversed(run.scores.values()):  # Of two measures with one topic, the first is shown.
        details |= score.details
    return details


def _why_unscored(run: Measurements, label: str) -> str | None:
    """None if it has a score, or if none was asked for: `tune` gives every measure only to its finalists."""
    if label not in run.scores:
        return run.reasons.get(label)
    return None if _has_score(run, label) else "the score is not a number"


def failures_of(measured: MeasuredRuns) -> dict[str, str]:
    """Why scores are missing, once for a measure that fails alike everywhere, and once for a setting."""
    failures = {}
    runs = [run for run, _ in measured.runs]
    for label in measured.measures:
        reasons = [_why_unscored(outcome, label) for _, outcome in measured.runs]
        if reasons and reasons[0] and len(set(reasons)) == 1:
            failures[label] = reasons[0]
            continue
        for name in dict.fromkeys(run.name for run, reason in zip(runs, reasons, strict=True) if reason):
            own = [(run, reason) for run, reason in zip(runs, reasons, strict=True) if run.name == name]
            every = all(reason for _, reason in own)
            for number, (run, reason) in enumerate(own, 1):
                which = f"repeat {number}" if run.seed is None else f"seed {run.seed}"
                if reason:
                    failures.setdefault(f"{name}: {label}" if every else f"{name} ({which}): {label}", reason)
    return failures
