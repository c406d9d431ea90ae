"""Known damage to a picture. A `strength` of 0 does nothing, and 1 is the full damage."""

import numpy as np

PATCH = 0.06


def patch_of(picture, rng):
    """Whether each point is among those nearest to a random one."""
    distances = np.linalg.norm(picture - picture[rng.integers(len(picture))], axis=1)
    return distances <= np.quantile(distances, PATCH)


def _with(picture, chosen, points):
    damaged = picture.astype(np.float64)
    damaged[chosen] = points
    return damaged


def resized(picture, chosen, factor):
    center = picture[chosen].mean(axis=0)
    return _with(picture, chosen, center + (picture[chosen] - center) * factor)


def moved(picture, chosen, target, strength=1.0):
    return _with(picture, chosen, picture[chosen] + strength * (target - picture[chosen].mean(axis=0)))


def squeezed(picture, chosen, rng, strength=1.0):
    return resized(picture, chosen, 0.2**strength)


def torn_off(picture, chosen, rng, strength=1.0):
    """Moved whole to empty space, so that the points within keep all their neighbours."""
    angle = rng.uniform(0, 2 * np.pi)
    reach = 1.5 * np.linalg.norm(np.ptp(picture, axis=0))
    return moved(
        picture, chosen, picture.mean(axis=0) + reach * np.array([np.cos(angle), np.sin(angle)]), strength
    )


def laid_over(picture, chosen, rng, strength=1.0):
    distances = np.linalg.norm(picture - picture[chosen].mean(axis=0), axis=1)
    return moved(
        picture, chosen, picture[rng.choice(np.flatnonzero(distances > np.median(distances)))], strength
    )


def scattered(picture, chosen, rng, strength=1.0):
    places = rng.uniform(picture.min(axis=0), picture.max(axis=0), (chosen.sum(), 2))
    return _with(picture, chosen, picture[chosen] + strength * (places - picture[chosen]))


def merged(picture, first, second, strength=1.0):
    return moved(picture, first, picture[second].mean(axis=0), strength)


def half_of(picture, group, rng):
    side = picture @ rng.normal(size=2)
    return group & (side > np.median(side[group]))


def evened_out(picture, strength=1.0):
    """Moved towards an even square: strips of equal count, each filled evenly."""
    even = np.empty(picture.shape)
    strips = np.array_split(np.argsort(picture[:, 0]), int(np.sqrt(len(picture))))
    for index, strip in enumerate(strips):
        even[strip, 0] = (index + 0.5) / len(strips)
        even[strip[np.argsort(picture[strip, 1])], 1] = (np.arange(len(strip)) + 0.5) / len(strip)
    return picture + strength * (picture.min(axis=0) + even * np.ptp(picture, axis=0) - picture)


def jittered(picture, rng, strength=1.0):
    return picture + 0.3 * strength * picture.std() * rng.normal(size=picture.shape)


PATCHES = {"squeezed": squeezed, "torn off": torn_off, "laid over": laid_over, "scattered": scattered}


def enlarged(picture, chosen, rng, strength=1.0):
    return resized(picture, chosen, 4**strength)


def swapped(picture, chosen, rng, strength=1.0):
    """The patch changes places with one as large, a third of the picture away or more."""
    other = rng.choice(_far_from(picture, picture[chosen].mean(axis=0)))
    there = np.argsort(np.linalg.norm(picture - picture[other], axis=1) + np.where(chosen, np.inf, 0))[
        : chosen.sum()
    ]
    damaged = moved(picture, chosen, picture[there].mean(axis=0), strength)
    return moved(damaged, np.isin(np.arange(len(picture)), there), picture[chosen].mean(axis=0), strength)


# No constant was fitted on these two.
HELD_OUT_PATCHES = {"enlarged": enlarged, "swapped": swapped}


def _far_from(picture, place):
    return np.flatnonzero(np.linalg.norm(picture - place, axis=1) >= np.ptp(picture, axis=0).max() / 3)


def moved_among_others(picture, rng, share=0.02):
    """Which points were moved, each beside a point a third of the picture away or more; and the picture."""
    chosen, damaged = rng.random(len(picture)) < share, picture.astype(np.float64)
    for row in np.flatnonzero(chosen):
        nudge = rng.normal(size=2) * np.ptp(picture) / 1000
        damaged[row] = picture[rng.choice(_far_from(picture, picture[row]))] + nudge
    return chosen, damaged


def moved_anywhere(picture, rng, share=0.02):
    """The same, each by exactly a third of the picture in any direction, so often into empty space."""
    chosen = rng.random(len(picture)) < share
    angles = rng.uniform(0, 2 * np.pi, chosen.sum())
    steps = np.column_stack([np.cos(angles), np.sin(angles)]) * np.ptp(picture, axis=0).max() / 3
    return chosen, _with(picture, chosen, picture[chosen] + steps)


def planted_island(picture, rng, size):
    """Which points were cut out, those nearest a random one; and the picture with them in empty space."""
    distances = np.linalg.norm(picture - picture[rng.integers(len(picture))], axis=1)
    chosen = distances <= np.sort(distances)[size - 1]
    places = rng.uniform(
        picture.min(axis=0) - np.ptp(picture) / 10, picture.max(axis=0) + np.ptp(picture) / 10, (50, 2)
    )
    clearance = [np.linalg.norm(picture - place, axis=1).min() for place in places]
    return chosen, moved(picture, chosen, places[np.argmax(clearance)])


def pulled_apart(picture, pieces):
    """Each piece moved whole to a place of its own on a grid."""
    side = int(np.ceil(np.sqrt(pieces.max() + 1)))
    centers = np.array([np.median(picture[pieces == piece], axis=0) for piece in range(pieces.max() + 1)])
    inner = picture - centers[pieces]
    return inner + 3 * np.quantile(np.abs(inner), 0.995) * np.column_stack(np.divmod(pieces, side))


def bridged(picture, first, second, rng, size=80):
    """Points of `first` strung out on the line to `second`."""
    ends = [np.median(picture[group], axis=0) for group in (first, second)]
    line = ends[0] + rng.random((size, 1)) * (ends[1] - ends[0])
    chosen = rng.choice(np.flatnonzero(first), size, replace=False)
    return _with(picture, chosen, line + rng.normal(size=(size, 2)) * np.ptp(picture) / 150)


def docked(picture, first, second):
    """`first` slid towards `second` until a few of their points are as close as neighbours are."""
    from scipy.spatial import KDTree

    tree, way = (
        KDTree(picture[second]),
        np.median(picture[second], axis=0) - np.median(picture[first], axis=0),
    )
    spacing = np.median(tree.query(picture[second], 6)[0][:, -1])
    share = next(
        share
        for share in np.linspace(0, 1, 300)
        if np.sort(tree.query(picture[first] + share * way)[0])[4] < spacing
    )
    return _with(picture, first, picture[first] + share * way)
