"""What goes into the file, and what stays out."""

import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import veridim
from tests.report.results import assemble, blurred, trial_fields, two_blobs
from veridim import InputError
from veridim.report import diagnostics, document, sampling, trials
from veridim.report.colorings import colorings
from veridim.report.document import report_page, report_payload
from veridim.report.packing import pack, pack_coarse, pack_column, pack_rounded
from veridim.report.page import bundle, script_safe
from veridim.report.payload import unit_box

DATA = two_blobs()


def unpack(packed):
    planes = np.frombuffer(zlib.decompress(base64.b64decode(packed["data"])), np.uint8)
    return planes.reshape(np.dtype(packed["type"]).itemsize, -1).T.copy().view(packed["type"]).ravel()


def test_arrays_survive_packing():
    values = np.array([0, -1.5, 1e-9, 12345.678, np.nan])
    np.testing.assert_array_equal(unpack(pack(values, "float64")), values)
    np.testing.assert_allclose(unpack(pack_rounded(values)), values, rtol=2**-12)
    for sharp in ([1.7e9, 1.7e9 + 1, np.nan], [0, 2**24 + 1], [1e300, 2e300], [5e6 + 0.01, 5e6 + 0.02]):
        np.testing.assert_array_equal(unpack(pack_column(np.array(sharp, dtype=float))), sharp)
    assert pack_column(DATA[:, 0])["type"] == "float32"
    assert len(unpack(pack(np.empty(0), "int32"))) == 0


@pytest.mark.parametrize(("scale", "offset"), [(1e-200, 0), (1e200, 0), (1, 1e8)])
def test_the_picture_is_the_same_in_any_unit(scale, offset):
    np.testing.assert_allclose(unit_box(DATA * scale + offset), unit_box(DATA), atol=1e-7)


def test_a_sample_keeps_the_worst_points_of_each_embedding(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_MARKS", 200)
    result = assemble(two_blobs(2000))
    for offset, table in enumerate(result.points.values()):
        table["distortion"] = np.roll(
            np.r_[np.full(5, 9.0), np.zeros(995), np.full(1000, np.nan)], 100 * offset
        )
    result.points["fine"]["neighbor_recall"] = np.where(np.arange(2000) % 500 == 7, 1, np.nan)
    rows = sampling.shown_rows(result)
    assert len(set(rows)) == 100
    assert {*range(5), *range(100, 105), 7, 507, 1007, 1507} <= set(rows)
    assert 30 < (rows >= 1000).sum() < 60


def test_coarse_values_are_rounded_to_a_power_of_ten():
    def rounded(values, span):
        packed = pack_coarse(np.array(values, float), span)
        entries = unpack(packed)
        return np.where(entries, (entries + packed["start"]) * packed["step"], np.nan), packed["exact"]

    np.testing.assert_allclose(rounded([-1.234, 0, np.nan, 77.777], 5)[0], [-1.23, 0, np.nan, 77.78])
    np.testing.assert_equal(rounded([1990, 2024], 34), ([1990, 2024], True))
    np.testing.assert_equal(rounded([7, 20_049], 20_000), ([0, 20_000], False))
    assert pack_coarse(np.array([0, 1, 1e30]), 1)["type"] == "float64"


def test_a_crowded_page_is_rounded_and_then_sampled_until_it_fits(monkeypatch):
    assert document.MOST_BYTES + len(bundle().encode()) < 24_900_000
    columns = np.random.default_rng(0).normal(size=(30, 3000))
    result = assemble(two_blobs(3000), columns=dict(zip(["lon", "lat", *range(28)], columns, strict=True)))
    full = len(script_safe(report_payload(result)))
    for share, is_whole in ((0.6, True), (0.3, False)):
        monkeypatch.setattr(document, "MOST_BYTES", share * full)
        report = report_payload(result)
        assert len(script_safe(report)) < share * full + 100
        assert (report["count"] == report["total"]) == is_whole
        assert "rounded" in report["notes"][-1]
        sharp = [c["label"] for c in report["colorings"] if "step" not in report["values"][c["values"][0]]]
        assert sharp == ["distortion", "lon", "lat"]


def test_columns_become_classes_or_ramps_and_names_are_left_out():
    columns = {
        "grade": [1.0, 2.0, np.nan] * 40,
        "age": pd.array([30, None, 50] * 40, dtype="Int64"),
        "mixed": [1, ["a"], None] * 40,
        "patient": [f"private-{row}" for row in range(120)],
        "empty": np.nan,
    }
    result = assemble(columns=columns, labels="grade")
    result.reference["classes"] = ["1", "2"]
    found = {coloring.label: coloring for coloring in colorings(result)}
    assert list(found) == ["distortion", "neighbor_recall", "grade", "age", "mixed"]
    assert (found["grade"].scale.names, found["grade"].missing) == (["1", "2"], "unlabelled")
    assert (found["age"].scale.low, found["age"].scale.high) == (30, 50)
    assert found["neighbor_recall"].scale.colors == found["distortion"].scale.colors[::-1]
    assert "private-" not in report_page(result)


def test_no_folder_is_named(tmp_path):
    source = tmp_path / "secret study" / "cells.csv"
    result = assemble(
        ids=[f"/mnt/secret/{row % 2}/{row}.jpg" for row in range(120)],
        columns={"file": [r"D:\secret\a.tif", r"D:\secret\b.tif"] * 60},
        sources=[str(source)],
        notes=[f"Read {source}.", "Tried perplexity=10/30/100, k = 3 / 4 and https://example.org/a/b."],
        failures={"umap": r"No file '/opt/secret/lib/x.so' or C:\Users\secret\x.dll"},
        settings={"cache": Path.home() / "secret" / "cache"},
    )
    payload = report_payload(result)
    assert payload["ids"][:2] == ["0/0.jpg", "1/1.jpg"]
    assert payload["notes"] == ["Read cells.csv.", result.notes[1]]
    assert payload["failures"] == {"umap": "No file 'x.so' or x.dll"}
    assert "secret" not in report_page(result)


def test_names_with_slashes_are_not_taken_for_paths():
    classes = ["CD4+/CD45RA+/CD25- Naive T", "T (/-/ mice)"]
    names = ["dose (mg)/kg/day", "flow /m2/s", "/mnt/secret/a.bam"]
    table = pd.DataFrame(DATA, columns=names).assign(kind=classes * 60)
    payload = report_payload(veridim.evaluate(table, DATA[:, :2], labels="kind", measures="stress"))
    assert "dose (mg)/kg/day, flow /m2/s" in payload["provenance"]["Input"]["columns"]
    assert all(name in payload["provenance"]["Input"]["classes"] for name in classes)
    assert "secret" not in json.dumps(payload)


def test_a_measure_with_its_own_k_says_so(evaluated):
    settings = report_payload(evaluated)["provenance"]["Settings"]
    assert [(key, value) for key, value in settings.items() if key[0] == "k"] == [
        ("k", "8"),
        ("k for persistence", "15"),
    ]


def test_text_is_in_the_page_only_if_it_is_to_be_shown():
    texts = [f"private {row}" for row in range(1098)]
    data = two_blobs(1100)
    table = pd.DataFrame(data, columns=["x", "y", "z"]).assign(text=[*texts, None, "long " * 100])
    assert "private 7" not in report_page(veridim.evaluate(table, data, measures="stress"))
    payload = report_payload(veridim.evaluate(table, data, measures="stress", show=["Text", "z"]))
    text, number = payload["shown"]
    assert text == {"label": "text", "texts": [*texts, "", "long " * 60 + "…"]}
    assert payload["colorings"][number["coloring"]]["label"] == "z"


def test_latitude_and_longitude_give_the_map_unscaled_when_they_are_features():
    table = pd.DataFrame(50 * DATA, columns=["Lat", "Lon", "wind"])
    for data in (table, veridim.read(table, scale="standard")):
        result = veridim.evaluate(data, DATA[:, :2], scale="standard", measures="stress")
        assert result.reference["columns"] == ["Lat", "Lon", "wind"]
        payload = report_payload(result)
        across, up = (payload["values"][payload["colorings"][i]["values"][0]] for i in payload["space"])
        np.testing.assert_allclose([unpack(across), unpack(up)], table[["Lon", "Lat"]].T, rtol=1e-6)


def test_the_page_does_not_hold_the_features():
    wide = np.hstack([DATA, np.random.default_rng(2).normal(size=(120, 500)) / 1e6])
    sizes = [len(json.dumps(report_payload(assemble(data)))) for data in (DATA, wide)]
    assert sizes[1] < sizes[0] + 200


def test_an_input_is_never_overwritten(tmp_path):
    source = tmp_path / "data.html"
    source.write_text("mine")
    with pytest.raises(InputError, match="one of the inputs"):
        assemble(sources=[str(source)]).to_html(source)
    assert source.read_text() == "mine"


def test_the_physical_space_is_found_or_named():
    result = assemble(columns={"Latitude": DATA[:, 1], "Longitude": DATA[:, 0], "depth": DATA[:, 2]})

    def space(wanted):
        payload = report_payload(result, wanted)
        return [payload["colorings"][index]["label"] for index in payload["space"]]

    assert space(None) == ["Longitude", "Latitude"]
    assert space(["DEPTH", "Latitude"]) == ["depth", "Latitude"]
    with pytest.raises(InputError, match="Latitude, Longitude, depth"):
        space(["depth", "height"])


def test_a_grid_gives_a_line_for_each_value_of_the_other_parameter():
    grid = {f"{k} {gap}": {"method": "umap", "k": k, "gap": gap} for k in (50, 5) for gap in (0.1, 0.5)}
    parameters = pd.DataFrame.from_dict({**grid, "pca": {"method": "pca"}}, orient="index")
    result = assemble(embeddings=dict.fromkeys(parameters.index, blurred(DATA, 0)), parameters=parameters)
    by_k, by_gap = trials.sweeps(result)
    assert by_k.lines[1] == trials.Line("umap gap=0.5", [5, 50], ["5 0.5", "50 0.5"])
    assert (by_k.logarithmic, by_gap.logarithmic, len(by_gap.lines)) == (True, False, 2)


def test_boxes_hold_the_quartiles():
    (trial,) = trials.stability(assemble(**trial_fields(["rough", "fine"])))
    assert trial.levels == ["10%", "20%"]
    assert trial.boxes["neighbor_recall"]["fine"][1] == pytest.approx([0.76, 0.77, 0.78, 0.79, 0.8])


def test_the_matches_account_for_the_score(evaluated):
    matches = diagnostics.matches(evaluated.details["narrow"])
    alone = np.fmax(np.ptp(matches.data, axis=1), np.ptp(matches.shown, axis=1)) / 2
    apart = np.abs(matches.data - matches.shown).max(axis=1)
    costs = np.where(np.isnan(apart), alone, apart) ** 2
    np.testing.assert_allclose(costs, matches.costs)
    assert np.sqrt(costs.sum()) == pytest.approx(evaluated.scores.loc["narrow", "persistence"])


@pytest.mark.parametrize("setting", ["levels=sublevel", "levels=superlevel", "function=eccentricity"])
def test_the_density_histogram_shows_density_whatever_persistence_compares(setting):
    data = np.random.default_rng(0).normal(size=(150, 2))
    result = veridim.evaluate(data, data, measures=f"persistence:{setting}")
    density = diagnostics.density(result.details["embedding"])
    assert np.corrcoef(density.data, np.linalg.norm(data, axis=1))[0, 1] < -0.7


def test_empty_columns_and_column_numbers_are_not_listed(evaluated):
    assert report_payload(evaluated)["provenance"]["Input"]["columns"] == "4"
    groups = pd.DataFrame({"group": ["a", "b"], "merged_with": [[], []], "separated_from": [[], ["a"]]})
    assert report_payload(assemble(groups=groups))["groups"]["columns"] == ["group", "separated_from"]
