import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.immersive.staging import head_packet, marked, wand_packet
from veridim.immersive import read_room
from veridim.immersive.dtrack import parse_packet
from veridim.immersive.messages import MESSAGES
from veridim.immersive.pacing import Progress, in_step
from veridim.immersive.room import Tracker
from veridim.immersive.stage import Stage
from veridim.report.payload import build_payload

PAYLOAD = build_payload(marked([[0, 0, 0]]))
HOME = np.array([0, 1.3, -1])
HAND = (0.2, 1.2, 0)


class Show:
    """A stage whose clock moves on a tenth of a second with each input."""

    def __init__(self, **tracker):
        room = read_room("four-walls").model_copy(update={"tracker": Tracker(**tracker)})
        self.stage, self.now = Stage(room, PAYLOAD), 0
        self.wait()

    def wait(self, steps=1):
        for _ in range(steps):
            self.now += 0.1
            state = self.stage.advance(self.now)
        self.model = np.reshape(state["model"], (4, 4)).T
        return state

    def track(self, data):
        self.stage.track(parse_packet(data), self.now)
        return self.wait()

    def send(self, **message):
        self.stage.obey(MESSAGES.validate_python(message), self.now)
        return self.wait()


def test_both_up_axes_put_the_eyes_in_the_same_place():
    y_up = b"6d 1 [0 1][500 1600 -200 0 0 0][0 0 -1 0 1 0 1 0 0]"
    for up, data in {"y": y_up, "z": head_packet((0.5, 1.6, -0.2), np.pi / 2)}.items():
        # Facing the left wall, the left eye is the one farther from the front.
        eyes = Show(up=up).track(data)["eyes"]
        assert_allclose([eyes["left"], eyes["right"]], [[0.5, 1.6, -0.168], [0.5, 1.6, -0.232]], atol=1e-6)


def test_the_tracker_s_origin_and_the_eye_offset_apply():
    state = Show(origin=(1, 0, 0), eye_offset=(0, -0.05, 0.1)).track(head_packet((0, 1.6, 0), np.pi / 2))
    assert_allclose(state["head"][12:15], [1.1, 1.55, 0], atol=1e-6)


def test_a_lost_tracker_holds_the_last_pose_and_then_yields_to_the_operator():
    show = Show()
    seen = show.track(head_packet((0.5, 1.6, 0), 0.3))
    assert show.send(type="head", position=[0, 1, 0], turn=0) == seen
    assert show.track(head_packet((0, 0, 0), quality=-1)) == seen
    assert show.track(b"fr 2\n6d 0\n") == seen
    assert show.wait(100) == seen
    assert show.send(type="head", position=[0, 1, 0], turn=0)["head"][12:15] == [0, 1, 0]


def test_the_joystick_flies_where_the_wand_points_and_stops_when_packets_do():
    show = Show()
    show.track(wand_packet(HAND, np.pi / 2, stick=(0.1, 1)))
    assert_allclose(show.model[:3, 3] - HOME, [0.1, 0, 0], atol=1e-6)
    assert show.wait(10) == show.wait(10)


def test_the_room_file_can_invert_each_axis_of_the_joystick():
    def flown(stick, *inverted):
        return Show(invert_joystick=inverted).track(wand_packet(HAND, stick=stick))["model"]

    assert flown((0.5, 1), "ahead") == flown((0.5, -1)) != flown((0.5, 1))
    assert flown((0.5, 1), "sideways") == flown((-0.5, 1)) != flown((0.5, 1))


def test_a_wand_that_is_silent_or_unseen_points_at_nothing():
    show = Show()
    assert show.track(wand_packet(HAND))["wand"]
    assert show.wait(6)["wand"] is None
    assert show.track(wand_packet(HAND, quality=-1))["wand"] is None
    assert show.track(wand_packet(HAND))["wand"]


def test_a_grabbed_embedding_follows_the_wand_and_the_joystick_scales_it():
    show = Show()
    show.track(wand_packet((0, 1.3, 0), buttons=2))
    show.track(wand_packet((0, 1.5, 0), np.pi / 2, buttons=2))
    assert_allclose(show.model[:3, 3], [-1, 1.5, 0], atol=1e-5)
    show.track(wand_packet((0, 1.5, 0), np.pi / 2, buttons=2, stick=(0, 1)))
    show.track(wand_packet(HAND))
    assert_allclose(show.model[:3, 3], [-1, 1.5, 0], atol=1e-5)
    assert np.linalg.det(show.model) > 1.2
    show.track(wand_packet(HAND, buttons=1 << 5))
    assert_allclose(show.model[:3], np.c_[np.eye(3), HOME])


def test_a_long_grab_does_not_warp_the_embedding():
    show = Show()
    for step in range(200):
        show.track(
            wand_packet(HAND, step / 7, buttons=2).replace(b" 1.000000]", b" %.3f]" % (1 + step / 3e4))
        )
    assert_allclose(show.model[:3, :3] @ show.model[:3, :3].T, np.eye(3), atol=1e-6)


def test_a_held_button_acts_once_and_flat_embeddings_are_passed_over():
    show = Show()
    presses = [show.track(wand_packet(HAND, buttons=bits))["embedding"] for bits in (4, 4, 0, 4)]
    assert presses == [1, 1, 1, 0]
    assert show.send(type="show", embedding=2)["embedding"] == 0


def test_a_change_of_embedding_is_gradual():
    show = Show()
    state = show.send(type="show", embedding=1)
    assert (state["previous"], state["embedding"]) == (0, 1)
    assert 0 < state["blend"] < show.wait()["blend"] < show.wait(10)["blend"] == 1


def test_steering_turns_about_the_head_and_lapses():
    show = Show()
    show.send(type="steer", turn=1)
    # Turning left swings what is ahead to the right.
    assert_allclose(show.model[:3, 3], [1.6 * np.sin(0.1), 1.3, 0.6 - 1.6 * np.cos(0.1)])
    assert show.wait(10) == show.wait(10)


def drawn_in(seconds):
    wall = Progress()
    wall.begin(1, 0)
    wall.finish(1, seconds)
    return wall


@pytest.mark.parametrize("usual", [0.016, 0.4])
def test_a_stalled_wall_is_waited_for_briefly_and_rejoins_after_one_quick_frame(usual):
    walls = steady, stalled = drawn_in(usual), drawn_in(usual)
    stalled.begin(2, 10)
    assert in_step(walls, 10 + usual + 0.05) == [steady, stalled]
    assert in_step(walls, 10 + usual + 0.15) == [steady]
    stalled.finish(2, 15)
    assert in_step(walls, 15) == [steady]
    stalled.begin(9, 15)
    stalled.finish(9, 15 + usual)
    assert in_step(walls, 16) == [steady, stalled]


def test_neither_a_new_wall_nor_a_lone_stalled_one_is_waited_for():
    stalled = drawn_in(0.016)
    stalled.begin(2, 10)
    assert in_step([Progress(), stalled], 11.1) == []
