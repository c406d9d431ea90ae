"""The settings that a search chooses among."""

from dataclasses import dataclass
from itertools import product
from typing import Any

from veridim.errors import InputError
from veridim.methods.custom import Custom
from veridim.methods.grid import Grid, parse_grids
from veridim.methods.method import Method
from veridim.methods.settings import PARAMETER_ALIASES, Setting, settings_of

Axes = dict[str, tuple[float, ...]]

_GRAPH: Axes = {"k": (5, 7, 9, 12, 16, 22, 30, 45, 70)}
_PERPLEXITY: Axes = {"perplexity": (5, 7, 10, 14, 20, 30, 45, 70, 100)}
AXES: dict[str, Axes] = {
    # Where both are searched, min_dist is a share of spread: their ratio gives UMAP's curve its shape.
    "umap": {
        "k": (5, 7, 10, 15, 22, 33, 50, 75),
        "min_dist": (0, 0.1, 0.2, 0.35, 0.5, 0.7, 1),
        "spread": (1, 2),
    },
    "tsne": _PERPLEXITY | {"exaggeration": (1, 1.5, 2.5, 4)},
    "pacmap": {"k": (3, 5, 7, 10, 15, 22, 33, 50), "mid_near": (0.1, 0.5, 1, 2), "far": (0.5, 1, 2, 4, 8)},
    "sne": _PERPLEXITY,
    "isomap": _GRAPH,
    "laplacian": _GRAPH,
    "lle": _GRAPH | {"regularization": (1e-4, 1e-3, 1e-2, 1e-1)},
    "hlle": {"k": _GRAPH["k"][2:]},
}
# The value of a default that the catalogue gives in words.
DEFAULTS = {("umap", "spread"): 1}
ROWS_A_NEIGHBOR = 4  # A larger neighbourhood than this share of the rows is no longer one.

Point = tuple[int, ...]
"""A place on each axis."""


@dataclass(frozen=True, eq=False)
class SettingSpace:
    settings: dict[Point, Setting]
    default: Setting
    """With only the values that the user fixed."""
    start: Point
    """The point nearest to the default."""


def setting_space(method: Any, *, n: int, dims: int) -> SettingSpace:
    """The user's own values where they give several of any parameter, and otherwise the usual ones."""
    grid = _one_grid(method)
    if "dims" in grid.parameters:
        raise InputError("tune works at one size, which dims sets. To choose a size, use compare with dims.")
    fixed = {name: values[0] for name, values in grid.parameters.items() if len(values) == 1}
    (default,) = settings_of(Grid(grid.method, **fixed))
    own = {name: values for name, values in grid.parameters.items() if name not in fixed}
    axes = {name: _ordered(values) for name, values in own.items()} or _usual_axes(default, n, dims)
    usual = {name: _default_value(default.method, name) for name in axes}
    settings = {}
    for point in product(*(range(len(values)) for values in axes.values())):
        chosen = {name: axes[name][place] for name, place in zip(axes, point, strict=True)}
        if not own and {"min_dist", "spread"} <= chosen.keys():
            chosen["min_dist"] *= chosen["spread"]
        if chosen == usual:
            settings[point] = default
        else:
            (settings[point],) = settings_of(Grid(grid.method, **fixed, **chosen))
    return SettingSpace(settings, default, tuple(_nearest(axes[name], usual[name]) for name in axes))


def _one_grid(method: Any) -> Grid:
    if isinstance(method, str):
        grids = parse_grids(method)
    else:
        grids = [method if isinstance(method, Grid) else Grid(method)]
    if len(grids) != 1 or str(grids[0].method).lower() == "all":
        raise InputError(
            f"tune takes one method, such as umap, not {method!r}. To set methods side by side, use compare."
        )
    return grids[0]


def _ordered(values: list[Any]) -> list[Any]:
    """Neighbouring places should hold similar values."""
    return sorted(set(values)) if all(isinstance(value, int | float) for value in values) else values


def _usual_axes(default: Setting, n: int, dims: int) -> dict[str, list[Any]]:
    method, fixed = default.method, default.parameters
    if isinstance(method, Custom) or method.name not in AXES:
        raise InputError(
            f"There is no usual space to search for {method.name}; there is for {', '.join(AXES)}. "
            "Give several values of a parameter, as in spe:k=10/20/40, or with a Grid."
        )

    def suits(name: str, value: float) -> bool:
        if name in ("k", "perplexity"):
            return value <= n / ROWS_A_NEIGHBOR
        if name == "exaggeration":
            return value == 1 or dims <= 3
        if name == "spread":
            return bool(value >= fixed.get("min_dist", 0))
        return name != "min_dist" or value <= fixed.get("spread", 1)

    axes = {
        name: kept
        for name, values in AXES[method.name].items()
        if name not in fixed and (kept := [value for value in values if suits(name, value)])
    }
    if all(len(values) == 1 for values in axes.values()):
        raise InputError(
            f"{default.name} leaves nothing to search on {n:,} rows. Give several values of a parameter."
        )
    return axes


def _default_value(method: Method, name: str) -> Any:
    name = PARAMETER_ALIASES.get(name, name)
    parameter = method.parameters.get(name)
    return DEFAULTS.get((method.name, name), parameter.default if parameter else NotImplemented)


def _nearest(values: list[Any], wanted: Any) -> int:
    if not isinstance(wanted, int | float):
        return (len(values) - 1) // 2
    return min(range(len(values)), key=lambda place: abs(values[place] - wanted))
