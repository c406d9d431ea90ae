"""Tables as particular programs and instruments write them."""

import numpy as np
import pandas as pd
import pytest
from scipy.io import savemat

import veridim
from veridim import InputError

RNG = np.random.default_rng(0)
X, COUNTS = RNG.normal(size=(30, 5)).round(4), RNG.poisson(50, (30, 5))
IDS = pd.Index([f"S{row}" for row in range(30)], name="sample")
TABLE, COUNTED = (pd.DataFrame(each, IDS, list("abcde")) for each in (X, COUNTS))
SHUFFLED = RNG.permutation(90)[:30]
LEVELS = pd.MultiIndex.from_arrays([list("AABBB"), [1, 2, 1, 2, 3]])


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        (tmp_path / "table.txt").write_text(content)
        return veridim.read(tmp_path / "table.txt", **options)

    return read


def below_header(text, *lines):
    header, rest = text.split("\n", 1)
    return "\n".join([header, *lines, rest])


HEADERS = {
    "falling wavenumbers": pd.DataFrame(X, columns=4000 - 2 * np.arange(5)).to_csv(index=False),
    "falling wavenumbers and an index": pd.DataFrame(X, columns=4000 - 2 * np.arange(5)).to_csv(),
    "a few wavelengths": pd.DataFrame(X, columns=[400.5, 402.1, 403.7, 405.3, 406.9]).to_csv(index=False),
    "doses": pd.DataFrame(X, IDS.rename("Drug"), [0.01, 0.1, 1, 10, 100]).to_csv(),
    "two levels": pd.DataFrame(X, columns=LEVELS).to_csv(),
    "two levels and no index": pd.DataFrame(X, columns=LEVELS).to_csv(index=False),
    "two levels and a named index": pd.DataFrame(X, IDS, LEVELS).to_csv(),
    "two named levels": pd.DataFrame(X, IDS, LEVELS.set_names(["group", "replicate"])).to_csv(),
    "a unit for the ids too": below_header(TABLE.to_csv(), "s,V,V,C,C,mm"),
    "types": below_header(TABLE.to_csv(), "TYPE" + ",numeric" * 5),
    "markdown": below_header(TABLE.to_csv(sep="|"), "---|" * 5 + "---"),
    "smartpca": "  #eigvals: 3.1 2.2 1.5 1.2 1.1\n" + TABLE.assign(kind="Case").to_csv(sep=" ", header=False),
    "fortran": TABLE.to_csv(sep=" ", header=False, index=False, float_format="%.5E").replace("E", "D"),
    "R, saved twice": TABLE.reset_index(drop=True).assign(X=np.sort(SHUFFLED))[["X", *"abcde"]].to_csv(),
}


@pytest.mark.parametrize("form", HEADERS)
def test_no_part_of_a_header_becomes_data(read, form):
    np.testing.assert_array_equal(read(HEADERS[form]).values, X)


def test_a_long_falling_header(read):
    spectra = RNG.random((9, 50))
    frame = pd.DataFrame(spectra, columns=np.linspace(4000, 400, 50))
    np.testing.assert_array_equal(read(frame.to_csv(index=False)).values, spectra)


def test_two_levels_in_a_sheet(tmp_path):
    pd.DataFrame(X, IDS, LEVELS).to_excel(tmp_path / "book.xlsx")
    np.testing.assert_array_equal(veridim.read(tmp_path / "book.xlsx").values, X)


@pytest.mark.parametrize("names", [list("AABBB"), [7, 3, 52, 49, 60]])
def test_counts_stay_whole_below_repeated_or_numbered_samples(read, names):
    frame = pd.DataFrame(COUNTS, IDS.rename("gene"), names)
    np.testing.assert_array_equal(read(frame.to_csv()).values, COUNTS)


@pytest.mark.parametrize(
    "text",
    [
        pd.DataFrame(COUNTS, SHUFFLED, [7, 3, 52, 49, 60]).to_csv(),
        pd.DataFrame(COUNTS, IDS, [7, 3, 52, 49, 60]).to_csv(index_label=False),
        pd.DataFrame(COUNTS, columns=[7043, 2211, 5007, 3120, 4500]).to_csv(index=False),
    ],
    ids=["an empty corner", "no corner", "far from the rest"],
)
def test_a_first_row_that_may_be_names_is_refused_with_a_way_that_works(read, text):
    with pytest.raises(InputError, match="ass --header"):
        read(text)
    np.testing.assert_array_equal(read(text, header=True).values[:, -5:], COUNTS)


def test_a_first_row_that_happens_to_rise_is_not_taken_for_names(read):
    walks = np.random.default_rng(1).normal(size=(30, 8)).cumsum(axis=1).round(2) + 100
    walks[0].sort()
    with pytest.raises(InputError, match="--header or --no-header"):
        read(pd.DataFrame(walks).to_csv(header=False, index=False))


@pytest.mark.parametrize("names", [range(2015, 2020), [0, 2, 4, 24, 48]])
def test_years_and_hours_above_whole_numbers(read, names):
    frame = pd.DataFrame(COUNTS + 101, IDS.rename("Country"), names)
    np.testing.assert_array_equal(read(frame.to_csv()).values, COUNTS + 101)


def test_a_first_row_of_classes_labels_the_turned_table(read):
    data = read(below_header(TABLE.to_csv(), "Label,0,0,1,1,1"), transpose=True)
    np.testing.assert_array_equal(data.values, X.T)
    assert data.labels == "Label"


def test_a_row_of_words_is_no_reason_to_ignore_a_column(read):
    with pytest.raises(InputError, match=r"line 2, column 'a' holds 'n\.d\.'"):
        read(below_header(TABLE.to_csv(), "S" + ",n.d." * 5))
    lines = TABLE.to_csv().splitlines()
    with pytest.raises(InputError, match=r"line 11.*delete it if it is not data"):
        read("\n".join([*lines[:10], "s,V,V,C,C,mm", *lines[10:]]))


TEXTS = {
    "taxonomy": "k__Bacteria; p__A; c__B; o__C; f__D; g__; s__",
    "tags": "A|B|C|D|E|F|G|H|I",
    "sentences": "well, this, is number 5, of the 2 sets, of, all, sets",
    "a long text": "some words, more; " * 40,
    "exons": [";".join(map(str, RNG.integers(10**6, size=20 + 3 * row))) for row in range(30)],
}


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("separator", ",\t;| ")
@pytest.mark.parametrize("text", TEXTS)
def test_the_marks_in_a_column_of_text_are_no_separators(read, text, separator, first):
    frame = COUNTED.assign(text=TEXTS[text])[["text", *"abcde"] if first else [*"abcde", "text"]]
    np.testing.assert_array_equal(read(frame.to_csv(sep=separator)).values, COUNTS)


def test_what_feature_counts_says_of_a_gene_is_no_sample(read):
    starts = 1000 * np.arange(30) ** 2
    about = {"Chr": "chr1", "Start": starts, "End": starts + 300, "Strand": "+", "Length": COUNTS[:, 0] * 9}
    text = pd.DataFrame(about, IDS).join(COUNTED).to_csv(sep="\t", index_label="Geneid")
    np.testing.assert_array_equal(read(text, transpose=True).values, COUNTS.T)
    assert read(text, columns=["Length", "a"]).columns == ["Length", "a"]


def test_a_pedigree_is_no_genotype(read):
    about = {"IID": IDS, "PAT": 0, "MAT": 0, "SEX": [1, 2] * 15, "PHENOTYPE": -9}
    text = pd.DataFrame(about, IDS).join(COUNTED % 3).to_csv(sep=" ", index_label="FID")
    np.testing.assert_array_equal(read(text).values, COUNTS % 3)


def test_unassigned_reads_are_no_genes(read):
    data = read(COUNTED.to_csv() + "__no_feature,9000,8000,7000,9500,8100\n__ambiguous,5,900,70,80,8\n")
    np.testing.assert_array_equal(data.values, COUNTS)
    assert "Skipped 2 rows" in data.notes[0]


def test_both_margins_of_a_pivot_table(read):
    table = COUNTED.assign(All=COUNTED.sum(axis=1))
    data = read(pd.concat([table, table.sum().to_frame("All").T]).to_csv())
    np.testing.assert_array_equal(data.values, COUNTS)
    assert "column 'All'" in data.notes[1]


def test_a_column_that_is_only_called_total_stays(read):
    table = COUNTED.assign(Total=COUNTS[::-1, 0] * 40)
    data = read(pd.concat([table, table.sum().to_frame("Total").T]).to_csv())
    np.testing.assert_array_equal(data.values, table)


VECTORS = np.tile(X, 150)
SPELLINGS = {
    "a list": lambda row: str(row.tolist()),
    "an array": str,
    "NumPy's numbers": lambda row: str(list(row)),
    "a tensor": lambda row: f"tensor({row.tolist()}, device='cuda:0')",
    "spaces": lambda row: " ".join(map(str, row)),
    "semicolons": lambda row: ";".join(map(str, row)),
    "postgres": lambda row: "{" + ",".join(map(str, row)) + "}",
}


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_vectors_saved_as_text(read, spelling, separator):
    frame = pd.DataFrame({"text": "good, and cheap", "vector": list(map(SPELLINGS[spelling], VECTORS))})
    np.testing.assert_array_equal(read(frame.to_csv(sep=separator)).values, VECTORS)
    np.testing.assert_array_equal(veridim.read(frame).values, VECTORS)


@pytest.mark.parametrize(
    "options",
    [{"index": False, "header": False}, {"index": False}, {"header": False, "sep": "\t"}],
    ids=["alone", "below a 0", "beside ids"],
)
def test_vectors_with_no_name(read, options):
    lists = pd.Series(list(map(str, VECTORS.tolist())), IDS)
    np.testing.assert_array_equal(read(lists.to_csv(**options)).values, VECTORS)
    np.testing.assert_array_equal(read("\n".join(lists)).values, VECTORS)


def test_pixels_in_one_cell(read):
    pixels = np.tile(COUNTS, 40)
    lines = [f"{row % 3},{' '.join(map(str, each))},Training" for row, each in enumerate(pixels)]
    np.testing.assert_array_equal(read("\n".join(["label,pixels,Usage", *lines])).values, pixels)


def test_a_vector_that_is_missing_cut_short_or_unwanted(read):
    frame = TABLE[["a"]].assign(vector=list(map(str, X.tolist())))
    assert read(frame.to_csv(), ignore="vector").columns == ["a"]
    np.testing.assert_array_equal(read(frame.to_csv(), columns="vector").values, X)
    frame.loc["S3", "vector"] = ""
    assert read(frame.to_csv(), drop_missing=True).values.shape == (29, 6)
    for short in ("[0.1, 0.2, 0.", "[0.1 0.2 ... 0.4 0.5]"):
        frame.loc["S3", "vector"] = short
        with pytest.raises(InputError, match="line 5, the vector in column 'vector' is cut short"):
            read(frame.to_csv())


@pytest.mark.parametrize("cell", ["[0.5, 1.5]", "[1, 2, 3]", "1.2.3 4 5", "[0.5, 1.5, 20.5, 30.5]"])
def test_other_lists_stay_text(read, cell):
    np.testing.assert_array_equal(read(TABLE.assign(more=cell).to_csv()).values, X)


def test_what_is_not_read_is_named(read, tmp_path):
    with pytest.raises(InputError, match=r"GEO series matrix.*--transpose"):
        read('!Series_title\t"x"\n' + TABLE.to_csv(sep="\t"))
    with pytest.raises(InputError, match="LIBSVM"):
        read("1 1:0.5 2:-1.5 7:3\n" * 9)
    savemat(tmp_path / "s.mat", {"s": {"X": X}})
    with pytest.raises(InputError, match=r"Structs.*a variable of its own"):
        veridim.read(tmp_path / "s.mat")
