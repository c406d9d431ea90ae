import numpy as np
import pandas as pd
import pytest

from benchmarks.validity import cases, damage, maps
from tests.diagnosis.samples import DATA, PICTURE, quick
from tests.facts import only
from veridim.facts.points import MisplacedPoints

ROLL = cases.swiss_roll(1000, seed=7)


@pytest.mark.parametrize("move", maps.MOVES.values())
@pytest.mark.parametrize(
    ("data", "picture"), [(DATA, PICTURE), (ROLL.data, ROLL.picture)], ids=["noisy", "roll"]
)
def test_moved_points_are_found_and_no_others(data, picture, move):
    moved, damaged = move(picture, np.random.default_rng(0), share=0.04)
    flagged = quick(data, damaged).local()["misplaced"]
    assert flagged.dtype == bool
    assert flagged[moved].mean() >= 0.95
    assert flagged[~moved].mean() <= 0.002


def test_the_findings_count_them_and_name_the_clearest():
    assert only(quick(DATA, PICTURE), MisplacedPoints).count == 0
    picture = PICTURE.copy()
    picture[[3, 5]] *= -1
    result = quick(pd.DataFrame(DATA).add_prefix("x").rename("cell{}".format), picture)
    assert list(result.local().query("misplaced").index) == ["cell3", "cell5"]
    finding = only(result, MisplacedPoints)
    assert (finding.count, finding.share, sorted(finding.worst)) == (2, 2 / len(DATA), ["cell3", "cell5"])


def test_an_outlier_that_is_shown_as_one_is_in_its_place():
    plane = np.random.default_rng(0).normal(size=(500, 2))
    plane[0] = 40
    assert not quick(plane, plane).local()["misplaced"].any()


def test_a_patch_moved_whole_is_torn_and_not_misplaced():
    rng = np.random.default_rng(0)
    patch = damage.patch_of(ROLL.picture, rng)
    table = quick(ROLL.data, damage.torn_off(ROLL.picture, patch, rng)).local()[patch]
    assert table["misplaced"].mean() < 0.2
    assert (table["torn"] > 0.5).all()
