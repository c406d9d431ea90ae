"""Whether each measure notices each kind of damage, and falls steadily as it grows."""

import numpy as np

import veridim
from benchmarks.validity import damage
from veridim.text.direction import merit

STRENGTHS = (1 / 3, 2 / 3, 1)
KINDS = [*damage.PATCHES, "merged", "split", "evened", "jitter"]
NOTICED = 0.01  # Of the way from the good picture's score to chance.


def damaged(case, kind, strength):
    rng = np.random.default_rng(len(case.data))  # The same damage at every strength.
    picture, first, second = case.picture, case.labels == 0, case.labels == 1
    if kind == "merged":
        return damage.merged(picture, first, second, strength)
    if kind == "split":
        return damage.torn_off(picture, damage.half_of(picture, first, rng), rng, strength)
    if kind == "evened":
        return damage.evened_out(picture, strength)
    if kind == "jitter":
        return damage.jittered(picture, rng, strength)
    return damage.PATCHES[kind](picture, damage.patch_of(picture, rng), rng, strength)


def reactions(case, measures):
    """For each measure, an array over `KINDS` of (noticed, noticed and monotone)."""
    pictures = [case.picture, *(damaged(case, kind, strength) for kind in KINDS for strength in STRENGTHS)]
    # As repeats of one embedding, they share the nulls of the first.
    result = veridim.evaluate(case.data, {"all": pictures}, labels=case.labels, measures=measures)
    found = {}
    for label, direction in result.measures["direction"].items():
        good, *others = merit(result.runs[label].to_numpy(), direction)
        losses = good - np.reshape(others, (len(KINDS), -1))
        noticed = losses[:, -1] > NOTICED * abs(good - merit(result.chance.at["all", label], direction))
        found[label] = np.column_stack([noticed, noticed & (np.diff(losses, prepend=0) >= 0).all(axis=1)])
    return found
