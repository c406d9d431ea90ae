import json

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

import veridim
from benchmarks.validity import damage, generated
from tests.diagnosis.samples import DATA, LABELS, NAMES, PICTURE, blobs, quick, with_hubs
from tests.facts import only, ruling
from veridim.cli.summary import print_result
from veridim.cli.terminal import print_json
from veridim.facts.base import Finding, of_kind
from veridim.facts.islands import (
    ExaggeratedNecks,
    FalseGap,
    IslandCounts,
    IslandFaults,
    MergedIsland,
)
from veridim.facts.points import MuchDistorted

ONE_PIECE = {
    "curve": generated.curve,
    "ring": generated.ring,
    "sheet": generated.sheet,
    "fork": generated.fork,
    "skewed": generated.skewed,
    "heavy tails": generated.heavy_tailed,
    "200 dimensions": lambda rng, n: generated.gaussian(rng, n, columns=200),
}


def answers(result):
    """Each point's."""
    return np.append(result.islands["answer"], "stray")[result.local()["island"]]


def cut_up(data, count):
    pieces = KMeans(count, n_init=1, random_state=0).fit_predict(data)
    return blobs(data, pieces, apart=3 * count)


@pytest.mark.parametrize("count", [2, 12])
@pytest.mark.parametrize("kind", ONE_PIECE)
def test_one_piece_cut_into_islands_is_false(kind, count):
    data = ONE_PIECE[kind](np.random.default_rng(7), n=900)
    result = quick(data, cut_up(data, count))
    assert np.mean(answers(result) == "false") >= 0.85
    assert "real" not in set(result.islands["answer"])


def test_the_output_opens_with_the_islands_and_the_winner_owns_up(capsys):
    data = generated.sheet(np.random.default_rng(7), n=900)
    result = quick(data, cut_up(data, 6))
    counts, cut_off = only(result, IslandCounts), 1 - result.islands.at[0, "points"] / 900
    assert (counts.total, counts.count("false"), counts.is_one_piece) == (6, 6, True)
    assert ruling(result, "neighbors").faults == (IslandFaults("map", 5, pytest.approx(cut_off), 0),)
    assert result.islands.at[0, "belongs_with"] == "1, 2, 3, 4, 5"
    assert set(result.gaps["answer"]) == {"false"}
    print_result(result)
    for text in (repr(result), " ".join(capsys.readouterr().out.split()), result._repr_html_()):
        assert text.count(result.overview["map"]) == 1
        assert text.index(result.overview["map"]) < text.index("Neighbors")


@pytest.mark.parametrize(
    ("apart", "sizes", "columns"),
    [(6, (300, 300, 150), 30), (6, (400, 150, 200), 200), (9, (400, 300, 20), 30), (9, (400, 300, 20), 200)],
)
def test_clusters_are_real(apart, sizes, columns):
    data, labels = generated.clusters(np.random.default_rng(7), apart, sizes, columns)
    result = quick(data, blobs(data, labels))
    assert only(result, IslandCounts).count("real") == 3
    assert list(result.islands["points"]) == sorted(sizes, reverse=True)
    assert not of_kind(result.facts, ExaggeratedNecks)


@pytest.mark.parametrize("columns", [6, 200])
def test_a_neck_that_is_drawn_as_a_gap_is_told(columns):
    data, labels = generated.clusters(np.random.default_rng(7), 4.4, (700, 700), columns)
    result = quick(data, blobs(data, labels))
    assert list(result.islands["answer"]) == ["real", "real"]
    assert of_kind(result.facts, ExaggeratedNecks)


@pytest.mark.parametrize("make", [generated.moons, generated.nested_rings])
def test_curved_pieces_are_real(make):
    data, _ = make(np.random.default_rng(7), n=900)
    assert list(quick(data, veridim.embed(data)).islands["answer"]) == ["real", "real"]


@pytest.mark.parametrize("size", [12, 20, 60])
def test_a_planted_island_is_false_and_says_where_it_belongs(size):
    chosen, picture = damage.planted_island(PICTURE, np.random.default_rng(size), size)
    result = quick(DATA, picture, labels=NAMES[LABELS])
    planted, home = (
        result.islands.iloc[-1],
        result.local()["island"][(LABELS[chosen][0] == LABELS) & ~chosen].iloc[0],
    )
    assert list(planted[["points", "answer", "belongs_with"]]) == [size, "false", str(home)]
    assert only(result, FalseGap).islands == (home, planted["island"])
    assert (result.islands["answer"] == "real").sum() >= 3


@pytest.mark.parametrize(
    ("joint", "harm"),
    [
        ("overlap", damage.merged),
        ("contact", damage.docked),
        ("bridge", lambda *sets: damage.bridged(*sets, np.random.default_rng(0))),
    ],
)
def test_a_merger_is_named_with_its_kind(joint, harm):
    result = quick(DATA, harm(PICTURE, LABELS == 2, LABELS == 1), labels=NAMES[LABELS])
    assert list(result.islands["answer"]) == ["merged", "real", "real"]
    merger = only(result, MergedIsland)
    assert (merger.island, merger.joint, merger.sets) == (0, joint, (300, 250))
    assert ruling(result, "neighbors").faults == (IslandFaults("map", 0, 0, mergers=1),)


@pytest.mark.parametrize("slit", [0, 0.02, 0.05, 0.08, 0.3])
@pytest.mark.parametrize("n", [300, 4000])
def test_a_perfect_picture_is_never_blamed(n, slit):
    plane = np.random.default_rng(0).random((n, 2))
    plane[:, 0] += slit * (plane[:, 0] > 0.5)
    result = quick(plane, 3 * plane)
    assert set(result.islands["answer"]) <= {"real", "undecided", "whole"}
    assert result.local()["distortion"].max() < 1e-6


@pytest.mark.parametrize("form", ["cosine", "cityblock", "chebyshev", "sparse", "precomputed", "hubs", "3D"])
def test_the_answers_hold_for_every_kind_of_input(form):
    chosen, picture = damage.planted_island(PICTURE, np.random.default_rng(0), 40)
    data = {
        "sparse": csr_array(DATA),
        "precomputed": cdist(DATA, DATA),
        "hubs": with_hubs(np.random.default_rng(0)),
    }
    if form == "3D":
        picture = np.column_stack([picture, 0.3 * DATA[:, 0]])
    metric = None if form in ("sparse", "hubs", "3D") else form
    found = answers(quick(data.get(form, DATA), picture, metric=metric))
    assert np.mean(found[chosen] == "false") > 0.9
    assert np.mean(found[LABELS[chosen][0] != LABELS] == "real") > 0.98


def test_too_few_points_are_strays_and_copies_are_not_guessed_at():
    picture = PICTURE.copy()
    picture[:9] = 30 + picture[:9] / 100
    assert (quick(DATA, picture).local()["island"][:9] == -1).all()
    patterns = np.random.default_rng(0).integers(2, size=(800, 4)).astype(float)
    result = quick(patterns, patterns @ [[1, 0], [2, 0], [0, 1], [0, 2]])
    assert list(result.islands["answer"]) == ["undecided"]


def test_copies_on_one_spot_make_no_island():
    rng = np.random.default_rng(0)
    data = np.repeat(rng.normal(size=(400, 3)), rng.geometric(0.2, 400), axis=0)
    assert quick(data, data[:, :2]).islands["answer"].tolist() == ["whole"]


def test_more_than_three_dimensions_are_no_picture():
    result = veridim.evaluate(DATA, DATA[:, :5], labels=LABELS)
    assert (len(result.islands), len(result.gaps), result.overview) == (0, 0, {})
    assert "pieces" not in result.groups
    assert "island" not in result.local()


def test_the_tables_are_saved_printed_and_exported(tmp_path, capsys):
    result = veridim.evaluate(DATA, {"map": PICTURE}, labels=NAMES[LABELS])
    assert result.gaps.groupby("between").size().to_dict() == {"classes": 6, "islands": 6}
    assert set(zip(result.gaps["shown"], result.gaps["in_data"], strict=True)) == {("apart", "gap")}
    again = veridim.load(result.save(tmp_path / "r.veridim"))
    assert again.islands.equals(result.islands)
    assert again.gaps.equals(result.gaps)
    assert (again.overview, again.resolution) == (result.overview, result.resolution)
    print_json(result.to_dict())
    assert [row["answer"] for row in json.loads(capsys.readouterr().out)["islands"]] == ["real"] * 4
    assert len(pd.read_csv(result.export_gaps(tmp_path / "gaps.csv"))) == 12
    assert set(pd.read_csv(result.export_points(tmp_path / "points.csv"))["island_answer"]) == {"real"}


def test_the_figure_joins_what_belongs_together():
    ax = quick(DATA, damage.planted_island(PICTURE, np.random.default_rng(0), 40)[1]).plot_islands()
    assert [text.get_text() for text in ax.get_legend().get_texts()][:3] == [
        "real",
        "false",
        "belong together",
    ]
    assert [text.get_text()[:2] for text in ax.texts] == ["#0", "#1", "#2", "#3", "#4"]
    assert sum(line.get_linestyle() == "--" for line in ax.lines) == 1


def test_islands_are_judged_even_if_the_picture_is_unrelated():
    rng = np.random.default_rng(0)
    noise = rng.normal(size=(len(DATA), 2))
    result = quick(generated.gaussian(rng, len(DATA)), noise + 20 * (noise[:, :1] > 0))
    assert result.unrelated == ["map"]
    assert (only(result, IslandCounts).count("false"), only(result, IslandCounts).is_one_piece) == (2, True)


def test_a_folded_sheet_is_one_island_and_said_to_be_distorted():
    points, _ = veridim.swiss_roll(1000)
    first, *_, last = of_kind(quick(points, points[:, :2]).facts, Finding)
    assert (first.total, first.is_one_piece) == (1, True)
    assert isinstance(last, MuchDistorted)


def test_a_shuffled_picture_is_unrelated_for_new_rows_too():
    shuffled = np.random.default_rng(0).permutation(PICTURE)
    result = veridim.evaluate(DATA, {"shuffled": shuffled, "map": PICTURE}, new=range(1000, 1100))
    assert result.unrelated == ["shuffled"]


@pytest.mark.parametrize(("apart", "answer"), [(6, "whole"), (12, "merged")])
def test_rims_that_touch_are_a_merger_only_if_the_data_has_fewer_links(apart, answer):
    data, labels = generated.clusters(np.random.default_rng(0), apart, (400, 400), columns=120)
    radius, angle = np.random.default_rng(1).random((2, 800))
    disks = np.sqrt(radius) * np.exp(2j * np.pi * angle) + 2 * labels
    picture = np.column_stack([disks.real, disks.imag])
    assert quick(data, picture).islands["answer"].tolist() == [answer]
