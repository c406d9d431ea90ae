"""Every line of a file becomes a row, or is accounted for in a note, or is the subject of a refusal."""

import csv
import io
import re

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.io import mmwrite
from scipy.spatial.distance import pdist, squareform

import veridim
from veridim import InputError
from veridim.io.checks import dense
from veridim.reference.prepare import prepare

X = np.random.default_rng(0).normal(size=(40, 4)).round(4)
IDS = [f"S{row:02d}" for row in range(40)]
DATA, PICTURE = pd.DataFrame(X, IDS, list("abcd")), pd.DataFrame(X[:, :2], IDS, ["PC_1", "PC_2"])
TOKENS = ['"', '"a', 'b"', '"c"', '5"', "'", "''", "#", "#tag", "sum", "mean", "total", "nan", "\\", "%", "é"]
ODD_LINES = ["", "# a remark", "Second site", "name{0}a{0}b{0}c{0}d", "{0}{0}{0}{0}", '"open', "1{0}2"]


@pytest.fixture
def write(tmp_path):
    def write(content, name="table.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def lines_of(names, separator):
    return [separator.join([name, *map(str, row)]) for name, row in zip(names, X, strict=True)]


@settings(max_examples=150)
@given(
    separator=st.sampled_from(",;\t |"),
    header=st.booleans(),
    tokens=st.dictionaries(st.integers(0, 39), st.sampled_from(TOKENS), max_size=5),
    extras=st.dictionaries(st.integers(0, 40), st.sampled_from(ODD_LINES), max_size=3),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_no_line_goes_unsaid(tmp_path_factory, separator, header, tokens, extras, end):
    lines = lines_of([tokens.get(row, name) for row, name in enumerate(IDS)], separator)
    for place in sorted(extras, reverse=True):
        lines.insert(place, extras[place].format(separator))
    lines = [separator.join(["name", *"abcd"]), *lines] if header else lines
    path = tmp_path_factory.getbasetemp() / "lines.txt"
    path.write_bytes(end.join(lines).encode())
    try:
        data = veridim.read(path)
    except InputError as error:
        refusal = str(error)
    else:
        skipped = sum(int(count) for count in re.findall(r"Skipped (\d+) row", " ".join(data.notes)))
        written = sum(bool(line.strip(separator)) for line in lines)
        # An open quote may close on the next line, which makes one row of the two.
        joined = min(list(extras.values()).count('"open'), "".join(tokens.values()).count('"'))
        assert 0 <= written - len(data) - skipped - (data.columns[0] != "1") <= joined
        np.testing.assert_array_equal(data.values, X)
        return
    assert extras, refusal
    assert re.search(r"line \d+", refusal)


@given(
    st.lists(st.text('ab ,"\n', min_size=1, max_size=6), min_size=40, max_size=40), st.sampled_from([0, 2, 4])
)
def test_whatever_a_csv_writer_quotes_is_one_cell(tmp_path_factory, texts, place):
    text = io.StringIO()
    rows = [
        [*row[:place], f"t{cell}t", *row[place:]]
        for cell, row in zip(["ex", *texts], [list("abcd"), *X], strict=True)
    ]
    csv.writer(text).writerows(rows)
    (path := tmp_path_factory.getbasetemp() / "quoted.csv").write_bytes(text.getvalue().encode())
    np.testing.assert_array_equal(veridim.read(path).values, X)


@pytest.mark.parametrize("top", [[], ["40 4"]], ids=["GloVe", "word2vec"])
def test_word_vectors(write, top):
    words = ["#", '"alpha', ",", '"', "#tag", *IDS[5:38], 'beta"', "mean"]
    data = veridim.read(write("\n".join([*top, *lines_of(words, " ")]), "words.vec"))
    np.testing.assert_array_equal(data.values, X)
    assert list(data.ids) == words


def test_two_kinds_of_quote_do_not_hide_the_separator(write):
    names = [*IDS[:20], '"c"', "''", *IDS[22:]]
    np.testing.assert_array_equal(veridim.read(write("\n".join(lines_of(names, ";")))).values, X)


def test_an_irregular_line_far_down_a_long_file(write):
    body = "\n".join(lines_of(IDS, ",") * 300)
    data = veridim.read(write(f"Title\nname,a,b,c,d\n{body}\n# a pause, of sorts\n{body}\nSource: the lab\n"))
    np.testing.assert_array_equal(data.values, np.tile(X, (600, 1)))
    quoted = f'name,a,b,c,d\n{body}\n"x,1,2,3,4\nS,1,2,3,4\ny",1,2,3,4\n'
    assert len(veridim.read(write(quoted))) == 12003
    with pytest.raises(InputError, match="quote opens on line 12002 and does not close"):
        veridim.read(write(f'{quoted}"a footnote\n'))
    with pytest.raises(InputError, match="line 12003 has 6 fields"):
        veridim.read(write(f"Title\nname,a,b,c,d\n{body}\nS,1,2,3,4,5\n{body}"))


def test_sections_with_titles(write):
    parts = [
        f"{site} site,,,\n{half.to_csv(index=False)},,,\n"
        for site, half in [("N", DATA[:20]), ("S", DATA[20:])]
    ]
    data = veridim.read(write("".join(parts)))
    np.testing.assert_array_equal(data.values, X)
    assert "Skipped 2 rows" in data.notes[1]


def test_only_rows_that_sum_up_are_totals(write):
    totals = pd.DataFrame({"Total": X.sum(axis=0), "Mean": X.mean(axis=0)}, list("abcd")).T.round(2)
    assert len(veridim.read(write(pd.concat([DATA, totals]).to_csv()))) == 40
    data = veridim.read(write(DATA.rename(index={"S39": "sum"}).to_csv()))
    assert (len(data), data.notes) == (
        40,
        ["The last row, 'sum', does not sum up the others, and so is data."],
    )


@pytest.mark.parametrize("stray", [" ", "x"])
def test_a_far_cell_of_a_sheet_costs_nothing(tmp_path, monkeypatch, stray):
    DATA.to_excel(tmp_path / "book.xlsx")
    book = openpyxl.load_workbook(tmp_path / "book.xlsx")
    book.active["BZ1048576"] = stray
    book.save(tmp_path / "book.xlsx")
    monkeypatch.setattr("veridim.runtime.machine.available_memory", lambda: 10**7)
    np.testing.assert_array_equal(veridim.read(tmp_path / "book.xlsx").values, X)


def test_a_row_counter_in_the_second_column(write):
    path = write("\n".join(lines_of([f"POP{row % 3} {row + 1}" for row in range(40)], " ")), "study.eigenvec")
    inputs = prepare(path, write(PICTURE.to_csv(index=False, header=False)))
    np.testing.assert_array_equal(inputs.dataset.values, X)


@pytest.mark.parametrize("code", [-200, -999, 9999, -9999.9, -32768, 9.969209968386869e36])
def test_a_code_for_missing_values(code):
    coded = DATA.copy()
    coded.iloc[[3, 8], 1] = code
    with pytest.raises(
        InputError, match="column 'b' holds {0} in 2 rows.*--missing {0}".format(re.escape(str(code)))
    ):
        veridim.read(coded)
    assert len(veridim.read(coded, missing=code, drop_missing=True)) == 38
    assert (
        len(prepare(veridim.read(coded, missing="none"), {}).dataset)
        == len(veridim.read(coded.to_numpy()))
        == 40
    )


def test_a_code_in_words_and_a_limit_that_is_no_code(write):
    path = write(DATA.to_csv().replace(str(X[3, 1]), "n.d."))
    assert len(veridim.read(path, missing="n.d.", drop_missing=True)) == 39
    assert len(veridim.read(DATA.assign(depth=np.linspace(-260, 0, 40).clip(-200)))) == 40


def test_points_in_columns(write):
    path = write(DATA.T.to_csv(sep="\t", index_label=False), "genes.tsv")
    for inputs in (prepare(path, PICTURE[::-1]), prepare(path, PICTURE.to_numpy(), transpose=True)):
        np.testing.assert_array_equal(inputs.dataset.values, X)
        np.testing.assert_array_equal(inputs.runs[0].coordinates, X[:, :2])
        assert (inputs.dataset.columns, list(inputs.dataset.ids)) == (list("abcd"), IDS)
    with pytest.raises(InputError, match="--transpose"):
        prepare(path, PICTURE.to_numpy())
    assert veridim.read(path, transpose=True, ignore=["S00", "d"]).values.shape == (39, 3)


@pytest.mark.parametrize("spelling", ["{}_1", "ctrl_{}", "{}-1-0"])
def test_ids_with_a_common_ending_or_start(spelling):
    inputs = prepare(DATA, PICTURE.rename(index=spelling.format)[::-1])
    np.testing.assert_array_equal(inputs.runs[0].coordinates, X[:, :2])
    assert "without the" in inputs.notes[0]


def test_an_embedding_of_some_of_the_rows():
    some = PICTURE[::-1][:30]
    with pytest.raises(InputError, match=r"has 30 of the 40 rows.*--drop-missing") as refusal:
        prepare(DATA, some)
    assert "--id-column" not in str(refusal.value)
    np.testing.assert_array_equal(prepare(DATA, some, drop_missing=True).runs[0].coordinates, X[10:, :2])
    np.testing.assert_array_equal(
        prepare(DATA[:30], PICTURE, drop_missing=True).runs[0].coordinates, X[:30, :2]
    )


def test_position_is_not_advised_where_the_ids_show_another_order():
    with pytest.raises(InputError, match=r"Give both the same ids\.$"):
        prepare(DATA, PICTURE[::-1].rename(index={"S03": "other"}))


@pytest.mark.parametrize("data", [X, DATA[::-1]], ids=["by position", "by id"])
def test_labels_from_a_column_of_a_file(write, data):
    metadata = pd.DataFrame({"name": IDS, "group": ["x", "y"] * 20, "site": ["n"] * 20 + ["s"] * 20})
    path = write(metadata.to_csv(sep="\t", index=False), "metadata.tsv")
    inputs = prepare(data, {}, labels=f"{path}:group")
    first = metadata.iloc[0 if data is X else -1]
    assert (inputs.class_names[inputs.classes[0]], inputs.dataset.other["site"][0]) == tuple(first[1:])
    with pytest.raises(InputError, match=r"metadata\.tsv:COLUMN"):
        prepare(data, {}, labels=path)


def test_labels_that_all_differ_are_names_and_near_twins_are_noted(write):
    inputs = prepare(X, {}, labels=write("\n".join(IDS), "vocabulary.tsv"))
    assert (inputs.classes, list(inputs.dataset.ids)) == (None, IDS)
    assert (
        "'Setosa' and 'setosa'" in prepare(X, {}, labels=["Setosa", "setosa", "other", "other"] * 10).notes[0]
    )


def test_similarities_and_empty_samples_are_refused():
    with pytest.raises(InputError, match="like a matrix of similarities"):
        prepare(pd.DataFrame(1 - squareform(pdist(X, "cosine"))), {})
    counts = DATA.abs()
    counts.iloc[[4, 11]] = 0
    with pytest.raises(InputError, match=r"all zero.*S04.*S11"):
        prepare(counts, {}, metric="braycurtis")


def test_arff_and_matrix_market(write, tmp_path):
    head = [
        "% made up",
        "@relation r",
        "@attribute class {1,2}",
        *(f"@attribute {c} numeric" for c in "abcd"),
    ]
    data = veridim.read(write("\n".join([*head, "@data", *lines_of("12" * 20, ","), "%", "%"]), "t.arff"))
    np.testing.assert_array_equal(data.values, X)
    mmwrite(tmp_path / "t.mtx", sparse.coo_array(X))
    np.testing.assert_array_equal(dense(veridim.read(tmp_path / "t.mtx").values), X)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("tube.fcs", "FCS3.0", "flow cytometry.*CSV"),
        ("table.html", "<table></table>", "a document.*spreadsheet"),
        ("survey.sav", "$FL2", "SPSS.*CSV"),
        pytest.param("vectors.bin", b"40 4\nthe " + X.astype("f").tobytes(), "not text.*CSV", id="binary"),
        ("ordination.txt", "Eigvals\t2\n9\t3\n", "QIIME.*to_csv"),
    ],
)
def test_what_is_not_read_is_refused_by_name(write, name, content, message):
    with pytest.raises(InputError, match=message):
        veridim.read(write(content, name))


def test_parquet_vectors_and_folders(tmp_path):
    pd.DataFrame({"vector": [None, *X[1:]]}).to_parquet(tmp_path / "vectors.parquet")
    np.testing.assert_array_equal(veridim.read(tmp_path / "vectors.parquet", drop_missing=True).values, X[1:])
    (folder := tmp_path / "parts").mkdir()
    (folder / "_SUCCESS").touch()
    for part in range(20):
        DATA[2 * part :][:2].to_parquet(folder / f"part.{part}.parquet", index=False)
    np.testing.assert_array_equal(veridim.read(folder).values, X)
    DATA.assign(month=np.arange(40) % 12).to_parquet(tmp_path / "by", partition_cols=["month"], index=False)
    as_pandas = pd.read_parquet(tmp_path / "by")[list("abcd")]
    np.testing.assert_array_equal(veridim.read(tmp_path / "by").values, as_pandas)


def test_an_npz_that_expands_beyond_memory_is_refused(tmp_path, monkeypatch):
    np.savez_compressed(tmp_path / "zeros.npz", np.zeros((2000, 1000), np.uint8))
    monkeypatch.setattr("veridim.runtime.machine.available_memory", lambda: 10**6)
    with pytest.raises(InputError, match=r"Reading zeros\.npz needs"):
        veridim.read(tmp_path / "zeros.npz")


@pytest.mark.parametrize("names", [["mean", "std"], ["min", "max", "median"]])
def test_statistics_below_the_rows_are_no_rows(write, names):
    data = veridim.read(write(pd.concat([DATA, DATA.agg(names).round(2)]).to_csv()))
    np.testing.assert_array_equal(data.values, X)
    assert data.notes[0].startswith(f"Skipped {len(names)} rows of totals: '{names[0]} ")


def test_totals_above_the_rows_and_a_row_that_is_only_called_so(write):
    np.testing.assert_array_equal(
        veridim.read(write(pd.concat([DATA.agg(["sum"]), DATA]).to_csv())).values, X
    )
    assert len(veridim.read(write(DATA.rename(index={"S00": "total", "S39": "Max"}).to_csv()))) == 40


def test_a_word_with_spaces_is_named_and_control_bytes_do_no_harm(write):
    with pytest.raises(InputError, match="line 31 has 7 fields"):
        veridim.read(write("\n".join(lines_of([*IDS[:30], ". . .", *IDS[31:]], " "))))
    np.testing.assert_array_equal(veridim.read(write(DATA.to_csv().replace("S35", "S\0") + "\x1a")).values, X)


@pytest.mark.parametrize("top", [[], ["#FID IID PC1 PC2 PC3 PC4"]])
@pytest.mark.parametrize("family", ["0", "{0}"])
def test_plink_ids_that_are_numbers(write, top, family):
    names = [f"{family} {{0}}".format(500_000 + row**2) for row in range(40)]
    path = write("\n".join([*top, *lines_of(names, " ")]), "study.eigenvec")
    np.testing.assert_array_equal(veridim.read(path).values, X)


def test_ids_as_r_spells_them_or_in_another_case():
    data = DATA.rename(index=lambda name: f"{name[1:]}-a")
    for spell in (str.upper, lambda name: "X" + name.replace("-", ".")):
        picture = PICTURE.set_axis(data.index.map(spell))[::-1]
        np.testing.assert_array_equal(prepare(data, picture).runs[0].coordinates, X[:, :2])


def test_a_square_table_is_turned_too_and_dropped_rows_have_their_cause():
    square = pd.DataFrame(np.tile(X, 10).T, [f"gene{row}" for row in range(40)], IDS)
    np.testing.assert_array_equal(prepare(square, PICTURE).dataset.values, np.tile(X, 10))
    assert "a place in an embedding" in prepare(DATA, PICTURE[:30], drop_missing=True).notes[0]


@pytest.mark.parametrize("name", ["Subtotal", "Total", "North total", "Итого"])
def test_subtotals_between_the_rows_are_not_data(write, name):
    def with_sum(rows, name):
        return pd.concat([rows, rows.sum().round(2).to_frame(name).T])

    parts = [with_sum(DATA[:15], name), with_sum(DATA[15:], name), with_sum(DATA, "Grand total")[-1:]]
    read = veridim.read(write(pd.concat(parts).to_csv()))
    np.testing.assert_array_equal(read.values, veridim.read(write(DATA.to_csv())).values)
    assert any("of totals" in note and name in note for note in read.notes)
    assert len(veridim.read(write(DATA.rename(index={"S20": name}).to_csv()))) == 40


def in_groups(sizes, name, column, statistics=("sum",), on_top=False):
    """Groups of rows, each with its summaries, whose name stands in `column`."""
    table = DATA[: sum(sizes)].assign(
        site=np.repeat([f"G{at}" for at in range(len(sizes))], sizes), year=2020
    )
    parts = []
    for site, rows in table.reset_index(names="id").groupby("site", sort=False):
        summaries = rows[list("abcd")].agg(list(statistics)).round(3).assign(site=site)
        summaries[column] = [name.format(site=site, statistic=each) for each in statistics]
        parts += [summaries, rows] if on_top else [rows, summaries]
    return pd.concat(parts)[["site", "id", "year", *"abcd"]].to_csv(index=False)


@pytest.mark.parametrize("sizes", [(2, 3, 15), (15, 1, 4), (1, 1, 3), (3,) * 13])
@pytest.mark.parametrize("column", ["site", "id", "year"])
@pytest.mark.parametrize("name", ["Subtotal", "{site} Total", "Sum of {site}", "{site} 小计"])
@pytest.mark.parametrize("on_top", [False, True])
def test_subtotals_of_any_rows_under_a_name_in_any_column(write, sizes, column, name, on_top):
    data = veridim.read(write(in_groups(sizes, name, column, on_top=on_top)), ignore="year")
    np.testing.assert_array_equal(data.values, X[: sum(sizes)])
    assert data.notes[0].startswith(f"Skipped {len(sizes)} rows of totals")


def test_a_class_called_all_among_columns_that_hardly_vary_is_data(write):
    table = DATA[["a"]].assign(year=2020, north=52.5 + X[:, 1] / 100, sex=["f", "m", "x", "all"] * 10)
    assert len(veridim.read(write(table.to_csv()))) == 40


def test_what_pandas_puts_below_a_table(write):
    means = DATA.reset_index().pivot_table(index="index", margins=True)
    for table in (means, pd.concat([DATA, DATA.describe()])):
        np.testing.assert_allclose(veridim.read(write(table.to_csv())).values, X)


def test_groups_that_are_named_only_on_their_first_row(write):
    text = re.sub(r"G\d(,S(?!00|05|10))", r"\1", in_groups((5, 5, 5), "{site} Total", "site", on_top=True))
    np.testing.assert_array_equal(veridim.read(write(text), ignore="year").values, X[:15])


def test_means_and_deviations_of_replicates(write):
    data = veridim.read(write(in_groups((3,) * 8, "{statistic}", "id", ["mean", "std"])), ignore="year")
    np.testing.assert_array_equal(data.values, X[:24])


def test_totals_of_subtotals(write):
    table, parts = DATA, []
    for start in range(0, 40, 5):
        parts += [table[start:][:5], table[start:][:5].sum().to_frame(f"town {start} total").T]
        if start % 20 == 15:
            parts.append(table[start - 15 :][:20].sum().to_frame(f"land {start} total").T)
    np.testing.assert_array_equal(veridim.read(write(pd.concat(parts).to_csv())).values, X)


def test_a_subtotal_that_is_out_of_date_goes_with_the_others(write):
    text = in_groups((5,) * 4, "Subtotal", "id").replace(f"G1,S07,2020.0,{','.join(map(str, X[7]))}\n", "")
    data = veridim.read(write(text), ignore="year")
    np.testing.assert_array_equal(data.values, np.delete(X[:20], 7, axis=0))


@pytest.mark.parametrize("name", ["average", "total", "max"])
def test_a_class_of_such_a_name_among_ratings_is_data(write, name):
    rng = np.random.default_rng(1)
    ratings = pd.DataFrame(rng.integers(2, 5, (200, 4)), columns=list("abcd"))
    table = ratings.assign(grade=rng.choice([name, "good", "poor"], 200))
    with_total = pd.concat([table, ratings.sum().to_frame().T.assign(grade="Grand total")])
    for each in (table, with_total):
        np.testing.assert_array_equal(veridim.read(write(each.to_csv(index=False))).values, ratings)


@pytest.mark.parametrize(("cell", "message"), [("oops", "holds 'oops'"), ("NA", "missing"), ("", "missing")])
def test_a_fault_far_down_a_column_that_the_parser_converts(write, cell, message):
    body = "\n".join(lines_of(IDS, ",") * 300)
    with pytest.raises(InputError, match=f"line 12002.*column 'c' .*{message}"):
        veridim.read(write(f"name,a,b,c,d\n{body}\nS,1.5,2.5,{cell},4.5\n{body}"))


def test_a_row_of_nothing_but_na_is_no_blank_line(write):
    text = DATA.to_csv(index=False).replace(",".join(map(str, X[5])), "NA,NA,NA,NA")
    with pytest.raises(InputError, match="line 7, column 'a' is missing"):
        veridim.read(write(text))


@pytest.mark.parametrize("name", ["Max", "Min", "all", "Total Recall", ""])
def test_a_real_row_that_agrees_with_some_others_by_chance_is_data(write, name):
    ratings = pd.DataFrame(np.random.default_rng(2).integers(1, 6, (40, 3)), IDS, list("abc"))
    ratings.iloc[:2] = [1, 1, 1] if name == "Min" else [5, 5, 5]
    assert len(veridim.read(write(ratings.rename(index={"S01": name}).rename_axis("id").to_csv()))) == 40


def test_an_average_that_is_ranked_among_the_rows_is_no_data(write):
    table = pd.concat([DATA[:20], DATA.mean().to_frame("OECD average").T, DATA[20:]])
    np.testing.assert_array_equal(veridim.read(write(table.to_csv())).values, X)


@pytest.mark.parametrize(
    "foot",
    [
        {"N": "count", "Mean": "mean", "SD": "std"},
        {"Mean": "mean", "SEM": "sem", "Variance": "var"},
        {"Min": "min", "Max": "max", "Range": np.ptp},
        {"Total": "sum", "Percent": lambda column: 12.5},
    ],
)
def test_every_row_of_a_foot_of_statistics_goes(write, foot):
    counts = pd.DataFrame(np.random.default_rng(3).poisson(1, (40, 4)), IDS, list("abcd"))
    counts = counts.rename(index={"S39": "Total Recall"})
    below = pd.DataFrame({name: counts.apply(statistic).round(2) for name, statistic in foot.items()}).T
    np.testing.assert_array_equal(veridim.read(write(pd.concat([counts, below]).to_csv())).values, counts)


@pytest.mark.parametrize("seed", range(5))
def test_sums_of_small_counts(write, seed):
    counts = pd.DataFrame(np.random.default_rng(seed).poisson(1.5, (40, 4)), IDS, list("abcd"))
    groups = [counts[start:][:4] for start in range(0, 40, 4)]
    parts = [each for rows in groups for each in (rows, rows.sum().to_frame("Razem").T)]
    np.testing.assert_array_equal(veridim.read(write(pd.concat(parts).to_csv())).values, counts)


@pytest.mark.parametrize("values", [np.outer(range(40), X[0]).round(4), np.repeat(X, 2, axis=0)])
def test_rows_on_a_line_or_in_pairs_are_no_sums(write, values):
    table = pd.DataFrame(values, columns=list("abcd"))
    np.testing.assert_array_equal(veridim.read(write(table.to_csv(index=False))).values, values)


def test_text_over_two_lines_with_as_many_commas_as_a_row(write):
    table = DATA.assign(text=["first\none, two, three, four, five, six", *["x"] * 39])
    np.testing.assert_array_equal(veridim.read(write(table.to_csv())).values, X)


def test_means_of_groups_beside_a_column_of_yes_and_no(write):
    groups = [DATA[start:][:5] for start in range(0, 40, 5)]
    parts = [
        each for rows in groups for each in (rows.assign(ok=list("YNNYN")), rows.mean().to_frame("Mean").T)
    ]
    np.testing.assert_array_equal(veridim.read(write(pd.concat(parts).to_csv())).values, X)
