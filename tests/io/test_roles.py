import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError
from veridim.reference.prepare import prepare
from veridim.wording.reference import describe

N = 40
RNG = np.random.default_rng(0)
FEATURES = pd.DataFrame(RNG.normal(size=(N, 3)), columns=["a", "b", "c"])
SHUFFLED = RNG.permutation(N)


@pytest.fixture(params=["frame", "csv", "parquet"])
def source(request, tmp_path):
    """Roles must not depend on the format."""

    def source(**first):
        frame = pd.concat([pd.DataFrame(first), FEATURES], axis=1)
        if request.param == "frame":
            return frame
        path = tmp_path / f"table.{request.param}"
        getattr(frame, f"to_{request.param}")(path, index=False)
        return path

    return source


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("id", SHUFFLED * 7 + 1000),
        ("Sample ID", SHUFFLED * 7),
        ("patientId", SHUFFLED * 7),
        ("subject", SHUFFLED * 3 + 100),
        ("tree", SHUFFLED + 1),
        ("entrez", SHUFFLED * 7 + 1000),
        ("Unnamed: 0", SHUFFLED * 2),
        ("plot", [f"{row * 3:04d}" for row in SHUFFLED]),
        ("country", [f"land {row}" for row in SHUFFLED]),
        ("id", [str(2**60 + row) for row in SHUFFLED]),
    ],
)
def test_an_id_is_not_a_feature(source, name, values):
    data = veridim.read(source(**{name: values}))
    assert data.columns == ["a", "b", "c"]
    assert list(map(str, data.ids)) == list(map(str, values))
    assert name in data.set_aside


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("refractive_index", RNG.random(N)),
        ("acid", SHUFFLED // 2 * 7),
        ("x", np.arange(N)),
        ("population", SHUFFLED**3 + 1000),
        ("number", SHUFFLED % 5),
        ("smoker", SHUFFLED % 2 == 0),
    ],
)
def test_a_measurement_is_not_an_id(source, name, values):
    data = veridim.read(source(**{name: values}))
    np.testing.assert_array_equal(data.values[:, 0], values)
    assert data.ids is None


def test_the_order_of_columns_changes_nothing():
    table = FEATURES.assign(population=SHUFFLED**3 + 1000, number=SHUFFLED + 1, target=SHUFFLED % 2)
    table["cluster"] = SHUFFLED % 3
    for turn in range(table.shape[1]):
        data = veridim.read(table[np.roll(table.columns, turn)])
        assert (sorted(data.columns), data.possible_ids) == (["a", "b", "c", "population"], ["population"])
        assert (data.ids.name, data.labels) == ("number", "target")


def test_other_columns_are_kept_for_colouring_and_stated(source):
    table = source(batch_id=SHUFFLED % 3, site=["n", "s"] * 20, when=pd.date_range("2024", periods=N))
    inputs = prepare(table, {}, show="b", ignore=["C"])
    assert list(inputs.dataset.other) == ["batch_id", "site", "when", "b", "c"]
    stated = describe(inputs)
    assert stated["columns"] == ["a", "b"]
    assert stated["set_aside"] == {"batch_id": "id", "site": "text", "when": "date", "c": "ignored"}


def test_ignored_text_goes_no_further(source):
    table = source(email=[f"{row}@example.org" for row in SHUFFLED])
    data = veridim.read(table, ignore="email")
    assert (data.ids, list(data.other)) == (None, [])


def test_options_override_the_guesses(source):
    table = source(id=SHUFFLED, tag=SHUFFLED * 0.5)
    data = veridim.read(table, columns=["id", "a"], id_column="tag")
    assert data.columns == ["id", "a"]
    np.testing.assert_array_equal(data.ids, SHUFFLED * 0.5)
    with pytest.raises(InputError, match=r"no column 'tags'.*Did you mean 'tag'"):
        veridim.read(table, ignore="tags")


@pytest.mark.parametrize(
    ("values", "names"),
    [
        (["NA", "None", "x", "x"] * 10, ["NA", "None", "x"]),
        (["01", "1", "02", "2"] * 10, ["01", "02", "1", "2"]),
        (["1", "2", "NA", "2"] * 10, ["1", "2", "NA"]),
        ([10, 2, 2, 1] * 10, ["1", "2", "10"]),
        ([0.0, 1.0, np.nan, 1.0] * 10, ["0", "1"]),
        ([True, False] * 20, ["False", "True"]),
        (RNG.random(N), []),
        (SHUFFLED * 3, []),
    ],
)
def test_labels_are_classes_as_typed_or_a_quantity(source, values, names):
    inputs = prepare(source(kind=values), {}, labels="kind")
    assert inputs.dataset.columns == ["a", "b", "c"]
    assert inputs.class_names == names
    assert (inputs.classes is None) == (not names)
    if names:
        np.testing.assert_array_equal(inputs.classes < 0, pd.isna(values))


def test_a_bad_cell_does_not_turn_a_quantity_into_classes(source):
    with pytest.raises(InputError, match="holds 'oops'"):
        prepare(source(kind=[*map(str, RNG.random(N - 1)), "oops"]), {}, labels="kind")


def test_a_column_passed_as_a_vector_is_still_no_feature():
    frame = FEATURES.assign(kind=SHUFFLED % 2)
    for labels in (frame["kind"], frame["kind"].to_numpy(), frame["kind"].astype("category")):
        assert prepare(frame, {}, labels=labels).dataset.columns == ["a", "b", "c"]
    assert "--labels" in prepare(FEATURES.assign(target=SHUFFLED / 2), {}).notes[0]


@pytest.mark.parametrize("text", ["{}", "kind\n{}"])
def test_labels_in_a_file_of_their_own(tmp_path, text):
    (tmp_path / "y.txt").write_text(text.format("cat\ndog\n" * 20))
    inputs = prepare(FEATURES.to_numpy(), {}, labels=str(tmp_path / "y.txt"))
    np.testing.assert_array_equal(inputs.classes, np.arange(N) % 2)
    assert inputs.sources == [tmp_path / "y.txt"]


@pytest.mark.parametrize("header", ["", "type\n"])
@pytest.mark.parametrize("end", ["", "\n\n"])
def test_a_line_is_one_label_and_a_blank_line_is_none(tmp_path, header, end):
    (tmp_path / "y.csv").write_text(header + 'Cluster 1\n\nT cell, CD4\n"B; naive"\n' * 10 + end)
    inputs = prepare(FEATURES, {}, labels=tmp_path / "y.csv")
    assert inputs.class_names == ["B; naive", "Cluster 1", "T cell, CD4"]
    assert inputs.classes.tolist() == [1, -1, 2, 0] * 10


def test_a_header_does_not_stand_in_for_a_missing_label(tmp_path):
    (tmp_path / "y.txt").write_text("kind\n" + "cat\ndog\nfox\n" * 13)
    with pytest.raises(InputError, match="ambiguous whether 'kind'"):
        prepare(FEATURES, {}, labels=tmp_path / "y.txt")


@pytest.mark.parametrize("kinds", [["cat", "dog"], [0, 1]])
@pytest.mark.parametrize("header", [True, False])
def test_labels_saved_from_a_series_with_no_name(tmp_path, kinds, header):
    pd.Series(kinds * 20).iloc[SHUFFLED].to_csv(tmp_path / "y.csv", header=header)
    np.testing.assert_array_equal(prepare(FEATURES, {}, labels=tmp_path / "y.csv").classes, np.arange(N) % 2)


@pytest.mark.parametrize(
    "frame",
    [
        FEATURES.set_axis(np.arange(N) / 2),
        FEATURES.set_axis(pd.MultiIndex.from_product([range(4), range(10)])),
        FEATURES.reset_index(names="Unnamed: 0").set_axis(SHUFFLED),
        FEATURES.set_axis(np.arange(N) + 1).reset_index(names="X"),
        FEATURES.set_axis(SHUFFLED + 1).reset_index(names="tree"),
    ],
    ids=["times", "two levels", "saved twice", "saved twice by R", "before a count"],
)
def test_a_saved_index_of_any_kind_is_no_feature(tmp_path, frame):
    frame.to_csv(tmp_path / "t.csv")
    data = veridim.read(tmp_path / "t.csv")
    assert (data.columns, len(data)) == (["a", "b", "c"], N)


def test_data_scaled_by_read_is_described_as_scaled():
    assert "standardised" in describe(prepare(veridim.read(FEATURES, scale="standard"), {}))["sentence"]


def test_options_written_as_for_pandas():
    assert veridim.read(FEATURES.to_numpy(), ignore=0).columns == ["1", "2"]
    with pytest.raises(InputError, match="header must be True or False"):
        veridim.read(FEATURES, header=0)


def test_half_of_a_label_is_not_taken_for_an_id(tmp_path):
    (tmp_path / "y.txt").write_text("T cell, naive\nB cell, naive\n" * 20)
    with pytest.raises(InputError, match="holds no ids"):
        prepare(FEATURES.to_numpy(), {}, labels=tmp_path / "y.txt")
