"""Novel rows among the new ones, and whether a map of the old rows still serves."""

import numpy as np
import pytest

import veridim
from tests.facts import only
from veridim.facts.base import of_kind
from veridim.facts.drift import NewRowsPlaced, NovelRows
from veridim.report.colorings import first_coloring
from veridim.report.figures.embeddings import find_coloring

OLD = dict.fromkeys("abc", 250)


def drawn(old, new):
    """Rows of classes that lie apart in 40 noisy columns, so many of each; their classes; which are new."""
    labels = np.array([name for sizes in (old, new) for name, size in sizes.items() for _ in range(size)])
    values = np.random.default_rng(0).normal(size=(len(labels), 40))
    values += 5 * np.eye(40)[[ord(name) - ord("a") for name in labels]]
    return values, labels, np.arange(len(labels)) >= sum(old.values())


def evaluated(values, new, embeddings=None, **options):
    embeddings = values[:, :3] if embeddings is None else embeddings
    return veridim.evaluate(values, embeddings, new=new, measures="neighbor_recall", **options)


def test_unseen_classes_are_novel_and_named():
    values, labels, new = drawn(OLD, dict.fromkeys("abc", 40) | {"x": 50, "y": 30})
    result = evaluated(values, new, {"map": values[:, :3], "long": values.round(1)}, labels=labels)
    local, unseen = result.local("map"), np.isin(labels, ["x", "y"])
    assert local["novel"][unseen].mean() > 0.85
    assert local["novel"][new & ~unseen].mean() <= 0.03
    assert not local["novel"][~new].any()
    groups = only(result, NovelRows).groups
    assert [each.name.labels for each in groups] == [("x",), ("y",)]
    assert [each.size for each in groups] == [(local["novel_group"] == group).sum() for group in (0, 1)]
    outcomes = {fact.embedding: fact.outcome for fact in of_kind(result.facts, NewRowsPlaced)}
    assert outcomes == {"map": "outgrown", "long": "serves"}
    assert first_coloring(result) == "new_rows"
    np.testing.assert_array_equal(
        find_coloring(result, None).values["map"], np.where(new, local["novel"], np.nan)
    )


@pytest.mark.parametrize("sizes", [dict.fromkeys("abc", 60), {"a": 200}, dict.fromkeys("abc", 900), {"b": 1}])
def test_known_classes_are_not_novel_however_common_they_become(sizes):
    values, _, new = drawn(OLD, sizes)
    result = evaluated(values, new)
    assert result.local()["novel"][new].mean() <= 0.03
    assert only(result, NewRowsPlaced).outcome == "serves"


def test_novel_rows_are_found_where_nearly_all_rows_are_new():
    values, labels, new = drawn({"a": 150}, {"a": 1200, "x": 300})
    novel = evaluated(values, new).local()["novel"]
    assert novel[labels == "x"].mean() > 0.7
    assert novel[new & (labels == "a")].mean() <= 0.03


def test_a_lone_stranger_is_novel_and_copies_of_an_old_row_are_not():
    values, _, new = drawn(OLD, {"a": 41})
    values[-41:-1], values[-1] = values[0], 3 * values[-1]
    assert np.flatnonzero(evaluated(values, new).local()["novel"]).tolist() == [len(values) - 1]


def test_a_map_that_misplaces_new_rows_or_all_rows_does_not_serve():
    points, flat = veridim.swiss_roll(600)
    new, shuffled = np.arange(600) >= 500, np.random.default_rng(5).permutation(flat)
    result = evaluated(
        points, new, {"right": flat, "bad": np.where(new[:, None], shuffled, flat), "noise": shuffled}
    )
    outcomes = {fact.embedding: fact.outcome for fact in of_kind(result.facts, NewRowsPlaced)}
    assert outcomes == {"right": "serves", "bad": "misplaces", "noise": "unrelated"}


def test_new_rows_among_many_repeated_ones_are_still_compared_with_old_rows_only():
    values, labels, new = drawn({"a": 400}, {"a": 20, "x": 40})
    values = np.rint(values[:, [0, 1, 2, 23]] / 2)
    result = evaluated(values, new)
    assert result.local()["novel"][labels == "x"].mean() > 0.5
    assert only(result, NewRowsPlaced).new.recall == pytest.approx(result.scores.iat[0, 0])
