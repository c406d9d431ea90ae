"""What a reader is told first, what is told once, and what is never left out."""

from dataclasses import replace

import numpy as np
import pytest

import veridim
from tests.diagnosis.samples import DATA, LABELS, NAMES, PICTURE
from veridim.cli.summary import print_result
from veridim.facts.groups import GroupContact, MergedGroups
from veridim.facts.saved import SavedFinding
from veridim.pipeline.references import side_by_side
from veridim.report import outline

CUT = PICTURE + 100 * ((LABELS == 0) & (PICTURE[:, 0] > np.median(PICTURE[LABELS == 0, 0])))[:, None]
CUT[np.flatnonzero(LABELS == 1)[0]] = PICTURE[LABELS == 2].mean(axis=0)


@pytest.fixture(scope="module")
def lone():
    return veridim.evaluate(DATA, {"map": CUT}, labels=NAMES[LABELS])


@pytest.fixture
def printed(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def lines(result, **options):
        print_result(result, **options)
        return capsys.readouterr().out.splitlines()

    return lines


def flat(lines):
    return " ".join(" ".join(lines).split())


def test_one_answer_comes_first_and_fits_twenty_lines(lone, printed):
    lines = printed(lone, closing=["To mend it:", "veridim mend"])
    assert len(lines) <= 20
    assert lines[0].startswith("Islands    In map, ")
    assert "% of the points" in lines[0]
    assert lines[-4].startswith("Scored against data")
    assert lines[-3].startswith("--full")


def test_a_warning_is_never_folded_away(lone, printed):
    merger = MergedGroups("map", True, (GroupContact("B", "NK", 0.4, 0),))
    crowded = replace(lone, facts=(*(SavedFinding(f"Fact {n}.") for n in range(30)), *lone.facts, merger))
    for text in (flat(printed(crowded)), repr(crowded)):
        assert 'map merges "B" with "NK"' in text
        assert "Fact 29" not in text


def test_two_references_have_an_answer_each_and_one_column_to_filter_on(lone, printed):
    other = veridim.evaluate(DATA, {"other": CUT}, labels=NAMES[LABELS], scale="standard")
    both = side_by_side([lone, other])
    first, second = outline.answers(both).values()
    assert "other" not in first["Neighbors"][0]
    assert second["Neighbors"][0].startswith("other keeps")
    for text in (flat(printed(both)), repr(both)):
        assert text.count("misplaced point") == 2
        assert text.count("Filter on") == 1


def test_a_long_setting_is_spelled_in_the_table_and_at_most_in_the_advice(printed):
    tuned = veridim.tune(veridim.swiss_roll(200)[0], "isomap", budget=4)
    text = flat(printed(tuned, full=True))
    for name in set(tuned.scores.index) - {tuned.tuning["default"]}:
        sentences = flat(line for lines in outline.answer(tuned).values() for line in lines)
        assert f". {name} " in text
        assert sentences.count(name) == (name == tuned.tuning["best"])
        assert name not in flat(outline.further_findings(tuned))


def test_the_methods_paragraph_gives_the_results(lone):
    paragraph = lone.methods_paragraph()
    assert f"map scored {lone.scores.at['map', 'neighbor_recall']:.3f} on neighbor recall" in paragraph
    assert f"It showed {len(lone.islands)} islands: " in paragraph


@pytest.mark.parametrize(
    ("method", "installed", "credit"),
    [
        ("tsne", {"openTSNE": "1.0"}, "run by openTSNE"),
        ("tsne", {}, "run by veridim with scikit-learn"),
        ("faithful", {}, "run by veridim)"),
    ],
)
def test_the_methods_paragraph_credits_the_library_that_ran(lone, method, installed, credit):
    versions = {name: each for name, each in lone.versions.items() if name != "openTSNE"} | installed
    paragraph = replace(
        lone, parameters=lone.parameters.assign(method=method), versions=versions
    ).methods_paragraph()
    assert credit in paragraph
    assert ("scikit-learn" in paragraph) == ("scikit-learn" in credit)
