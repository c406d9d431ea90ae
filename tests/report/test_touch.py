"""Fingers on a phone's screen, in Chromium."""

from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.report.driving import find, panel, ringed, selection, surface
from tests.report.results import assemble

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}


def stroke(page, *paths, rest=0):
    """A finger for each path of pixels. Times are given, so that a busy machine changes nothing."""
    session = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    for step, places in enumerate([*zip(*paths, strict=True), ()]):
        kind = "touchStart" if step == 0 else "touchMove" if places else "touchEnd"
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        time = start + step / 50 + rest * (step > 0) + 0.2 * (kind == "touchEnd")
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": time})


def through(box, *corners):
    pixels = np.array(corners) * [box["width"], box["height"]] + [box["x"], box["y"]]
    return np.vstack([np.linspace(*pair, 4) for pair in pairwise(pixels)]).tolist()


def test_fingers_lasso_pinch_and_scroll(show):
    page = show(assemble(), **PHONE)
    # The first stroke rests and then goes down; the second goes up at once.
    for corners, rest, rows in [
        ([(0.02, 0.2), (0.02, 0.8), (0.5, 0.8), (0.5, 0.2)], 0.3, range(60)),
        ([(0.5, 0.8), (0.5, 0.2), (0.98, 0.2), (0.98, 0.8)], 0, range(60, 120)),
    ]:
        stroke(page, through(surface(page, "fine")[1], *corners), rest=rest)
        page.wait_for_function("rows => `${viewer.store.state.selection}` === `${rows}`", arg=list(rows))

    box = surface(page, "fine")[1]
    for corners in ([(0.5, 0.1), (0.5, 0.1)], [(0.5, 0.1), (0.54, 0.11)]):
        stroke(page, through(box, *corners), rest=0.8)
    assert selection(page) == list(range(60, 120)), "a finger that rests or drifts changes nothing"

    page.get_by_role("button", name="Pan and zoom").tap()
    find(page, "70")
    x, y = ringed(page, "fine")
    spread = np.linspace(15, 60, 5)
    width = panel(page, "fine").locator(".links").bounding_box()["width"]
    stroke(page, [(x, y - each) for each in spread], [(x, y + each) for each in spread])
    assert ringed(page, "fine") == pytest.approx((x, y), abs=2)
    assert panel(page, "fine").locator(".links").bounding_box()["width"] > 1.5 * width
    assert page.evaluate("visualViewport.scale") == 1

    scrolled = page.evaluate("scrollY")
    stroke(page, through(surface(page, "fine")[1], (0.5, 0.9), (0.5, 0.3)))
    page.wait_for_function("before => scrollY > before + 50", arg=scrolled)
    assert selection(page) == [70]


def test_a_tap_gives_the_values_of_a_chart(show, evaluated):
    page = show(evaluated, **PHONE)
    tooltip = page.get_by_role("tooltip")
    for chart, words in [
        ("R_NX curves", "at K = "),
        ("Shepard diagram", "pairs"),
        ("Density", "in the data"),
    ]:
        surface(page, chart)[0].tap()
        expect(tooltip).to_contain_text(words)
        expect(tooltip).to_be_visible()
    assert selection(page) == []
    page.locator(".mark").first.tap()
    expect(tooltip).to_contain_text("chance")
    page.locator("h1").tap()
    expect(tooltip).to_be_hidden()
