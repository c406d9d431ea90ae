"""The names by which columns of map coordinates are known."""

from collections.abc import Iterable

_PAIRS = [
    ("lon", "lat"),
    ("lng", "lat"),
    ("long", "lat"),
    ("longitude", "latitude"),
    ("easting", "northing"),
]


def place_columns(names: Iterable[str]) -> list[str]:
    """The two of `names` that run across and up a map, or none."""
    folded = {str(name).lower(): name for name in names}
    return next(([folded[x], folded[y]] for x, y in _PAIRS if x in folded and y in folded), [])
