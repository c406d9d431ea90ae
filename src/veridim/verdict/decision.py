"""Who is best for each purpose, and on what grounds."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from veridim.facts.base import Ruling
from veridim.facts.verdict import NoneBeatsChance, NoneScored, NoStructure, QuotedScore, Win
from veridim.text.direction import merit
from veridim.thresholds import NO_STRUCTURE_FEWEST_ROWS, NO_STRUCTURE_RESOLUTION, TIE_MARGIN
from veridim.verdict.purposes import Judge, deciding
from veridim.verdict.records import EmbeddingScore, MeasureScores, Picture, Verdict
from veridim.verdict.ties import Entry, best_and_tied, could_be_luck, surely_beats_chance

# A sentence names only the first winners of a long tie, so only their false or merged islands are told.
MOST_FAULTS_TOLD = 5


def decide(
    purposes: Iterable[str], table: Sequence[MeasureScores], pictures: Mapping[str, Picture]
) -> Verdict:
    """The verdict on each of `purposes` that a measure in the `table` can judge."""
    judged = {purpose: found for purpose in purposes if (found := deciding(purpose, table))}
    unstructured = {name for name, picture in pictures.items() if _is_coarse(picture)}
    if "classes" in judged:  # Classes that a picture clearly shows are structure, however coarse it is.
        unstructured -= {entry.name for entry in Contest(*judged["classes"], pictures).passed}
    contests = {purpose: Contest(*found, pictures, unstructured) for purpose, found in judged.items()}
    return Verdict(
        best={purpose: [entry.name for entry in contest.winners] for purpose, contest in contests.items()},
        rulings={purpose: [contest.ruling(purpose)] for purpose, contest in contests.items()},
        judged_by={purpose: contest.scores.label for purpose, contest in contests.items()},
    )


def _is_coarse(picture: Picture) -> bool:
    """Whether it resolves hardly more than a picture of noise does, and shows no real gap either."""
    rows = len(picture.neighbors)
    if picture.resolution is None or rows < NO_STRUCTURE_FEWEST_ROWS:
        return False
    is_blurred = picture.resolution >= NO_STRUCTURE_RESOLUTION * rows
    return is_blurred and picture.related and not picture.shows_real_gap


class Contest:
    """All embeddings on the one measure that decides a purpose.

    Attributes:
        entries: Those that have a score.
        passed: Those that clearly beat chance, and are not among the `unstructured`.
        winners: The best, and then those tied with it.
    """

    def __init__(
        self,
        scores: MeasureScores,
        judge: Judge,
        pictures: Mapping[str, Picture],
        unstructured: Collection[str] = (),
    ) -> None:
        self.scores, self._judge, self._pictures, self._unstructured = scores, judge, pictures, unstructured
        perfect = max(merit(end, scores.direction) for end in (scores.minimum, scores.maximum))
        self.entries = [self._entry(name, score) for name, score in scores.by_embedding.items()]
        ahead = [entry for entry in self.entries if self._leads_chance(entry, perfect)]
        self.passed = [each for each in ahead if surely_beats_chance(each) and each.name not in unstructured]
        # Of two equal settings, one may fall just below the threshold of structure and the other just above.
        # So an unstructured picture stays in the running if the test cannot tell it from one that passed.
        running = [
            entry
            for entry in ahead
            if entry.name not in unstructured or any(could_be_luck(entry, other) for other in self.passed)
        ]
        self.winners = (
            best_and_tied(running, margin=TIE_MARGIN * (perfect - running[0].chance)) if self.passed else []
        )

    def _entry(self, name: str, score: EmbeddingScore) -> Entry:
        half_interval = (score.high - score.low) / 2
        return Entry(
            name,
            runs=merit(score.runs, self.scores.direction),
            chance=float(merit(score.chance, self.scores.direction)),
            points=score.points if self._judge.is_mean else None,
            sampling_margin=half_interval if score.estimated else 0.0,
            neighbors=self._pictures[name].neighbors,
            half_interval=half_interval,
        )

    def _leads_chance(self, entry: Entry, perfect: float) -> bool:
        needed = self._judge.lead_needed(perfect - entry.chance, k=self.scores.k, n=len(entry.neighbors))
        return self._pictures[entry.name].related and entry.score - entry.chance > needed

    def ruling(self, purpose: str) -> Ruling:
        if not self.entries:
            return NoneScored(purpose, self.scores.label)
        if self.winners:
            return self._win(purpose)
        nearest = max(self.entries, key=lambda entry: entry.score)
        has_rivals, rows = len(self.entries) > 1, len(nearest.neighbors)
        resolution = self._pictures[nearest.name].resolution
        if nearest.name in self._unstructured and resolution is not None:
            return NoStructure(purpose, self._quoted(nearest), has_rivals, rows, resolution)
        return NoneBeatsChance(purpose, self._quoted(nearest), has_rivals, rows)

    def _win(self, purpose: str) -> Win:
        best, *tied = self.winners
        behind = [entry for entry in self.entries if entry not in self.winners]
        second = max(behind, key=lambda entry: (entry.score, entry in self.passed), default=None)
        if second not in self.passed:  # No other can be called next, since the table shows this one above it.
            second = None
        losers = [entry.name for entry in self.entries if entry not in self.passed + self.winners]
        faults = (self._pictures[entry.name].faults for entry in self.winners[:MOST_FAULTS_TOLD])
        return Win(
            purpose,
            best=self._quoted(best),
            tied=tuple(entry.name for entry in tied),
            has_rivals=len(self.entries) > 1,
            resolution=self._pictures[best.name].resolution if purpose == "neighbors" else None,
            small_pieces=self._pictures[best.name].small_pieces if purpose == "neighbors" else None,
            faults=tuple(filter(None, faults)),
            runner_up=self._quoted(second) if second else None,
            lead_could_be_luck=second is not None and could_be_luck(best, second),
            without_structure=tuple(name for name in losers if name in self._unstructured),
            at_chance=tuple(name for name in losers if name not in self._unstructured),
        )

    def _quoted(self, entry: Entry) -> QuotedScore:
        scores, own = self.scores, self.scores.by_embedding[entry.name]
        rescore = int(scores.parameters.get("rescore") or 0)
        return QuotedScore(
            entry.name,
            scores.name,
            own.score,
            scores.k,
            own.estimated,
            own.chance,
            scores.of_new_rows,
            rescore,
        )
