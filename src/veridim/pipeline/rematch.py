"""One verdict on the embeddings of several results. These may come from files, so it reads their tables."""

from collections.abc import Mapping
from dataclasses import replace

from veridim.facts.base import of_kind
from veridim.facts.islands import Overview
from veridim.pipeline.merging import ResultParts
from veridim.report.readings import small_pieces_of
from veridim.report.sizes import swept_sizes
from veridim.result import Result
from veridim.verdict.purposes import PURPOSES
from veridim.verdict.records import EmbeddingScore, MeasureScores, Picture, Verdict
from veridim.verdict.sizes import decide_by_size

Entrants = Mapping[str, tuple[Result, str]]
"""By an embedding's name in the whole: the result that holds it, and its name there."""


def joint_verdict(parts: ResultParts, judged_by: Mapping[str, str]) -> Verdict:
    """On the purposes of `judged_by`, with the embeddings of all parts in one contest."""
    entrants = {
        parts.renamed(key)(own): (part, own) for key, part in parts.items() for own in part.embeddings
    }
    table = [_scores(entrants, purpose, label) for purpose, label in judged_by.items() if entrants]
    pictures = {name: _picture(result, own, name) for name, (result, own) in entrants.items()}
    is_swept = any(swept_sizes(result) for result, _ in entrants.values())
    sizes = {name: result.embeddings[own].shape[1] for name, (result, own) in entrants.items() if is_swept}
    return decide_by_size(list(judged_by), table, pictures, sizes)


def _scores(entrants: Entrants, purpose: str, label: str) -> MeasureScores:
    first, _ = next(iter(entrants.values()))
    measure = first.measures.loc[label]
    judge = next(judge for judge in PURPOSES[purpose] if judge.name == measure["name"])
    return MeasureScores(
        label,
        judge.name,
        measure["direction"],
        measure["minimum"],
        measure["maximum"],
        int(measure["k"]),
        by_embedding={
            name: _score(result, own, label)
            for name, (result, own) in entrants.items()
            if result.scores[label].notna()[own]
        },
        parameters={**judge.requires, "rescore": int(measure.get("rescore", 0))},
        of_new_rows="new" in first.settings,
    )


def _score(result: Result, name: str, label: str) -> EmbeddingScore:
    runs = result.runs.loc[result.runs["embedding"] == name, label].dropna().to_numpy()
    tables = (result.scores, result.chance, result.low, result.high)
    score, chance, low, high = (float(table.at[name, label]) for table in tables)
    points = result.points[name][label].to_numpy() if label in result.points[name] else None
    return EmbeddingScore(runs, score, chance, low, high, bool(result.estimated.at[name, label]), points)


def _picture(result: Result, own: str, name: str) -> Picture:
    islands = result.islands
    answers = [] if islands is None else islands.loc[islands["embedding"] == own, "answer"].tolist()
    overviews = of_kind(result.facts, Overview)
    faults = next((each.faults for each in overviews if each.qualified(each.embedding) == own), None)
    return Picture(
        related=own not in result.unrelated,
        neighbors=result.details[own]["neighbors"]["true"],
        resolution=result.resolution.get(own),
        shows_real_gap="real" in answers[1:],
        faults=replace(faults, embedding=name) if faults else None,
        small_pieces=small_pieces_of(result, own),
    )
