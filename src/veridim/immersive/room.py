"""Room files. Lengths are metres; x is to the right, y is up, and the front wall is towards −z."""

import tomllib
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from veridim.errors import InputError

# No room is this large, so a longer length was written in other units.
FARTHEST = 50
_LARGEST_FILE = 1 << 20
_SKEW_DEGREES = 0.25

Metres = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST, strict=True)]
Place = tuple[Metres, Metres, Metres]
WallName = Annotated[str, Field(pattern=r"^\w[\w -]{0,39}$")]


class Checked(BaseModel):
    """Data from outside: unknown keys, NaN and infinity are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Wall(Checked):
    """Three corners of the picture, as seen from inside the room."""

    lower_left: Place
    lower_right: Place
    upper_left: Place

    @model_validator(mode="after")
    def _is_a_rectangle(self) -> Self:
        across, up = np.subtract([self.lower_right, self.upper_left], self.lower_left)
        width, height = np.linalg.norm([across, up], axis=1)
        if min(width, height) < 0.01:
            raise ValueError("two corners are in the same place")
        angle = np.degrees(np.arccos(np.clip(across @ up / (width * height), -1, 1)))
        if abs(angle - 90) > _SKEW_DEGREES:
            raise ValueError(f"the edges meet at {angle:.1f}° in lower_left, but a wall is a rectangle")
        return self

    def faces(self, place: Place) -> bool:
        edges = np.subtract([self.lower_right, self.upper_left, place], self.lower_left)
        return bool(np.linalg.det(edges) > 0)


class Tracker(Checked):
    up: Literal["y", "z"] = "z"
    origin: Place = (0, 0, 0)
    """Where the tracker's origin is in the room."""
    head: int = Field(default=0, ge=0)
    wand: int = Field(default=0, ge=0)
    """The ids in the packets, which are one less than those that DTrack displays."""
    eye_offset: Place = (0, 0, 0)
    """From the tracked body to midway between the eyes: right, up and backwards."""
    invert_joystick: tuple[Literal["sideways", "ahead"], ...] = ()
    """The axes that this wand reports the other way round."""


class Placement(Checked):
    """Where the embedding starts, and the length of its longest side."""

    center: Place = (0, 1.3, -1)
    size: float = Field(default=2, gt=0, le=FARTHEST)


class Room(Checked):
    """The walls of a CAVE, in metres: x is to the right, y is up, and the front wall is towards −z.

    Args:
        walls: By name, each with its corners `lower_left`, `lower_right` and `upper_left`, seen from inside.
        stereo: How the two eyes' pictures are shown.
            - "mono": one window, seen from between the eyes.
            - "windows": one for each eye and projector, such as `/wall/front/left`.
            - "side-by-side": the left eye's view in the left half of one window.
            - "anaglyph": red for the left eye, and cyan for the right.
        eye_distance: The distance between the eyes.
        head: Where the eyes are until the tracker or the operator says otherwise.
        tracker: How the tracker is set up.
            - `up`: "z" (the default) if x is to the right and y to the front; "y" for the room's own axes.
            - `origin`: its origin in the room; [0, 0, 0] by default.
            - `head`, `wand`: ids as in the packets, one less than DTrack displays; 0 by default.
            - `eye_offset`: from the tracked body to between the eyes: right, up, back.
            - `invert_joystick`: a list of "sideways", "ahead" or both, if flying goes the wrong way.
        scene: The `center` where the embedding starts, [0, 1.3, -1], and the `size` of its longest side, 2.
    """

    walls: dict[WallName, Wall] = Field(min_length=1, max_length=64)
    stereo: Literal["side-by-side", "anaglyph", "windows", "mono"] = "mono"
    eye_distance: float = Field(default=0.064, ge=0, le=0.2)
    head: Place = (0, 1.7, 0)
    tracker: Tracker = Tracker()
    scene: Placement = Placement()

    @model_validator(mode="after")
    def _walls_face_the_head(self) -> Self:
        for name, wall in self.walls.items():
            if not wall.faces(self.head):
                raise ValueError(
                    f"the head, at {list(self.head)}, is behind the wall {name!r}. Name its corners as seen "
                    "from inside the room, with y up, or set `head`"
                )
        return self

    @property
    def windows(self) -> list[str]:
        """A name for each browser window that the room needs."""
        eyes = ["/left", "/right"] if self.stereo == "windows" else [""]
        return [name + eye for name in self.walls for eye in eyes]


def read_room(source: str | PathLike[str]) -> Room:
    """Read and check a room.

    Args:
        source: A TOML file, or a room that comes with veridim: "four-walls" or "one-wall".
    """
    shipped = {
        room.name.removesuffix(".toml"): room for room in files(__package__).joinpath("rooms").iterdir()
    }
    try:
        with shipped.get(str(source), Path(source).expanduser()).open("rb") as file:
            contents = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(
            f"Cannot read the room {source}: {error.strerror}. Give a TOML file, or one of: "
            f"{', '.join(sorted(shipped))}."
        ) from error
    if len(contents) > _LARGEST_FILE:
        raise InputError(f"{source} is over 1 MB, so it is not a room file.")
    try:
        return Room.model_validate(tomllib.loads(contents.decode("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise InputError(f"{source} is not UTF-8 text, as a TOML file must be.") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{source} is not valid TOML: {error}.") from error
    except ValidationError as error:
        raise InputError(f"{source}: {_first_fault(error)}.") from error


def _first_fault(error: ValidationError) -> str:
    # A misspelt key also makes the right one missing, and the misspelling says more.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    key = ".".join(part for part in fault["loc"] if isinstance(part, str) and part != "[key]")
    message = fault["msg"].removeprefix("Value error, ")
    reason = {
        "extra_forbidden": "there is no such setting",
        "missing": "a place needs x, y and z"
        if key and isinstance(fault["loc"][-1], int)
        else "it is missing",
        "string_pattern_mismatch": "a name is up to 40 letters, digits, spaces and dashes",
        "less_than_equal": f"{message} (lengths are in metres)",
        "greater_than_equal": f"{message} (lengths are in metres)",
    }.get(fault["type"], message)
    return f"{key}: {reason}" if key else reason
