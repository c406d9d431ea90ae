"""The first screen, in Chromium: islands, their evidence, and how a selection hangs together."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import veridim
from tests.explanation import samples
from tests.report.driving import drag, find, pixels, ringed, selection, surface, where
from tests.report.results import assemble
from tests.report.test_taking_away import saved
from tests.sources.test_choice import STANDARD, WINE, pca
from veridim.facts.saved import SavedOverview
from veridim.report import outline
from veridim.report.document import report_payload
from veridim.report.island_marks import ANSWER_COLORS

ANSWER = "the answer"
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
KINDS = np.repeat(["sheet", "far <b>"], [400, 120])
STRAY = 450


@pytest.fixture(scope="module")
def cut():
    """A sheet cut in two, and a cluster far from it, one of whose points is shown on the sheet."""
    rng = np.random.default_rng(0)
    data = np.vstack([rng.uniform(0, [4, 2], (400, 2)), rng.uniform([12, 0], [13, 1], (120, 2))])
    picture = data + np.outer(data[:, 0] > 2.2, [3, 0])
    picture[STRAY] = [1, 1]
    return veridim.evaluate(
        data,
        {"noise": rng.normal(size=(520, 2)), "cut": picture},
        labels=KINDS,
        measures=["neighbor_recall", "rank_correlation"],
        stability=True,
    )


def islands_of(result):
    return result.islands.query("embedding == 'cut'")


def on_island(result, island):
    return np.flatnonzero(result.local("cut")["island"] == island).tolist()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_first_screen_holds_the_marked_picture_and_the_verdict(show, cut):
    page = show(cut, **LAPTOP)
    expect(page.locator(".tag")).to_have_text(
        ["#0 false · sheet (high feature 0)", "#1 false · sheet (low feature 0)", "#2 real · far <b>"]
    )
    for part in (".answer", ".verdict", ".stability"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
    box = page.locator(".answer .view").bounding_box()
    assert box["width"] > 700
    assert box["height"] > 420
    said = page.locator(".answer").inner_text()
    assert all(text in said for text in (cut.overview["cut"], "Resolution: ", "1 misplaced point"))
    expect(page.locator(".answer .eyebrow")).to_have_text("Recommended for neighbours and distances")
    assert page.locator("#verdict").inner_text().count("But it shows") == 1
    assert page.locator("#verdict").inner_text().count("every winner stays best") == 1

    left = box["x"] + 1
    false, real = (
        where(pixels(page, ANSWER), ANSWER_COLORS[answer])[0] + left for answer in ("false", "real")
    )
    assert false.max() < real.min()
    line = page.locator(".marks .together").bounding_box()
    assert false.min() < line["x"] < line["x"] + 100 < line["x"] + line["width"] < false.max()

    page.mouse.click(*middle(page.locator(".marks .crosses")))
    assert selection(page) == [STRAY]
    expect(page.locator(".readout")).to_contain_text("island: 1 (false) · misplaced: yes")
    page.mouse.move(*ringed(page, ANSWER))
    expect(page.get_by_role("tooltip")).to_contain_text("misplaced")

    page.get_by_label("Show", exact=True).select_option("noise")
    expect(page.locator(".answer .eyebrow")).to_have_text("Not recommended for any purpose")
    expect(page.locator(".headline")).to_have_text("noise cannot be told from its own rows shuffled.")
    expect(page.locator(".tag")).to_have_count(0)
    page.get_by_role("button", name="Look at cut").first.click()
    expect(page.locator(".tag")).to_have_count(3)


def test_an_island_gives_its_evidence_and_is_linked_saved_and_printed(show, cut):
    page = show(cut, **LAPTOP)
    find(page, str(on_island(cut, 2)[0]))
    place = ringed(page, ANSWER)
    page.mouse.click(*place)
    assert selection(page) == on_island(cut, 2)
    evidence = f'Island 2 is real (119 points, "far <b>"). {islands_of(cut)["evidence"].iloc[2]}'
    expect(page.locator(".readout")).to_contain_text(evidence)
    surface(page, ANSWER)[0].press("+")
    page.wait_for_url(re.compile("rows=z.*zoom.answer=1.4_"))
    page.reload()
    expect(page.locator(".readout")).to_contain_text(evidence)
    expect(page.locator(".answer .view")).to_have_class(re.compile("moved"))
    surface(page, ANSWER)[0].press("0")
    page.keyboard.press("Escape")

    image = saved(page, ANSWER)
    for answer in ("false", "real"):
        rows = where(image, ANSWER_COLORS[answer])[1]
        assert rows.max() > 0.92 * len(image), "the legend"
        assert rows.min() < 0.7 * len(image), "the points"
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    printed = page.locator("#islands").inner_text()
    gaps = cut.gaps.query("embedding == 'cut'")
    assert all(text in printed for text in [*islands_of(cut)["evidence"], *gaps["evidence"]])
    assert page.locator("#islands .stand-in").count() == 0, "both tables fit the paper"
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.get_by_role("button", name="island 1", exact=True).click()
    assert selection(page) == on_island(cut, 1)


def test_a_lasso_gives_the_shares_of_the_neighbour_lists(show, cut):
    page = show(cut, **LAPTOP)
    drag(page, surface(page, ANSWER)[1], [(0.11, 0.2), (0.36, 0.2), (0.36, 0.8), (0.11, 0.8)])
    rows = selection(page)
    reached = cut.details["cut"]["neighbors"]["true"][rows].ravel()
    outside, islands = reached[~np.isin(reached, rows)], cut.local("cut")["island"].to_numpy()
    said = page.locator(".readout").inner_text()
    assert (
        f"{1 - len(outside) / len(reached):.0%} are in the selection; chance is {(len(rows) - 1) / 519:.0%}"
        in said
    )
    for island in (0, 1):
        assert (
            f"the rest of island {island} ({(islands[outside] == island).sum() / len(reached):.0%})" in said
        )
    assert f'by label, to the rest of "sheet" ({len(outside) / len(reached):.0%})' in said
    assert not re.search("real|false", said)

    # The lower pictures give the same answer beside them, and ring the neighbours that were left out.
    image = pixels(page, "cut")
    reply = page.locator("#pictures .reply")
    expect(reply).to_have_text(f"In cut:{page.locator('.readout').text_content()}")
    expect(reply).to_contain_text(f"{len(set(outside))} neighbours outside the selection")
    page.evaluate("scrollBy(0, -150)")
    expect(reply).to_be_in_viewport(ratio=0.99)
    across = cut.embeddings["cut"][:, 0]
    rings = where(image, "#ffffff")[0] / image.shape[1]
    shares = (across[outside] - across.min()) / np.ptp(across)
    assert (rings.min(), rings.max()) == pytest.approx((shares.min(), shares.max()), abs=0.04)


def test_a_phone_shows_the_picture_first_and_a_tap_gives_the_evidence(show, cut):
    page = show(cut, **PHONE)
    expect(page.locator(".answer .view")).to_be_in_viewport(ratio=0.999)
    page.set_viewport_size({"width": 390, "height": 600})
    page.touchscreen.tap(*middle(page.locator(".tag", has_text="#1 false")))
    expect(page.locator(".readout")).to_contain_text(islands_of(cut)["evidence"].iloc[1])
    expect(page.locator(".readout")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_thousands_of_islands_stay_readable(show, cut):
    count = 3000
    data = np.random.default_rng(0).uniform(size=(2 * count, 2))
    result = assemble(data, {"cut": data}, facts=(SavedOverview("cut", None, "Many."),), gaps=cut.gaps[:0])
    result.islands = pd.concat([islands_of(cut)[2:]] * count).assign(island=range(count))
    result.points["cut"] = result.points["cut"].assign(
        misplaced=data[:, 0] < 0.5, misplacement=data[:, 1], island=np.arange(2 * count) // 2
    )
    page = show(result, **LAPTOP)
    expect(page.locator(".answer .legend")).to_contain_text("(up to 300 are marked)")
    expect(page.locator(".tag").first).to_be_visible()
    assert page.locator(".tag").count() <= 40
    page.get_by_label("Colour by").select_option(label="island")
    expect(page.locator(".toolbar .legend")).to_contain_text("and 2,952 smaller")
    page.locator("#islands").scroll_into_view_if_needed()
    expect(page.locator("#islands")).to_contain_text("100 of 3,000 are listed")


def test_a_result_of_the_first_format_says_that_it_has_no_islands(show):
    page = show(veridim.load(Path(__file__).parents[1] / "io/format-1.veridim"), **LAPTOP)
    expect(page.locator(".headline")).to_contain_text("Version 0.1 did not judge the islands of pca")
    expect(page.locator(".answer .legend")).to_contain_text("distorted")
    assert page.locator("#islands").count() == 0


def test_a_large_page_rounds_the_causes_and_says_so(cut, monkeypatch):
    assert "≈" not in "".join(report_payload(cut)["notes"])
    monkeypatch.setattr("veridim.report.payload._MOST_SHARP_MARKS", 1000)
    report = report_payload(cut)
    steps = {each["label"]: report["values"][each["values"][1]].get("step") for each in report["colorings"]}
    assert (steps["distortion"], steps["missing_neighbors"]) == (None, 0.01)
    assert "≈" in report["notes"][-1]


def test_the_featured_embedding_is_a_picture_and_a_winner_if_there_is_one(cut):
    assert outline.featured(cut) == ["cut"]
    assert outline.featured(replace(cut, verdict={"neighbors": [], "distances": ["noise"]})) == ["noise"]
    assert outline.featured(replace(cut, verdict={"neighbors": []})) == ["cut"]
    wide = replace(cut, embeddings=cut.embeddings | {"cut": np.tile(cut.embeddings["cut"], 2)}, facts=())
    assert outline.featured(wide) == ["noise"]
    assert "4 dimensions" in report_payload(wide)["readings"][1]["headline"]
    line = {"cut": cut.embeddings["cut"][:, :1]}
    sweep = replace(cut, embeddings=cut.embeddings | line, settings={"dims": [1, 2]})
    assert outline.featured(sweep) == ["noise"]
    both = veridim.combine({"x": cut, "y": replace(cut, reference=cut.reference | {"metric": "cosine"})})
    lines = zip(outline.answer(both)["Islands"], "xy", strict=True)
    assert all(line.startswith(both.overview[f"{key} / cut"]) for line, key in lines)
    assert len(outline.stability(both)) == 2


def test_pictures_of_different_references_are_neither_ranked_nor_tied_together(show):
    pictures = {"raw": pca(WINE), "scaled": pca(STANDARD), "one": WINE[["proline", "ash"]].to_numpy()}
    page = show(veridim.evaluate(WINE, pictures, measures=["neighbor_recall"]))
    ranks = {name: page.locator(".contenders button", has_text=re.compile(f"^{name}")) for name in pictures}
    assert {name: card.locator(".rank").text_content() for name, card in ranks.items()} == {
        "raw": "1",
        "one": "2",
        "scaled": "1",
    }
    expect(ranks["scaled"]).to_contain_text("against the table (standardised)")
    assert sorted(page.locator(".quality .mark text").all_text_contents()) == ["1", "1", "2"]
    expect(page.locator(".quality .contenders")).to_have_count(2)
    expect(page.locator(".verdict .against")).to_have_count(2)
    expect(page.locator(".card strong")).to_have_text(["raw", "Beats chance"])
    page.get_by_role("button", name="Look at scaled").click()
    expect(page.locator(".answer .eyebrow")).to_have_text("Beats chance for neighbours")
    best = page.locator("td.best")
    expect(best).to_have_count(1)
    expect(best).not_to_contain_text("tied")


def test_a_click_on_an_island_shows_what_it_is_and_why_it_is_suspect(show):
    frame, kinds = samples.texts()
    frame["vector_3"] += 9 * (np.arange(180) < 30)
    frame["plate"] = np.where(np.arange(180) < 30, "<i>odd", "usual")
    picture = samples.picture(np.where(np.arange(180) < 30, 3, kinds))
    result = veridim.evaluate(frame, picture, show="text", id_column="none", measures="neighbor_recall")
    page = show(result, **LAPTOP)
    expect(page.locator(".portrait")).to_be_empty()
    expect(page.locator(".tag.suspect")).to_have_count(2)
    page.mouse.click(*middle(page.locator(".tag", has_text="<i>odd")))
    for text in ("puzzle, arcade (plate: <i>odd)", "It may be a batch effect", "puzzle (100% against 20%)"):
        expect(page.locator(".portrait")).to_contain_text(text)
    expect(page.locator(".portrait")).to_be_in_viewport(ratio=0.999)
    page.locator(".examples button", has_text="The puzzle arcade package").first.click()
    [row] = selection(page)
    assert row < 30
    page.locator("#islands").scroll_into_view_if_needed()
    expect(page.locator("#islands")).to_contain_text("a batch effect (plate)")
