"""The state of a CAVE: where the head, the wand and the embedding are, and what is shown."""

import math

import numpy as np

from veridim.arrays import Floats
from veridim.immersive import poses
from veridim.immersive.dtrack import Body, Packet
from veridim.immersive.messages import Act, Action, Command, MoveHead, Point, Show, Steer
from veridim.immersive.room import Room
from veridim.report.packing import Json

# A Flystick's trigger is button 0.
_PICK, _GRAB = 0, 1
_BUTTONS: dict[int, Action] = {2: "embedding", 3: "coloring", 4: "thumbnails", 5: "reset"}
_DEAD_ZONE = 0.15
# At full tilt, each second: metres, radians, and the logarithm of the scale.
_SPEED, _TURNING, _GROWTH = 1.0, 1.0, 0.9
_SCALES = (0.02, 500)
_CHANGE_SECONDS = 0.9
# An input that has been silent for this long no longer counts.
_SILENCE = 0.5


class Stage:
    """Time is passed in, as seconds on any steady clock."""

    def __init__(self, room: Room, payload: Json) -> None:
        self.room = room
        dims = [embedding["dims"] for embedding in payload["embeddings"]]
        self._choices = [i for i, count in enumerate(dims) if count >= 3] or list(range(len(dims)))
        self._colorings = len(payload["colorings"])
        self._has_thumbnails = self._thumbnails = payload["thumbnails"] is not None
        winners = [name for purpose in payload["verdict"] for name in purpose["best"]]
        named = {payload["embeddings"][i]["name"]: i for i in self._choices}
        first = next((named[name] for name in winners if name in named), self._choices[0])
        self._embedding = self._previous = first
        self._coloring = 0
        self._pick: Json | None = None
        self.selected: int | None = None
        """The point that the pages found for the last pick."""

        self._home = self._model = poses.placed(room.scene.center, scale=room.scene.size / 2)
        self._head = poses.placed(room.head)
        self._wand: Floats | None = None
        self._controls = Body(None)
        self._grip: Floats | None = None
        self._steering = Steer()
        self._now = self._changed = self._steered = -math.inf
        self._head_seen = self._wand_seen = self._wand_heard = -math.inf

    def is_tracking(self, now: float) -> bool:
        return now - self._head_seen < _SILENCE

    def track(self, packet: Packet, now: float) -> None:
        """A body that is absent or unseen keeps its last pose."""
        tracker = self.room.tracker
        head, wand = packet.bodies.get(tracker.head), packet.wands.get(tracker.wand)
        if head and head.pose is not None:
            self._head = poses.in_room(head.pose, tracker) @ poses.placed(tracker.eye_offset)
            self._head_seen = now
        if wand:
            self._use_wand(wand, now)

    def obey(self, command: Command, now: float) -> None:
        match command:
            case Steer():
                self._steering, self._steered = command, now
            case MoveHead() if not self.is_tracking(now):
                self._head = poses.placed(command.position, turn=command.turn)
            case Point():
                self._point(list(command.origin), list(command.direction))
            case Show():
                if command.embedding is not None:
                    self._change_to(command.embedding, now)
                if command.coloring is not None:
                    self._coloring = command.coloring % self._colorings
            case Act():
                self._act(command.action, now)

    def advance(self, now: float) -> Json:
        """Move on to `now`, and return everything that a wall needs to draw it."""
        seconds, self._now = min(now - self._now, 0.1), now
        if now - self._steered < _SILENCE:
            self._travel(self._steering, self._head, seconds)
        if now - self._wand_heard < _SILENCE:
            self._follow_joystick(seconds)
        else:
            self._grip = None
        # An unseen wand is left out. Its last pose would go on deciding which point's card is shown.
        wand = self._wand if now - self._wand_seen < _SILENCE else None
        return {
            "head": poses.by_columns(self._head),
            "eyes": poses.eyes(self._head, self.room.eye_distance),
            "wand": None if wand is None else poses.by_columns(wand),
            **self._appearance(),
            "previous": self._previous,
            "blend": min(1, (now - self._changed) / _CHANGE_SECONDS),
            "coloring": self._coloring,
            "pick": self._pick,
        }

    def _appearance(self) -> Json:
        model = poses.by_columns(self._model)
        return {"model": model, "embedding": self._embedding, "thumbnails": self._thumbnails}

    def _point(self, origin: list[float], direction: list[float]) -> None:
        # The ray and what it was aimed at: from these every wall finds the same point, whenever it joins.
        self._pick = {
            "origin": origin,
            "direction": direction,
            "selected": self.selected,
            **self._appearance(),
        }

    def _use_wand(self, wand: Body, now: float) -> None:
        pressed = wand.buttons - self._controls.buttons
        self._controls, self._wand_heard = wand, now
        for button in pressed & _BUTTONS.keys():
            self._act(_BUTTONS[button], now)
        if wand.pose is not None:
            self._wand, self._wand_seen = poses.in_room(wand.pose, self.room.tracker), now
        if self._wand is None:
            return
        if _PICK in pressed:
            self._point(self._wand[:3, 3].tolist(), (-self._wand[:3, 2]).tolist())
        if _GRAB in wand.buttons and self._grip is not None:
            self._model = self._wand @ np.linalg.inv(self._grip) @ self._model
        self._grip = self._wand if _GRAB in wand.buttons else None

    def _follow_joystick(self, seconds: float) -> None:
        across, ahead = (axis * (abs(axis) > _DEAD_ZONE) for axis in (*self._controls.axes, 0, 0)[:2])
        inverted = self.room.tracker.invert_joystick
        across, ahead = (
            -across if "sideways" in inverted else across,
            -ahead if "ahead" in inverted else ahead,
        )
        steering = Steer(grow=ahead) if self._grip is not None else Steer(move=(0, 0, -ahead), turn=-across)
        self._travel(steering, self._head if self._wand is None else self._wand, seconds)

    def _travel(self, steering: Steer, heading: Floats, seconds: float) -> None:
        """The room stands still, so the embedding moves the opposite way."""
        if not any((*steering.move, steering.turn, steering.grow)):
            return
        scale = float(np.linalg.norm(self._model[:3, 0]))
        grown = np.clip(scale * math.exp(steering.grow * _GROWTH * seconds), *_SCALES)
        step = heading[:3, :3] @ steering.move * _SPEED * max(1, math.sqrt(scale)) * seconds
        self._model = (
            poses.placed(-step)
            @ poses.about(self._head[:3, 3], turn=-steering.turn * _TURNING * seconds)
            @ poses.about(self._model[:3, 3], scale=grown / scale)
            @ self._model
        )

    def _change_to(self, embedding: int, now: float) -> None:
        if embedding in self._choices and embedding != self._embedding:
            self._previous, self._embedding, self._changed = self._embedding, embedding, now

    def _act(self, action: Action, now: float) -> None:
        match action:
            case "embedding":
                following = (self._choices.index(self._embedding) + 1) % len(self._choices)
                self._change_to(self._choices[following], now)
            case "coloring":
                self._coloring = (self._coloring + 1) % self._colorings
            case "thumbnails":
                self._thumbnails = self._has_thumbnails and not self._thumbnails
            case "reset":
                self._model = self._home
            case "clear":
                self._pick = self.selected = None
