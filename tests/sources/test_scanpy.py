"""Objects made by Scanpy's own calls."""

import gzip
import warnings
from inspect import signature

import anndata
import h5py
import numpy as np
import pandas as pd
import pytest
import scanpy as sc
from scipy import sparse
from scipy.io import mmwrite

import veridim
from veridim import InputError
from veridim.cli.outputs import write_outputs
from veridim.facts.reference import Reason, Recipe
from veridim.io.checks import dense
from veridim.reference.prepare import prepare, prepare_each
from veridim.wording.reference import label

N, GENES = 240, [f"G{number}" for number in range(119)] + ["CD14"]
RECALL = {"measures": ["neighbor_recall"]}


def raw_counts():
    rng = np.random.default_rng(0)
    rates = np.exp(rng.normal(size=(N, 8)) @ rng.normal(scale=0.35, size=(8, len(GENES))))
    counts = rng.poisson(rates * np.exp(rng.normal(size=(N, 1)) / 2 + 0.5)).astype(np.float32)
    barcodes = ["".join(rng.choice(list("ACGT"), 16)) + "-1" for _ in range(N)]
    return anndata.AnnData(sparse.csr_matrix(counts), pd.DataFrame(index=barcodes), pd.DataFrame(index=GENES))


@pytest.fixture(scope="module")
def analysed():
    """A UMAP of principal components; then another space, with the default graph and a UMAP and a t-SNE."""
    cells = raw_counts()
    cells.layers["counts"] = cells.X.copy()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        sc.pp.normalize_total(cells, target_sum=1e4)
        sc.pp.log1p(cells)
        sc.pp.pca(cells)
        sc.pp.neighbors(cells)
        sc.tl.umap(cells, maxiter=60)
        cells.obsm["X_umap_before"] = cells.obsm["X_umap"].copy()
        cells.obsm["X_scVI"] = cells.obsm["X_pca"][:, 3:15].copy()
        sc.pp.neighbors(cells, use_rep="X_scVI", n_pcs=5, metric="cosine")
        sc.tl.umap(cells, maxiter=60)
        sc.tl.diffmap(cells)
        sc.tl.tsne(cells, perplexity=10, learning_rate=50)
    return cells


@pytest.fixture
def cells(analysed):
    return analysed.copy()


def groups(*arguments, **options):
    return {
        label(key): {run.name for run in each.runs}
        for key, each in prepare_each(*arguments, **options).items()
    }


@pytest.mark.parametrize("form", ["memory", "h5ad", "zarr", "backed"])
@pytest.mark.filterwarnings("ignore")
def test_each_picture_has_the_reference_that_it_was_made_from(cells, tmp_path, form):
    source = tmp_path / ("cells.zarr" if form == "zarr" else "cells.h5ad")
    getattr(cells, "write_zarr" if form == "zarr" else "write_h5ad")(source)
    source = (
        cells if form == "memory" else anndata.read_h5ad(source, backed="r") if form == "backed" else source
    )
    assert groups(source) == {
        "X_scVI (first 5 components, cosine)": {"X_umap", "X_diffmap"},
        "X_pca": {"X_tsne", "X_umap_before"},
    }
    inputs = prepare(source, "X_umap", show="cd14")
    np.testing.assert_array_equal(inputs.dataset.values, cells.obsm["X_scVI"][:, :5])
    assert (inputs.metric, inputs.reasons) == ("cosine", (Reason("recorded", ("X_umap",), "neighbors"),))
    np.testing.assert_array_equal(inputs.dataset.other["CD14"], dense(cells.X[:, -1]).ravel())


def test_what_is_named_stands(cells):
    assert groups(cells, reference="X_pca") == {"X_pca": {"X_umap", "X_diffmap", "X_tsne", "X_umap_before"}}
    assert list(groups(cells, "X_umap", metric="euclidean", n_pcs=8)) == ["X_scVI (first 8 components)"]
    chosen = prepare(cells, {}, reference="X_pca", columns=["1", "2", "3"]).dataset.values
    np.testing.assert_array_equal(chosen, cells.obsm["X_pca"][:, :3])
    counts = prepare(cells, {}, reference="counts")
    assert sparse.issparse(counts.dataset.values)
    assert "raw counts of genes" in counts.notes[0]
    with pytest.raises(InputError, match=r"no column or gene 'CD41'.*CD14"):
        prepare(cells, {}, show="CD41")


def test_the_default_is_what_scanpy_would_use(cells):
    from scanpy.tools._utils import _choose_representation

    for width, options in [(120, {}), (120, {"n_pcs": 7}), (120, {"n_pcs": 0}), (40, {"n_pcs": 7})]:
        part = cells[:, :width].copy()
        sc.pp.neighbors(part, **options)
        used = _choose_representation(part, use_rep=None, n_pcs=options.get("n_pcs"))
        np.testing.assert_array_equal(dense(prepare(part, {}).dataset.values), dense(used))


def test_a_graph_that_was_made_again_does_not_claim_an_older_picture(cells):
    cells.obsm["X_umap"] = cells.obsm.pop("X_umap_before")
    inputs = prepare(cells, "X_umap")
    assert inputs.dataset.name == "AnnData:X_pca"
    assert (inputs.reasons[0].rival.part, inputs.reasons[0].record) == ("X_scVI", "neighbors")


def test_a_tsne_of_some_components(cells):
    sc.pp.neighbors(cells, n_pcs=4)
    assert list(groups(cells, "X_tsne")) == ["X_pca"]
    sc.tl.tsne(cells, n_pcs=4, perplexity=10, learning_rate=50, key_added="mine")
    assert list(groups(cells, "mine")) == ["X_pca (first 4 components)"]


@pytest.mark.parametrize("key", ["PCA", "pca", "X_scVI"])
def test_a_stored_representation_comes_before_x(cells, key):
    bare = anndata.AnnData(cells.X, obsm={key: cells.obsm["X_pca"]})
    assert prepare(bare, {}).dataset.name == f"AnnData:{key}"


def test_two_representations_that_fit_alike_are_named(cells):
    rng = np.random.default_rng(0)
    picture = rng.normal(size=(N, 2))
    spaces = {key: np.c_[picture, rng.normal(scale=0.5, size=(N, 8))] for key in ("X_scVI", "X_scANVI")}
    bent = picture + np.sin(picture[:, ::-1]) / 2
    with pytest.raises(InputError, match="ambiguous what to embed"):
        prepare(anndata.AnnData(cells.X, obsm=spaces), {})
    with pytest.raises(
        InputError, match=r"ambiguous what embedding was made from.*--reference X_sc.*--reference X_sc"
    ):
        prepare(anndata.AnnData(cells.X, obsm=spaces | {"X_pca": cells.obsm["X_pca"]}), bent)


def test_only_pictures_are_ranked_and_the_rest_are_named(cells):
    others = ["_scvi_extra_continuous_covs", "protein_expression", "spatial", "X_spatial"]
    cells.obsm.update(dict.fromkeys([*others, "X_umap_spatialpca"], cells.obsm["X_umap"] + 1))
    inputs = prepare(cells, reference="X_pca")
    assert [run.name for run in inputs.runs][-1:] == ["X_umap_spatialpca"]
    assert len(inputs.runs) == 5
    assert ", ".join(others) in inputs.notes[0]
    assert prepare(cells, "spatial", reference="X_pca").runs[0].name == "spatial"


def test_counts_get_the_usual_steps(cells):
    counts = raw_counts()
    for source in (counts, counts.to_df(), counts.to_df().T.rename_axis("gene").reset_index()):
        inputs = prepare(source, {})
        np.testing.assert_allclose(
            abs(inputs.dataset.values[:, :5]), abs(cells.obsm["X_pca"][:, :5]), atol=1e-2
        )
        assert list(inputs.dataset.ids) == list(cells.obs_names)
    np.testing.assert_array_equal(dense(counts.X), dense(raw_counts().X))
    assert len(prepare(counts, {}, scale="none").dataset.columns) == len(GENES)
    pictures = {"usual": cells.obsm["X_tsne"], "of counts": veridim.embed(counts.X, "pca")}
    assert groups(counts, pictures) == {"X (normalised)": {"usual"}, "X": {"of counts"}}


@pytest.fixture
def folder(tmp_path):
    """As Cell Ranger writes it, with one antibody among the genes."""
    counts = raw_counts()
    matrix = sparse.vstack([counts.X.T, np.ones((1, N))]).astype(int).tocsc()
    names, kinds = [*GENES, "CD3_TotalSeqB"], ["Gene Expression"] * len(GENES) + ["Antibody Capture"]
    (path := tmp_path / "filtered").mkdir()
    with gzip.open(path / "matrix.mtx.gz", "wb") as file:
        mmwrite(file, matrix)
    plain = {"sep": "\t", "header": False, "index": False}
    pd.DataFrame({"id": names, "name": names, "kind": kinds}).to_csv(path / "features.tsv.gz", **plain)
    counts.obs_names.to_series().to_csv(path / "barcodes.tsv.gz", **plain)
    texts = {"barcodes": counts.obs_names, "features/id": names, "features/name": names}
    texts |= {"features/feature_type": kinds, "features/genome": ["hg38"] * len(names)}
    with h5py.File(tmp_path / "filtered.h5", "w") as file:
        for key in ("data", "indices", "indptr", "shape"):
            file[f"matrix/{key}"] = np.array(getattr(matrix, key), np.int32)
        for key, values in texts.items():
            file[f"matrix/{key}"] = np.array(list(values), "S")
    return path


def test_cell_rangers_files(folder):
    expected = sc.read_10x_mtx(folder)
    for source in (folder, folder / "matrix.mtx.gz", folder.with_suffix(".h5")):
        data = veridim.read(source)
        np.testing.assert_array_equal(dense(data.values), dense(expected.X))
        assert (data.columns, list(data.ids)) == (GENES, list(expected.obs_names))
    with pytest.raises(InputError, match="Name filtered in it"):
        veridim.read(folder.parent)
    (folder / "barcodes.tsv.gz").unlink()
    assert veridim.read(folder / "matrix.mtx.gz", transpose=True).values.shape == (N, len(GENES) + 1)


def test_a_folder_is_compared_and_written_as_h5ad(folder, tmp_path):
    result = veridim.compare(folder, "pca", **RECALL)
    assert "Scanpy" in result.methods_paragraph()
    write_outputs(result, None, tmp_path / "out.h5ad")
    np.testing.assert_array_equal(
        anndata.read_h5ad(tmp_path / "out.h5ad").obsm["X_veridim_pca"], result.embeddings["pca"]
    )


def test_a_written_embedding_keeps_its_reference(cells, tmp_path):
    cells.write_h5ad(tmp_path / "cells.h5ad")
    result = veridim.compare(tmp_path / "cells.h5ad", "pca", reference="X_pca", n_pcs=7, **RECALL)
    write_outputs(result, None, tmp_path / "out.h5ad")
    assert list(groups(tmp_path / "out.h5ad", "X_veridim_pca_2")) == ["X_pca (first 7 components)"]


@pytest.mark.parametrize("through_a_file", [False, True])
def test_written_names_never_collide(cells, tmp_path, through_a_file):
    cells.write_h5ad(tmp_path / "cells.h5ad")
    pictures = {"umap": cells.obsm["X_pca"][:, :2], "X_umap": "X_umap", "tsne": cells.obsm["X_pca"][:, 1:3]}
    result = veridim.evaluate(tmp_path / "cells.h5ad", pictures, **RECALL)
    before = set(cells.obsm)
    for turn in range(2):
        if through_a_file:
            write_outputs(result, None, tmp_path / f"{turn}.h5ad")
            result.sources[0] = str(tmp_path / f"{turn}.h5ad")
            cells = anndata.read_h5ad(result.sources[0])
        else:
            result.to_obs(cells)
    assert set(cells.obsm) - before == {"X_veridim_umap_2", "X_veridim_tsne_2"}
    for stem, name in {"umap": "X_umap", "umap_2": "umap", "tsne_2": "tsne"}.items():
        record = cells.uns["veridim"][stem]
        np.testing.assert_array_equal(cells.obsm[record["obsm"]], result.embeddings[name])
        np.testing.assert_array_equal(
            cells.obs[f"veridim_{stem}_distortion"], result.local(name)["distortion"]
        )
        assert record["scores"].at["neighbor_recall", "score"] == result.scores.at[name, "neighbor_recall"]
    assert cells.obs.shape[1] <= 15
    cells.write_h5ad(tmp_path / "again.h5ad")


def test_what_the_user_named_is_not_said_to_be_on_record(cells):
    (inputs,) = prepare_each(cells, "X_umap", n_pcs=3).values()
    assert inputs.reasons == (Reason("recorded", ("X_umap",), "neighbors", names=("n_pcs",)),)


def with_record(cells, **record):
    """As Scanpy 1.12 and 1.13 write it."""
    cells.uns["neighbors"]["params"] = {"n_neighbors": 15, "method": "umap", "metric": "euclidean"} | record
    return cells


@pytest.mark.parametrize(
    ("record", "recipe"),
    [
        ({"layer": "counts", "n_pcs": 5}, Recipe("counts")),
        (
            {"use_rep": "X_scVI", "metric": "minkowski", "metric_kwds": {"p": 1}},
            Recipe("X_scVI", metric="cityblock"),
        ),
        ({"use_rep": "X_scVI", "metric": "angular", "metric_kwds": {}}, Recipe("X_scVI", metric="cosine")),
    ],
)
@pytest.mark.filterwarnings("ignore")
def test_newer_records_are_followed(cells, tmp_path, record, recipe):
    with_record(cells, **record).write_h5ad(tmp_path / "cells.h5ad")
    for source in (cells, tmp_path / "cells.h5ad"):
        inputs = prepare(source, {})
        assert (inputs.recipe, inputs.reasons[0].basis) == (recipe, "recorded")


def test_the_key_pca_stands_for_x_pca(cells):
    cells.obsm["pca"], cells.obsm["umap"] = cells.obsm.pop("X_pca"), cells.obsm.pop("X_umap_before")
    inputs = prepare(with_record(cells), "umap")
    assert (inputs.recipe, inputs.reasons[0].basis) == (Recipe("pca"), "recorded")


@pytest.mark.parametrize(
    "record",
    [
        {"metric": "minkowski", "metric_kwds": {"p": 3}},
        {"metric": None},
        {"metric": "hellinger"},
        {"use_rep": {"rna": "X_pca"}},
        {"layer": "gone"},
        {"weights": "by a later Scanpy"},
    ],
)
def test_a_record_that_is_not_understood_is_no_evidence(cells, record):
    inputs = prepare(with_record(cells, **record), "X_umap")
    assert (inputs.recipe.part, inputs.recipe.n_pcs, inputs.reasons[0].record) == ("X_scVI", 5, None)
    assert "uns['neighbors']" in inputs.notes[0]


@pytest.mark.filterwarnings("ignore")
def test_a_pca_is_scored_against_the_genes_or_the_entry_that_it_used(cells):
    mask = np.arange(len(GENES)) % 3 == 0
    sc.pp.pca(cells, n_comps=2, mask_var=mask, layer="counts", key_added="few_pca")
    np.testing.assert_array_equal(
        dense(prepare(cells, "few_pca").dataset.values), dense(cells.layers["counts"])[:, mask]
    )
    cells.uns["few_pca"]["params"] = {"zero_center": True, "mask_var": None, "obsm": "X_scVI"}
    assert prepare(cells, "few_pca").recipe == Recipe("X_scVI")


@pytest.mark.skipif("use" not in signature(sc.pp.neighbors).parameters, reason="new in Scanpy 1.13")
@pytest.mark.filterwarnings("ignore")
def test_scanpy_s_accessors(cells):
    from anndata.acc import A

    sc.pp.neighbors(cells, use=A.layers["counts"])
    assert prepare(cells, {}).recipe == Recipe("counts")
    sc.pp.pca(cells, n_comps=2, use=A.obsm["X_scVI"], key_added="of_latent")
    assert prepare(cells, "of_latent").recipe == Recipe("X_scVI")
