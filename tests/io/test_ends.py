"""Values never drop a row. A wild first or last row is refused, and a merely large one is data."""

import numpy as np
import pandas as pd
import pytest

import veridim
from veridim import InputError

RNG = np.random.default_rng(0)
TABLE = pd.DataFrame(RNG.normal(size=(40, 4)).round(4), [f"S{row}" for row in range(40)], list("abcd"))
SIZES = np.sort(RNG.pareto(1, 60) + 1)[::-1, None]
COUNTRIES = pd.DataFrame((SIZES * RNG.lognormal(3, 0.4, (60, 4))).round(1), columns=list("abcd"))


@pytest.fixture
def read(tmp_path):
    def read(table, *, header=True, **options):
        table.to_csv(tmp_path / "table.csv", header=header, index=table.index.dtype == object)
        return veridim.read(tmp_path / "table.csv", **options)

    return read


def with_sum(rows, name=""):
    return pd.concat([rows, rows.sum().round(2).to_frame(name).T])


@pytest.mark.parametrize("name", ["", "World"])
@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("rows", [TABLE, COUNTRIES.rename(index="land {}".format)], ids=["centred", "skewed"])
def test_a_total_with_no_name_is_refused_with_a_way_on(read, rows, step, name):
    table = with_sum(rows, name)[::step]
    with pytest.raises(InputError, match=f"line {len(table) + 1 if step == 1 else 2} .*--keep-outliers"):
        read(table)
    np.testing.assert_array_equal(read(table, keep_outliers=True).values, table)
    with pytest.raises(InputError, match="sum of other rows"):
        read(table, transpose=True)


def test_the_last_of_several_subtotals_with_no_name_is_refused(read):
    with pytest.raises(InputError, match="line 44 is the sum of other rows"):
        read(pd.concat([with_sum(rows) for rows in (TABLE[:2], TABLE[2:9], TABLE[9:])]))


@pytest.mark.parametrize("factor", [2, 3, 10])
@pytest.mark.parametrize("steps", [6, 12])
@pytest.mark.parametrize("noise", [0, 0.02])
@pytest.mark.parametrize("step", [1, -1])
def test_a_dilution_series_is_data(read, factor, steps, noise, step):
    errors = np.random.default_rng(steps).normal(1, noise, (steps, 4))
    table = pd.DataFrame(np.outer(1 / factor ** np.arange(steps), [100, 200, 300, 400]) * errors)[::step]
    np.testing.assert_array_equal(read(table.add_prefix("channel")).values, table)
    np.testing.assert_array_equal(read(table, header=False).values, table)


def test_the_largest_country_may_come_first_or_last(read):
    for table in (COUNTRIES, COUNTRIES[::-1]):
        np.testing.assert_array_equal(read(table).values, table)


def test_a_second_header_within_the_range_of_the_data_is_known_by_its_run(read):
    counts = pd.DataFrame(RNG.uniform(0, 30_000, (20, 15)).round()).add_prefix("band")
    counts.iloc[0] = 1e7 // np.arange(700, 850, 10)
    with pytest.raises(InputError, match="line 2 rises or falls throughout"):
        read(counts)


def test_only_the_ends_of_a_table_are_questioned(read):
    wild = TABLE.copy()
    wild.iloc[0] = [900.5, -700.5, 800.5, 650.5]
    with pytest.raises(InputError, match=r"row 0 \(id S0\) lies far beyond"):
        veridim.read(wild)
    assert len(veridim.read(wild.to_numpy())) == len(read(wild.iloc[np.r_[1, 0, 2:40]])) == 40
    assert len(veridim.read(veridim.read(wild, keep_outliers=True))) == 40
