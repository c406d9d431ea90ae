"""Colour scales, shared by the page and the Matplotlib figures."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal

import numpy as np

from veridim.arrays import Floats

MISSING = "#c9ccd1"
# Samples of inferno (reversed) and viridis, whose lightness alone orders them.
ERRORS = ["#ebd25a", "#fcae12", "#f67e14", "#e05536", "#bf3952", "#972766", "#6d186e", "#420a68", "#160b39"]
AMOUNTS = ["#440154", "#472a7a", "#3d4e8a", "#2e6e8e", "#238a8d", "#22a785", "#4ac16d", "#8ed645", "#dfe318"]
SIGNED = ["#2166ac", "#67a9cf", "#e8e2c8", "#ef8a62", "#b2182b"]
COUNTS = ["#ffffff", "#d3e3f3", "#94c4df", "#4a98c9", "#1764ab", "#08306b"]
QUALITY = ["#3b75af", "#f2c14e", "#c1272d"]
# Six of Okabe and Ito's colours; the rest are chosen to be far from those and from each other,
# under normal vision and the three dichromacies.
CLASSES = [
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#780000",
    "#a52d69", "#96b487", "#695a00", "#9678f0", "#e1d200", "#4b2d4b", "#5a3cb4", "#1e5a4b",
    "#69f087", "#a55a4b", "#e1a5b4", "#782d78", "#695a87", "#b4964b", "#a5c3ff", "#5a0069",
]  # fmt: skip


@dataclass(frozen=True)
class Ramp:
    low: float
    high: float
    colors: list[str]
    clipped: tuple[bool, bool]
    """Whether any value lies beyond each end."""
    ends: tuple[str, str] | None
    """Words for the two ends."""
    kind: Literal["ramp"] = "ramp"


@dataclass(frozen=True)
class ClassScale:
    names: list[str]
    colors: list[str]
    kind: Literal["classes"] = "classes"


def classes(names: list[str]) -> ClassScale:
    return ClassScale(names, list(islice(cycle(CLASSES), len(names))))


def span(values: Floats) -> tuple[float, float]:
    """The range of the finite values, cut where a few outliers would take most of the colours."""
    finite = values[np.isfinite(values)]
    if not len(finite):
        return 0.0, 0.0
    least, low, high, most = np.quantile(finite, [0, 0.005, 0.995, 1])
    slack = (high - low) / 4 or np.inf
    return float(low if low - least > slack else least), float(high if most - high > slack else most)


def ramp(
    values: Floats, limits: tuple[float, float], colors: list[str], ends: tuple[str, str] | None = None
) -> Ramp:
    low, high = limits
    if high <= low:
        high = low + max(1.0, abs(low))
    return Ramp(low, high, colors, (bool((values < low).any()), bool((values > high).any())), ends)
