"""Opening, selecting, saving and printing in Firefox. They share one page, since a start takes seconds."""

import asyncio
import base64
import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from PIL import Image

from tests.firefox import ESCAPE, running_firefox, written
from tests.report.driving import where
from tests.report.results import assemble, blurred, two_blobs
from tests.report.test_taking_away import LAYOUT
from veridim.report import scales

FINE = 'figure[data-name="fine"]'
SELECTION = "[...viewer.store.state.selection]"
LEFT, RIGHT = scales.CLASSES[:2]


def rgba(file):
    return np.asarray(Image.open(file).convert("RGBA"))


async def opening(firefox, address):
    await firefox.open(f"{address}#coloring=column.side&at=figure.fine")
    assert await firefox.evaluate("document.querySelector('h1').textContent") == (
        "Which picture of blobs to trust"
    )
    assert 0 < await firefox.evaluate(f"document.querySelector('{FINE}').getBoundingClientRect().top") < 400
    picture = await firefox.evaluate(f"document.querySelector('{FINE} canvas').toDataURL()")
    image = rgba(io.BytesIO(base64.b64decode(picture.split(",")[1])))
    assert where(image, LEFT)[0].max() < image.shape[1] / 2 < where(image, RIGHT)[0].min()


async def selecting(firefox, folder):
    await firefox.drag(f"{FINE} .surface", [(0.01, 0.2), (0.5, 0.2), (0.5, 0.8), (0.01, 0.8)])
    assert await firefox.evaluate(SELECTION) == list(range(60))
    assert "60 points." in await firefox.evaluate("document.querySelector('.reply').textContent")
    await firefox.click(".selection .actions button:nth-last-child(2)")
    with (await written(folder / "selection.csv")).open(encoding="utf-8-sig", newline="") as file:
        assert [int(row["row"]) for row in csv.DictReader(file)] == list(range(60))
    await firefox.evaluate("document.querySelector('#points').scrollIntoView()")
    await firefox.click(".point-list button")
    assert await firefox.evaluate(SELECTION) == [0]
    await firefox.press(ESCAPE)
    assert await firefox.evaluate(SELECTION) == []


async def saving(firefox, folder):
    await firefox.click(f"{FINE} .save")
    image = rgba(await written(folder / "blobs-fine-side.png"))
    height, width = image.shape[:2]
    assert width >= 2400
    assert (where(image, "#1f2430")[1] < 50 * width / 672).sum() > 1000, "the title"
    for color in (LEFT, RIGHT):
        rows = where(image, color)[1]
        assert rows.max() > height - 40 * width / 672, "the legend"
        assert rows.min() < 0.8 * height, "the points"


async def printing(firefox):
    await firefox.evaluate(f"addEventListener('beforeprint', () => {{ window.printed = ({LAYOUT})(); }})")
    pdf = await firefox.pdf()
    printed = await firefox.evaluate("printed")
    assert printed["width"] <= (210 - 24) / 25.4 * 96
    assert printed["beyond"] < 1
    assert (printed["cut"], printed["inked"], printed["colours"]) == ([], [255], "exact")
    assert "Provenance" in printed["text"]
    assert len(re.findall(rb"/Subtype\s*/Image", pdf)) >= 4, "the pictures"
    assert await firefox.evaluate("document.querySelectorAll('.paper, .stand-in').length") == 0


def test_a_report_opens_selects_saves_and_prints(firefox_path, tmp_path):
    data = two_blobs()
    embeddings = {"fine": blurred(data, 0.01), "solid": blurred(data, 0.3, 3)}
    result = assemble(data, embeddings, columns={"side": np.repeat(["left", "right"], 60)})

    async def visit(address):
        async with running_firefox(firefox_path, tmp_path) as firefox:
            await opening(firefox, address)
            await selecting(firefox, tmp_path)
            await saving(firefox, tmp_path)
            await printing(firefox)
            assert firefox.errors == []

    # On a thread, because Playwright keeps an event loop running on the main one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, visit(result.to_html(tmp_path / "report.html").as_uri())).result()
