"""The report's 3D view in Chromium."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.immersive.looking import photograph, wait_for_state, yellow
from tests.immersive.staging import marked

MARKERS = [[0, 0, 0], [0.7, 0, 0]]
GAMEPAD = """
window.pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 8 }, () => ({})) };
navigator.getGamepads = () => [null, pad];
window.draws = 0;
const { drawArrays } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawArrays = function (...values) {
  draws++;
  drawArrays.apply(this, values);
};"""
SOME_FRAMES = (
    "async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); return draws; }"
)


def settled(page):
    page.wait_for_selector(".scene canvas[aria-busy=false]")
    page.locator(".scene canvas").evaluate("canvas => canvas.scrollIntoView({ block: 'center' })")
    return photograph(page.locator(".scene canvas"))


def middle(pixels, reach=3):
    y, x = np.array(pixels.shape[:2]) // 2
    return pixels[y - reach : y + reach, x - reach : x + reach]


def count_of(pixels, color):
    return (np.abs(pixels - list(bytes.fromhex(color))).max(axis=-1) < 45).sum()


def width_of_points(pixels):
    return np.ptp(np.nonzero(yellow(pixels))[1])


def drag(page, canvas, across):
    box = canvas.bounding_box()
    x, y = box["x"] + 80, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y)
    page.mouse.up()


def test_orbit_pick_fly_and_change_embedding(open_scene):
    page = open_scene(marked(MARKERS), GAMEPAD, (520, 720))
    canvas = page.locator(".scene canvas")
    assert page.get_by_role("button", name="Enter VR").count() == 0
    expect(page.locator(".vr-note")).to_contain_text("To enter VR, run")
    assert page.get_by_label("Embedding in 3D").locator("option").all_inner_texts() == ["true", "mirrored"]
    start = settled(page)
    assert page.evaluate(SOME_FRAMES) == page.evaluate(SOME_FRAMES), "nothing is drawn while nothing changes"

    drag(page, canvas, 60)
    turned = settled(page)
    assert yellow(middle(turned)).all()
    assert (yellow(turned) != yellow(start)).sum() > 200
    wait_for_state(page, selection=[])

    canvas.click()
    wait_for_state(page, selection=[0])
    assert count_of(middle(settled(page), 120), "1f2430") > count_of(middle(turned, 120), "1f2430") + 150
    page.keyboard.press("Escape")
    wait_for_state(page, selection=[])

    page.get_by_role("button", name="Fly").click()
    settled(page)
    drag(page, canvas, 150)
    assert not yellow(middle(settled(page))).any()
    page.keyboard.press("r")
    assert yellow(middle(settled(page))).all()

    # With the clock in hand: halfway to their mirror images, the points lie in one plane.
    page.evaluate("window.clock = 1e9; performance.now = () => clock; pad.buttons[2].pressed = true")
    wait_for_state(page, embedding=1)
    page.evaluate("clock += 450")
    page.evaluate(SOME_FRAMES)
    assert width_of_points(photograph(canvas)) < 0.6 * width_of_points(start)
    page.evaluate("clock += 450")
    assert width_of_points(settled(page)) == width_of_points(start)

    page.evaluate("performance.now = () => (clock += 50); pad.axes[0] = 1")
    page.wait_for_selector(".scene canvas[aria-busy=true]")
    page.evaluate(SOME_FRAMES)
    page.evaluate("pad.axes[0] = 0")
    assert not yellow(middle(settled(page))).any()


def test_a_point_is_drawn_as_its_own_picture_the_right_way_up(open_scene):
    thumbnails = np.full((15, 16, 16, 3), 128, np.uint8)
    thumbnails[6, :8, :8], thumbnails[6, :8, 8:], thumbnails[6, 8:] = (255, 0, 0), (0, 255, 0), (0, 0, 255)
    far_side = [[-0.9, -0.9, z] for z in np.linspace(-0.9, 0.9, 6)]
    page = open_scene(marked([*far_side, [0, 0, 0]], thumbnails=thumbnails), size=(520, 720))
    picture = middle(settled(page), 8)
    assert picture[[0, 0, -1], [0, -1, 0]].argmax(axis=1).tolist() == [0, 1, 2]
    page.locator(".scene canvas").press("i")
    assert yellow(middle(settled(page))).all()


def test_pictures_are_picked_as_drawn_and_the_selection_stays_in_sight(open_scene):
    ahead = np.array([0.5, 0.36, 1]) / np.linalg.norm([0.5, 0.36, 1])
    thumbnails = np.full((16, 16, 16, 3), 128, np.uint8)
    thumbnails[0], thumbnails[2:4] = (255, 0, 0), (0, 0, 255)
    # The second point lies before the first, as the camera sees them, and is not its neighbour.
    cluster = [[-0.3, -0.3, z] for z in np.linspace(-0.7, -0.5, 6)]
    page = open_scene(marked([[0, 0, 0], 0.95 * ahead, *cluster], thumbnails=thumbnails), size=(900, 720))
    canvas = page.locator(".scene canvas")
    assert count_of(settled(page), "ff0000") == 0
    box = canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    side = 1.2 * 0.2 / (4.6 - 0.95) / np.tan(np.radians(20)) * box["height"] / 2
    page.mouse.move(x + 0.48 * side, y - 0.48 * side)
    wait_for_state(page, hover=1)

    page.mouse.move(0, 0)
    page.evaluate("viewer.store.select([0])")
    assert count_of(middle(settled(page), 12), "ff0000") > 200
    assert canvas.bounding_box() == box
    page.mouse.move(x, y)
    wait_for_state(page, hover=0)

    page.mouse.move(0, 0)
    page.evaluate("viewer.store.select([2, 3])")
    blue = count_of(settled(page), "0000ff")
    page.get_by_role("button", name="Zoom to it").click()
    assert count_of(settled(page), "0000ff") > 4 * blue > 0
    page.wait_for_url(re.compile("camera="))
    page.get_by_role("button", name="Zoom back").click()
    assert count_of(settled(page), "0000ff") == pytest.approx(blue, rel=0.02)


def test_a_double_click_circles_its_point_and_the_tooltip_follows_the_embedding(open_scene):
    result = marked([[0.5, 0.4, 0], [0, 0, 0]])
    result.points["mirrored"]["distortion"] = 0.75
    page = open_scene(result, size=(520, 720))
    rows, columns = np.nonzero(yellow(settled(page)))
    canvas = page.locator(".scene canvas")
    box = canvas.bounding_box()
    across, down = columns - box["width"] / 2, rows - box["height"] / 2
    first = (across > 20) & (across < 90) & (down < -15) & (down > -80)
    canvas.dblclick(position={"x": columns[first].mean(), "y": rows[first].mean()})
    wait_for_state(page, selection=[0])
    settled(page)
    canvas.hover()
    wait_for_state(page, hover=0)

    page.keyboard.press("r")
    expect(page.get_by_role("tooltip")).to_contain_text("p1")
    page.keyboard.press("n")
    expect(page.get_by_role("tooltip")).to_contain_text("distortion0.75")
    expect(page.get_by_role("tooltip")).to_be_visible()


def test_a_click_may_slip_but_an_orbit_is_no_click_and_the_tooltip_keeps_up(open_scene):
    page = open_scene(marked(np.random.default_rng(0).uniform(-0.8, 0.8, (600, 3))), size=(520, 720))
    settled(page)
    box = page.locator(".scene canvas").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tooltip = page.get_by_role("tooltip")
    for step in range(6):
        page.mouse.move(x + 9 * step, y)
        aimed = page.evaluate("viewer.store.state.hover")
        page.mouse.down()
        page.mouse.move(x + 9 * step + 4, y)
        page.mouse.up()
        assert page.evaluate("[...viewer.store.state.selection]") == ([] if aimed is None else [aimed])
    expect(tooltip.locator("strong")).to_have_text(f"p{aimed}")
    expect(tooltip).to_be_visible()
    assert "camera=" not in page.url

    page.mouse.move(box["x"] + 10, y)
    page.mouse.down()
    for across in (90, 10):
        page.mouse.move(box["x"] + across, y)
    page.mouse.up()
    assert page.evaluate("[...viewer.store.state.selection]") == [aimed]

    page.mouse.move(x, y)
    expect(tooltip).to_be_visible()
    page.evaluate("scrollBy(0, 600)")
    expect(tooltip).to_be_hidden()
    wait_for_state(page, hover=None)
