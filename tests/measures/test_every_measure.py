"""What must hold for the whole catalogue, whatever the input."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import pdist, squareform

import veridim
from tests.measures.driving import blobs, one, scored, values
from veridim.measures import monotone, steadiness
from veridim.measures.catalogue import MEASURES
from veridim.pairs import scan
from veridim.pipeline.options import EvaluationOptions
from veridim.topology.functions import FUNCTIONS

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

DATA, PICTURE, CLASSES = blobs(150)
QUICK = {"steadiness": ":iterations=5", "cohesiveness": ":iterations=5", "triplet_accuracy": ":triplets=2000"}
NAMES = [name for name in MEASURES if name not in ("persistence", "loops")]  # Those have tests of their own.
EVERY = [name + QUICK.get(name, "") for name in NAMES]
OF_CLASSES = [name for name in NAMES if MEASURES[name].info.needs_classes]
SCALE_FREE = [name for name in EVERY if not name.startswith(("stress", "sammon", "procrustes", "dbscan"))]


@pytest.fixture(scope="module")
def plain():
    return values(EVERY, DATA, PICTURE, classes=CLASSES)


def check_ranges(outcome, n):
    for label, score in outcome.scores.items():
        info = MEASURES[label.partition("(")[0]].info
        for value in (score.value, outcome.chance.get(label, score.value)):
            assert np.isfinite(value), label
            assert info.minimum - 1e-9 <= value <= info.maximum + 1e-9, label
        assert np.isfinite(score.margin), label
        assert score.local is None or (score.local.shape == (n,) and not np.isinf(score.local).any()), label


def test_a_perfect_picture_gets_the_best_score():
    outcome = scored(EVERY, PICTURE, PICTURE, classes=CLASSES)
    check_ranges(outcome, len(PICTURE))
    for label, score in outcome.scores.items():
        info = MEASURES[label.partition("(")[0]].info
        if not info.needs_classes and info.name not in ("lcmc", "entropy", "mutual_information"):
            assert score.value == pytest.approx(float(info.direction == "higher"), abs=1e-7), label


@pytest.mark.parametrize(("data_scale", "picture_scale"), [(1e200, 1e-200), (1e-200, 1e200)])
def test_scale_changes_nothing(plain, data_scale, picture_scale):
    outcome = scored(EVERY, DATA * data_scale, PICTURE * picture_scale, classes=CLASSES)
    check_ranges(outcome, len(DATA))
    for name, value in values(
        SCALE_FREE, DATA * data_scale, PICTURE * picture_scale, classes=CLASSES
    ).items():
        assert value == pytest.approx(plain[name], rel=1e-9), name
    assert len(outcome.reasons) == (3 if picture_scale > 1 else 0)


def test_scaling_both_sides_changes_no_stress(plain):
    scaled = values("stress,sammon_stress,procrustes", 1e200 * DATA, 1e200 * PICTURE)
    assert scaled == pytest.approx({name: plain[name] for name in scaled}, rel=1e-9)


def test_an_offset_changes_nothing():
    data, picture = DATA + 1e8, PICTURE - 1e8
    expected = values(EVERY, data - 1e8, picture + 1e8, classes=CLASSES)
    assert values(EVERY, data, picture, classes=CLASSES) == pytest.approx(expected, rel=1e-12)


def test_blocks_and_threads_change_nothing(plain, monkeypatch):
    monkeypatch.setattr(scan, "block_rows", lambda space, depth: 7)
    for threads in ("1", "3"):
        monkeypatch.setenv("VERIDIM_THREADS", threads)
        _, second, _ = scored(EVERY, DATA, DATA[:, 2:4], PICTURE, DATA[:, 3:], classes=CLASSES)
        assert {name: score.value for name, score in second.scores.items()} == plain


def test_sparse_data_gives_the_same(plain):
    assert values(EVERY, csr_array(DATA), PICTURE, classes=CLASSES) == pytest.approx(plain, rel=1e-9)


def test_precomputed_distances_give_the_same_or_a_reason(plain):
    outcome = scored(EVERY, squareform(pdist(DATA)), PICTURE, classes=CLASSES, metric="precomputed")
    assert set(outcome.reasons) == {"label_trustworthiness", "label_continuity"}
    for name, score in outcome.scores.items():
        assert score.value == pytest.approx(plain[name], rel=1e-9), name


@pytest.mark.parametrize("metric", ["cosine", "correlation"])
def test_angular_metrics_put_the_data_on_a_sphere(metric):
    sphere = DATA - (metric == "correlation") * DATA.mean(axis=1, keepdims=True)
    sphere /= np.linalg.norm(sphere, axis=1, keepdims=True)
    names = "procrustes,gap_index,cadi,l_tnc"
    expected = values(names, sphere, PICTURE, classes=CLASSES)
    assert values(names, DATA, PICTURE, classes=CLASSES, metric=metric) == pytest.approx(expected, rel=1e-6)


def test_duplicate_rows_break_nothing():
    rows = np.r_[np.arange(150), np.arange(50), np.zeros(30, int)]
    outcome = scored([*EVERY, "l_tnc:cvm=ch_btw"], DATA[rows], PICTURE[rows], classes=CLASSES[rows])
    assert not outcome.reasons
    check_ranges(outcome, len(rows))
    spots = np.eye(4)[CLASSES // 2]  # Two classes on each of two spots.
    assert list(values("l_tnc:cvm=dsc/ch_btw", spots, spots, classes=CLASSES).values()) == [1] * 4


ODD_INPUTS = {
    "four rows": (DATA[:4], PICTURE[:4], [0, 0, 1, 1]),
    "only singletons": (DATA[:5], PICTURE[:5], range(5)),
    "two labelled rows": (DATA[:9], PICTURE[:9], [-1] * 7 + [3, 8]),
    "a line": (DATA[:20, :1], PICTURE[:20, :1], CLASSES[:20]),
    "a line in 2D": (DATA[:20], PICTURE[:20, :1] * [1, 2], CLASSES[:20]),
    "equal distances": (np.eye(12), PICTURE[:12], CLASSES[:12]),
    "equal rows": (np.ones((12, 3)), PICTURE[:12], CLASSES[:12]),
    "two spots": (DATA[:20], PICTURE[np.arange(20) % 2], np.arange(20) % 4),
    "one spot": (DATA[:20], np.ones((20, 2)), CLASSES[:20]),
}


@pytest.mark.parametrize("case", ODD_INPUTS)
def test_odd_input_gets_a_score_in_range_or_a_reason(case):
    data, picture, classes = ODD_INPUTS[case]
    names = [*EVERY, "l_tnc:cvm=ch_btw", "snc:clustering=kmeans:iterations=2"]
    outcome = scored(names, data, picture, classes=np.array(classes), k=min(3, (len(data) - 1) // 2))
    check_ranges(outcome, len(data))
    assert len(outcome.scores) > 2 * len(outcome.reasons)


@pytest.mark.parametrize(
    ("classes", "reason"),
    [(None, "class labels"), (np.zeros(150, int), "two classes"), (np.full(150, -1), "two classes")],
)
def test_measures_of_classes_say_why_they_cannot_apply(classes, reason):
    outcome = scored(["stress", *OF_CLASSES], DATA, PICTURE, classes=classes)
    assert list(outcome.scores) == ["stress"]
    assert all(reason in outcome.reasons[name] for name in OF_CLASSES)


@pytest.mark.parametrize(
    ("name", "picture", "metric", "reason"),
    [
        ("gap_index", DATA[:, :3], "euclidean", "this one is 3D"),
        ("gap_index", PICTURE, "sqeuclidean", "triangle inequality"),
        ("label_continuity", PICTURE, "cityblock", "centroids"),
        ("calinski_harabasz", PICTURE[CLASSES] + CLASSES[:, None], "euclidean", "single spot"),
    ],
)
def test_reasons(name, picture, metric, reason):
    assert reason in scored(name, DATA, picture, classes=CLASSES, metric=metric).reasons[name]


def test_unlabelled_rows_are_left_out():
    names = [name for name in OF_CLASSES if not name.startswith(("neighborhood", "ca_"))]
    classes = np.where(np.arange(150) % 3, 2 * CLASSES, -1)
    kept = classes >= 0
    expected = values(names, DATA[kept], PICTURE[kept], classes=CLASSES[kept])
    assert values(names, DATA, PICTURE, classes=classes) == pytest.approx(expected, rel=1e-9)


def test_margins_of_sampled_rows_cover_the_exact_score():
    names = "stress,sn_stress,sammon_stress,pr,distance_correlation,dtm,kl_div,nd,topo,proc,ca_tnc,silhouette"
    data, picture, classes = blobs(600)
    exact = values(names, data, picture, classes=classes)
    covered, widths = [], []
    for seed in range(20):
        sample = np.random.default_rng(seed).choice(600, 192, replace=False)
        scores = scored(names, data, picture, classes=classes, sample=sample, seed=seed).scores
        assert all(score.estimated for score in scores.values())
        covered.append([abs(score.value - exact[name]) <= score.margin for name, score in scores.items()])
        widths.append([score.margin for score in scores.values()])
    assert np.mean(covered, axis=0).min() >= 0.8
    assert 0.9 < np.mean(covered) < 0.995
    assert (np.mean(widths, axis=0) < 0.3 * np.abs(list(exact.values()))).all()


def test_a_sample_does_not_miss_the_hubs_of_neighbor_dissimilarity():
    data = np.random.default_rng(0).normal(size=(1000, 50))
    data[:5] /= 10  # Near the middle, so among everyone's neighbours.
    exact, estimate = (one("nd", data, data[:, :2], sample=rows) for rows in (None, np.arange(100, 200)))
    assert abs(estimate.value - exact.value) < estimate.margin < 0.05 * exact.value


@pytest.mark.parametrize("name", ["spearman_rho", "non_metric_stress"])
def test_too_many_pairs_are_sampled(name, monkeypatch):
    exact = one(name, DATA, PICTURE)
    monkeypatch.setattr(monotone, "ALL_PAIRS_UP_TO", 10_000)
    monkeypatch.setattr(monotone, "SAMPLED_PAIRS", 8_000)
    estimates = [one(name, DATA, PICTURE, seed=seed) for seed in range(20)]
    assert not exact.estimated
    assert all(score.estimated and score.margin < 0.03 for score in estimates)
    assert sum(abs(score.value - exact.value) < score.margin for score in estimates) >= 16
    assert one(f"{name}:pairs=1e6", DATA, PICTURE).value == exact.value


def test_asking_for_all_rows_turns_off_every_measures_own_sample(monkeypatch):
    def scores(**options):
        names = "srho,nm_stress,snc:iterations=5,persistence:function=eccentricity"
        return veridim.evaluate(DATA, PICTURE, measures=names, **options).scores

    exact = scores()
    monkeypatch.setattr(monotone, "ALL_PAIRS_UP_TO", 10_000)
    monkeypatch.setattr(monotone, "SAMPLED_PAIRS", 8_000)
    monkeypatch.setattr(steadiness, "ALL_ROWS_UP_TO", 100)
    monkeypatch.setattr(steadiness, "SAMPLED_ROWS", 80)
    few = replace(FUNCTIONS["eccentricity"], exact_rows=100, landmarks=20)
    monkeypatch.setitem(FUNCTIONS, "eccentricity", few)
    assert (scores() != exact).all(axis=None)
    assert scores(sample="all").equals(exact)


@pytest.mark.parametrize(
    ("name", "smaller"), [("spearman_rho", "pairs=1000000"), ("steadiness", "rows=10000")]
)
def test_all_rows_that_cannot_fit_are_refused_with_a_way_out(name, smaller):
    with pytest.raises(veridim.InputError, match=rf"needs about [\d,.]+ GB.*Use {name}:{smaller}"):
        EvaluationOptions(name, sample="all").chosen(5_000_000, has_classes=False)
    assert EvaluationOptions(f"{name}:{smaller}", sample="all").chosen(5_000_000, has_classes=False)


def test_steadiness_of_many_rows_is_that_of_a_subset(monkeypatch):
    monkeypatch.setattr(steadiness, "ALL_ROWS_UP_TO", 100)
    monkeypatch.setattr(steadiness, "SAMPLED_ROWS", 80)
    score = one("steadiness", DATA, PICTURE)
    assert 40 < np.isfinite(score.local).sum() <= 80
    assert one("steadiness", PICTURE, PICTURE).value == 1 > score.value
