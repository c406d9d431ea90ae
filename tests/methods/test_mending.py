import shlex
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist, pdist
from sklearn.datasets import make_s_curve
from typer.testing import CliRunner

import veridim
from tests.facts import only
from veridim import InputError
from veridim.api.mending import one_picture
from veridim.cli.app import app
from veridim.diagnosis.surroundings import Surroundings
from veridim.facts.mending import Mended, Repairs, Unmended
from veridim.methods.mending.docking import CLEARANCE, Berth, docked
from veridim.methods.mending.outcome import repairs
from veridim.methods.mending.rounds import examined
from veridim.pairs.metrics import make_space
from veridim.pipeline.mending import mend_picture
from veridim.structure.graph import DataGraph

SHEET, UNROLLED = veridim.swiss_roll(600)
BALL = np.random.default_rng(0).normal(size=(120, 3))
DATA = np.vstack([SHEET, 2 * BALL + [60, 10, 0]])
TRUE = np.vstack([UNROLLED, 2 * BALL[:, :2] + [20, 70]])
IS_END = np.append(UNROLLED[:, 0] > np.quantile(UNROLLED[:, 0], 0.7), [False] * 120)
IS_BALL = np.arange(720) >= 600


def torn():
    """The end of the sheet is cut off, mirrored, turned and put elsewhere."""
    return np.where(IS_END[:, None], TRUE[:, ::-1] + [-60, -120], TRUE)


def mending(picture, data=DATA):
    done = mend_picture(one_picture(data, picture), seed=0)
    return done.after.coordinates, {type(fact): fact for fact in done.facts}


def answers(picture):
    return list(veridim.evaluate(DATA, picture, measures="neighbor_recall").islands["answer"])


@pytest.mark.parametrize("dims", [2, 3])
def test_a_false_gap_is_closed_by_moving_the_smaller_island_as_a_whole(dims):
    picture = np.pad(torn(), ((0, 0), (0, dims - 2)))
    after, facts = mending(picture)
    assert answers(after) == ["real", "real"]
    assert np.array_equal(after[~IS_END], picture[~IS_END])
    assert pdist(after[IS_END]) == pytest.approx(pdist(picture[IS_END]))
    told = facts[Mended]
    assert (told.before.false_gaps, told.after.false_gaps, told.moved) == (1, 0, IS_END.sum())
    assert told.repairs == Repairs(closed=(1,))
    assert told.after.neighbors_kept > told.before.neighbors_kept - 0.03 * told.after.neighbors


def test_the_mirrored_end_is_turned_the_right_way_round():
    assert np.corrcoef(pdist(mending(torn())[0][:600]), pdist(UNROLLED))[0, 1] > 0.98


def test_a_false_merger_is_parted_by_moving_the_smaller_set():
    picture = TRUE - [0, 60] * IS_BALL[:, None]
    after, facts = mending(picture)
    assert (answers(picture), answers(after)) == (["merged"], ["real", "real"])
    assert np.array_equal(after[~IS_BALL], picture[~IS_BALL])
    assert (facts[Mended].before.mergers, facts[Mended].after.mergers) == (1, 0)
    assert facts[Mended].repairs == Repairs(parted=(0,))


def test_misplaced_points_go_home_and_no_other_moves():
    picture = TRUE.copy()
    picture[:4] = TRUE[600:604] + 0.1
    after, facts = mending(picture)
    assert np.linalg.norm(after - TRUE, axis=1).max() < 0.05 * np.ptp(TRUE)
    assert facts[Mended].moved == facts[Mended].before.misplaced == 4
    assert facts[Mended].repairs == Repairs(taken_home=4)


def test_points_that_went_home_are_counted_though_their_leaving_exposes_others():
    rng = np.random.default_rng(0)
    data = rng.normal(size=(1400, 5)) + [30, 0, 0, 0, 0] * (np.arange(1400) >= 400)[:, None]
    picture = data[:, :2].copy()
    picture[400 + np.argsort(data[400:, 1])[:40]] = rng.normal(size=(40, 2)) / 2
    done = mend_picture(one_picture(data, picture, scale="none"), seed=0)
    after, told = done.after.coordinates, done.facts[0]
    result = veridim.evaluate(data, {"a": picture, "b": after}, scale="none", measures="neighbor_recall")
    was, still = (result.local(name)["misplaced"].to_numpy() for name in "ab")
    assert told.repairs.taken_home == (was & ~still & (after != picture).any(axis=1)).sum()
    assert told.repairs.taken_home > told.before.misplaced - told.after.misplaced


def test_a_fault_that_only_ceases_to_count_is_not_repaired():
    around = Surroundings(DataGraph(make_space(DATA)))
    cut, merged = examined(around, torn()), examined(around, TRUE - [0, 60] * IS_BALL[:, None])
    assert repairs(cut, cut) == repairs(merged, merged) == Repairs()
    assert repairs(cut, replace(cut, faults=replace(cut.faults, families=[]))) == Repairs(still_apart=(1,))
    excused = examined(around, merged.points)
    excused.islands.all[0] = replace(excused.islands.all[0], answer="whole", sets=())
    assert repairs(merged, excused) == Repairs(still_joined=(0,))


def test_three_islands_that_meet_close_two_gaps():
    picture = torn()
    picture[:600] += [0, -90] * (UNROLLED[:, :1] < np.quantile(UNROLLED[:, 0], 0.25))
    told = mending(picture)[1][Mended]
    assert (told.before.false_gaps, told.repairs) == (2, Repairs(closed=(1, 2)))


def test_an_island_that_gains_next_to_nothing_by_moving_is_not_nudged():
    rng = np.random.default_rng(0)
    island, mainland = rng.normal(0, 0.03, (2, 100, 2)) + np.array([[[0, 0]], [[0.6, 0]]])
    # A foreign point lies off the island's coast, a little nearer than it should.
    obstacles = np.vstack([mainland, island[island[:, 0].argmin()] - [0.9 * CLEARANCE, 0]])
    berth = Berth(island, np.arange(100), mainland, obstacles, np.arange(101) == 100, 0.01, inertia=0.0)
    assert np.linalg.norm(docked(berth, rng) - island, axis=1).mean() > 0.3
    assert np.array_equal(docked(replace(berth, inertia=3.0), rng), island)


def test_rows_that_repeat_very_often_are_mended():
    rng, odds = np.random.default_rng(0), 1 / np.arange(1, 301)
    data = rng.normal(size=(300, 10))[rng.choice(300, 1200, p=odds / odds.sum())]
    after, facts = mending(data[:, :2], data)
    assert np.isfinite(after).all()
    assert facts[Mended].repairs.taken_home


def test_the_distorted_share_is_that_of_evaluate():
    data = make_s_curve(1200, noise=0.02, random_state=0)[0]
    told = mending(data[:, ::2], data)[1][Unmended]
    distortion = veridim.evaluate(data, {"side": data[:, ::2]}).local("side")["distortion"]
    assert told.after.distorted_share == (distortion >= 1).mean() > 0.5
    assert not told.is_changed


def test_a_sound_picture_comes_back_as_it_was(capsys):
    picture = (TRUE + 1e4).astype(np.float32)
    after = veridim.mend(DATA, picture)
    assert after.dtype == np.float32
    assert np.array_equal(after, picture)
    assert "embedding" in capsys.readouterr().err
    assert Unmended not in mending(picture)[1]


def test_the_frame_and_the_form_of_the_distances_do_not_matter():
    after = veridim.mend(DATA, torn(), verbose=False)
    assert veridim.mend(DATA, torn() / 1024 + 8, verbose=False) == pytest.approx(after / 1024 + 8)
    assert veridim.mend(cdist(DATA, DATA), torn(), metric="precomputed", verbose=False) == pytest.approx(
        after
    )


def test_a_sphere_is_joined_up_and_said_to_be_distorted_still():
    sphere = np.random.default_rng(0).normal(size=(800, 3))
    sphere /= np.linalg.norm(sphere, axis=1, keepdims=True)
    halves = sphere[:, :2] / (1 + np.abs(sphere[:, 2:])) + [4, 0] * (sphere[:, 2:] > 0)
    facts = mending(halves, sphere)[1]
    assert (facts[Mended].before.false_gaps, facts[Unmended].after.false_gaps) == (1, 0)
    assert facts[Unmended].after.distorted_share > 0.03


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        ({"one": TRUE, "other": torn()}, "Name one of one, other"),
        (np.hstack([TRUE, DATA]), "up to 3 dimensions"),
        (np.zeros((720, 2)), "cannot be mended"),
        (np.random.default_rng(0).permutation(TRUE), "shuffled"),
    ],
)
def test_what_is_not_one_picture_of_the_data_is_refused(picture, message):
    with pytest.raises(InputError, match=message):
        veridim.mend(DATA, picture)


def test_evaluates_last_line_is_a_command_that_mends_the_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ids = pd.Index([f"cell {row}" for row in range(720)], name="id")
    pd.DataFrame(DATA, ids, list("abc")).assign(depth=1e3 * np.cos(np.arange(720))).to_csv("my data.csv")
    pd.DataFrame(torn(), ids, list("xy"))[::-1].to_csv("torn.csv")
    np.save("true.npy", TRUE)

    def last_line(*arguments):
        done = CliRunner().invoke(app, arguments)
        assert done.exit_code == 0, done.output
        return done.stdout.splitlines()[-1]

    reading = ["--scale", "none", "--ignore", "depth"]
    command = shlex.split(last_line("evaluate", "my data.csv", "true.npy", "torn.csv", *reading, "--k", "9"))
    assert command == ["veridim", "mend", "my data.csv", "torn.csv", *reading, "-o", "mended.csv"]
    last_line(*command[1:], "-o", "both.veridim")
    both = veridim.load("both.veridim")
    assert list(both.scores.index) == ["torn", "torn mended"]
    assert only(both, Mended).after.is_sound
    assert pd.read_csv("mended.csv", index_col="id").loc[ids].to_numpy() == pytest.approx(
        both.embeddings["torn mended"]
    )
    assert "veridim mend" not in last_line("evaluate", "my data.csv", "mended.csv", *reading)
    assert CliRunner().invoke(app, [*command[1:-1], "torn.csv"]).exit_code == 2
