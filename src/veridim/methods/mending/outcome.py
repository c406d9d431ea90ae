"""What became of each fault of a picture, found by following its rows into the mended one."""

import numpy as np

from veridim.arrays import Bools, Ints
from veridim.diagnosis import findings
from veridim.facts.mending import Repairs
from veridim.methods.mending.rounds import Examined


def moved_rows(before: Examined, after: Examined) -> Bools:
    return np.asarray((after.points != before.points).any(axis=1))


def repairs(before: Examined, after: Examined) -> Repairs:
    def island_after(rows: Ints) -> int:
        """The one that holds most of the rows; -1 if they are strays."""
        return int(np.bincount(after.islands.of_row[rows] + 1).argmax()) - 1

    islands = before.islands.all
    now = [island_after(island.rows) for island in islands]
    closed, still_apart = [], []
    for number in findings.overview("", before.islands, is_related=True).cut_off:
        # A gap is counted for its smaller side only, or two islands that meet would close two.
        kin = islands[number].belongs_with
        others = {now[other] for other in [each for each in kin if each < number] or kin} - {-1}
        if now[number] in others:
            closed.append(number)
        elif not any(now[number] in each and others & set(each) for each in after.faults.families):
            still_apart.append(number)

    parted, still_joined = [], []
    for number, island in enumerate(islands):
        places = [island_after(rows) for rows in island.sets]
        shared = {place for place in places if place >= 0 and places.count(place) > 1}
        if places and not shared:
            parted.append(number)
        elif shared and all(after.islands.all[place].answer != "merged" for place in shared):
            still_joined.append(number)

    is_home = before.faults.misplaced & moved_rows(before, after) & ~after.faults.misplaced
    return Repairs(tuple(closed), tuple(parted), int(is_home.sum()), tuple(still_apart), tuple(still_joined))
