"""Who is best for each purpose, and that in words."""

from collections.abc import Iterable, Mapping, Sequence

from veridim.text.direction import merit
from veridim.text.wording import agreeing
from veridim.verdict.purposes import Judge, deciding
from veridim.verdict.records import Column, Picture, Record, Verdict
from veridim.verdict.ties import Entry, best_and_tied, is_sure

FEWEST_ROWS = 10  # With fewer, even a perfect picture is hard to tell from a lucky one.


def decide(purposes: Iterable[str], columns: Sequence[Column], pictures: Mapping[str, Picture]) -> Verdict:
    """The verdict on each of `purposes` that one of the `columns` can judge."""
    contests = {
        purpose: Contest(*found, pictures) for purpose in purposes if (found := deciding(purpose, columns))
    }
    return Verdict(
        best={purpose: [entry.name for entry in contest.winners] for purpose, contest in contests.items()},
        sentences={purpose: contest.sentence() for purpose, contest in contests.items()},
        judged_by={purpose: contest.column.label for purpose, contest in contests.items()},
    )


class Contest:
    """All embeddings on the one measure that decides a purpose."""

    def __init__(self, column: Column, judge: Judge, pictures: Mapping[str, Picture]) -> None:
        self.column, self.judge, self.pictures = column, judge, pictures
        perfect = max(merit(end, column.direction) for end in (column.minimum, column.maximum))
        self.entries = [self._entry(name, record) for name, record in column.records.items()]
        ahead = [
            entry
            for entry in self.entries
            if pictures[entry.name].related
            and entry.score - entry.chance
            > judge.lead_needed(perfect - entry.chance, k=column.k, n=len(entry.neighbors))
        ]
        self.passed = list(filter(is_sure, ahead))
        # Two equal settings near the bar would otherwise be parted by it.
        self.winners = best_and_tied(ahead) if self.passed else []

    def _entry(self, name: str, record: Record) -> Entry:
        return Entry(
            name,
            merit(record.runs, self.column.direction),
            float(merit(record.chance, self.column.direction)),
            record.points if self.judge.is_mean else None,
            (record.high - record.low) / 2 if record.estimated else 0.0,
            self.pictures[name].neighbors,
        )

    def sentence(self) -> str:
        if not self.entries:
            return f"No embedding could be scored on {self.column.label}."
        if not self.winners:
            return self._nothing_wins()
        best, *tied = self.winners
        if len(self.entries) == 1:
            return f"{best.name} {self._claim(best)}."
        if tied:
            names = [entry.name for entry in self.winners]
            parts = [f"{agreeing(names, 'is', 'are')} tied for best. {best.name} {self._claim(best)}."]
        else:
            parts = [f"{best.name} is best: it {self._claim(best)}."]
        if behind := [entry for entry in self.passed if entry not in self.winners]:
            second = max(behind, key=lambda entry: entry.score)
            parts.append(f"Next is {second.name}, with {self._score(second)}.")
        if failed := [entry.name for entry in self.entries if entry not in self.passed + self.winners]:
            parts.append(f"{agreeing(failed, 'does', 'do')} not clearly beat chance.")
        return " ".join(parts)

    def _nothing_wins(self) -> str:
        best = max(self.entries, key=lambda entry: entry.score)
        if len(self.entries) == 1:
            text = f"{best.name} does not clearly beat chance: it {self._claim(best)}."
        else:
            text = f"No embedding clearly beats chance. {best.name} comes nearest: it {self._claim(best)}."
        if (rows := len(best.neighbors)) < FEWEST_ROWS:
            text += f" {rows} rows are too few to rule out luck."
        return text

    def _claim(self, entry: Entry) -> str:
        k = self.column.k
        neighbors = "nearest neighbour" if k == 1 else f"{k:,} nearest neighbours"
        claim = self.judge.claim.format(score=self._score(entry), neighbors=neighbors)
        return f"{claim}; chance is {self.judge.number(self.column.records[entry.name].chance, k)}"

    def _score(self, entry: Entry) -> str:
        record = self.column.records[entry.name]
        number = self.judge.number(record.score, self.column.k)
        return f"about {number}" if record.estimated else number
