"""Files as people save them give the clean file's values, or a message that names the cause."""

import bz2
import gzip
import io

import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError

RNG = np.random.default_rng(0)
FRAME = pd.DataFrame(
    {
        "id": [f"{row:03d}" for row in range(1, 13)],
        "species": ["Côte verte", "NA", "setosa"] * 4,
        "day": pd.date_range("2024-01-10", periods=12).strftime("%d/%m/%Y"),
        "length": RNG.normal(size=12).round(4),
        "mass": RNG.uniform(1000, 90000, 12).round(2),
        "count": RNG.integers(500, 5000, 12),
    }
)
FEATURES = ["length", "mass", "count"]
VALUES = FRAME[FEATURES].to_numpy(float)
CLEAN = FRAME.to_csv(index=False, lineterminator="\n")
HEADER, *LINES = CLEAN.splitlines()


def joined(*lines):
    return "\n".join(lines) + "\n"


def respelled(spell, sep=","):
    return FRAME.assign(**{name: FRAME[name].map(spell) for name in FEATURES}).to_csv(index=False, sep=sep)


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return veridim.read(tmp_path / name, **options)

    return read


FORMS = {
    "clean": CLEAN,
    "tabs": FRAME.to_csv(index=False, sep="\t"),
    "bars": FRAME.to_csv(index=False, sep="|"),
    "spaces": FRAME.to_csv(index=False, sep=" "),
    "semicolons": FRAME.to_csv(index=False, sep=";"),
    "decimal commas": FRAME.to_csv(index=False, sep=";", decimal=","),
    "decimal commas and tabs": FRAME.to_csv(index=False, sep="\t", decimal=","),
    "quoted decimal commas": FRAME.to_csv(index=False, decimal=","),
    "thousands commas": respelled("{:,}".format),
    "thousands points": respelled(lambda x: f"{x:,}".translate(str.maketrans(",.", ".,")), ";"),
    "thousands spaces": respelled(lambda x: f"{x:,}".translate(str.maketrans(",.", "\xa0,")), ";"),
    "typographic minus": respelled(lambda x: str(x).replace("-", "−")),
    "brackets": respelled(lambda x: f"({-x})" if x < 0 else x),
    "currency": respelled("${}".format),
    "quotes": FRAME.to_csv(index=False, quoting=1),
    "spaces before quotes": FRAME.to_csv(index=False, quoting=1).replace(",", ", "),
    "spaces before quotes, and semicolons": FRAME.to_csv(index=False, quoting=1, sep=";").replace(";", "; "),
    "padding": CLEAN.replace(",", " , "),
    "many comments": "# a remark, and so on\n" * 150 + CLEAN,
    "very many comments": "##key=value\r\n#\r\n" * 20_000 + CLEAN.replace("\n", "\r\n"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed accents": CLEAN.replace("ô", "o\u0302"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "title": joined("Measurements, spring 2024", "", HEADER, *LINES),
    "padded title": joined("Report,,,,,", ",,,,,", HEADER, *LINES),
    "comments": joined("# a, b, c, d, e, f, g", "# rows: 12", HEADER, *LINES[:4], "# pause", *LINES[4:]),
    "separator line": "sep=;\n" + FRAME.to_csv(index=False, sep=";"),
    "group names": joined("About,About,About,Sizes,Sizes,Sizes", HEADER, *LINES),
    "units": joined(HEADER, ",,,cm,g,-", *LINES),
    "blank rows": joined("", HEADER, "", *LINES[:5], "  ", ",,,,,", *LINES[5:], "", ",,,,,"),
    "empty columns": joined(*(f",{line},," for line in [HEADER, *LINES])),
    "empty columns below the header": joined(HEADER, *(f"{line}," for line in LINES)),
    "repeated header": joined(HEADER, *LINES[:6], HEADER, *LINES[6:]),
    "named totals": joined(HEADER, *LINES, "Total,,," + ",".join(map(str, VALUES.sum(axis=0).round(1)))),
    "footer": joined(HEADER, *LINES, "", "Source: the lab, 2024"),
    "saved index": FRAME.to_csv(),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_ordinary_form_gives_the_clean_result(read, form):
    data = read(FORMS[form])
    assert data.columns == FEATURES
    np.testing.assert_array_equal(data.values, VALUES)
    assert list(data.ids) == list(FRAME["id"])
    assert list(data.other["species"]) == list(FRAME["species"])
    assert data.set_aside["day"] == "date"


@pytest.mark.parametrize(("name", "pack"), [("t.csv.gz", gzip.compress), ("T.TSV.BZ2", bz2.compress)])
def test_compressed(read, name, pack):
    data = read(pack(CLEAN.encode()), name)
    np.testing.assert_array_equal(data.values, VALUES)
    assert data.name.lower() == "t"


def saved(values, **options):
    text = io.StringIO()
    np.savetxt(text, values, **options)
    return text.getvalue()


BARE = pd.DataFrame(VALUES)
NUMBER_FORMS = {
    "no header": BARE.to_csv(index=False, header=False),
    "no header, with a title": "My data\n" + BARE.to_csv(index=False, header=False),
    "no header, with an index": BARE.to_csv(header=False),
    "no header, with names": BARE.set_axis(list("abcdefghijkl")).to_csv(header=False),
    "no header, decimal commas": BARE.to_csv(index=False, header=False, sep=";", decimal=","),
    "no header, decimal commas and a title": "One, two, three, four\n"
    + BARE.to_csv(index=False, header=False, sep=";", decimal=","),
    "counted header": BARE.to_csv(index=False),
    "counted header and index": BARE.to_csv(),
    "years": BARE.set_axis([2019, 2020, 2021], axis=1)
    .set_axis(list("abcdefghijkl"))
    .to_csv(index_label="land"),
    "counted header and labels": BARE.assign(kind=["a", "b"] * 6).to_csv(index=False),
    "counted header, index and labels": BARE.assign(kind=["a", "b"] * 6).to_csv(),
    "counted header, repeated": BARE[:5].to_csv(index=False) + BARE[5:].to_csv(index=False),
    "details and years": "Author:,Kim,\n" + BARE.set_axis([2019, 2020, 2021], axis=1).to_csv(index=False),
    "years and units": "land,2019,2020,2021\n,t,t,t\n"
    + BARE.set_axis(list("abcdefghijkl")).to_csv(header=False),
    "years from R": BARE.set_axis([2019, 2020, 2021], axis=1)
    .rename(index="r{}".format)
    .to_csv(index_label=False),
    "wavelengths, repeated": "".join(
        half.set_axis([400.5, 401.5, 402.5], axis=1).rename(index="r{}".format).to_csv(index_label="id")
        for half in (BARE[:5], BARE[5:])
    ),
    "a remark and years": saved(VALUES, header="# made just now\n2019 2020 2021", comments=""),
    "a footnote with a year": BARE.to_csv(index=False) + "\nSource: the lab, 2024\n",
    "padded bars and spaced thousands": "".join(
        " | ".join(f"{x:,}" for x in row).translate(str.maketrans(",.", " ,")) + "\n" for row in VALUES
    ),
    "savetxt": saved(VALUES),
    "savetxt with names": saved(VALUES, header="a b c"),
    "savetxt with many remarks": saved(VALUES, header="made  by a program\n" * 300 + "a b c"),
    "savetxt with a remark": saved(VALUES, header="made by a program today"),
    "savetxt with commas": saved(VALUES, header="a,b,c", delimiter=","),
    "aligned": "   a   b   c\n" + saved(VALUES, fmt="%14.4f"),
    "R": '"a" "b" "c"\n' + "".join(f'"{row}" {a} {b} {c}\n' for row, (a, b, c) in enumerate(VALUES, 1)),
    "details": "Rows,12\nVersion,3\n" + saved(VALUES, header="a,b,c", delimiter=",", comments=""),
    "units": saved(VALUES, header="a,b,c\ncm,g,s", delimiter=",", comments=""),
}


@pytest.mark.parametrize("form", NUMBER_FORMS)
def test_no_row_is_lost_or_gained(read, form):
    np.testing.assert_array_equal(read(NUMBER_FORMS[form]).values, VALUES)


@pytest.mark.parametrize(
    "form", ["savetxt with names", "savetxt with commas", "aligned", "R", "details", "units"]
)
def test_names_are_found(read, form):
    assert read(NUMBER_FORMS[form]).columns == ["a", "b", "c"]


def test_wavelengths_are_a_header(read):
    spectra = RNG.random((6, 20))
    data = read(pd.DataFrame(spectra, columns=400 + 2.5 * np.arange(20)).to_csv(index=False))
    np.testing.assert_array_equal(data.values, spectra)
    assert "column names" in data.notes[0]


def test_a_first_row_that_could_be_either_is_refused(read):
    text = "0,1\n2,0\n1,1\n0,2\n1,3\n"
    with pytest.raises(InputError, match="--header or --no-header"):
        read(text)
    assert (len(read(text, header=False)), len(read(text, header=True))) == (5, 4)


@pytest.mark.parametrize(("cell", "as_point", "as_comma"), [("1,234", 1234, 1.234), ("1.234", 1.234, 1234)])
def test_a_mark_that_could_be_either_is_refused(read, cell, as_point, as_comma):
    text = f"a;b\n{cell};5\n987;6\n12;9\n"
    with pytest.raises(InputError, match=f"line 2, column 'a' holds '{cell}'.*--decimal"):
        read(text)
    assert (read(text, decimal=".").values[0, 0], read(text, decimal=",").values[0, 0]) == (
        as_point,
        as_comma,
    )


@pytest.mark.parametrize("line", [2, 7, 13])
@pytest.mark.parametrize("cell", ["oops", "#DIV/0!", "<0.01", "1.2.3", '"1,5"'])
def test_one_bad_cell_is_named(read, line, cell):
    rows = [row.split(",") for row in [HEADER, *LINES]]
    rows[line - 1][3] = cell
    with pytest.raises(InputError, match=f"line {line}, column 'length' holds"):
        read(joined(*map(",".join, rows)))


@pytest.mark.parametrize(
    "start", ["id,x\na,oops\n", "id,x,y\na,oops,1.5\n", "a,oops,1.5\n", "id,x,y,z\na,oops,bad,1.5\n"]
)
def test_a_bad_cell_does_not_make_a_header_of_its_row(read, start):
    numbers = ",2.5" * start.splitlines()[0].count(",")
    with pytest.raises(InputError, match="holds 'oops'"):
        read(start + "".join(f"{name}{numbers}\n" for name in "bcdefg"))


def test_one_column_and_its_index(read):
    for name in (0, "x"):
        np.testing.assert_array_equal(read(pd.Series(VALUES[:, 0], name=name).to_csv()).values, VALUES[:, :1])


def test_a_bad_cell_far_down_is_named(read):
    with pytest.raises(InputError, match="line 5002, column 'b' holds 'x'"):
        read("a,b\n" + "1.5,2.5\n" * 5000 + "1,x\n" + "3.5,1.5\n" * 9)


@pytest.mark.parametrize("cell", ["", "NA", "n/a", "?", "NaN"])
def test_missing_cells_name_their_line_and_the_way_out(read, cell):
    text = f'Title\n\nname,a,b\n"two\nlines",1.5,2\n\nq,{cell},3\nr,2.5,4\ns,1,1\n'
    with pytest.raises(InputError, match=r"line 7 \(id q\), column 'a' is missing.*--drop-missing"):
        read(text)
    assert list(read(text, drop_missing=True).ids) == ["two\nlines", "r", "s"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("\n\n", "is empty"),
        ("a,b\n", "no rows of data"),
        ("a,b\nx,y\nz,w\n", "no column of numbers"),
        (joined(HEADER, *LINES[:3], LINES[3] + ",9", *LINES[4:]), "line 5 has 7 fields"),
        (joined(HEADER, *LINES[:3], "004,1,2,3,4", *LINES[4:]), "line 5 has 5 fields"),
        (joined(HEADER, *LINES[:9], '010,"open,1,2,3', *LINES[10:]), "quote opens on line 11"),
        pytest.param("1," * 200_000 + "1", "limit for text is 200,000", id="too wide"),
        (b"\x89PNG" + bytes(300), "is not text"),
    ],
)
def test_a_broken_file_names_the_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_other_code_pages_keep_their_numbers_and_can_be_named(read):
    content = CLEAN.replace("Côte verte", "東京のりんご").encode("cp932")
    np.testing.assert_array_equal(read(content).values, VALUES)
    assert "--encoding" in read(content).notes[0]
    assert read(content, encoding="cp932").other["species"][0] == "東京のりんご"


def test_labels_that_differ_in_a_byte_that_is_no_utf_8_stay_apart(read):
    content = FRAME.assign(species=["Müller", "Möller"] * 6).to_csv(index=False).encode("cp1252")
    assert set(read(content).other["species"]) == {"Müller", "Möller"}
    with pytest.raises(InputError, match="line 2 is not utf-8"):
        read(content, encoding="utf-8")


@pytest.mark.parametrize("name", ["Côte verte", "“Côte”"])
def test_mixed_encodings_are_refused_where_they_would_spoil_a_number(read, name):
    content = FORMS["typographic minus"].replace("Côte verte", name).encode().replace(b"setosa", b"s\xe9t", 1)
    with pytest.raises(InputError, match=r"line \d.*save it as UTF-8"):
        read(content)


def test_percentages_truth_values_and_repeated_names(read):
    data = read("a,a,ok\n12%,1.5,True\n50 %,2,false\n")
    assert data.columns == ["a", "a (2)", "ok"]
    np.testing.assert_array_equal(data.values, [[0.12, 1.5, 1], [0.5, 2, 0]])


def test_a_class_called_average_is_data(read):
    assert len(read("grade,a,b\naverage,1,2.5\ngood,2,1.5\ngood,5,3\naverage,4,1\n")) == 4


def test_a_file_too_large_for_memory_is_refused(read, monkeypatch):
    monkeypatch.setattr("veridim.runtime.machine.available_memory", lambda: 100)
    with pytest.raises(InputError, match=r"GB of memory.*npy"):
        read(CLEAN)


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("spelling", [None, "%.2f", "%g"])
def test_one_column_with_decimal_commas(read, header, spelling):
    column = pd.Series([1.5, 2.05, -0.25, 4, 13.75], name="x")
    text = column.to_csv(index=False, header=header, sep=";", decimal=",", float_format=spelling)
    np.testing.assert_array_equal(read(text).values, column.to_frame())


@pytest.mark.parametrize("top", ["", "x\n"])
def test_one_column_or_two_is_refused(read, top):
    text = top + "1,5\n7,25\n3,75\n3,1\n"
    with pytest.raises(InputError, match="1,5 is two numbers, or one with a decimal comma"):
        read(text)
    assert read(text, decimal=",").values[0].tolist() == [1.5]
    assert read(text, decimal=".").values[0].tolist() == [1, 5]


@pytest.mark.parametrize("text", ["a,b\n1,5\n7,25\n3,7\n", "1,5\n7,20\n3,7\n", "1,5\n7,-2\n3,7\n"])
def test_two_columns_of_whole_numbers(read, text):
    assert read(text).values[0].tolist() == [1, 5]


@pytest.mark.parametrize("row", ["1,5,2,25", "1,5,2"])
def test_commas_as_separators_and_as_decimal_marks_are_refused(read, row):
    with pytest.raises(InputError, match="both separators and decimal marks"):
        read(joined("a,b", *[row] * 5))


def test_one_column_with_thousands_points_or_percentages(read):
    with pytest.raises(InputError, match="ambiguous"):
        read("x\n1.234,5\n12,5\n987,1\n")
    assert read("x\n1.234,5\n12,05\n987,1\n").values.tolist() == [[1234.5], [12.05], [987.1]]
    assert read("x\n12,5%\n-0,5%\n50%\n").values.tolist() == [[0.125], [-0.005], [0.5]]


def test_plain_ascii_needs_no_note(read):
    assert read("name,wage\n" + "the quick worker,1.5\nanother of them,2.5\n" * 20).notes == []


def test_utf_8_that_looks_nothing_like_prose(read):
    for seed in range(20):
        values = (np.random.default_rng(seed).normal(size=(14, 3)) * [1, 4000, 10]).round(2)
        frame = pd.DataFrame(values, columns=list("abc")).assign(kind=list("ab") * 7)
        data = read(frame.to_csv(sep="\t", index_label="id").replace("-", "−"))
        assert (data.values.tolist(), data.notes) == (values.tolist(), [])
