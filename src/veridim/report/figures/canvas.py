"""What the figures share: axes, legends, and users' words kept as words."""

import re
import textwrap
from collections.abc import Collection, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from veridim.errors import InputError, import_extra, require_type
from veridim.report import scales

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GREY = "#5b6270"
BLUE, ORANGE, RED = scales.CLASSES[0], scales.CLASSES[1], scales.CLASSES[5]
_ACRONYMS = re.compile(r"\b(rnx|auc|lcmc|mrre|kl|l1|ca|ami|nmi|dbscan)\b")


def pyplot() -> ModuleType:
    return import_extra("matplotlib.pyplot", extra="plots")


def axes(ax: "Axes | None", size: tuple[float, float] = (5.2, 4)) -> "Axes":
    """The caller's axes, or those of a new figure."""
    if ax is not None:
        require_type("ax", ax, pyplot().Axes, "one Matplotlib Axes")
        return ax
    made: Axes = pyplot().subplots(figsize=size, layout="constrained")[1]
    made.spines[["top", "right"]].set_visible(False)
    return made


def fill_frames(panels: Sequence["Axes"]) -> None:
    """Lay the figure out, and then fit each picture to its frame.

    To keep an equal aspect, Matplotlib widens the limits at every step of a layout and never narrows them,
    which leaves up to a fifth of the frame blank.
    """
    figure = panels[0].figure.canvas.figure
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    for panel in panels:
        panel.autoscale_view()
        panel.apply_aspect()


def literal(text: object) -> str:
    """Text that Matplotlib will not read as a formula."""
    return str(text).replace("$", r"\$") if pyplot().rcParams["text.parse_math"] else str(text)


def words(key: str) -> str:
    """A measure's name as words. What is in brackets is a parameter, as the user wrote it."""
    name, bracket, parameters = key.partition("(")
    name = _ACRONYMS.sub(lambda word: word[0].upper(), name.replace("_", " "))
    return literal(name.replace("neighbor", "neighbour") + bracket + parameters)


def folded(name: object, width: int = 32) -> str:
    """A name on up to three lines. One such as "umap:k=5:min_dist=0.5" breaks between its parameters."""
    lines = textwrap.wrap(str(name).replace(":", ": "), width, max_lines=3, placeholder="…")
    return literal("\n".join(lines).replace(": ", ":"))


def series_color(index: int) -> str:
    return scales.CLASSES[index % len(scales.CLASSES)]


def legend(owner: Any, handles: Sequence[Any], names: Sequence[str], **options: Any) -> None:
    # The names are set afterwards, because Matplotlib leaves out any that starts with an underscore.
    made = owner.legend(handles, ["-"] * len(names), frameon=False, fontsize="small", **options)
    for text, name in zip(made.get_texts(), names, strict=True):
        text.set_text(folded(name, 40))


def legend_columns(names: Sequence[str]) -> int:
    return 1 + (len(names) - 1) // 14


def side_legend(ax: "Axes", handles: Sequence[Any], names: Sequence[str], **options: Any) -> None:
    legend(
        ax,
        handles,
        names,
        loc="center left",
        bbox_to_anchor=(1.01, 0.5),
        ncols=legend_columns(names),
        **options,
    )


def one_of(choices: Collection[str], wanted: str | None, *, kind: str) -> str:
    """`wanted`, checked; by default the first choice."""
    require_type(kind, wanted, str | None, "one name")
    if wanted is None:
        return next(iter(choices))
    if wanted not in choices:
        raise InputError(f"There is no {kind} {wanted!r} here. Choose from: {', '.join(choices)}.")
    return wanted
