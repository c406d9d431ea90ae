"""Facts survive saving and combining, also from the formats that saved only sentences."""

import json
import zipfile
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import numpy as np
import pytest

import veridim
from tests.facts import ruling
from tests.wording.test_sentences import EXAMPLES
from veridim.facts import record_types
from veridim.facts.base import of_kind
from veridim.facts.islands import IslandFaults, Overview
from veridim.facts.stability import Stability
from veridim.report import outline
from veridim.report.document import report_page

OLD = {version: Path(__file__).parents[1] / f"io/format-{version}.veridim" for version in (1, 2)}


@pytest.fixture(scope="module")
def halved():
    sheet = np.random.default_rng(0).random((400, 2))
    return veridim.evaluate(
        sheet, {"cut": sheet + 2 * (sheet[:, :1] > np.median(sheet[:, 0]))}, stability=True
    )


def is_plain(value):
    if is_dataclass(value):
        return all(is_plain(getattr(value, field.name)) for field in fields(value))
    if type(value) is tuple:
        return all(map(is_plain, value))
    return type(value) in (bool, int, float, str, type(None))


def test_facts_are_frozen_plain_values_with_names_of_their_own(halved):
    assert is_plain(halved.facts)
    assert all(kind.__dataclass_params__.frozen for kind in record_types().values())
    sources = Path(veridim.__file__).with_name("facts").glob("*.py")
    assert len(record_types()) == sum(path.read_text(encoding="utf-8").count("\nclass ") for path in sources)


def test_every_fact_comes_back_from_a_file(halved, tmp_path):
    full = replace(halved, facts=(*halved.facts, *EXAMPLES))
    assert veridim.load(full.save(tmp_path / "r.veridim")).facts == full.facts


def test_a_file_cannot_ask_for_anything_but_a_record(tmp_path):
    with zipfile.ZipFile(tmp_path / "r.veridim", "w") as archive:
        archive.writestr("format.json", json.dumps({"version": 3}))
        archive.writestr(
            "result.json", json.dumps({"dict": [["facts", {"record": ["TypeVar", {"dict": []}]}]]})
        )
    with pytest.raises(veridim.InputError, match="damaged"):
        veridim.load(tmp_path / "r.veridim")


def test_a_combined_winner_still_says_how_much_it_cuts_off(halved, tmp_path):
    both = veridim.combine({"a": veridim.load(halved.save(tmp_path / "r.veridim")), "b": halved})
    assert ruling(both, "neighbors").faults == tuple(IslandFaults(f"{key} / cut", 1, 0.5, 0) for key in "ab")


def saved_fields(path):
    def plain(value):
        return dict(value["dict"]) if isinstance(value, dict) and "dict" in value else value

    with zipfile.ZipFile(path) as archive:
        return {key: plain(value) for key, value in json.loads(archive.read("result.json"))["dict"]}


@pytest.mark.parametrize("version", OLD)
def test_an_older_file_keeps_its_words_and_prints_reports_and_combines(version, tmp_path):
    old, saved = veridim.load(OLD[version]), saved_fields(OLD[version])
    again = veridim.load(old.save(tmp_path / "again.veridim"))
    for field in ("sentences", "findings", "notes", "overview"):
        assert getattr(old, field) == getattr(again, field) == saved.get(field, {})
    assert saved["sentences"]["neighbors"] in repr(old)
    assert "<html" in report_page(old)
    assert old.methods_paragraph()
    other = replace(old, reference=old.reference | {"metric": "cosine"})
    for second in (old, other):
        both = veridim.combine({"x": old, "y": second})
        assert {f"{key} / {old.verdict['neighbors'][0]}" for key in "xy"} <= set(both.verdict["neighbors"])
        assert len(both.findings) == 2 * len(old.findings)
        assert "<html" in report_page(both)


def test_format_2_gets_its_faults_back_from_the_table_of_islands():
    old = veridim.load(OLD[2])
    faults = IslandFaults("cut", 1, old.islands.at[1, "points"] / 72, 0)
    assert [each.faults for each in of_kind(old.facts, Overview)] == [faults, None]
    assert f"cuts off {faults.cut_off_share:.0%}" in old.sentences["neighbors"]
    assert len(of_kind(old.facts, Stability)) == len(outline.stability(old)) == 1
    both = veridim.combine({"x": old, "y": old})
    assert ruling(both, "neighbors").faults[0] == replace(faults, embedding="x / cut")
