"""Whether the worded diagnosis names the groups that were damaged, and no others."""

import numpy as np

import veridim
from benchmarks.validity import damage

KINDS = ["merged", "split", "separated", "enlarged", "shrunk"]


def claims(result, name):
    """Everything that the diagnosis says of one embedding, as (kind, group, ...)."""
    said = set()
    for row in result.groups[result.groups["embedding"] == name].itertuples():
        for kind, partners in (("merged", row.merged_with), ("separated", row.separated_from)):
            said |= {(kind, *sorted([row.group, other])) for other in partners.split(", ") if other}
        facts = {"split": row.pieces > 1, "enlarged": row.size >= 2, "shrunk": row.size <= 0.5}
        said |= {(kind, row.group) for kind, holds in facts.items() if holds}
    return said


def plant(case, kind, rng):
    """A damaged picture and the claim that describes it, or None where the case has no such groups."""
    picture, labels = case.picture, case.labels
    first, second = rng.choice(labels.max() + 1, 2, replace=False)
    group = labels == first
    if kind == "merged":
        return damage.merged(picture, group, labels == second), (kind, *sorted([str(first), str(second)]))
    if kind == "split":
        return damage.torn_off(picture, damage.half_of(picture, group, rng), rng), (kind, str(first))
    if kind == "separated":
        first = min(first, labels.max() - 1)
        claim = (kind, str(first), str(first + 1))
        return (damage.torn_off(picture, labels > first, rng), claim) if case.touching else None
    # Of two groups, one cannot say which has the wrong size.
    factor = 3 if kind == "enlarged" else 1 / 3
    return (damage.resized(picture, group, factor), (kind, str(first))) if labels.max() > 1 else None


def named(case, kind, trials):
    """For each trial, whether the planted claim is made, and how many new claims spare the planted groups."""
    cases = [plant(case, kind, np.random.default_rng([trial, len(case.data)])) for trial in range(trials)]
    if cases[0] is None:
        return []
    pictures = {"good": case.picture} | {str(trial): picture for trial, (picture, _) in enumerate(cases)}
    result = veridim.evaluate(case.data, pictures, labels=case.labels)
    outcomes = []
    for trial, (_, claim) in enumerate(cases):
        said = claims(result, str(trial))
        stray = [other for other in said - claims(result, "good") if not set(other[1:]) & set(claim[1:])]
        outcomes.append((claim in said, len(stray)))
    return outcomes


def undamaged(case):
    """The claims on the good picture, with labels and without."""
    results = (
        veridim.evaluate(case.data, {"good": case.picture}, labels=labels) for labels in (case.labels, None)
    )
    return [claims(result, "good") for result in results]
