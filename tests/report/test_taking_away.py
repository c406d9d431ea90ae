"""Saving, linking and printing, in Chromium."""

import re

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.report.driving import find, lasso, panel, ringed, selection, surface, where
from tests.report.results import MEASURES, assemble, blurred, trial_fields, two_blobs
from veridim.report import scales

DATA = two_blobs()
SIDES = np.repeat(["left", "right \x07<&"], 60)
# What a canvas or a chart is drawn at, over its size on the page; and how far anything reaches.
LAYOUT = """() => {
  const shown = (query) => [...document.querySelectorAll(query)].filter((each) => each.checkVisibility());
  const page = document.querySelector("main").getBoundingClientRect();
  return {
    width: page.width,
    beyond: Math.max(...shown("main *").map((each) => each.getBoundingClientRect().right)) - page.right,
    ratios: shown("canvas").flatMap((it) => [it.width / it.clientWidth, it.height / it.clientHeight]),
    cut: shown("main div").filter((it) => it.scrollHeight > it.clientHeight + 8).map((it) => it.className),
    inked: shown(".scene canvas").map((each) => each.getContext("2d").getImageData(9, 9, 1, 1).data[3]),
    text: document.body.innerText,
    colours: getComputedStyle(document.querySelector(".swatch, .bar")).printColorAdjust,
  };
}"""


def saved(page, name, file_name=None):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Save {name}", exact=True).click()
    assert file_name in (None, download.value.suggested_filename)
    return np.asarray(Image.open(download.value.path()).convert("RGBA"))


def test_pictures_and_charts_are_saved_with_their_titles_and_legends(show):
    page = show(assemble(columns={"side": SIDES}, labels="side", **trial_fields(["rough", "fine"])))
    page.get_by_label("Colour by").select_option(label="side")
    assert page.locator("figure").count() == page.locator("figure .save").count()
    before = surface(page, "fine")[1]
    files = {
        "fine": "blobs-fine-side.png",
        "Stability: jitter": "blobs-Stability-jitter-neighbor-recall.png",
        "the quality chart": "blobs-quality-chart-neighbor-recall-side.png",
    }
    for name, file_name in files.items():
        image = saved(page, name, file_name)
        height, width = image.shape[:2]
        assert width >= 2400
        title = where(image, "#1f2430")[1]
        assert (title < 50 * width / 672).sum() > 1000
        for color in scales.CLASSES[:2]:
            rows = where(image, color)[1]
            assert rows.max() > height - 40 * width / 672, "the legend"
            assert rows.min() < 0.8 * height, "the marks"
    assert surface(page, "fine")[1] == before


def test_the_address_restores_the_view(show):
    embeddings = {"rough & ready": blurred(DATA, 0.3), "fine": blurred(DATA, 0.01, 3)}
    page = show(
        assemble(embeddings=embeddings, columns={"side": SIDES}), viewport={"width": 1100, "height": 500}
    )
    assert "#" not in page.url
    page.get_by_label("Colour by").select_option(label="side")
    page.get_by_label("Measure").select_option(label="stress")
    page.get_by_label("Axes of fine").select_option(index=1)
    lasso(page, "rough & ready", 0.5, 0.99)
    page.wait_for_url(re.compile("embedding=rough.*rows=z"))
    many = page.url
    find(page, "7")
    for key in ("+", "+", "ArrowLeft"):
        surface(page, "fine")[0].press(key)
    page.wait_for_url(re.compile(r"rows=7&zoom.fine=1.96_"))
    place = ringed(page, "fine")
    page.wait_for_timeout(200)

    page.reload()
    assert ringed(page, "fine") == pytest.approx(place, abs=0.1)
    state = page.evaluate("viewer.store.state")
    assert (state["embedding"], state["coloring"], state["measure"]) == (0, 2, 1)
    expect(page.get_by_label("Axes of fine")).to_have_value("1")

    page.goto(many)
    expect(page.locator(".selection")).to_contain_text("60 points selected")
    assert selection(page) == list(range(60, 120))
    expect(panel(page, "fine").locator(".moved")).to_have_count(0)
    page.goto(many.split("#")[0] + "#rows=z!&zoom.fine=x_1&embedding=gone&axes.fine=9")
    expect(page.locator(".selection")).to_contain_text("Nothing is selected")


def test_the_whole_report_is_laid_out_for_paper(show):
    names = [f"measure_number_{number}" for number in range(14)]
    scores = pd.DataFrame(np.arange(28).reshape(2, 14) / 100 + 0.5, ["flat", "solid"], names)
    result = assemble(
        embeddings={"flat": DATA[:, :2], "solid": DATA},
        columns={"kind": [f"kind {row % 80}." for row in range(120)]},
        labels="kind",
        **dict.fromkeys(["scores", "low", "high"], scores),
        chance=scores * 0 + 0.125,
        estimated=scores < 0,
        measures=MEASURES.iloc[[0] * 14].set_axis(names),
        judged_by={},
        findings=[f"Finding {number}." for number in range(7)],
        groups=pd.DataFrame({"embedding": "flat", "group": [f"group {number}." for number in range(30)]}),
    )
    page = show(result, viewport={"width": 1900, "height": 500})
    page.get_by_label("Colour by").select_option(label="kind")
    page.evaluate(f"addEventListener('beforeprint', () => {{ window.printed = ({LAYOUT})(); }})")
    pdf = page.pdf(format="A4")
    printed = page.evaluate("printed")
    assert printed["width"] <= (210 - 24) / 25.4 * 96
    assert printed["beyond"] < 1
    assert printed["ratios"] == pytest.approx([3] * len(printed["ratios"]), abs=0.02)
    assert (printed["cut"], printed["inked"], printed["colours"]) == ([], [255], "exact")
    wanted = [
        *result.findings,
        *result.groups["group"],
        *(f"{score:.3f}" for score in scores.to_numpy().flat),
    ]
    assert [text for text in wanted if text not in printed["text"]] == []
    assert printed["text"].count("0.125") == 14
    assert 5 <= len(re.findall(rb"/Type /Page\b", pdf)) <= 10
    expect(page.locator(".paper, .stand-in, details[open]")).to_have_count(0)
