"""Files of coordinates and of labels, as they come beside the data."""

import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError
from veridim.reference.prepare import prepare

RNG = np.random.default_rng(0)
CELLS = pd.Index(["".join(RNG.choice(list("ACGT"), 16)) + "-1" for _ in range(60)], name="Barcode")
DATA = pd.DataFrame(RNG.normal(size=(60, 4)).round(4), CELLS.rename(None), list("abcd"))
POINTS, ORDER = DATA.to_numpy()[:, :2], RNG.permutation(60)
KINDS = pd.Series(["Tumor 1", "Tumor 2", "Stroma 1", "Stroma 2"] * 15, CELLS, name="kind")


@pytest.fixture
def write(tmp_path):
    def write(content):
        (tmp_path / "side.csv").write_text(content)
        return str(tmp_path / "side.csv")

    return write


def coordinates(source, data=DATA):
    return prepare(data, source, scale="none").runs[0].coordinates


def labels(source, data=DATA, **options):
    read = veridim.read(data, labels=source, **options)
    return read.other[read.labels].tolist()


@pytest.mark.parametrize("extra", [RNG.integers(500, 5000, 60), RNG.uniform(20, 80, 60)])
@pytest.mark.parametrize(
    "axes",
    [
        ["x_umap", "y_umap"],
        ["X Coordinate", "Y Coordinate"],
        ["PC1 (45.2%)", "PC2 (20.1%)"],
        ["tsne-2d-one", "tsne-2d-two"],
    ],
)
def test_other_numbers_beside_named_axes(write, axes, extra):
    text = pd.DataFrame(POINTS, CELLS, axes).assign(more=extra).to_csv()
    np.testing.assert_array_equal(coordinates(write(text)), POINTS)


def test_whole_numbers_beside_unnamed_axes(write):
    counted = pd.DataFrame(np.c_[np.arange(60), POINTS]).to_csv(header=False, index=False)
    joined = pd.concat([pd.DataFrame(POINTS), pd.Series(ORDER % 3)], axis=1).to_csv(index=False)
    for text in (counted, joined):
        np.testing.assert_array_equal(coordinates(write(text), DATA.to_numpy()), POINTS)


def test_a_named_axis_may_be_whole(write):
    frame = pd.DataFrame(POINTS, CELLS, ["x", "y"]).assign(z=ORDER // 2 * 3 + ORDER % 4)
    np.testing.assert_array_equal(coordinates(write(frame.to_csv())), frame)


def test_a_shuffled_index_and_a_counted_header(write):
    text = pd.DataFrame(POINTS).assign(label=ORDER % 3).iloc[ORDER].to_csv()
    np.testing.assert_array_equal(coordinates(write(text), DATA.reset_index(drop=True)), POINTS)


@pytest.mark.parametrize("spelled", [CELLS.str[:-2], CELLS.str.replace("-", "."), "pbmc_" + CELLS])
def test_respelled_ids_in_a_later_column(write, spelled):
    frame = pd.DataFrame(POINTS, columns=["UMAP_1", "UMAP_2"]).assign(kind=KINDS.to_numpy(), cells=spelled)
    path = write(frame.iloc[ORDER].to_csv(index=False))
    np.testing.assert_array_equal(coordinates(path), POINTS)
    assert labels(f"{path}:kind") == KINDS.tolist()


def test_advice_for_the_data_is_not_given_for_an_embedding(write):
    with pytest.raises(InputError, match="for the data alone"):
        coordinates(write("0,1\n" + "".join(f"{row % 7},{row % 5}\n" for row in range(60))))
    with pytest.raises(InputError, match="need transposing"):
        coordinates(write(pd.DataFrame(POINTS.T, ["UMAP_1", "UMAP_2"], range(100, 160)).to_csv()))


@pytest.mark.parametrize("header", [True, False])
def test_labels_that_end_in_a_number(write, header):
    assert labels(write(KINDS.iloc[ORDER].to_csv(header=header))) == KINDS.tolist()
    assert labels(write(KINDS.to_csv(header=header)), DATA.to_numpy()) == KINDS.tolist()


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("rows", [50, 59])
def test_labels_of_some_rows(write, header, rows):
    path = write(KINDS[:rows].to_csv(header=header))
    with pytest.raises(InputError, match=f"has {rows} of the 60 rows"):
        labels(path)
    assert labels(path, drop_missing=True)[:rows] == KINDS[:rows].tolist()


def test_a_word_first_among_numbered_classes(write):
    mixed = pd.Series(["Doublet", *map(str, ORDER[1:] % 4)], CELLS.rename(None), name="cluster")
    path = write(mixed.to_csv())
    assert labels(path) == labels(f"{path}:cluster") == mixed.tolist()
