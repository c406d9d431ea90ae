import csv
import json
import zipfile
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError
from veridim.report.document import report_page

X = np.random.default_rng(0).normal(size=(40, 4))
TRICKS = ["=1+1", "+A1", "@SUM(A1)", "-2+3", "-1"]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    path = tmp_path_factory.mktemp("private-folder") / "data.csv"
    ids = ["=cmd", *(f"{row:03d}" for row in range(39))]
    pd.DataFrame(X, ids, list("abcd")).assign(kind=TRICKS * 8).to_csv(path, index_label="id")
    pictures = {"=top": X[:, :2], "side": [X[:, 1:3], X[:, 2:]], "dot": X[:, :2] * 0}
    return veridim.evaluate(path, pictures, labels="kind", measures=["neighbor_recall", "continuity"], k=5)


def assert_same(first, second):
    if isinstance(first, pd.DataFrame):
        pd.testing.assert_frame_equal(first, second, check_exact=True, check_index_type=True)
    elif isinstance(first, dict):
        assert list(first) == list(second)
        for key in first:
            assert_same(first[key], second[key])
    else:
        np.testing.assert_array_equal(first, second, strict=True)


def test_everything_round_trips(result, tmp_path):
    columns = pd.DataFrame(
        {
            "category": pd.Categorical(["b", None], ["b", "a"], ordered=True),
            "bins": pd.cut([0.5, 2.5], [0, 1.5, 3]),
            "spans": pd.interval_range(0, 2),
            "mixed": [1, "two"],
            "gaps": pd.array([1, None], "Int64"),
            "text": pd.array(["é\0", None], "string"),
            "day": pd.to_datetime(["2024-01-01", None]),
            "zoned": pd.to_datetime(["2024-01-01", "2024-07-01"]).tz_localize("Europe/Oslo"),
        },
        pd.MultiIndex.from_tuples([("a", 1), ("b", 2)], names=["site", None]),
    )
    settings = result.settings | {"q": float("inf"), "pair": (1, 2), "array": {"array": "not a tag"}}
    full = replace(result, columns=columns, settings=settings, thumbnails=np.ones((40, 2, 2, 3), np.uint8))
    loaded = veridim.load(full.save(tmp_path / "r.veridim"))
    for field in fields(full):
        if field.name != "sources":
            assert_same(getattr(full, field.name), getattr(loaded, field.name))


def test_the_file_holds_each_array_once_and_no_path(result, tmp_path):
    with zipfile.ZipFile(result.save(tmp_path / "r.veridim")) as archive:
        members = [archive.read(name) for name in archive.namelist()]
    assert len(set(members)) == len(members)
    assert not any(b"private-folder" in member for member in members)


def test_inputs_stay_protected_after_loading(result, tmp_path):
    [source] = result.sources
    loaded = veridim.load(result.save(tmp_path / "elsewhere.veridim"))
    loaded = veridim.load(loaded.save(tmp_path / "again.veridim"))
    loaded.export_scores(tmp_path / "scores.csv")
    result.export_scores(tmp_path / "data.csv")
    result.export_scores(tmp_path / "data.csv")  # Before saving, the input is known by its whole path.
    for write in (result.save, result.export_scores, loaded.export_points, loaded.to_html):
        with pytest.raises(InputError, match="one of the inputs"):
            write(source)


def test_files_that_are_not_results(result, tmp_path):
    whole = result.save(tmp_path / "r.veridim").read_bytes()
    (tmp_path / "cut.veridim").write_bytes(whole[: len(whole) // 2])
    np.savez(tmp_path / "arrays.npz", X)
    with zipfile.ZipFile(tmp_path / "newer.veridim", "w") as archive:
        archive.writestr("format.json", json.dumps({"version": 99, "veridim": "9.0"}))
    causes = {"cut.veridim": "damaged", "arrays.npz": "not a saved", "newer.veridim": "9.0", "no": "No such"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            veridim.load(tmp_path / name)


@pytest.mark.parametrize("ending", ["csv", "tsv"])
def test_text_stays_text_in_a_spreadsheet(result, tmp_path, ending):
    with result.export_points(tmp_path / f"points.{ending}").open() as file:
        rows = list(csv.DictReader(file, delimiter="," if ending == "csv" else "\t"))
    assert [row["label"] for row in rows[:5]] == ["'=1+1", "'+A1", "'@SUM(A1)", "'-2+3", "-1"]
    assert (rows[0]["embedding"], rows[0]["id"], rows[1]["id"]) == ("'=top", "'=cmd", "000")
    assert [float(row["y"]) for row in rows[:40]] == X[:, 1].tolist()


def test_exports_hold_the_values(result, tmp_path):
    points = pd.read_parquet(result.export_points(tmp_path / "points.parquet"))
    assert points["label"][0] == "=1+1"
    np.testing.assert_array_equal(points["distortion"][40:], result.local("side")["distortion"])
    scores = pd.read_csv(result.export_scores(tmp_path / "scores.csv"), float_precision="round_trip")
    np.testing.assert_array_equal(scores[list(result.scores)], result.scores)
    np.testing.assert_array_equal(scores["continuity low"], result.low["continuity"])
    assert scores["reference"][0] == result.reference["sentence"]


def test_a_file_saved_by_the_first_release_opens_whole():
    saved = veridim.load(Path(__file__).with_name("format-1.veridim"))
    names = ["pca", "random"]
    assert list(saved.scores.index) == list(saved.embeddings) == list(saved.points) == names
    assert saved.runs["seed"].dropna().tolist()[-2:] == [3, 4]
    assert saved.reference["classes"] == ["=1+1", "NA", "été"]
    assert set(saved.stability["varied"]) == {"jitter", "k", "epsilon"}
    assert (saved.low <= saved.scores).all(axis=None)
    assert saved.verdict["neighbors"][0] == "pca"
    assert saved.versions["veridim"] == "0.1.0"
    for name in names:
        assert list(saved.local(name).index[:2]) == ["000", "001"]
        lists = saved.details[name]["neighbors"]
        kept = [
            np.isin(true, shown).mean() for true, shown in zip(lists["true"], lists["shown"], strict=True)
        ]
        np.testing.assert_allclose(saved.local(name)["neighbor_recall"], kept)
    assert saved.scores.at["pca", "neighbor_recall"] == pytest.approx(
        saved.local("pca")["neighbor_recall"].mean()
    )
    assert "<html" in report_page(saved)
