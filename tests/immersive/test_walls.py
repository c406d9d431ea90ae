"""Wall pages in Chromium, driven by UDP packets."""

import re
from dataclasses import replace

import numpy as np
import pytest

from tests.immersive.looking import RECORD_WRITING, disc_centre, photograph, wait_for_state, yellow
from tests.immersive.staging import head_packet, marked, running_cave, wand_packet
from veridim.immersive import Listening, read_room, stage
from veridim.immersive.room import Placement

SIDE = 240
CENTRE, SIZE = np.array([0, 1.5, 0]), 6
# Places in the room, and the walls that show them. Those on a seam are cut in two.
MARKERS = [
    ((-1.5, 1.1, -1.5), ("left", "front")),
    ((1.5, 1.9, -1.5), ("front", "right")),
    ((0.4, 0, -1.5), ("front", "floor")),
    ((0.2, 1.2, -2.6), ("front",)),
    ((-2.5, 1.5, 0.3), ("left",)),
    ((1.1, 1.4, 0.3), ("right",)),
    ((-0.3, -0.6, 0.2), ("floor",)),
]
HEADS = [((0, 1.7, 0.5), 0), ((-0.6, 1.3, -0.3), 0.9), ((0.3, 1.6, 0.2), -2.0)]
# The axis that each wall of the 3 m cube is square to, where it cuts it, and metres from its top left corner.
CUBE = {
    "left": (0, -1.5, lambda x, y, z: (1.5 - z, 3 - y)),
    "front": (2, -1.5, lambda x, y, z: (1.5 + x, 3 - y)),
    "right": (0, 1.5, lambda x, y, z: (1.5 + z, 3 - y)),
    "floor": (1, 0, lambda x, y, z: (1.5 + x, 1.5 + z)),
}


def crossing(wall, eye, place):
    """Where the line from the eye through a place meets a wall. No projection matrix is involved."""
    axis, level, _ = CUBE[wall]
    return eye + (place - eye) * (level - eye[axis]) / (place[axis] - eye[axis])


def pixel(wall, eye, place):
    return np.array(CUBE[wall][2](*crossing(wall, eye, np.array(place)))) * SIDE / 3


def eyes(head, turn):
    rightwards = np.array([np.cos(turn), 0, -np.sin(turn)])
    return head - 0.032 * rightwards, head + 0.032 * rightwards


def cave_of(stereo, places=None, listening=None):
    room = read_room("four-walls").model_copy(
        update={"stereo": stereo, "scene": Placement(center=(0, 1.5, 0), size=SIZE)}
    )
    places = [place for place, _ in MARKERS] if places is None else places
    return running_cave(marked((np.array(places) - CENTRE) / (SIZE / 2)), room, listening)


def open_wall(new_page, cave, name, width=SIDE):
    page = new_page(viewport={"width": width, "height": SIDE})
    page.add_init_script(RECORD_WRITING)
    page.goto(cave.url(f"/wall/{name}"))
    return page


def wait_for_frame(number, *pages):
    for page in pages:
        page.wait_for_selector(f"[data-frame='{number}']")


def test_four_walls_agree_with_geometry_show_one_frame_and_recover(new_page, monkeypatch):
    monkeypatch.setattr(stage, "_SILENCE", 1000)  # One packet stands for a stream of them.
    # Beyond the room, but on the seam as the left eye of the second head sees it.
    eye = eyes(*HEADS[1])[0]
    beyond = eye + 1.5 * (np.array([-1.5, 1.8, -1.5]) - eye)
    with cave_of("side-by-side", [*(place for place, _ in MARKERS), beyond]) as cave:
        pages = {wall: open_wall(new_page, cave, wall, 2 * SIDE) for wall in CUBE}
        wait_for_frame(1, *pages.values())
        for frame, head in enumerate(HEADS, 2):
            cave.send(head_packet(*head))
            wait_for_frame(frame, *pages.values())
            views = {wall: np.hsplit(yellow(photograph(page)), 2) for wall, page in pages.items()}
            for side, eye in enumerate(eyes(*head)):
                on_seam = [(beyond, ("left", "front"))] if (frame, side) == (3, 0) else []
                for place, walls in MARKERS + on_seam:
                    for wall in walls:
                        expected = pixel(wall, eye, place)
                        assert np.linalg.norm(disc_centre(views[wall][side], expected) - expected) < 1

        pages.pop("front").close()
        # The wand's trigger, aimed straight ahead at the fourth marker.
        cave.send(wand_packet((0.2, 1.2, 0), buttons=1))
        wait_for_frame(5, *pages.values())
        pages["front"] = open_wall(new_page, cave, "front", 2 * SIDE)
        wait_for_frame(5, pages["front"])
        cave.send(head_packet(*HEADS[0]))
        wait_for_frame(6, *pages.values())
        for page in pages.values():
            wait_for_state(page, selection=[3], hover=3)
        assert {"p3", "marker", "distortion"} <= set(pages["front"].evaluate("written"))


@pytest.mark.parametrize("stereo", ["windows", "anaglyph"])
def test_each_eye_gets_its_own_view(new_page, stereo):
    near, head = (0.1, 1.4, -0.5), HEADS[0]
    with cave_of(stereo, [near]) as cave:
        names = ["front/left", "front/right"] if stereo == "windows" else ["front"]
        pages = [open_wall(new_page, cave, name) for name in names]
        wait_for_frame(1, *pages)
        cave.send(head_packet(*head))
        wait_for_frame(2, *pages)
        shots = [photograph(page) for page in pages]
    # Through the glasses, the red channel is the left eye's picture and the blue one is in the right eye's.
    views = map(yellow, shots) if stereo == "windows" else [shots[0][..., 0] < 236, shots[0][..., 2] < 200]
    for view, eye in zip(views, eyes(*head), strict=True):
        expected = pixel("front", eye, near)
        assert np.linalg.norm(disc_centre(view, expected, reach=20) - expected) < 1


def test_a_wall_follows_a_restarted_master_in_full_screen_or_says_what_to_do(new_page):
    options = {"token": "a-token-for-this-test", "https": False}
    with cave_of("mono", listening=Listening(port=0, **options)) as cave:
        page = open_wall(new_page, cave, "left")
        page.locator("[data-frame]").dblclick()
        page.wait_for_selector("main:fullscreen")
    page.get_by_text("Waiting for the master… If it has restarted").wait_for()
    same = Listening(port=cave.port, **options)
    with cave_of("mono", listening=replace(same, token="another-token-for-this-test")):
        page.get_by_text("restarted with a new token. Open the address").wait_for()
    with cave_of("windows", listening=same):
        page.get_by_text(
            "no such wall. Put one of these in the address: /wall/left/left /wall/left/right"
        ).wait_for()
    with cave_of("mono", [(0, 1, 0)], same):
        page.wait_for_function("() => window.viewer?.payload.count === 9", polling=50)
        wait_for_frame(1, page)
        assert page.locator("main:fullscreen canvas").count() == 1
        assert page.locator(".notice:visible").count() == 0


def test_the_card_stays_on_a_lone_wall_with_the_end_of_its_id(new_page):
    result = marked([[0.8, -0.8, 0]], thumbnails=np.zeros((9, 16, 16, 3), np.uint8))
    for table in result.points.values():
        table.index = [f"sparse-residential/sparse-residential-{row:02}.jpg" for row in range(9)]
        table[["false_neighbors", "missing_neighbors", "squeezed", "stretched", "torn"]] = 0.5
    room = read_room("one-wall").model_copy(
        update={"stereo": "mono", "scene": Placement(center=(0.9, 1.3, -1.5), size=1.2)}
    )
    with running_cave(result, room) as cave:
        page = open_wall(new_page, cave, "front", SIDE * 16 // 9)
        wait_for_frame(1, page)
        before = (photograph(page) == 255).all(axis=2)
        cave.send(wand_packet((1.38, 0.82, 0), buttons=1))
        wait_for_state(page, selection=[0], hover=None)
        rows, columns = np.nonzero((photograph(page) == 255).all(axis=2) & ~before)
    assert np.ptp(rows) > 80
    assert rows.max() < SIDE - 2
    assert columns.max() < SIDE * 16 // 9 - 2
    assert any(re.fullmatch("spa.*….*-00.jpg", text) for text in page.evaluate("written"))


def test_a_faded_point_is_picked_at_its_drawn_size_on_every_wall(new_page, monkeypatch):
    monkeypatch.setattr(stage, "_SILENCE", 1000)
    crowd = [(-2, 1.5, -2 - step / 10) for step in range(6)]
    with cave_of("mono", [(0.5, 1.5, -1), *crowd]) as cave:
        pages = [open_wall(new_page, cave, "front")]
        # The second ray would pass through the first point at its full size.
        for place, selection in [((-2, 1.5, -1), [1]), ((0.555, 1.5, -0.5), [])]:
            for buttons in (0, 1):
                cave.send(wand_packet(place, buttons=buttons))
            wait_for_state(pages[0], selection=selection)
            pages[0].wait_for_timeout(100)
        pages.append(open_wall(new_page, cave, "left"))
        pages[1].wait_for_selector("[data-frame]")
        wait_for_state(pages[1], selection=[])
        for buttons in (0, 1):
            cave.send(wand_packet(place, buttons=buttons))
        for page in pages:
            wait_for_state(page, selection=[0])


def test_the_operator_moves_the_head_picks_steers_and_sees_the_walls(new_page):
    with cave_of("mono") as cave:
        wall = open_wall(new_page, cave, "front")
        operator = new_page(viewport={"width": 740, "height": 480})
        operator.goto(cave.url())
        wait_for_frame(1, wall, operator)
        operator.get_by_role("row", name="front in step, frame 1").wait_for()
        operator.get_by_role("row", name="floor not open").wait_for()
        assert operator.get_by_role("img", name="Preview of").count() == 4

        operator.get_by_label("Across").fill("-0.8")
        wait_for_frame(2, wall, operator)
        expected = pixel("front", np.array([-0.8, 1.7, 0.6]), MARKERS[3][0])
        assert np.linalg.norm(disc_centre(yellow(photograph(wall)), expected) - expected) < 1

        preview = operator.get_by_label("Preview of front")
        x, y = expected * preview.bounding_box()["width"] / SIDE
        preview.click(position={"x": x, "y": y})
        wait_for_state(wall, selection=[3])
        operator.get_by_label("Colour by").select_option(label="kind")
        wall.wait_for_function("() => written.includes('corner')", polling=50)

        operator.get_by_role("button", name="Clear pick").click()
        wait_for_state(wall, selection=[])
        operator.get_by_role("button", name="Reset head").click()
        operator.wait_for_selector(".plan .head[transform^='translate(0 0.6)']")
        assert operator.get_by_label("Across").input_value() == "0"

        outline = operator.locator(".plan .model")
        before = outline.get_attribute("points")
        wall.keyboard.down("w")
        operator.wait_for_selector(f".plan .model:not([points='{before}'])")
        wall.keyboard.up("w")
        cave.send(b"noise")
        operator.get_by_text("1 malformed").wait_for()

        operator.get_by_role("button", name="Reset view").click()
        operator.wait_for_selector(f".plan .model[points='{before}']")
        operator.keyboard.down("ArrowLeft")
        operator.wait_for_selector(f".plan .model:not([points='{before}'])")
        operator.keyboard.up("ArrowLeft")

        lose = "canvas => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
        wall.locator("canvas").evaluate(lose)
        operator.get_by_role("row", name="front lost WebGL").wait_for()
    operator.get_by_role("row", name="front unknown: no master").wait_for()
