"""What a reader does with the page, and sees on it."""

import base64
import io

import numpy as np
from PIL import Image


def panel(page, name):
    return page.locator(f'figure[data-name="{name}"]')


def surface(page, name):
    """A view or a chart, drawn and in the middle of the window; and its box."""
    found = panel(page, name).locator(".surface, .plot")
    found.evaluate("""async (element) => {
      element.scrollIntoView({block: "center"});
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }""")
    return found, found.bounding_box()


def drag(page, box, corners):
    """Drag through `corners`, given as shares of `box`."""
    pixels = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in corners]
    page.mouse.move(*pixels[0])
    page.mouse.down()
    for pixel in pixels[1:]:
        page.mouse.move(*pixel)
    page.mouse.up()


def lasso(page, name, left, right):
    drag(page, surface(page, name)[1], [(left, 0.2), (right, 0.2), (right, 0.8), (left, 0.8)])


def selection(page):
    return page.evaluate("[...viewer.store.state.selection]")


def find(page, text):
    page.get_by_role("searchbox").fill(text)
    page.keyboard.press("Enter")


def jump(page, place):
    page.locator("nav").get_by_role("button", name=place, exact=True).click()


def is_uncovered(locator):
    """Whether its first line is in the window, with nothing on top of it, once the page has come to rest."""
    return locator.evaluate("""async (element) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { left, top } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 4, top + 4));
    }""")


def ringed(page, name):
    """The middle of the ring around the selected point."""
    surface(page, name)
    box = panel(page, name).locator(".ring.selected").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def draw_everything(page):
    page.evaluate("for (const type of ['beforeprint', 'afterprint']) dispatchEvent(new Event(type))")


def pixels(page, name):
    """A view's RGBA pixels."""
    address = surface(page, name)[0].locator("canvas").evaluate("(canvas) => canvas.toDataURL()")
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGBA"))


def where(image, color):
    """The columns and rows of the pixels that have exactly this colour."""
    wanted = [*bytes.fromhex(color[1:]), 255]
    return np.nonzero((image == wanted).all(axis=2))[::-1]
