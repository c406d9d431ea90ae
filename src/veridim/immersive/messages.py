"""What pages may send to the master. `viewer/src/immersive/cave/protocol.ts` has the same types."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from veridim.immersive.room import Checked, Place

Axis = Annotated[float, Field(ge=-1, le=1)]
Action = Literal["embedding", "coloring", "thumbnails", "reset", "clear"]


class Drawn(Checked):
    type: Literal["drawn"]
    frame: int
    selected: int | None = Field(default=None, ge=0)
    """The point that the frame's pick found."""
    blank: bool = False
    """Whether the page has lost WebGL, and so shows nothing."""


class AskStatus(Checked):
    type: Literal["status"]


class Steer(Checked):
    """Fractions of full speed. They hold until the next message, or for half a second."""

    type: Literal["steer"] = "steer"
    move: tuple[Axis, Axis, Axis] = (0, 0, 0)
    turn: Axis = 0
    grow: Axis = 0


class MoveHead(Checked):
    type: Literal["head"]
    position: Place
    turn: float


class Point(Checked):
    """Select whatever lies on this ray through the room."""

    type: Literal["point"]
    origin: Place
    direction: tuple[Axis, Axis, Axis]


class Show(Checked):
    type: Literal["show"]
    embedding: int | None = None
    coloring: int | None = None


class Act(Checked):
    """What a button does: the next embedding or colouring, points or images, start again, select nothing."""

    type: Literal["act"]
    action: Action


Command = Steer | MoveHead | Point | Show | Act
Message = Drawn | AskStatus | Command
MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
