from dataclasses import replace
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

import veridim
from veridim.cli.options import split
from veridim.cli.summary import print_result
from veridim.cli.terminal import print_json
from veridim.facts.base import Remark, Ruling, of_kind
from veridim.facts.saved import SavedFinding
from veridim.facts.stability import StabilityUntested
from veridim.report import outline
from veridim.wording import sections

X = np.random.default_rng(0).normal(size=(100, 13))
MEASURES = ["neighbor_recall", "trustworthiness", "continuity"]


@pytest.fixture(autouse=True)
def narrow(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture(scope="module")
def result():
    pictures = {f"isomap:k={dims}": X[:, :dims] for dims in range(1, 13)}
    return veridim.evaluate(X, pictures, measures=MEASURES, k=[5, 10, 15, 20])


def printed(result, capsys, **options):
    print_result(result, **{"full": True} | options)
    return capsys.readouterr().out.splitlines()


def test_a_dozen_by_a_dozen_fits_and_loses_nothing(result, capsys):
    lines = printed(result, capsys)
    assert max(map(len, lines)) <= 80
    cells = [cell for line in lines if line.startswith("isomap:k=12 ") for cell in line.split()[1:]]
    assert cells == [f"*{score:.3f}" for score in result.scores.loc["isomap:k=12"]]


def test_estimates_intervals_and_gaps_are_marked(result, capsys):
    scores = result.scores.copy()
    scores.iloc[0, 0] = np.nan
    changed = replace(result, scores=scores, low=scores - 0.01, high=scores + 0.01, estimated=scores.notna())
    text = "\n".join(printed(changed, capsys))
    assert f"*~{scores.iloc[-1, 0]:.3f}±.010" in text
    assert all(word in " ".join(text.split()) for word in ("~ estimated", "± 95% interval", "– no score"))
    print_json(changed.to_dict())
    assert f'"{scores.columns[0]}": null' in capsys.readouterr().out


def test_each_descriptor_is_ranked_apart(result, capsys):
    parameters = pd.DataFrame({"descriptor": ["sift", "color"] * 6}, result.scores.index)
    lines = printed(replace(result, parameters=parameters), capsys)
    firsts = {after.split()[0] for line, after in pairwise(lines) if line.startswith("─")}
    assert firsts == {"isomap:k=11", "isomap:k=12"}


def test_rows_follow_the_first_purpose_and_have_no_rank(capsys):
    points, unrolled = veridim.swiss_roll(300)
    result = veridim.evaluate(
        points,
        {"side": points[:, :2], "unrolled": unrolled},
        measures=["rank_correlation", "neighbor_recall"],
    )
    rows = [line.split()[0] for line in printed(result, capsys) if line.endswith(tuple("0123456789"))]
    assert rows[-3:] == ["unrolled", "side", "(chance)"]
    assert result.to_dict()["ranking"] == ["unrolled", "side"]


def test_each_score_stands_against_its_own_chance(capsys):
    noise = np.random.default_rng(1).normal(size=(100, 2))
    result = veridim.evaluate(X, {"near": X[:, :2], "far": 1000 * noise}, measures="stress")
    text = "\n".join(printed(result, capsys))
    assert "{:.1f} to {:.1f}".format(*sorted(result.chance["stress"])) in text
    assert f"!{result.scores.at['far', 'stress']:.1f}" in text


def test_an_interval_cut_short_by_the_range_shows_both_sides(result, capsys):
    changed = replace(result, low=result.scores - 0.2, high=result.scores + 0.01)
    assert f"{result.scores.iloc[-1, 0]:.3f}+.010/-.200" in "\n".join(printed(changed, capsys))


def test_users_text_is_neither_markup_nor_escape_codes(capsys):
    name = "[red]:smile:\x1b[2J"
    frame = pd.DataFrame(X[:, :3], columns=[name, "b", "c"])
    text = "\n".join(printed(veridim.evaluate(frame, {name: X[:, :2]}, measures=MEASURES), capsys))
    assert "\x1b" not in text
    assert "\n" + r"[red]:smile:\x1b[2J  " in text


def test_the_answer_fits_a_screen_and_says_what_it_leaves_out(result, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    facts = [
        *of_kind(result.facts, Ruling),
        sections.overviews(result.facts)[outline.featured(result)[0]],
        StabilityUntested(has_winner=True),
        *(SavedFinding(f"Fact {n}.") for n in range(30)),
        Remark("Rows were dropped."),
    ]
    changed = replace(result, facts=tuple(facts), failures={"lle": "It broke."})
    lines = printed(changed, capsys, full=False)
    assert len(lines) <= 35
    text = " ".join(" ".join(lines).split())
    order = ["Islands", "Neighbors", "Stability", "Fact 0", "(chance)", "Scored", "were dropped", "It broke"]
    for each in (text, repr(changed), changed._repr_html_()):
        assert sorted(order[:6], key=each.index) == order[:6]
        assert all(word in each for word in order)
    assert "trustworthiness" not in text
    assert f"have 4 more embeddings, 8 more measures and {30 - text.count('Fact ')} more findings." in text
    assert "trustworthiness" in "".join(printed(changed, capsys, full=False, all_measures=True))
    whole = " ".join(printed(changed, capsys))
    assert whole.count("Fact ") == 30
    assert "--full" not in whole


def test_commas_in_names():
    assert split(["a, b", "mass (kg, dry)", r"x\,y"]) == ["a", "b", "mass (kg, dry)", "x,y"]
