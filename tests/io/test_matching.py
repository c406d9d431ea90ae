import anndata
import numpy as np
import pandas as pd
import pytest

from veridim import InputError
from veridim.reference.prepare import prepare

N = 20
X = np.random.default_rng(0).normal(size=(N, 4))
Y = X[:, :2]
IDS = [f"{row:03d}" for row in range(N)]
DATA, PICTURE = pd.DataFrame(X, IDS, list("abcd")), pd.DataFrame(Y, IDS, ["x", "y"])


def shuffled(frame):
    return frame.sample(frac=1, random_state=1)


def coordinates(*arguments, **options):
    return prepare(*arguments, **options).runs[0].coordinates


@pytest.mark.parametrize(
    ("data", "picture"),
    [
        (DATA, shuffled(PICTURE)),
        (DATA.reset_index(drop=True), shuffled(pd.DataFrame(Y))),
        (DATA.reset_index(names="id"), shuffled(PICTURE)),
        (DATA.reset_index(names="id"), shuffled(PICTURE.reset_index(names="id")).reset_index(drop=True)),
        (DATA.reset_index(names="id"), shuffled(pd.DataFrame(Y))),
        (DATA.assign(note=IDS).reset_index(drop=True), shuffled(PICTURE)),
        (DATA, Y),
        (DATA, pd.DataFrame(Y)),
        (X, PICTURE),
    ],
)
def test_rows_match_by_id_or_else_by_position(data, picture):
    np.testing.assert_array_equal(coordinates(data, picture), Y)


def test_a_filtered_frame_matches_a_fresh_one_by_position():
    np.testing.assert_array_equal(coordinates(DATA.set_axis(np.arange(N)[::-1] * 2), pd.DataFrame(Y)), Y)


@pytest.mark.parametrize("index", [IDS, np.arange(N) * 5 + 100, np.arange(N)])
@pytest.mark.parametrize("label", [None, "id"])
def test_files_match_by_id(tmp_path, index, label):
    DATA.set_axis(index).to_csv(tmp_path / "data.csv", index_label=label)
    shuffled(PICTURE.set_axis(index)).to_csv(tmp_path / "umap.csv", index_label=label)
    inputs = prepare(tmp_path / "data.csv", tmp_path / "umap.csv")
    np.testing.assert_array_equal(inputs.runs[0].coordinates, Y)
    assert inputs.notes == ["umap: rows were in another order, and were matched by id."]


def test_labels_match_by_id():
    labels = pd.Series(np.arange(N) % 2, IDS)
    np.testing.assert_array_equal(prepare(DATA, Y, labels=shuffled(labels)).classes, labels)


def test_ids_that_do_not_correspond_come_with_examples():
    renamed = PICTURE.rename(index={"003": "3"})
    with pytest.raises(InputError, match=r"1 only in the data, such as '003'; 1 only in the embedding.*'3'"):
        prepare(DATA, renamed)
    with pytest.raises(InputError, match="repeated in the embedding, such as '004'"):
        prepare(DATA, PICTURE.rename(index={"003": "004"}))
    np.testing.assert_array_equal(coordinates(DATA, renamed, id_column="none"), Y)


def test_ids_that_repeat_still_show_a_wrong_order():
    data, picture = (frame.assign(site_id=[1, 2] * 10).reset_index(drop=True) for frame in (DATA, PICTURE))
    np.testing.assert_array_equal(coordinates(data, picture), Y)
    with pytest.raises(InputError, match="repeated in"):
        prepare(data, picture[::-1].reset_index(drop=True))


def test_orders_that_cannot_be_told_are_refused():
    with pytest.raises(InputError, match="ambiguous how rows match"):
        prepare(shuffled(pd.DataFrame(X)), pd.DataFrame(Y))
    with pytest.raises(InputError, match="different orders"):
        prepare(X, {"a": PICTURE, "b": shuffled(PICTURE)})


def test_unequal_row_counts():
    with pytest.raises(InputError, match="'pca' has 19 rows, and the data has 20"):
        prepare(X, {"pca": Y[1:]})
    with pytest.raises(InputError, match="transposing"):
        prepare(X, Y.T)


def test_columns_that_came_along_are_not_coordinates():
    inputs = prepare(DATA.assign(age=1.5), PICTURE.assign(age=1.5, cluster=3), labels="age")
    np.testing.assert_array_equal(inputs.runs[0].coordinates, Y)
    assert "set aside age, cluster" in inputs.notes[0]


def test_missing_rows_are_dropped_everywhere_together():
    data, picture = DATA.copy(), PICTURE.copy()
    data.iloc[3, 1], picture.iloc[7, 0] = np.nan, np.inf
    with pytest.raises(InputError, match=r"row 3 \(id 003\), column 'b' is missing.*drop_missing"):
        prepare(data, Y)
    with pytest.raises(InputError, match=r"'p', row 7 \(id 007\), column 'x' is infinite"):
        prepare(DATA, {"p": picture})
    pictures = {"whole": Y, "holed": shuffled(picture), "of the complete rows": np.delete(Y, 3, axis=0)}
    inputs = prepare(data, pictures, labels=np.arange(N) % 2, drop_missing=True)
    kept = np.delete(np.arange(N), [3, 7])
    np.testing.assert_array_equal(inputs.dataset.values, X[kept])
    np.testing.assert_array_equal([run.coordinates for run in inputs.runs], [Y[kept]] * 3)
    np.testing.assert_array_equal(inputs.classes, kept % 2)
    assert "Dropped 2 of 20 rows" in inputs.notes[0]


def test_embeddings_are_named_by_stem_or_as_much_as_tells_them_apart(tmp_path):
    paths = [tmp_path / name for name in ("pca.npy", "a/umap.npy", "b/umap.npy", "tsne.npy", "tsne.csv")]
    for path in paths:
        path.parent.mkdir(exist_ok=True)
        (np.save if path.suffix == ".npy" else np.savetxt)(path, Y)
    assert [run.name for run in prepare(X, paths).runs] == ["pca", "a/umap", "b/umap", "tsne.npy", "tsne.csv"]
    with pytest.raises(InputError, match="twice"):
        prepare(X, paths[:1] * 2)


def test_repeats_share_a_name_and_a_collapsed_one_fails_alone():
    pictures = {"list": [Y, Y.tolist()], "stack": np.array([Y, -Y]), "rows": Y.tolist(), "dot": Y * 0 + 0.3}
    inputs = prepare(X, pictures)
    assert [run.name for run in inputs.runs] == ["list", "list", "stack", "stack", "rows"]
    assert inputs.failures == {"dot": "It has collapsed to a single point."}
    with pytest.raises(InputError, match="no embedding to score"):
        prepare(X)


@pytest.mark.parametrize("axes", [["UMAP_1", "UMAP_2"], ["x", "y"], ["0", "1"], ["tsne_x", "tsne_y"]])
def test_numbers_beside_named_axes_are_not_coordinates(axes):
    picture = PICTURE.set_axis(axes, axis=1).assign(seurat_clusters=np.arange(N) % 3, CD4=X[:, 3])
    inputs = prepare(X, picture)
    np.testing.assert_array_equal(inputs.runs[0].coordinates, Y)
    assert "set aside seurat_clusters, CD4" in inputs.notes[0]


def test_a_choice_of_the_features_is_kept_whole():
    data = DATA.set_axis(["x1", "x2", "age", "mass"], axis=1)
    np.testing.assert_array_equal(coordinates(data, data.iloc[:, :3], show="age"), X[:, :3])
    np.testing.assert_array_equal(coordinates(data, data.assign(PC1=Y[:, 1], PC2=Y[:, 0])), Y[:, ::-1])


def test_two_embeddings_in_one_table_are_refused():
    with pytest.raises(InputError, match=r"ambiguous.*\(x, y\) or \(PC1, PC2\)"):
        prepare(DATA, PICTURE.assign(PC1=X[:, 2], PC2=X[:, 3]))


@pytest.mark.parametrize("column", [list("pq") * 10, np.arange(N) // 2 * 7 + 100])
def test_a_shared_column_shows_a_wrong_order(column):
    data, picture = (frame.assign(gene=column).reset_index(drop=True) for frame in (DATA, PICTURE))
    np.testing.assert_array_equal(coordinates(data, picture), Y)
    with pytest.raises(InputError, match="column 'gene' has the same values in both, in different orders"):
        prepare(data, picture[::-1].reset_index(drop=True))


def test_whole_numbers_that_both_tables_hold_match_the_rows():
    data, picture = (
        frame.assign(tag=np.arange(N) ** 2 + 99).reset_index(drop=True) for frame in (DATA, PICTURE)
    )
    np.testing.assert_array_equal(coordinates(data, shuffled(picture).reset_index(drop=True)), Y)


@pytest.mark.parametrize("name", ["barcode", "cell", "", "which"])
def test_one_repeated_barcode_does_not_turn_off_matching(tmp_path, name):
    ids = [f"ACGT{row}-1" for row in [*range(N - 1), 3]]
    with pytest.warns(UserWarning, match="not unique"):
        cells = anndata.AnnData(X, pd.DataFrame(index=ids))
    PICTURE.set_axis(ids).to_csv(tmp_path / "same.csv", index_label=name)
    PICTURE.set_axis(ids).sort_index().to_csv(tmp_path / "sorted.csv", index_label=name)
    np.testing.assert_array_equal(coordinates(cells, tmp_path / "same.csv"), Y)
    with pytest.raises(InputError, match=r"repeated in.*'ACGT3-1'"):
        prepare(cells, tmp_path / "sorted.csv")


def test_labels_and_an_embedding_in_different_orders_are_refused():
    labels = shuffled(pd.Series(np.arange(N) % 2, IDS))
    with pytest.raises(InputError, match="different orders"):
        prepare(X, PICTURE, labels=labels)
    np.testing.assert_array_equal(prepare(DATA, Y, labels=labels.to_dict()).classes, np.arange(N) % 2)


def test_rows_keep_their_numbers_when_others_are_dropped():
    holed = X.copy()
    holed[3] = np.nan
    assert list(prepare(holed, Y, drop_missing=True).dataset.ids) == [0, 1, 2, *range(4, N)]


def test_later_changes_to_the_input_reach_nothing_that_is_kept():
    data, latent = DATA.set_axis(np.arange(N) + 5), X.copy()
    inputs = prepare(data, latent)
    latent[:], data.index.name = 0, "renamed"
    np.testing.assert_array_equal(inputs.runs[0].coordinates, X)
    assert inputs.dataset.ids.name is None
