"""Scoring many embeddings by many measures, with one scan."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import call

from veridim.arrays import Ints
from veridim.errors import InputError, NotApplicable
from veridim.measures.base import Measure, Score
from veridim.measures.pair import Pair, Scene
from veridim.pairs.block import Value
from veridim.pairs.scan import Totals, scan
from veridim.pairs.space import Space
from veridim.pairs.statistic import Statistic
from veridim.runtime.machine import hand_back_memory, in_threads, require_memory
from veridim.runtime.progress import progress
from veridim.text.wording import counted

BATCH_BYTES = 1 << 29  # Embeddings share a scan as long as their statistics fit in this.
TRIMMED_ABOVE_ROWS = 200_000  # Past this, a step's freed memory is worth handing back to the system.
# Peak bytes for each neighbour of each row, measured with the default measures on 3,000 and 5,000 rows.
DATA_LIST_BYTES, EMBEDDING_LIST_BYTES, RANK_BYTES = 24, 44, 16


@dataclass(eq=False)
class Measurements:
    """One embedding's outcome, by measure label."""

    space: Space
    scores: dict[str, Score] = field(default_factory=dict)
    chance: dict[str, float] = field(default_factory=dict)
    """Only the levels that have a closed form."""
    reasons: dict[str, str] = field(default_factory=dict)
    """Why a measure has no score."""

    def in_order(self, labels: Collection[str]) -> "Measurements":
        def ordered(values: dict[str, Value]) -> dict[str, Value]:
            return {label: values[label] for label in labels if label in values}

        return Measurements(self.space, ordered(self.scores), ordered(self.chance), ordered(self.reasons))


def score_embeddings(
    scene: Scene,
    embeddings: Sequence[Space],
    measures: Mapping[str, Measure],
    *,
    k: int = 0,
    again: bool = False,
) -> list[Measurements]:
    """Score by resolved `measures`. With `k`, every space is left with neighbour lists at least that long.

    `again` says that these measures have already scored other embeddings against this data, so that what
    they share of it, such as its graph, is ready.
    """
    usable = [m for m in measures.values() if scene.classes is not None or not m.info.needs_classes]
    statistics = list(dict.fromkeys(statistic for measure in usable for statistic in measure.statistics()))
    k = max([k, *(measure.neighbors() for measure in usable)])
    n = scene.original.n
    rows = n if scene.sample is None else len(scene.sample)
    size = check_memory(statistics, n=n, rows=rows, k=k, embeddings=len(embeddings))
    batch = max(1, BATCH_BYTES // max(size, 1))
    outcomes: list[Measurements] = []
    for start in range(0, len(embeddings), batch):
        spaces = embeddings[start : start + batch]
        outcomes += _score_batch(scene, spaces, measures, statistics, k, is_first=not (again or outcomes))
    return outcomes


def check_memory(statistics: Sequence[Statistic], *, n: int, rows: int, k: int, embeddings: int) -> int:
    """The bytes that one embedding's statistics take, if they and the neighbour lists fit."""
    size = sum(statistic.size(n, n if statistic.all_rows else rows) for statistic in statistics)
    if size > BATCH_BYTES:
        require_memory(
            1.25 * size,  # With the parts that are under way.
            work=f"The unbinned co-ranking matrix of {n:,} rows",
            way_out="Use rank_information in place of entropy and mutual_information.",
        )
    lists = k * (DATA_LIST_BYTES * n + embeddings * (EMBEDDING_LIST_BYTES * n + RANK_BYTES * rows))
    if lists > BATCH_BYTES:
        require_memory(
            lists,
            work=f"Listing {k:,} neighbours of {n:,} rows in {counted(embeddings, 'embedding')}",
            way_out="Use a smaller k, or fewer embeddings." if embeddings > 1 else "Use a smaller k.",
        )
    return size


def _score_batch(
    scene: Scene,
    spaces: Sequence[Space],
    measures: Mapping[str, Measure],
    wanted: list[Statistic],
    k: int,
    *,
    is_first: bool,
) -> list[Measurements]:
    totals: list[Totals] = [{} for _ in spaces]
    pairs = [Pair(scene, space, total) for space, total in zip(spaces, totals, strict=True)]

    def gather(statistics: list[Statistic], sample: Ints | None) -> None:
        if statistics:
            found = scan(scene.original, spaces, statistics, k=k, sample=sample, executor=scene.executor)
            for total, more in zip(totals, found, strict=True):
                total.update(more)

    everywhere = [statistic for statistic in wanted if statistic.all_rows or scene.sample is None]
    gather(everywhere, None)
    _find_neighbors(scene, spaces, k)
    sampled = [statistic for statistic in wanted if statistic not in everywhere]
    with progress("Comparing", len(pairs) * len(measures)) as advance:

        def score(pair: Pair) -> Measurements:
            return _add_scores(Measurements(pair.embedded), measures, advance, pair)

        def score_first(pair: Pair) -> Measurements:
            """Measures that scan nothing, such as `persistence`, need not wait for the sample's scan."""
            early = {label: measure for label, measure in measures.items() if not measure.statistics()}
            late = {label: measure for label, measure in measures.items() if label not in early}
            scored = Measurements(pair.embedded)
            in_threads(
                call,
                [lambda: _add_scores(scored, early, advance, pair), lambda: gather(sampled, scene.sample)],
            )
            return _add_scores(scored, late, advance, pair).in_order(measures)

        if is_first:
            # The first embedding goes alone, and computes what all share of the data. Started together, the
            # other threads would only wait for that.
            outcomes = [score_first(pairs[0]), *in_threads(score, pairs[1:])]
        else:
            gather(sampled, scene.sample)
            outcomes = in_threads(score, pairs)
    return [replace(each, space=each.space.lean()) for each in outcomes]


def _find_neighbors(scene: Scene, spaces: Sequence[Space], k: int) -> None:
    if not k:
        return
    if scene.sample is None or scene.executor is not None:
        for space in (scene.original, *spaces):
            space.neighbors(k, executor=scene.executor)
        return
    in_threads(lambda some: [space.neighbors(k) for space in some], [[scene.original], spaces])
    if scene.original.n > TRIMMED_ABOVE_ROWS:
        hand_back_memory()


def _checked(score: object, label: str, n: int) -> Score:
    if not isinstance(score, Score):
        raise InputError(f"{label} must return a Score, such as Score(value), not {type(score).__name__}.")
    if score.local is not None and len(score.local) != n:
        raise InputError(f"{label} gave {len(score.local):,} per-point values for {n:,} points.")
    return score


def _add_scores(
    scored: Measurements, measures: Mapping[str, Measure], advance: Callable[[float], None], pair: Pair
) -> Measurements:
    for label, measure in measures.items():
        try:
            if measure.info.needs_classes and pair.classes is None:
                raise NotApplicable("it needs class labels")
            scored.scores[label] = _checked(measure.score(pair), label, pair.n)
            if (chance := measure.chance(pair)) is not None:
                scored.chance[label] = chance
        except NotApplicable as reason:
            scored.reasons[label] = str(reason)
        advance(1)
    return scored
