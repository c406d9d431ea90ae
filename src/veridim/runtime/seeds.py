"""Random numbers: a stream of its own for each use of the one seed."""

from enum import IntEnum, unique

import numpy as np


@unique
class Stream(IntEnum):
    """A salt for each use. The bare seed may be the one that generated the user's data, and a sample drawn
    by it would then not be independent of the data. Changing a salt changes results.
    """

    CHANCE = 0xC4
    EXPLANATION = 0xE8
    GAP_INDEX = 0x6A
    JITTER = 0x11
    MENDING = 0x3D
    MONOTONE_PAIRS = 0x50
    MORE_SHUFFLES = 0x7F
    NOVELTY = 0x90
    REFERENCE = 0x4E
    SAMPLE = 0x5A
    SHEPARD_PAIRS = 0x5E
    SHUFFLE_TEST = 0x7E
    STEADINESS_ROWS = 0x5D
    STEADINESS_WALKS = 0x5C
    SUBSET_SAMPLE = 0x5B
    TRIPLETS = 0x73

    def rng(self, seed: int, *more: int) -> np.random.Generator:
        return np.random.default_rng([seed, self.value, *more])
