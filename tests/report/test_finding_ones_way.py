"""Navigation, links, long texts and the map, in Chromium."""

import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.report.driving import find, is_uncovered, jump, panel, ringed, selection, surface
from tests.report.results import assemble, blurred, two_blobs

DATA = two_blobs()
# The text of each line of an element.
LINES = """(element) => {
  const lines = new Map(), walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    for (let at = 0; at < node.length; at++) {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const top = Math.round(range.getBoundingClientRect().top);
      lines.set(top, (lines.get(top) ?? "") + node.data[at]);
    }
  }
  return [...lines.values()];
}"""


def test_jumps_and_links_arrive_uncovered_with_the_selection_in_reach(show):
    groups = pd.DataFrame({"embedding": "rough", "group": [f"group {number}" for number in range(20)]})
    page = show(assemble(groups=groups), viewport={"width": 900, "height": 500})
    page.evaluate("viewer.store.select([...Array(110).keys()])")
    for place, heading in [
        ("Groups", "#groups h3"),
        ("Diagnostics", "#diagnostics h2"),
        ("Points", "#points h3"),
    ]:
        page.evaluate("scrollTo(0, 0)")
        assert is_uncovered(page.locator("nav"))
        jump(page, place)
        assert is_uncovered(page.locator(heading))
        assert is_uncovered(page.locator(".selection strong"))

    expect(page.locator(".chosen-points h4")).to_contain_text("110 points selected100 of them are listed")
    expect(page.locator(".point-list li")).to_have_count(100)
    page.wait_for_url(re.compile("at=points"))
    link = page.url
    page.goto("about:blank")
    page.goto(link)
    assert is_uncovered(page.locator("#points h3"))

    # The click replaces the list, and with it the button that has the focus.
    page.locator(".point-list button").nth(3).click()
    expect(page.locator(".chosen-points")).to_be_focused()
    page.keyboard.press("Escape")
    assert selection(page) == []


def test_a_phone_shows_long_texts_names_and_the_code_of_a_search(show):
    name = "X_umap_unintegrated:n_neighbors=150"
    code = "import umap\numap.UMAP(n_neighbors=150, min_dist=0.25).fit_transform(X)"
    result = assemble(
        embeddings={name: blurred(DATA, 0.3), **{other: blurred(DATA, 1) for other in "abc"}},
        ids=[f"stimulated_AAACATACAATGCC_sample_{row}" for row in range(120)],
        columns={"text": [f"{row} " + "word " * 60 for row in range(120)], "depth": DATA[:, 1]},
        tuning={"best": name, "default": "a", "purpose": "neighbors", "calls": {"umap-learn": code}},
    )
    result.reference["shown"] = ["text", "depth"]
    page = show(
        result, viewport={"width": 390, "height": 700}, permissions=["clipboard-read", "clipboard-write"]
    )
    expect(page.locator(".card:first-child + .code pre")).to_have_text(code)
    page.get_by_role("button", name="Copy the code for umap-learn").click()
    expect(page.locator(".code button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == code

    jump(page, "Points")
    table = page.get_by_role("region", name="The most distorted points")
    assert table.locator("tbody tr").first.bounding_box()["height"] < 70
    for place in (".worst tbody th", ".contenders strong", ".scores tbody th"):
        lines = page.locator(place).first.evaluate(LINES)
        assert len(lines) > 1
        assert all(line[-1] in "_:=" for line in lines[:-1]), lines
    find(page, "word")
    expect(page.get_by_text("it is part of the id or text of 120 points")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    for order in (np.argsort(-DATA[:, 1]), np.argsort(DATA[:, 1])):
        table.get_by_role("button", name="depth").click()
        expect(table.locator("tbody th")).to_have_text(list(result.columns.index[order[:20]]))


def test_a_map_states_the_range_that_it_shows_and_gives_coordinates(show):
    lon, lat = np.linspace(-180, 180, 120), 80 * DATA[:, 1]
    page = show(assemble(columns={"lon": lon, "lat": lat}))
    ranges = panel(page, "Physical space").locator(".ranges")
    expect(ranges).to_contain_text("lon −180 to 180, lat ")

    find(page, "100")
    x, y = ringed(page, "Physical space")
    page.mouse.move(x, y)
    expect(page.get_by_role("tooltip")).to_contain_text(f"lon{lon[100]:.6g}lat")
    page.keyboard.down("Control")
    for _ in range(5):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    view = surface(page, "Physical space")[0]
    stated = ranges.inner_text()
    west, east, south, north = map(float, re.findall(r"-?[\d.]+", stated.replace("−", "-")))
    assert east - west < 150
    view.press("Enter")
    inside = (west <= lon) & (lon <= east) & (south <= lat) & (lat <= north)
    assert selection(page) == np.flatnonzero(inside).tolist()

    page.evaluate("""() => new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const node of addedNodes) window.sheet = node.textContent;
    }).observe(document.querySelector("main"), { childList: true })""")
    with page.expect_download():
        page.get_by_role("button", name="Save Physical space").click()
    saved = re.search(r"lon (\S+) to (\S+),", page.evaluate("sheet"))
    assert [float(end) for end in saved.groups()] == pytest.approx([west, east], abs=2)
