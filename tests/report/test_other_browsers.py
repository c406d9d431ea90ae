"""Opening, selecting, saving and printing in Firefox and WebKit. They share a page, to start each once."""

import asyncio
import base64
import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from tests.report.driving import where
from tests.report.results import assemble, blurred, two_blobs
from tests.report.test_taking_away import LAYOUT
from tests.webdriver import ESCAPE, firefox, webkit
from veridim.report import scales

FINE = 'figure[data-name="fine"]'
SELECTION = "[...viewer.store.state.selection]"
RECORD_ERRORS = """(window.errors = [], ["error", "unhandledrejection"].map((type) =>
  addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))"""
LEFT, RIGHT = scales.CLASSES[:2]


def rgba(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))


async def opening(tab, address):
    await tab.open(f"{address}#coloring=column.side&at=figure.fine")
    assert await tab.evaluate("document.querySelector('h1').textContent") == (
        "Which picture of blobs to trust"
    )
    assert 0 < await tab.evaluate(f"document.querySelector('{FINE}').getBoundingClientRect().top") < 400
    picture = await tab.evaluate(f"document.querySelector('{FINE} canvas').toDataURL()")
    image = rgba(base64.b64decode(picture.split(",")[1]))
    assert where(image, LEFT)[0].max() < image.shape[1] / 2 < where(image, RIGHT)[0].min()


async def selecting(tab):
    await tab.drag(f"{FINE} .surface", [(0.01, 0.2), (0.5, 0.2), (0.5, 0.8), (0.01, 0.8)])
    assert await tab.evaluate(SELECTION) == list(range(60))
    assert "60 points." in await tab.evaluate("document.querySelector('.reply').textContent")
    exported = await tab.download(".selection .actions button:nth-last-child(2)", "selection.csv")
    rows = csv.DictReader(exported.decode("utf-8-sig").splitlines())
    assert [int(row["row"]) for row in rows] == list(range(60))
    await tab.evaluate("document.querySelector('#points').scrollIntoView()")
    await tab.click(".point-list button")
    assert await tab.evaluate(SELECTION) == [0]
    await tab.press(ESCAPE)
    assert await tab.evaluate(SELECTION) == []


async def saving(tab):
    image = rgba(await tab.download(f"{FINE} .save", "blobs-fine-side.png"))
    height, width = image.shape[:2]
    assert width >= 2400
    assert (where(image, "#1f2430")[1] < 50 * width / 672).sum() > 1000, "the title"
    for color in (LEFT, RIGHT):
        rows = where(image, color)[1]
        assert rows.max() > height - 40 * width / 672, "the legend"
        assert rows.min() < 0.8 * height, "the points"


async def printing(tab):
    await tab.evaluate(f"addEventListener('beforeprint', () => {{ window.printed = ({LAYOUT})(); }})")
    pdf = await tab.print()
    printed = await tab.evaluate("printed")
    assert printed["width"] <= (210 - 24) / 25.4 * 96
    assert printed["beyond"] < 1
    assert (printed["cut"], printed["inked"], printed["colours"]) == ([], [255], "exact")
    assert "Provenance" in printed["text"]
    assert pdf is None or len(re.findall(rb"/Subtype\s*/Image", pdf)) >= 4, "the pictures"
    assert await tab.evaluate("document.querySelectorAll('.paper, .stand-in').length") == 0


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_report_opens_selects_saves_and_prints(start, tmp_path):
    data = two_blobs()
    embeddings = {"fine": blurred(data, 0.01), "solid": blurred(data, 0.3, 3)}
    result = assemble(data, embeddings, columns={"side": np.repeat(["left", "right"], 60)})

    async def visit(address):
        async with start(tmp_path) as tab:
            await opening(tab, address)
            await tab.evaluate(RECORD_ERRORS)
            await selecting(tab)
            await saving(tab)
            await printing(tab)
            assert await tab.evaluate("errors") == []

    # On a thread, because Playwright keeps an event loop running on the main one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, visit(result.to_html(tmp_path / "report.html").as_uri())).result()
