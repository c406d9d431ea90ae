import numpy as np
import pandas as pd
import pytest

import veridim
from benchmarks.validity import cases, damage, maps
from tests.diagnosis.samples import DATA, LABELS, PICTURE, quick, with_hubs
from tests.facts import only
from veridim.facts.points import AlwaysDistorted

CAUSES = ["false_neighbors", "missing_neighbors", "squeezed", "stretched", "torn"]
ROLL = cases.swiss_roll(1000, seed=7)


def local(data, picture, **options):
    return veridim.evaluate(data, picture, measures="neighbor_recall", **options).local()


@pytest.mark.parametrize("kind", damage.PATCHES)
@pytest.mark.parametrize(
    "case",
    [ROLL, cases.flat_clusters(900, seed=7), cases.Case(DATA, PICTURE, LABELS)],
    ids=["roll", "flat", "noisy"],
)
def test_most_of_a_damaged_patch_reaches_one(case, kind):
    hits, auc = maps.patch_hits(case.data, case.picture, damage.PATCHES[kind], 3)
    assert hits > 0.6
    assert auc >= 0.95


def test_an_ideal_picture_of_noisy_clusters_is_not_charged_for_their_noise():
    table = local(DATA, PICTURE)
    assert table["neighbor_recall"].mean() < 0.25
    assert np.mean(table["distortion"] >= 1) < 0.02
    assert (table["torn"] == 0).all()


def test_a_picture_of_nothing_is_distorted_nearly_everywhere():
    assert np.mean(local(DATA, np.random.default_rng(0).random((len(DATA), 2)))["distortion"] >= 1) > 0.95


def test_hubs_and_an_outlier_leave_the_map_as_it_is():
    wild = DATA.copy()
    wild[0, 0] = -9999
    for data in (with_hubs(np.random.default_rng(0)), wild):
        table = local(data, PICTURE)
        assert np.mean(table["distortion"] >= 1) < 0.1
        assert table["misplaced"].mean() <= 0.01


def test_the_order_of_the_rows_changes_nothing():
    rng = np.random.default_rng(0)
    picture, order = damage.scattered(PICTURE, damage.patch_of(PICTURE, rng), rng), rng.permutation(len(DATA))
    first, second = quick(DATA, picture), quick(DATA[order], picture[order])
    pd.testing.assert_frame_equal(first.local().iloc[order].reset_index(drop=True), second.local(), atol=1e-6)
    assert first.sentences == second.sentences


@pytest.mark.parametrize(
    ("harm", "cause", "not_causes"),
    [
        (damage.squeezed, "squeezed", ["stretched", "false_neighbors"]),
        (damage.torn_off, "torn", ["squeezed", "false_neighbors"]),
        (damage.laid_over, "false_neighbors", ["stretched"]),
        (damage.scattered, "missing_neighbors", []),
    ],
)
def test_the_causes_tell_kinds_of_damage_apart(harm, cause, not_causes):
    rng = np.random.default_rng(0)
    patch = damage.patch_of(ROLL.picture, rng)
    means = local(ROLL.data, harm(ROLL.picture, patch, rng))[patch].mean()
    assert means[cause] > 0.4
    assert (means[not_causes] < 0.1).all()


@pytest.mark.parametrize("k", [1, 20])
@pytest.mark.parametrize("scale", [1e-200, 3, 1e200])
def test_a_turned_copy_has_no_distortion_even_with_ties_and_duplicates(scale, k):
    grid = np.random.default_rng(0).integers(12, size=(300, 2)).astype(float)
    table = local(grid, scale * grid @ [[0.6, 0.8], [-0.8, 0.6]], k=k)
    np.testing.assert_allclose(table[["distortion", *CAUSES]], 0, atol=1e-9)


def test_a_neighbourhood_drawn_five_times_too_small_says_so():
    patch = damage.patch_of(ROLL.picture, np.random.default_rng(0))
    table = local(ROLL.data, damage.resized(ROLL.picture, patch, 0.2))
    assert np.exp(table["squeezed"][patch].median()) == pytest.approx(5, rel=0.1)


def test_maps_are_comparable_between_embeddings_and_ignore_their_company():
    rng = np.random.default_rng(0)
    pictures = {str(amount): ROLL.picture + amount * rng.normal(size=(1000, 2)) for amount in (0, 2, 3, 100)}
    result = veridim.evaluate(ROLL.data, pictures, measures="neighbor_recall")
    assert (np.diff([result.local(name)["distortion"].mean() for name in pictures]) > 0.1).all()
    assert result.local("3").equals(local(ROLL.data, pictures["3"]))


def test_points_that_are_bad_under_every_seed_are_named_by_id():
    def run(seed):
        picture = ROLL.picture.copy()
        moved = np.r_[:3, 10 * seed : 10 * seed + 10]
        picture[moved] += np.random.default_rng(seed).normal(500, 100, (13, 2))
        return picture

    data = pd.DataFrame(ROLL.data, [f"cell{row}" for row in range(1000)], ["x", "y", "z"])
    result = veridim.evaluate(
        data, {"shaky": [run(1), run(2), run(3)], "good": [ROLL.picture] * 2}, measures="lcmc"
    )
    assert list(result.local("shaky").query("always_distorted").index) == ["cell0", "cell1", "cell2"]
    assert not result.local("good")["always_distorted"].any()
    finding = only(result, AlwaysDistorted)
    assert (finding.embedding, finding.runs, sorted(finding.worst)) == (
        "shaky",
        3,
        ["cell0", "cell1", "cell2"],
    )


def test_a_flag_that_only_repeated_pictures_have_is_exported_as_a_flag(tmp_path):
    result = veridim.evaluate(ROLL.data, {"twice": [ROLL.picture] * 2, "once": ROLL.picture}, measures="lcmc")
    flags = pd.read_parquet(result.export_points(tmp_path / "points.parquet"))["always_distorted"]
    assert flags.dtype == "boolean"
    assert flags.value_counts(dropna=False).tolist() == [1000, 1000]
