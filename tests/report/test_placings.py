"""Best, tied and at chance are decided once, and every output shows that."""

from dataclasses import replace

import numpy as np
import pytest

import veridim
from veridim.report.payload import build_payload
from veridim.report.placings import placings
from veridim.report.score_table import score_column

POINTS, UNROLLED = veridim.swiss_roll(300)
OPTIONS = {"measures": "neighbor_recall,stress,neighborhood_hit", "labels": UNROLLED[:, 0] > 40}


def marks(result, measure):
    return {name: (each.rank, each.mark) for name, each in placings(result, measure).items()}


@pytest.fixture(scope="module")
def result():
    rng = np.random.default_rng(0)
    near = [UNROLLED + rng.normal(size=UNROLLED.shape) for _ in range(6)]
    pictures = {"a": near[:3], "b": near[3:], "side": POINTS[:, :2], "noise": 1000 * rng.random((300, 2))}
    return veridim.evaluate(POINTS, pictures, **OPTIONS)


def test_a_deciding_measure_marks_the_verdict_s_winners_and_another_its_highest(result):
    assert result.scores.at["a", "neighbor_recall"] != result.scores.at["b", "neighbor_recall"]
    found = marks(result, "neighbor_recall")
    assert [found[name] for name in ("a", "b", "side")] == [(1, "tied"), (1, "tied"), (3, None)]
    assert marks(result, "stress")["side"] == (1, "best")
    assert marks(replace(result, chance=result.scores), "stress")["side"] == (1, "at chance")


def test_the_page_is_sent_what_the_table_prints(result):
    payload = build_payload(result)
    for measure in payload["measures"]:
        cells = score_column(result, measure["key"], list(result.embeddings)).cells
        sent = [embedding["scores"][measure["key"]] for embedding in payload["embeddings"]]
        assert [(each["text"], each["mark"]) for each in sent] == [(c.number, c.placing.mark) for c in cells]
        assert [each["interval"] is not None for each in sent[2:]] == [False, False]
        assert sent[measure["order"][0]]["rank"] == 1
        assert all(cell.marked + cell.spread in repr(result) for cell in cells)


def test_descriptors_have_a_best_each_except_on_the_classes():
    features = {"rolled": POINTS, "flat": UNROLLED}
    parts = {
        key: veridim.evaluate(x, {"xy": x[:, :2], "y": x[:, 1:2]}, **OPTIONS) for key, x in features.items()
    }
    grid = veridim.combine(parts)
    best = {name for name, (_, mark) in marks(grid, "neighbor_recall").items() if mark == "best"}
    assert best == {"rolled / xy", "flat / xy"}
    first = {name for name, (rank, _) in marks(grid, "neighborhood_hit").items() if rank == 1}
    assert first == set(grid.verdict["classes"]) == {"flat / xy"}
