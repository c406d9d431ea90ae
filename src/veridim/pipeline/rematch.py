"""One verdict on the embeddings of several results. These may come from files, so it reads their tables."""

from collections.abc import Mapping

from veridim.report.sizes import swept_sizes
from veridim.result import Result
from veridim.text.wording import listing
from veridim.verdict.purposes import PURPOSES
from veridim.verdict.records import Column, Picture, Record, Verdict
from veridim.verdict.sizes import decide_by_size

Entrant = tuple[Result, str]
"""A result, and the name of an embedding in it."""


def joint_verdict(entrants: Mapping[str, Entrant], judged_by: Mapping[str, str]) -> Verdict:
    columns = [_column(entrants, purpose, label) for purpose, label in judged_by.items() if entrants]
    pictures = {name: _picture(*entrant) for name, entrant in entrants.items()}
    is_swept = any(swept_sizes(result) for result, _ in entrants.values())
    sizes = {name: result.embeddings[own].shape[1] for name, (result, own) in entrants.items() if is_swept}
    return decide_by_size(list(judged_by), columns, pictures, sizes)


def _column(entrants: Mapping[str, Entrant], purpose: str, label: str) -> Column:
    records = {
        name: _record(result, own, label)
        for name, (result, own) in entrants.items()
        if result.scores[label].notna()[own]
    }
    facts = next(iter(entrants.values()))[0].measures.loc[label]
    judge = next(judge for judge in PURPOSES[purpose] if judge.name == facts["name"])
    limits = facts["direction"], facts["minimum"], facts["maximum"]
    return Column(label, judge.name, *limits, int(facts["k"]), records, judge.requires)


def _record(result: Result, name: str, label: str) -> Record:
    runs = result.runs.loc[result.runs["embedding"] == name, label].dropna().to_numpy()
    tables = (result.scores, result.chance, result.low, result.high, result.estimated)
    score, chance, low, high, estimated = (table.at[name, label] for table in tables)
    points = result.points[name][label].to_numpy() if label in result.points[name] else None
    return Record(runs, score, chance, low, high, estimated, points)


def _picture(result: Result, name: str) -> Picture:
    islands = result.islands
    answers = [] if islands is None else islands.loc[islands["embedding"] == name, "answer"].tolist()
    faults = [answer for answer in ("false", "merged") if answer in answers]
    return Picture(
        name not in result.unrelated,
        result.details[name]["neighbors"]["true"],
        result.resolution.get(name),
        shows_real_gap="real" in answers[1:],
        caveat=f"{listing(faults)} islands" if faults else "",
    )
