"""What the page shows, in Chromium."""

import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy import ndimage

import veridim
from tests.report.driving import draw_everything, find, panel, pixels, surface, where
from tests.report.results import assemble, blurred, trial_fields, two_blobs
from veridim.report import document, scales

DATA = two_blobs()
MARKUP = '</script></title></noscript><img src=x onerror="window.ran=1"><!--$\\x$ & \u2028'


def test_the_sections_come_in_order_and_the_scores_sort(show, evaluated):
    page = show(evaluated)
    ids = page.locator("main > section").evaluate_all("(parts) => parts.map((part) => part.id)")
    assert ids == ["verdict", "scores", "pictures", "islands", "diagnostics", "provenance"]
    for sentence in [*evaluated.sentences.values(), evaluated.reference["sentence"]]:
        expect(page.locator("#verdict")).to_contain_text(sentence)

    table = page.get_by_role("region", name="All scores")
    names = table.locator("tbody th")
    expect(table.locator("tbody tr").first).to_contain_text(f"{evaluated.scores.loc['wide', 'stress']:.3f}")
    for order in (["wide", "narrow"], ["narrow", "wide"]):
        table.get_by_role("button", name="stress").click()
        expect(names).to_have_text(order)
    expect(page.locator(".quality .title").last).to_have_text("stress")
    expect(page.locator(".contenders strong")).to_have_text(["wide", "narrow"])

    # The marks stand on the axis as the numbers do.
    first, second = (float(mark.get_attribute("cx")) for mark in page.locator(".mark circle").all())
    chance = float(page.locator(".chance line").get_attribute("x1"))
    wide, narrow = evaluated.scores["stress"]
    expected = (evaluated.chance["stress"].min() - wide) / (narrow - wide)
    assert (chance - first) / (second - first) == pytest.approx(expected)

    draw_everything(page)
    for title in ["Co-ranking matrix", "R_NX curves", "Shepard diagram", "Persistence diagrams", "Density"]:
        expect(panel(page, title).locator("svg.chart")).to_be_visible()


def test_the_table_shows_its_order_ties_chance_and_clipped_intervals(show):
    embeddings = {name: blurred(DATA, amount) for name, amount in {"c": 2, "b": 0.011, "a": 0.01}.items()}
    result = assemble(embeddings=embeddings)
    result.verdict["neighbors"] = ["a", "b"]
    result.scores["neighbor_recall"] = [0.2, 0.8, 0.9]
    result.scores["stress"], result.low["stress"], result.high["stress"] = (
        [9.6, 11, 12],
        [0, 10, 11],
        [20.8, 12, 13],
    )
    page = show(result)
    expect(page.locator(".card").first).to_contain_text("Decided by neighbour recall")
    table = page.get_by_role("region", name="All scores")
    expect(table.locator("tbody th")).to_have_text(["a", "b", "c"])
    expect(table.locator("[aria-sort=descending]")).to_contain_text("decides neighboursneighbour recall")
    expect(table.locator(".best")).to_have_text([re.compile("^0.900.*tied$"), re.compile("^0.800.*tied$")])
    expect(table.locator("tbody td:last-child")).to_have_text(
        ["! 12.00± 1.00", "! 11.00± 1.00", "! 9.60+11.20 / −9.60"]
    )
    table.get_by_role("button", name="stress").click()
    expect(table.locator("[aria-sort=ascending]")).to_contain_text("stress")
    expect(table.locator("tbody th")).to_have_text(["c", "b", "a"])


def test_charts_follow_the_menu_and_say_which_way_is_better(show):
    result = assemble(**trial_fields(["rough", "fine"]))
    for table in (result.scores, result.low, result.high):
        table["stress"] = [13.1, 12.9]
    result.chance["stress"] = 13.3
    page = show(result)
    chart = surface(page, "Stability: jitter")[0]
    expect(chart).to_contain_text("neighbour recall (higher is better)")
    page.get_by_label("Measure").first.select_option(label="stress")
    expect(chart).to_have_text("This trial does not cover stress. It covers neighbour recall.")
    expect(panel(page, "Score against k")).to_contain_text("stress (lower is better)")
    # Far from the perfect score, as entropy is, the marks still spread over the axis.
    draw_everything(page)
    first, second = (float(mark.get_attribute("cx")) for mark in page.locator(".mark circle").all())
    assert second - first > 400
    chart.get_by_role("button", name="neighbour recall").click()
    expect(chart.locator(".box")).to_have_count(4)


def test_colours_share_one_scale_and_the_aspect_is_equal(show):
    corners = np.array([[0, 0], [4, 0], [0, 1], [4, 1], [1, 0.5], [2, 0.5], [3, 0.5]])
    result = assemble(corners, {"good": corners, "bad": corners * 1e100})
    result.points["good"]["persistence"] = [0, 0, 0, 0, 0, np.nan, 0]
    result.points["bad"]["persistence"] = [9, 9, 9, 9, 4.5, 0, 9]
    page = show(result)
    page.get_by_label("Colour by").select_option(label="persistence quality")
    expect(page.locator(".toolbar .entry")).to_have_text(
        ["high quality", "medium quality", "low quality", "not assessed"]
    )
    high, medium, low = scales.QUALITY
    good, bad = pixels(page, "good"), pixels(page, "bad")
    assert not len(where(good, low)[0])
    assert where(good, scales.MISSING)[0].mean() == pytest.approx(where(bad, high)[0].mean(), abs=1)
    assert where(bad, medium)[0].mean() < where(bad, high)[0].mean()
    x, y = where(bad, low)
    dot = np.ptp(where(bad, medium)[0])
    assert (np.ptp(x) - dot) / (np.ptp(y) - dot) == pytest.approx(4, rel=0.03)


def test_the_few_points_that_were_assessed_lie_on_top(show):
    result = assemble(two_blobs(20_000), {"only": two_blobs(20_000)[:, :2]})
    result.points["only"]["distortion"] = np.where(np.arange(20_000) % 1000, np.nan, 1)
    inked = np.zeros((2000, 2000), bool)
    inked[where(pixels(show(result), "only"), scales.ERRORS[-1])] = True
    assert ndimage.label(inked)[1] >= 18


def test_users_text_stays_text(show):
    names = [MARKUP, "__proto__"]
    result = assemble(
        embeddings=dict(zip(names, [blurred(DATA, 0), blurred(DATA, 1)], strict=True)),
        ids=[f"{MARKUP}{row}" for row in range(120)],
        columns={MARKUP: [MARKUP, "b"] * 60},
        labels=MARKUP,
        failures={MARKUP: MARKUP},
        notes=[MARKUP],
        findings=[MARKUP],
        groups=pd.DataFrame({MARKUP: [MARKUP]}),
        **trial_fields(names),
    )
    result.reference["name"] = MARKUP
    page = show(result)
    page.get_by_label("Colour by").select_option(index=2)
    find(page, f"{MARKUP}7")
    draw_everything(page)
    for place in ["h1", ".toolbar .legend", ".selection", ".contenders", "#diagnostics table", "#provenance"]:
        expect(page.locator(place)).to_contain_text('<img src=x onerror="window.ran=1">')
    assert page.title().startswith("</script></title>")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.ran") is None
    policy = page.locator("meta[http-equiv]").get_attribute("content")
    assert "default-src 'none'" in policy
    assert "connect-src 'none'" in policy


def test_forty_embeddings_on_a_narrow_screen(show):
    embeddings = {f"isomap:k={k}": blurred(DATA, k / 100) for k in range(40)}
    page = show(
        assemble(embeddings=embeddings, **trial_fields(embeddings)), viewport={"width": 360, "height": 700}
    )
    draw_everything(page)
    inked = """(canvases) => canvases.filter((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)).length"""
    assert page.locator(".panel canvas").evaluate_all(inked) == 40
    assert page.locator(".contenders canvas").evaluate_all(inked) == 40
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert panel(page, "Score against k").locator("circle").count() == 40
    assert panel(page, "Stability: jitter").locator(".box").count() == 80


def test_one_webgl_context_draws_all_and_is_replaced_when_lost(new_page, tmp_path):
    page = new_page()
    page.add_init_script("""{
      const original = HTMLCanvasElement.prototype.getContext;
      window.contexts = [];
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        const context = original.call(this, kind, options);
        if (kind === "webgl2") contexts.push(context);
        return context;
      };
    }""")
    page.goto(assemble(columns={"all": ["one"] * 120}).to_html(tmp_path / "report.html").as_uri())
    draw_everything(page)
    assert page.evaluate("contexts.length") == 1
    page.evaluate("contexts[0].getExtension('WEBGL_lose_context').loseContext()")
    page.get_by_label("Colour by").select_option(label="all")
    assert len(where(pixels(page, "fine"), scales.CLASSES[0])[0])


def test_a_failure_is_shown_with_its_reason(show):
    result = veridim.evaluate(DATA, {"flat": np.zeros((120, 2)), "fine": DATA[:, :2]}, measures="stress")
    expect(show(result).locator("#verdict, #provenance")).to_contain_text([result.failures["flat"]] * 2)


def test_gaps_and_odd_shapes(show):
    data = two_blobs(dims=5)
    result = assemble(
        data, {"line": data[:, :1], "many": data}, columns={"kind": np.arange(120) % 100}, labels="kind"
    )
    result.scores.loc["line", "neighbor_recall"] = np.nan
    result.scores["stress"] = result.chance["stress"] = np.nan
    result.estimated.loc["many", "neighbor_recall"] = True
    result.details = {}
    result.points["line"] = result.points["line"][[]]
    page = show(result, viewport={"width": 1100, "height": 500})
    expect(page.locator(".contenders .note")).to_have_text(["≈ 1.000", "not scored"])
    page.get_by_label("Measure").select_option(label="stress")
    expect(page.locator(".contenders .note")).to_have_text(["not scored"] * 2)
    assert len(where(pixels(page, "line"), scales.MISSING)[0])
    expect(panel(page, "line")).to_contain_text("one axis")

    before = pixels(page, "many")
    page.get_by_label("Axes of many").select_option(label="axes 2 and 3 of 5")
    assert (pixels(page, "many") != before).any()
    page.get_by_label("Colour by").select_option(label="kind")
    expect(page.locator(".toolbar .legend")).to_contain_text("24 colours, repeated")
    expect(page.locator(".toolbar .legend button")).to_have_count(100)
    surface(page, "many")[0].press("n")
    expect(page.locator(".selection")).to_contain_text("Row 0")


def test_rounded_values_are_marked(show, monkeypatch):
    monkeypatch.setattr(document, "MOST_BYTES", 1)
    columns = {"depth": [-1.2345, np.nan, 4.5678] * 40, "year": [1990, 2001, 2024] * 40}
    texts = "[2, 3].map((coloring) => [0, 1, 2].map((point) => viewer.valueText(coloring, 0, point)))"
    shown = show(assemble(columns=columns)).evaluate(texts)
    assert shown == [["≈−1.23", "no value", "≈4.57"], ["1990", "2001", "2024"]]


def test_a_lone_picture_wins_nothing(show):
    page = show(assemble(embeddings={"only": DATA[:, :2]}))
    expect(page.locator("h1")).to_have_text("How far to trust this picture of blobs")
    expect(page.locator(".card strong")).to_have_text(["Beats chance", "Do not rely on it"])
    expect(page.locator(".badge")).to_have_count(0)
