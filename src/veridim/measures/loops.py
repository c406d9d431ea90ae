"""Whether the data's loops survive in the embedding."""

from dataclasses import dataclass

from veridim.errors import InputError, NotApplicable
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.topology.loops import loop_diagram, spread_landmarks
from veridim.topology.matching import check_settings, match

MOST_LANDMARKS = 1_000


@dataclass(frozen=True)
class Loops(Measure):
    """Whether rings and holes in the data are kept, and no new ones appear.

    It is the distance between the dimension-1 Rips diagrams of data and embedding, on the same landmarks. It
    needs the extra `loops`.

    Landmarks are picked by farthest-point sampling, and each side is measured in units of its mean distance
    between them. With more rows than landmarks the score is an estimate.

    Args:
        landmarks: How many well-spread rows stand for all, from 4 to 1,000.
        q: The order of the Wasserstein distance; `math.inf` is the bottleneck distance.
    """

    info = Info(
        "loops",
        summary_of(__doc__),
        "lower",
        minimum=0,
        cost="points",
        source="after Rieck and Leitte, 2015; Ripser by Bauer, 2021",
    )

    landmarks: int = 200
    q: float = 2

    def __post_init__(self) -> None:
        if self.landmarks not in range(4, MOST_LANDMARKS + 1):
            raise InputError(f"landmarks must be from 4 to {MOST_LANDMARKS:,}, not {self.landmarks!r}.")
        check_settings(self.q, None)

    def score(self, pair: Pair) -> Score:
        data, key = pair.original, (self.landmarks, pair.seed)
        rows = data.once(("landmarks", key), lambda: spread_landmarks(data, int(self.landmarks), pair.seed))
        try:
            true = data.once(("loops", key), lambda: loop_diagram(data, rows))
        except InputError as missing_extra:
            raise NotApplicable(str(missing_extra)) from missing_extra
        shown = loop_diagram(pair.embedded, rows)
        matching = match(true, shown, q=self.q, tolerance=0)
        return Score(
            matching.distance,
            estimated=len(rows) < pair.n,
            details={
                "loops": {
                    "landmarks": rows,
                    "data_diagram": true,
                    "diagram": shown,
                    "matching": matching.rows,
                }
            },
        )
