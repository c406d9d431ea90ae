"""Selecting, hovering and zooming, in Chromium."""

import csv

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.report.driving import drag, find, lasso, panel, pixels, ringed, selection, surface, where
from tests.report.results import K, assemble, blurred, two_blobs
from veridim.report import payload, sampling, scales

DATA = two_blobs()
SIDES = np.repeat(["left", "right"], 60)
IDS = [f"cell-{row}" for row in range(120)]
LEFT, RIGHT = scales.CLASSES[:2]


def linked(page, name, kind):
    marks = panel(page, name).locator(f".links .{kind}")
    return set(marks.evaluate_all("(marks) => marks.map((mark) => Number(mark.dataset.point))"))


def test_a_lasso_selects_in_every_view_and_exports_ids(show):
    ids = ["=1+1", "-5", 'a,"b"', "@x", "Zoë", *IDS[5:]]
    columns = {"side": SIDES, "lon": -DATA[:, 0], "lat": DATA[:, 1]}
    page = show(assemble(ids=ids, columns=columns, labels="side"))
    page.get_by_label("Colour by").select_option(label="side")

    lasso(page, "rough", 0.01, 0.5)
    assert selection(page) == list(range(60))
    expect(page.locator(".selection")).to_contain_text("60 points selectedleft: 60")
    for name, mirrored in [("fine", False), ("Physical space", True)]:
        image = pixels(page, name)
        assert set(where(image, LEFT)[0] > image.shape[1] / 2) == {mirrored}
        assert not len(where(image, RIGHT)[0])

    with page.expect_download() as download:
        page.get_by_role("button", name="Export ids").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        exported = list(csv.DictReader(file))
    assert [row["id"] for row in exported] == ["'=1+1", "-5", 'a,"b"', "'@x", "Zoë", *IDS[5:60]]
    assert [int(row["row"]) for row in exported] == list(range(60))

    page.keyboard.down("Shift")
    lasso(page, "Physical space", 0.01, 0.5)
    page.keyboard.up("Shift")
    assert selection(page) == list(range(120))
    page.get_by_role("button", name="right", exact=True).first.click()
    assert selection(page) == list(range(60, 120))
    page.keyboard.press("Escape")
    assert selection(page) == []


@pytest.mark.parametrize("listed", [True, False])
def test_a_point_shows_its_true_and_shown_neighbours(show, monkeypatch, listed):
    if not listed:
        monkeypatch.setattr(payload, "_MOST_LISTED_NEIGHBORS", 0)
    result = assemble(ids=IDS)
    page = show(result)
    find(page, "cell-7")
    assert selection(page) == [7]
    for name in result.embeddings:
        true, shown = (set(result.details[name]["neighbors"][side][7]) for side in ("true", "shown"))
        surface(page, name)
        expect(panel(page, name)).to_contain_text(f"keeps {len(true & shown)} of this point's {K} neighbours")
        assert linked(page, name, "kept") == true & shown
        assert linked(page, name, "missing") == true - shown != set()
        assert linked(page, name, "false") == shown - true


def test_search_hover_click_and_zoom_agree_on_a_point(show):
    page = show(assemble(ids=IDS))
    find(page, "CELL-11")
    assert selection(page) == [11, *range(110, 120)]
    expect(page.get_by_text("no exact match; it is part of the id of 11 points")).to_be_visible()
    find(page, "nothing")
    expect(page.get_by_text("not found")).to_be_visible()
    find(page, "cell-3, cell-90")
    assert selection(page) == [3, 90]

    find(page, "cell-90")
    place = ringed(page, "fine")
    page.mouse.move(*place)
    expect(page.get_by_role("tooltip")).to_contain_text("cell-90")
    assert (
        panel(page, "fine").locator(".ring.selected").evaluate("ring => getComputedStyle(ring).fill")
        == "none"
    )

    page.evaluate("scrollBy(0, 60)")
    expect(page.get_by_role("tooltip")).to_be_hidden()
    page.mouse.move(*ringed(page, "fine"))

    before = panel(page, "fine").locator(".links").bounding_box()["width"]
    page.keyboard.down("Control")
    for _ in range(4):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    assert ringed(page, "fine") == pytest.approx(place, abs=3)
    assert panel(page, "fine").locator(".links").bounding_box()["width"] > 2 * before

    page.keyboard.press("Escape")
    page.mouse.move(place[0] + 1, place[1])
    expect(panel(page, "rough").locator(".ring:not(.selected)")).to_be_visible()
    page.mouse.click(*place)
    assert selection(page) == [90]


def test_ids_are_found_as_people_paste_them(show):
    ids = ["T cell 1", "T cell 2", "Smith, Jo", "3' UTR", "=1+1", "9", "7", "5", 'a "b"', "twin", "twin"]
    page = show(assemble(ids=[*ids, *IDS[11:]]))
    lists = {
        "T cell 1\r\nSmith, Jo\r\n3' UTR\r\n": [0, 2, 3],
        "T cell 2\tcell-20": [1, 20],
        "T cell 1 T cell 2 cell-20": [0, 1, 20],
        """['T cell 1', "3' UTR", 'Smith, Jo']""": [0, 2, 3],
        "['cell-20' 'T cell 2'\n 'cell-22']": [1, 20, 22],
        'c("T cell 1", "cell-30")': [0, 30],
        "“T cell 2”; ‘cell-31’": [1, 31],  # noqa: RUF001
        "twin": [9, 10],
        ' [1] "cell-20"  "T cell 1"\n [3] "cell-21"': [0, 20, 21],
        "[1] cell-20 cell-21\n120 Levels: cell-11 cell-12 ... twin": [20, 21],
        "c(9L, 7L)": [5, 6],
        "array(['cell-20', 'T cell 2',\n       'cell-22'], dtype='<U8')": [1, 20, 22],
        "[np.str_('cell-20'), np.int64(7)]": [6, 20],
        "Out[5]: Index(['cell-20', 'Smith, Jo'], dtype='string[pyarrow]', name='id')": [2, 20],
        "<StringArray>\n['cell-20', 'cell-21']\nLength: 2, dtype: str": [20, 21],
        str(pd.Series(["T cell 1", "cell-21"], [7, 30], name="id")): [0, 21],
        str(pd.Series([5, 40], pd.Index(["cell-20", "cell-21"], name="id"))): [20, 21],
        "Row 40, row 41": [40, 41],
    }
    for text, rows in lists.items():
        find(page, text)
        assert selection(page) == rows, text
        expect(page.get_by_text("found")).to_have_text(f"{len(rows)} points found")
    find(page, "cell-20, T cell 1, cell-200, B cell 1, cell-21")
    expect(page.get_by_text("found")).to_have_text("3 points found; 2 not found: cell-200, B cell 1")
    find(page, "['cell-20', ..., 'cell-21']")
    expect(page.get_by_text("found")).to_contain_text("2 points found; the list was cut short")

    page.evaluate("viewer.store.select([2, 4, 5, 7, 8, 10])")
    expect(page.get_by_text("found")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export ids").click()
    exported = download.value.path().read_text("utf-8")
    for text in (exported, exported.split("\n", 1)[1]):
        page.keyboard.press("Escape")
        find(page, text)
        assert selection(page) == [2, 4, 5, 7, 8, 10]


def test_a_selection_moves_and_covers_nothing_and_its_zoom_is_undone(show):
    result = assemble(embeddings={name: blurred(DATA, 0.1) for name in "abcd"}, ids=IDS)
    page = show(result, viewport={"width": 1100, "height": 600})
    box = surface(page, "a")[1]
    captions = page.locator(".panel .footer").evaluate_all
    places = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    before = captions(places)
    surface(page, "a")[0].press("n")
    expect(panel(page, "d")).to_contain_text("of this point's")
    assert captions(places) == before
    bar = page.locator(".selection").bounding_box()
    assert bar["y"] + bar["height"] <= panel(page, "a").bounding_box()["y"]

    whole = ringed(page, "b")
    page.get_by_role("button", name="Zoom to it").click()
    assert ringed(page, "b") != pytest.approx(whole, abs=5)
    surface(page, "a")[0].press("Enter")
    in_view = selection(page)
    drag(page, box, [(0.01, 0.99), (0.01, 1.3), (4, 1.3), (4, -0.4), (0.01, -0.4)])
    assert set() < set(selection(page)) <= set(in_view), "a lasso takes nothing from outside the frame"
    assert len(in_view) < 60
    surface(page, "a")[0].press("n")
    page.get_by_role("button", name="Zoom back").click()
    assert ringed(page, "b") == pytest.approx(whole)

    page.locator("#provenance").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Clear")).to_be_in_viewport()


def test_a_class_of_errors_selects_in_the_embedding_that_the_legend_names(show):
    result = assemble()
    for name, worst in (("rough", 3), ("fine", 5)):
        result.points[name]["persistence"] = np.where(np.arange(120) == worst, 9, 0)
    page = show(result)
    page.get_by_label("Colour by").select_option(label="persistence quality")
    legend = page.locator(".toolbar .legend")
    expect(legend.get_by_label("A click selects in").locator(":checked")).to_have_text("fine")
    legend.get_by_role("button", name="low quality").click()
    assert selection(page) == [5]
    legend.get_by_label("A click selects in").select_option(label="rough")
    legend.get_by_role("button", name="low quality").click()
    assert selection(page) == [3]


def test_the_worst_points_and_their_neighbours_can_be_read(show):
    texts = [f"<b>review {row}</b>" for row in range(120)]
    result = assemble(ids=IDS, columns={"text": texts, "side": SIDES}, labels="side")
    result.reference["shown"] = ["text"]
    page = show(result)
    page.get_by_label("Points of").select_option(label="rough")
    worst = np.argsort(-result.local("rough")["distortion"].to_numpy(), kind="stable")[:20]
    table = page.get_by_role("region", name="The most distorted points")
    expect(table.locator("tbody th")).to_have_text([IDS[row] for row in worst])
    expect(table.locator("tbody tr").first).to_contain_text(f"{SIDES[worst[0]]}{texts[worst[0]]}1.00")

    point = worst[-1]
    table.get_by_role("button", name=IDS[point], exact=True).click()
    true, shown = (list(result.details["rough"]["neighbors"][side][point]) for side in ("true", "shown"))
    kinds = {
        "kept": [row for row in true if row in shown],
        "missing": [row for row in true if row not in shown],
        "false": [row for row in shown if row not in true],
    }
    for kind, rows in kinds.items():
        items = page.get_by_role("list", name=f"{kind} neighbours", include_hidden=True).locator("li")
        expect(items).to_have_text([f"{IDS[row]}{SIDES[row]} · {texts[row]}" for row in rows])
    page.mouse.move(*ringed(page, "rough"))
    expect(page.get_by_role("tooltip")).to_contain_text(texts[point])
    find(page, "REVIEW 119")
    assert selection(page) == [119]


def test_the_keyboard_alone_selects(show):
    result = assemble()
    page = show(result)
    page.get_by_role("button", name="Enlarge rough").focus()
    page.keyboard.press("Tab")
    worst = np.argsort(-result.local("rough")["distortion"].to_numpy(), kind="stable")
    for key, rank in [("n", 0), ("n", 1), ("p", 0)]:
        page.keyboard.press(key)
        assert selection(page) == [worst[rank]]
    for key in ["+", "+", *["ArrowRight"] * 8, "Enter"]:
        page.keyboard.press(key)
    assert selection(page) == list(range(60, 120))


def test_a_persistence_pair_and_a_density_range_select_their_points(show, evaluated):
    page = show(evaluated)
    page.get_by_label("Embedding", exact=True).select_option(label="narrow")
    topic = evaluated.details["narrow"]["persistence"]
    pairs = topic["matching"][np.argsort(-topic["costs"], kind="stable"), 1]
    start, stop = topic["spans"][pairs[pairs >= 0][0]]
    surface(page, "Persistence diagrams")
    panel(page, "Persistence diagrams").locator(".shown").last.click()
    assert selection(page) == sorted(topic["members"][start:stop])
    page.keyboard.press("Escape")
    page.get_by_label("Pair").select_option(index=1)
    assert selection(page) == sorted(topic["members"][start:stop])

    drag(page, surface(page, "Density")[1], [(0.8, 0.3), (0.99, 0.3)])
    chosen = np.isin(np.arange(150), selection(page))
    assert topic["function"][chosen].min() > topic["function"][~chosen].max()
    expect(panel(page, "Shepard diagram")).to_contain_text("pairs with a selected point")


def test_a_group_in_the_table_selects_its_points(show):
    groups = pd.DataFrame({"embedding": "rough", "group": ["left", "right"], "size": [1, 2.5]})
    page = show(assemble(columns={"side": SIDES}, labels="side", groups=groups))
    expect(page.get_by_role("region", name="Groups").locator("tbody tr").last).to_have_text("rightrough2.50")
    page.get_by_role("region", name="Groups").get_by_role("button", name="right").click()
    assert selection(page) == list(range(60, 120))
    expect(page.get_by_label("Embedding", exact=True).locator(":checked")).to_have_text("rough")


def test_a_sampled_page_says_so_and_names_rows_of_the_data(show, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_POINTS", 50)
    monkeypatch.setattr(payload, "_MOST_LISTED_NEIGHBORS", 0)
    result = assemble()
    rows = sampling.shown_rows(result)
    page = show(result)
    expect(page.get_by_text("a sample of 50 of the 120 points")).to_be_visible()
    find(page, str(rows[30]))
    expect(page.locator(".selection")).to_contain_text(f"Row {rows[30]}")
    surface(page, "rough")
    shown = linked(page, "rough", "kept") | linked(page, "rough", "false")
    assert set(rows[list(shown)]) == set(result.details["rough"]["neighbors"]["shown"][rows[30]]) & set(rows)


def test_thumbnails_stand_in_for_points_and_show_on_hover_and_selection(show):
    thumbnails = np.zeros((120, 16, 16, 3), np.uint8)
    thumbnails[:60, ..., 1] = thumbnails[60:, ..., 2] = 255
    page = show(assemble(embeddings={"only": blurred(DATA, 0)}, thumbnails=thumbnails))
    page.evaluate("viewer.atlas().then(() => null)")

    def columns_of(channel):
        image = pixels(page, "only")
        pure = (image[..., channel] > 245) & (image[..., :3].sum(axis=2) < 280)
        return np.nonzero(pure)[1] / image.shape[1]

    assert columns_of(1).max() < 0.5 < columns_of(2).min()
    color = "(canvas) => [...canvas.getContext('2d').getImageData(8, 8, 1, 1).data].map((c) => c > 128)"
    box = surface(page, "only")[1]
    page.mouse.move(box["x"] + 0.85 * box["width"], box["y"] + box["height"] / 2)
    page.mouse.move(box["x"] + 0.85 * box["width"] + 9, box["y"] + box["height"] / 2 + 9)
    assert page.get_by_role("tooltip").locator("canvas").evaluate(color) == [False, False, True, True]
    find(page, "3")
    assert page.get_by_role("list", name="Selected points").locator("canvas").evaluate(color) == [
        False,
        True,
        False,
        True,
    ]
    page.get_by_role("button", name="Images").click()
    assert not len(columns_of(1))
