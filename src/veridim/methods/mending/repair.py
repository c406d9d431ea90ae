"""One round of repairs: part what is merged, join what is cut, and take misplaced points home."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from veridim.arrays import Bools, Floats, Ints
from veridim.methods.mending.docking import CLEARANCE, Berth, docked
from veridim.methods.mending.parting import parted
from veridim.methods.placement import place
from veridim.thresholds import VISIBLE_GAP

PARTING_GAP = 1.5 * VISIBLE_GAP
INERTIA = 3.0  # With none, a large island crosses the picture for a slightly better seam.


@dataclass(frozen=True, eq=False)
class Faults:
    """What a diagnosis found wrong with a picture."""

    islands: Ints
    """Each row's island, from 0 for the largest; -1 for strays."""
    families: list[tuple[int, ...]]
    """The islands of each piece of the data that false gaps cut up, the largest first."""
    intruders: list[Ints]
    """The rows of each set that is merged with a larger one from which it lies apart in the data."""
    misplaced: Bools


def repaired(
    points: Floats, neighbors: Ints, faults: Faults, room: float, rng: np.random.Generator
) -> Floats:
    """`neighbors` lists each row's nearest in the data.

    `room` is what is left at a seam, in typical links. Less of it makes all repairs bolder.
    """
    points = points.copy()
    islands = _with_strays(points, faults.islands)
    islands[faults.misplaced] = -1
    for rows in faults.intruders:
        rows = rows[islands[rows] >= 0]
        is_obstacle = faults.islands >= 0
        is_obstacle[rows] = False
        if len(rows):
            points[rows] = parted(
                points[rows], points[is_obstacle & ~faults.misplaced], PARTING_GAP / room**0.5, rng
            )
            islands[rows] = islands.max() + 1
    for family in faults.families:
        _join(points, neighbors, islands, family, room, rng)
    if faults.misplaced.any():
        points[faults.misplaced] = place(points, neighbors[faults.misplaced])
    return points


def _with_strays(points: Floats, islands: Ints) -> Ints:
    """Strays just off an island's coast go with it, or they would be left behind in the open sea."""
    ashore, strays, islands = np.flatnonzero(islands >= 0), np.flatnonzero(islands < 0), islands.copy()
    if len(ashore) and len(strays):
        distances, nearest = KDTree(points[ashore]).query(points[strays])
        islands[strays] = np.where(distances < 2 * CLEARANCE, islands[ashore[nearest]], -1)
    return islands


def _join(
    points: Floats,
    neighbors: Ints,
    islands: Ints,
    family: tuple[int, ...],
    room: float,
    rng: np.random.Generator,
) -> None:
    """The largest island stays. The others come to it one by one, the one with most links to it first."""
    is_kin = np.isin(islands, family)
    first, places = np.nonzero(is_kin[:, None] & is_kin[neighbors])
    links = np.stack([first, neighbors[first, places]])
    is_seam = islands[links[0]] != islands[links[1]]
    if is_seam.all():
        return
    inner = links[:, ~is_seam]
    link_length = room * max(
        float(np.median(np.linalg.norm(points[inner[0]] - points[inner[1]], axis=1))), 1e-4
    )
    seams = np.hstack([links[:, is_seam], links[::-1, is_seam]])
    is_joined, is_foreign = islands == family[0], (islands >= 0) & ~is_kin
    while (is_open := ~is_joined[seams[0]] & is_joined[seams[1]]).any():
        island = np.bincount(islands[seams[0, is_open]]).argmax()
        ends, targets = seams[:, is_open & (islands[seams[0]] == island)]
        rows, fixed = np.flatnonzero(islands == island), is_joined | is_foreign
        berth = Berth(
            points[rows],
            np.asarray(np.searchsorted(rows, ends)),
            points[targets],
            points[fixed],
            is_foreign[fixed],
            link_length,
            INERTIA * room**2,
        )
        points[rows] = docked(berth, rng)
        is_joined[rows] = True
