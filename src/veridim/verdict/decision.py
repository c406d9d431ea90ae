"""Who is best for each purpose, and that in words."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from veridim.text.direction import merit
from veridim.text.wording import MOST_LISTED, agreeing, roughly
from veridim.verdict.purposes import Judge, deciding
from veridim.verdict.records import Column, Picture, Record, Verdict
from veridim.verdict.ties import Entry, best_and_tied, could_be_luck, is_sure

FEWEST_ROWS = 10  # With fewer, even a perfect picture is hard to tell from a lucky one.
NO_STRUCTURE = 0.35  # A resolution of this share of the rows; chance has 0.5. Fitted on pictures of noise.
FEWEST_FOR_STRUCTURE = 100
FINEST = 3
CLOSE = (
    0.03  # Of the way from chance to perfect. Printed scores further apart tie only if their intervals meet.
)


def decide(purposes: Iterable[str], columns: Sequence[Column], pictures: Mapping[str, Picture]) -> Verdict:
    """The verdict on each of `purposes` that one of the `columns` can judge."""
    judged = {purpose: found for purpose in purposes if (found := deciding(purpose, columns))}
    # Classes that a picture clearly shows are structure, however coarse the picture is.
    classes = Contest(*judged["classes"], pictures).passed if "classes" in judged else []
    blank = {name for name, each in pictures.items() if _is_coarse(each)} - {entry.name for entry in classes}
    contests = {purpose: Contest(*found, pictures, blank) for purpose, found in judged.items()}
    return Verdict(
        best={purpose: [entry.name for entry in contest.winners] for purpose, contest in contests.items()},
        sentences={
            purpose: contest.sentence(with_resolution=purpose == "neighbors")
            for purpose, contest in contests.items()
        },
        judged_by={purpose: contest.column.label for purpose, contest in contests.items()},
    )


def _is_coarse(picture: Picture) -> bool:
    rows = len(picture.neighbors)
    is_blurred = picture.resolution is not None and picture.resolution >= NO_STRUCTURE * rows
    return is_blurred and picture.related and rows >= FEWEST_FOR_STRUCTURE and not picture.shows_real_gap


class Contest:
    """All embeddings on the one measure that decides a purpose."""

    def __init__(
        self, column: Column, judge: Judge, pictures: Mapping[str, Picture], blank: Collection[str] = ()
    ) -> None:
        self.column, self.judge, self.pictures, self.blank = column, judge, pictures, blank
        perfect = max(merit(end, column.direction) for end in (column.minimum, column.maximum))
        self.entries = [self._entry(name, record) for name, record in column.records.items()]
        ahead = [
            entry
            for entry in self.entries
            if pictures[entry.name].related
            and entry.score - entry.chance
            > judge.lead_needed(perfect - entry.chance, k=column.k, n=len(entry.neighbors))
        ]
        self.passed = [entry for entry in ahead if is_sure(entry) and entry.name not in blank]
        # Two equal settings near a bar would otherwise be parted by it.
        ahead = [
            entry
            for entry in ahead
            if entry.name not in blank or any(could_be_luck(entry, other) for other in self.passed)
        ]
        self.winners = best_and_tied(ahead, close=CLOSE * (perfect - ahead[0].chance)) if self.passed else []

    def _entry(self, name: str, record: Record) -> Entry:
        return Entry(
            name,
            merit(record.runs, self.column.direction),
            float(merit(record.chance, self.column.direction)),
            record.points if self.judge.is_mean else None,
            (record.high - record.low) / 2 if record.estimated else 0.0,
            self.pictures[name].neighbors,
            (record.high - record.low) / 2,
        )

    def sentence(self, *, with_resolution: bool) -> str:
        if not self.entries:
            return f"No embedding could be scored on {self.column.label}."
        if not self.winners:
            return self._nothing_wins()
        best, *tied = self.winners
        if len(self.entries) == 1:
            parts = [f"{best.name} {self._claim(best)}."]
        elif tied:
            names = [entry.name for entry in self.winners]
            parts = [f"{agreeing(names, 'is', 'are')} tied for best. {best.name} {self._claim(best)}."]
        else:
            parts = [f"{best.name} is best: it {self._claim(best)}."]
        if with_resolution:
            parts += self._how_to_read(best)
        for entry in self.winners[:MOST_LISTED]:
            if caveat := self.pictures[entry.name].caveat:
                parts.append(f"But {entry.name if tied else 'it'} shows {caveat}.")
        return " ".join([*parts, *self._on_the_others()])

    def _how_to_read(self, entry: Entry) -> list[str]:
        size = self.pictures[entry.name].resolution
        if size is None:
            return []
        if size <= FINEST:
            return ["It can be read down to a point's nearest neighbours."]
        return [f"Read it down to groups of about {roughly(size)} points; place within those means little."]

    def _on_the_others(self) -> Iterator[str]:
        if behind := [entry for entry in self.passed if entry not in self.winners]:
            second = max(behind, key=lambda entry: entry.score)
            doubt = ", a difference that luck could make" if could_be_luck(self.winners[0], second) else ""
            yield f"Next is {second.name}, with {self._score(second)}{doubt}."
        losers = [entry.name for entry in self.entries if entry not in self.passed + self.winners]
        if blank := [name for name in losers if name in self.blank]:
            yield f"{agreeing(blank, 'shows', 'show')} no structure."
        if failed := [name for name in losers if name not in self.blank]:
            yield f"{agreeing(failed, 'does', 'do')} not clearly beat chance."

    def _nothing_wins(self) -> str:
        best = max(self.entries, key=lambda entry: entry.score)
        rows, size = len(best.neighbors), self.pictures[best.name].resolution
        if best.name in self.blank and size is not None:
            kept = f"only groups of {roughly(size)} or more of the {rows:,} points keep half their members"
            luck = f"groups of {roughly(rows // 2)} do so by chance"
            text = f"{best.name} shows no structure: {kept}, and {luck}. It {self._claim(best)}."
            return text if len(self.entries) == 1 else f"No embedding wins. {text}"
        if len(self.entries) == 1:
            text = f"{best.name} does not clearly beat chance: it {self._claim(best)}."
        else:
            text = f"No embedding clearly beats chance. {best.name} comes nearest: it {self._claim(best)}."
        if rows < FEWEST_ROWS:
            text += f" {rows} rows are too few to rule out luck."
        return text

    def _claim(self, entry: Entry) -> str:
        k = self.column.k
        claim = self.judge.claimed(self._score(entry), k)
        return f"{claim}; chance is {self.judge.number(self.column.records[entry.name].chance, k)}"

    def _score(self, entry: Entry) -> str:
        record = self.column.records[entry.name]
        number = self.judge.number(record.score, self.column.k)
        return f"about {number}" if record.estimated else number
