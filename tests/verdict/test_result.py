import pickle
import subprocess
import sys
from dataclasses import dataclass, replace

import numpy as np
import pytest

import veridim
from tests.facts import ruling
from veridim.facts.base import Note, of_kind
from veridim.facts.scoring import UnequalDimensions
from veridim.facts.verdict import QuotedScore
from veridim.measures import Info, Measure, NotApplicable, Persistence, Score
from veridim.pipeline.assembly import assemble
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import measure_runs
from veridim.pipeline.stages import assess
from veridim.reference.prepare import prepare
from veridim.verdict.purposes import PURPOSES

POINTS, UNROLLED = veridim.swiss_roll(400)
PICTURES = {"unrolled": UNROLLED, "side": POINTS[:, :2]}
LABELS = UNROLLED[:, 0] > np.median(UNROLLED[:, 0])


@pytest.fixture(scope="module")
def result():
    return veridim.evaluate(POINTS, PICTURES, labels=LABELS)


def test_each_purpose_has_its_own_winner(result):
    assert result.verdict == {
        "neighbors": ["unrolled"],
        "distances": ["side"],
        "density": ["unrolled"],
        "classes": ["unrolled"],
    }
    assert result.chance.notna().all(axis=None)


def test_a_win_quotes_the_table(result):
    win, (best, second) = ruling(result, "neighbors"), result.scores["neighbor_recall"]
    assert win.best == QuotedScore("unrolled", "neighbor_recall", best, 20, False, pytest.approx(20 / 399))
    assert (win.runner_up.embedding, win.runner_up.value, win.tied) == ("side", second, ())


def test_repr_opens_with_the_answer_and_holds_no_control_characters(result):
    assert repr(result).startswith(f"Islands: {result.overview['unrolled']}\n")
    assert "\nScored against data (400 rows" in repr(result)
    assert f"\nNeighbors: {result.sentences['neighbors']}\nDistances: " in repr(result)
    assert "(chance)" in repr(result)
    assert "\x1b" not in repr(veridim.evaluate(POINTS, {"\x1b[2J": UNROLLED}))


@pytest.mark.parametrize("judge", [judge for row in PURPOSES.values() for judge in row], ids=lambda j: j.name)
def test_a_judge_says_whether_its_score_is_a_mean(judge):
    result = veridim.evaluate(POINTS, PICTURES["side"], measures=judge.name, labels=LABELS)
    mean = result.local()[judge.name].mean() if judge.name in result.local() else np.nan
    assert judge.is_mean == (mean == pytest.approx(result.scores.iat[0, 0]))


@pytest.mark.parametrize(
    ("measures", "judged_by"),
    [
        ("continuity,trustworthiness", {"neighbors": "trustworthiness"}),
        (
            "persistence,scale_normalized_stress",
            {"distances": "scale_normalized_stress", "density": "persistence"},
        ),
        ("mutual_information,entropy,neighborhood_hit", {}),
        (Persistence(function="eccentricity"), {}),
    ],
)
def test_a_purpose_is_judged_by_its_first_measure_or_left_out(measures, judged_by):
    result = veridim.evaluate(POINTS, PICTURES, measures=measures)
    assert result.judged_by == judged_by
    assert result.verdict == {
        purpose: ["side" if purpose == "distances" else "unrolled"] for purpose in judged_by
    }
    assert list(result.sentences) == list(judged_by)


def test_the_first_of_several_k_decides():
    result = veridim.evaluate(POINTS, PICTURES, k=[5, 30])
    assert ruling(result, "neighbors").best.k == 5
    assert result.settings["k"] == [5, 30]


@dataclass(frozen=True)
class Picky(Measure):
    info = Info("picky", "The number of dimensions, where it is 2.", "higher")

    def score(self, pair):
        dims = pair.embedded.values.shape[1]
        if dims == 3:
            raise NotApplicable("it has three dimensions")
        return Score(2.0 if dims == 2 else np.nan)


def test_failures_are_listed_once_at_the_level_where_they_happen():
    pictures = {"flat": UNROLLED, "solid": [POINTS, POINTS], "line": POINTS[:, :1]}
    result = veridim.evaluate(POINTS, pictures, measures=[Picky(), "neighborhood_hit"])
    assert result.failures == {
        "solid: picky": "it has three dimensions",
        "line: picky": "the score is not a number",
        "neighborhood_hit": "it needs class labels",
    }
    assert result.chance.isna().equals(result.scores.isna())


@dataclass(frozen=True)
class FirstValue(Measure):
    info = replace(Picky.info, name="first_value")

    def score(self, pair):
        if (value := pair.embedded.values[0, 0]) < 0:
            raise NotApplicable("it is negative")
        return Score(value)


def test_a_failed_repeat_leaves_the_others():
    repeats = [UNROLLED - UNROLLED[0] + shift for shift in (-1, 1, 3)]
    result = veridim.evaluate(POINTS, {"a": repeats}, measures=FirstValue())
    assert result.failures == {"a (repeat 1): first_value": "it is negative"}
    assert result.scores.iat[0, 0] == pytest.approx(2)
    assert result.chance.notna().all(axis=None)


def test_no_surviving_embedding_gives_an_empty_verdict():

    result = assemble(
        assess(replace(prepare(POINTS, {}), failures={"pca": "It broke."}), EvaluationOptions())
    )
    assert result.scores.empty
    assert result.verdict == {"neighbors": [], "distances": [], "density": []}
    assert "It broke." in repr(result)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("n", [4, 5, 11, 31, 60])
@pytest.mark.parametrize("distinct", [2, 4, 60])
def test_few_rows_and_duplicates_give_finite_maps(n, distinct):
    rows = np.arange(n) % distinct
    result = veridim.evaluate(POINTS[rows], {"a": UNROLLED[rows], "b": UNROLLED[:n]})
    assert all(np.isfinite(table.iloc[:, :6]).all(axis=None) for table in result.points.values())
    assert result.chance.isna().equals(result.scores.isna())


def test_curves_and_the_coranking_table(result):
    assert result.curves("side").at[20, "q_nx"] == pytest.approx(result.scores.at["side", "neighbor_recall"])
    table = result.coranking("side")
    assert list(table.sum(axis=1)) == list(400 * np.diff([*table.index, 400]))
    with pytest.raises(veridim.InputError, match="rnx_auc"):
        veridim.evaluate(POINTS, UNROLLED, measures="lcmc").curves()


def test_a_verdict_imports_no_heavy_library():
    script = (
        "import sys, veridim; repr(veridim.evaluate(*veridim.swiss_roll(200)));"
        "print([name for name in ('sklearn', 'scipy.stats', 'matplotlib') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_unequal_dimensions_are_noted(lattice):
    data, flat = lattice
    mixed = veridim.evaluate(data, {"flat": flat, "deep": data[:, :3]}, measures="neighbor_recall")
    assert of_kind(mixed.facts, Note) == [UnequalDimensions((("deep", 3),))]
    assert (
        veridim.evaluate(data, {"flat": flat, "other": data[:, :2]}, measures="neighbor_recall").notes == []
    )


def test_the_stages_change_nothing_that_they_are_given():
    inputs, options = prepare(POINTS, PICTURES, labels=LABELS), EvaluationOptions(stability=True)
    before = pickle.dumps((inputs.runs, inputs.notes, inputs.failures, inputs.dataset.values, options))
    measured = measure_runs(inputs, options)
    first, again = (assemble(assess(inputs, options, measured)) for _ in range(2))
    assert first.to_dict() == again.to_dict()
    assert first.facts == again.facts
    assert (
        pickle.dumps((inputs.runs, inputs.notes, inputs.failures, inputs.dataset.values, options)) == before
    )
