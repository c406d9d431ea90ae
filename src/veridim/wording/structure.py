"""The data's pieces, and how sets of rows lie among them, in words. Every count is of the sets named.

A reason makes one comparison. The links between two sets are set against those across a set's own middle
only where that shows the answer: the test is of density, and a set of 14 rows has many links across any gap,
since each row has 20.
"""

from collections.abc import Callable

from veridim.facts.structure import Doubt, Pieces, Relation, Situation
from veridim.text.wording import counted, listing, percent, spelled
from veridim.thresholds import FEWEST_POINTS, MOST_OF

MOST_PIECES_TOLD = 3
MOST_TIMES_THINNER = 20  # A deeper valley holds too few points for its depth to be told.
_ONE, _OWN = "the middle of one of them", "its own middle"

Caller = Callable[[int], str]
"""What another set of the same division is called within a sentence."""


def necks_text(pieces: Pieces) -> str:
    """Empty if the data has no neck."""
    if not pieces.attached:
        return ""
    necks = "a thin neck" if pieces.attached == 2 else "thin necks"
    which = "" if pieces.is_connected else f"{spelled(pieces.attached)} of them "
    return f"The data is {spelled(pieces.count)} pieces, {which}joined by {necks}."


def far_rows_text(pieces: Pieces) -> str:
    """What must follow a claim that the data has no gap. Empty if the claim holds for every row."""
    if not pieces.far_rows:
        return ""
    return (
        f"That leaves out {counted(pieces.far_rows, 'far point')}, in groups of under {FEWEST_POINTS} "
        "distinct rows."
    )


def relation_text(relation: Relation) -> str:
    links = _links(relation.links)
    if relation.doubt:
        return _doubt(relation.doubt, "one of them")
    if relation.in_data == "mixed":
        subject = "Both span" if relation.scattered == "both" else f"The {relation.scattered} spans"
        return (
            f"{subject} several pieces of the data, and they share only some. Ask about one piece at a time."
        )
    if relation.strays >= FEWEST_POINTS:
        parting = "A gap" if relation.depth is None else "A neck"
        return (
            f"{parting} parts the pieces of the data that hold most of each, but {relation.strays:,} of "
            f"their points lie on the other's side. In all, {links} them."
        )
    if relation.in_data == "gap":
        return f"A gap lies between them in the data{_few_links(relation.links, relation.width, _ONE)}."
    if relation.in_data == "neck":
        assert relation.depth is not None
        return f"Only a neck joins their pieces of the data, {_thinner(relation.depth)}."
    where = "are one piece" if relation.shared_pieces == 1 else "lie in the same pieces"
    if relation.in_data == "joined through others":
        return f"They {where} of the data, by way of other points; {links} them directly."
    return f"They {where} of the data: {_many_links(relation.links, relation.width, 'them', _ONE)}."


def situation_text(own: Situation, called: Caller) -> str:
    """Why a label has its standing."""
    if own.doubt:
        nearest = "" if own.nearest is None else f" It lies beside {called(own.nearest)}."
        return _doubt(own.doubt, "it") + nearest * bool(own.links)
    if own.standing == "mixed":
        return mixed_text(own)
    if own.standing != "part":
        return separation_text(own, called)
    if own.companions and not own.are_companions_in_doubt:
        text = f"The data has no gap round it: {joining_text(own, called)}."
    else:
        text = f"The data has no sure gap round it: it has {percent(own.share)} of the points of its piece."
    inside = f"{percent(own.inside)} of its points' neighbours lie inside it"
    if own.share == 1:
        return "It is the data's only piece."
    if own.is_coherent:
        return f"{text} It is still a coherent region: {inside}."
    return text if own.share >= MOST_OF else f"{text} Only {inside}."


def mixed_text(own: Situation) -> str:
    if len(own.held) == 1:
        return (
            f"It is spread over several pieces of the data; at most {own.held[0]:,} of its points share one."
        )
    parts = listing([f"{points:,}" for points in own.held[:MOST_PIECES_TOLD]])
    which = "the largest " if len(own.held) > MOST_PIECES_TOLD else ""
    return f"It spans {spelled(len(own.held))} pieces of the data, {which}with {parts} of its points."


def separation_text(own: Situation, called: Caller) -> str:
    """For a set that no other shares a piece with, or whose companions are crumbs."""
    rest, subject = "the rest of the data", "it"
    if own.companions:
        count = len(own.companions)
        subject = f"it, together with {called(own.companions[0]) if count == 1 else f'{count:,} others'},"
    text = f"A gap parts {subject} from {rest}" if own.depth is None else _neck_to(rest, own.depth, subject)
    if (strays := own.points - sum(own.held)) >= FEWEST_POINTS:
        return f"{text}, but for {strays:,} of its points that lie in other pieces."
    if own.companions or own.nearest is None:
        return f"{text}."
    other = called(own.nearest)
    if own.guests >= FEWEST_POINTS:  # Their links would seem to cross the gap.
        parting = "gap" if own.depth is None else "neck"
        return f"{text}. Its side of the {parting} also holds {own.guests:,} points of {other}."
    if own.depth is None:
        return f"A gap parts it even from the nearest, {other}{_few_links(own.links, own.width, _OWN)}."
    return f"{_neck_to(other, own.depth) if own.is_neck_to_nearest else text}."


def joining_text(own: Situation, called: Caller) -> str:
    """For a set that has companions: the rest of a sentence that says that there is no gap."""
    assert own.nearest is not None
    if not own.links:
        return f"other points join it to {called(own.nearest)}"
    return _many_links(own.links, own.width, f"it to {called(own.nearest)}", _OWN)


def _few_links(links: int, width: int, middle: str) -> str:
    """What follows the statement of a gap; nothing if the links do not show it."""
    if not links:
        return f": {_links(links)} them"
    return f": only {_links(links)} them, against {width:,} across {middle}" if 2 * links < width else ""


def _many_links(links: int, width: int, joined: str, middle: str) -> str:
    text = f"{_links(links)} {joined}"
    if links > width:
        return f"{text}, more than cross {middle} ({width:,})"
    if 2 * links > width:
        return f"{text}, over half as many as cross {middle} ({width:,})"
    return f"{text}, and the points do not clearly thin out on the way"


def _neck_to(other: str, depth: float, subject: str = "it") -> str:
    return f"Only a neck joins {subject} to {other}, {_thinner(depth)}"


def _thinner(depth: float) -> str:
    times = f"over {MOST_TIMES_THINNER}" if depth * MOST_TIMES_THINNER < 1 else f"about {1 / depth:.0f}"
    return f"where points lie {times} times less densely than on either side"


def _links(count: int) -> str:
    """With its verb, as in "12 neighbour links join"."""
    return (
        "no neighbour link joins"
        if not count
        else f"{counted(count, 'neighbour link')} join{'s' * (count == 1)}"
    )


def _doubt(doubt: Doubt, which: str) -> str:
    if doubt == "few points":
        return f"It takes {FEWEST_POINTS} distinct points on each side to judge."
    return f"The data thins round {which}, but too faintly to be sure of a gap. More points might settle it."
