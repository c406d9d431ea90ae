"""Names, suspects and batch mixing, for divisions of the rows that are given outright."""

import numpy as np
import pandas as pd
import pytest

from tests.explanation import samples
from veridim.explanation.material import Material
from veridim.explanation.mixing import BatchPieces
from veridim.explanation.portraits import RowSet, portray
from veridim.facts.explanation import Suspect
from veridim.io.columns.technical import technical_kind
from veridim.reference.prepare import prepare
from veridim.wording.explanation import suspect_column

KINDS = np.repeat([0, 1, 2], 100)
TYPES = np.array(["T", "B", "mono"])[KINDS]


def portraits(data, sets, **reading):
    if not isinstance(sets, list):
        sets = [RowSet(np.flatnonzero(sets == each)) for each in np.unique(sets)]
    return portray(Material(prepare(data, {}, **reading)), {"": sets}).of_division[""]


def suspects(data, sets, **reading):
    found = enumerate(each.suspect for each in portraits(data, sets, **reading))
    return {own: (each.cause, each.column, each.others) for own, each in found if each}


def terms(name):
    return {trait.name for trait in name.traits}


def with_part(count=40):
    """The first rows of kind 0 become set 3."""
    is_part = np.arange(len(KINDS)) < count
    return is_part, np.where(is_part, 3, KINDS)


def shifted(table, rows, seed=1):
    rng = np.random.default_rng(seed)
    table[rows] = rng.poisson(table[rows] * rng.lognormal(0, 0.8, samples.GENES))
    return table


def test_names_come_from_labels_else_words_else_features():
    frame, kinds = samples.texts()
    by_labels = portraits(frame, kinds, labels=np.array(["x", "y", "z"])[kinds], show="text")
    assert [each.name.labels for each in by_labels] == [("x",), ("y",), ("z",)]
    by_words = portraits(frame, kinds, show="text")
    assert [terms(each.name) for each in by_words] == [
        set(words.split()) for words in samples.TOPICS.values()
    ]
    assert [each.name.traits[0].name for each in portraits(frame, kinds)] == [
        "vector_0",
        "vector_1",
        "vector_2",
    ]


def test_an_annotation_names_cells_unasked_and_a_clustering_does_not():
    cells = samples.cells(samples.counts(KINDS), leiden=pd.Categorical(KINDS.astype(str)))
    assert terms(portraits(cells, KINDS)[1].name) < {f"G{gene}" for gene in range(10, 20)}
    cells.obs["cell_type"] = TYPES
    assert portraits(cells, KINDS)[1].name.labels == ("B",)


def test_a_name_lists_the_labels_that_cover_the_set():
    labels = np.repeat(list("abcdefgh"), [50, 45, 5, 50, 15, 12, 11, 12])
    values = np.random.default_rng(0).normal(size=(200, 3))
    first, second = (each.name for each in portraits(values, np.arange(200) // 100, labels=labels))
    assert (first.labels, first.is_partial) == (("a", "b"), False)
    assert (second.labels, second.is_partial) == (("d", "e", "f"), True)


def test_a_merged_set_is_named_after_its_halves():
    rows = [np.flatnonzero(kind == KINDS) for kind in range(3)]
    sets = [RowSet(np.r_[rows[0], rows[1][:15]], halves=[rows[0], rows[1][:15]]), RowSet(rows[2])]
    merged, _ = portraits(samples.cells(samples.counts(KINDS)), sets, labels=TYPES)
    assert [half.labels for half in merged.name.halves] == [("T",), ("B",)]
    alike, _ = portraits(
        samples.cells(samples.counts(KINDS)), sets, labels=np.where(KINDS < 2, "lymph", "mono")
    )
    assert alike.name.halves[1].qualifier.name in {f"G{gene}" for gene in range(10, 20)}


def test_an_island_of_very_many_clumps_costs_no_more_than_a_few(monkeypatch):
    read, features = [], Material.features
    monkeypatch.setattr(
        Material, "features", lambda self, rows: read.append(len(rows)) or features(self, rows)
    )
    values, clumps = np.random.default_rng(0).normal(size=(20_000, 3)), np.split(np.arange(20_000), 400)
    [island] = portraits(values, [RowSet(np.arange(20_000), halves=clumps)])
    assert len(island.name.halves) == 400
    assert read[0] < 500


def test_each_of_very_many_sets_has_a_name_of_its_own():
    sets = np.arange(1600) // 4
    found = portraits(
        np.random.default_rng(0).normal(size=(1600, 3)), sets, labels=np.where(sets % 2, "a", "b")
    )
    assert len({each.name for each in found}) == 400


def test_namesakes_are_told_apart_by_what_differs_or_else_by_number():
    cells = samples.cells(samples.counts(KINDS))
    names = [each.name for each in portraits(cells, KINDS, labels=np.where(KINDS < 2, "lymph", "mono"))]
    assert [int(name.qualifier.name[1:]) // 10 for name in names[:2]] == [0, 1]
    assert names[2].qualifier is None
    body, crumb = portraits(
        cells, [RowSet(np.arange(100)), RowSet(np.arange(100, 115))], labels=["T"] * 200 + ["B"] * 100
    )
    assert (body.name.qualifier, crumb.name.qualifier.kind) == (None, "feature")
    halves = portraits(cells, with_part(50)[1], labels=TYPES)
    assert [each.name.qualifier for each in halves] == [1, None, None, 2]


def test_a_sample_stands_for_all_rows():
    rng = np.random.default_rng(0)
    sets = np.repeat([0, 1, 2], [20_000, 300, 30])
    values = rng.normal(size=(len(sets), 2)) + np.array([[0, 0], [9, 0], [4, 0]])[sets]
    [effect] = [each.effect for each in portraits(values, sets)[2].features]
    assert effect == pytest.approx((20_000 - 300) / 20_300, abs=0.03)


def test_a_batch_is_suspect_only_between_counterparts():
    """As in the cell lines of Zheng et al.: a third batch holds kind 1 alone, and parts it from set 3 too."""
    is_part, sets = with_part()
    batch = np.where(is_part, "own", np.where(np.arange(300) % 2 | (KINDS == 0), "shared", "third"))
    cells = samples.cells(shifted(samples.counts(KINDS), is_part), dataset=batch)
    assert suspects(cells, sets) == {0: ("batch", "dataset", (3,)), 3: ("batch", "dataset", (0,))}
    assert portraits(cells, sets, labels=TYPES)[3].name.qualifier.value == "own"


def test_a_batch_that_moves_every_kind_further_than_the_kinds_differ():
    batch = np.arange(300) % 2
    values = (
        np.random.default_rng(0).normal(size=(300, 6))
        + 8 * np.eye(6)[KINDS]
        + 40 * np.eye(6)[5] * batch[:, None]
    )
    found = suspects(values, 2 * KINDS + batch, batch=batch)
    assert found == {own: ("batch", "batch", (own ^ 1,)) for own in range(6)}


def test_one_set_far_from_all_makes_only_its_counterpart_suspect():
    is_part, sets = with_part()
    values = np.random.default_rng(0).normal(size=(300, 6)) + 8 * np.eye(6)[KINDS]
    values[is_part, 5] += 60
    assert set(suspects(values, sets, batch=is_part)) == {0, 3}


def test_a_kind_that_one_batch_lacks_is_not_suspect():
    batch = np.where(KINDS == 2, "a", np.array(["a", "b"])[np.arange(300) % 2])
    assert suspects(samples.cells(samples.counts(KINDS), sample=batch), KINDS) == {}


def test_low_counts_are_suspect_unless_the_cells_have_genes_of_their_own():
    is_part, sets = with_part()
    table = samples.counts(KINDS, depth=np.where(is_part, 40, np.where(KINDS == 1, 100, 300)))
    found = suspects(samples.cells(table, nCount_RNA=table.sum(axis=1)), sets)
    assert found == {3: ("depth", "nCount_RNA", (0,))}


def test_dying_cells_are_blamed_on_their_mitochondria_before_their_counts():
    is_part, sets = with_part()
    table = samples.counts(KINDS, depth=np.where(is_part, 100, 300))
    table[is_part, 110:] *= 4
    totals = table.sum(axis=1)
    cells = samples.cells(table, total_counts=totals, pct_counts_mt=table[:, 110:].sum(axis=1) / totals)
    assert suspects(cells, sets) == {3: ("mitochondria", "pct_counts_mt", (0,))}
    assert suspects(cells, sets, ignore=["pct_counts_mt", "total_counts"]) == {}


def test_a_technical_column_is_recognised_among_the_features_of_a_table():
    is_part, sets = with_part()
    values = np.random.default_rng(0).normal(size=(300, 4)) + 30 * np.eye(4)[KINDS]
    frame = pd.DataFrame(values, columns=["a", "b", "c", "percent.mt"])
    frame["percent.mt"] += 5 + 9 * is_part
    assert suspects(frame, sets) == {3: ("mitochondria", "percent.mt", (0,))}


def test_doublets_lie_between_their_parents_but_the_middle_of_a_continuum_is_none():
    table = samples.counts(KINDS)
    cells, sets = samples.cells(np.vstack([table, table[:25] + table[200:225]])), np.r_[KINDS, [3] * 25]
    assert suspects(cells, sets) == {3: ("doublets", None, (0, 2))}
    joined = [RowSet(np.flatnonzero(sets == own), joined={0, 2, 3} - {own}) for own in range(4)]
    assert suspects(cells, joined) == {}


def test_random_columns_make_no_suspects():
    sets = np.repeat(np.arange(20), 12)
    values = np.random.default_rng(0).normal(size=(240, 20)) + 10 * np.eye(20)[sets]
    frame, count = pd.DataFrame(values).add_prefix("v"), 0
    for seed, plates in enumerate([2, 3, 10, 40, 100]):
        rng = np.random.default_rng(seed)
        columns = {
            "plate": rng.integers(plates, size=240).astype(str),
            "total_counts": rng.lognormal(7, 1, 240),
        }
        count += len(suspects(frame.assign(**columns), sets, columns=list(frame)))
    assert count <= 2


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("batch", "batch Batch_ID orig.ident sample SampleID seq_run plate_barcode dataset donor_id"),
        ("depth", "total_counts log1p_total_counts n_genes_by_counts nCount_RNA nFeature_RNA nGene nUMI"),
        ("mitochondria", "pct_counts_mt percent.mt percent_mito subsets_Mito_percent mitoRatio mt_frac"),
        ("doublet score", "doublet_score scrublet_score predicted_doublet scDblFinder.score"),
        (
            None,
            "cell_type sample_type leiden total_counts_mt platelet_score template runtime age sample_size",
        ),
    ],
)
def test_technical_columns_are_known_by_name(kind, names):
    assert {name: technical_kind(name) for name in names.split()} == dict.fromkeys(names.split(), kind)


def test_mixing_is_judged_within_pieces_and_a_batch_effect_does_not_excuse_itself():
    """Kind 0 is mixed, kind 1 is two pieces by batch, and kind 2 holds one batch."""
    batch, rng = np.where(KINDS == 2, 0, np.arange(300) % 2), np.random.default_rng(0)
    is_moved = (KINDS == 1) & (batch == 1)
    cells = samples.cells(shifted(samples.counts(KINDS), is_moved), day=batch, cell_type=TYPES)
    material, pieces = Material(prepare(cells, {}, batch="day")), np.where(is_moved, 3, KINDS)
    neighbors = np.array([rng.choice(np.flatnonzero(pieces == piece), 20) for piece in pieces])
    found = BatchPieces(material, material.categories["day"], pieces).mixing("p", neighbors)
    assert (found.mixing, found.worst, found.unmixable_share) == pytest.approx((0.5, 0, 1 / 3), abs=0.03)
    assert found.worst_name.labels == ("B",)


@pytest.mark.parametrize("cause", ["doublets", "blend"])
def test_the_table_calls_only_cells_doublets(cause):
    assert suspect_column(Suspect(cause, None, (0, 2))) == cause
