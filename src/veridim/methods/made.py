"""The outcomes of a sweep's tasks, as runs, failures and notes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats
from veridim.dataset import Run
from veridim.methods.pool import Outcome
from veridim.methods.problem import Embedded
from veridim.methods.settings import Setting
from veridim.text.wording import listing


class Made(NamedTuple):
    runs: list[Run]
    failures: dict[str, str]
    notes: list[str]


def gathered(outcomes: Iterable[tuple[Setting, Mapping[int, Outcome]]]) -> Made:
    """From each setting's outcomes by seed."""
    runs: list[Run] = []
    failures: dict[str, str] = {}
    remarks: dict[str, list[str]] = defaultdict(list)
    for setting, own in outcomes:
        reasons = {seed: outcome for seed, outcome in own.items() if isinstance(outcome, str)}
        embedded = {seed: outcome for seed, outcome in own.items() if isinstance(outcome, Embedded)}
        if not embedded:
            failures[setting.name] = next(iter(reasons.values()))
            continue
        for reason in dict.fromkeys(reasons.values()):
            seeds = [seed for seed in reasons if reasons[seed] == reason]
            failures |= {f"{setting.name} ({which})": reason for which in _named(seeds)}
        runs += _runs(setting, embedded, seeded=setting.method.stochastic or len(own) > 1)
        for remark in dict.fromkeys(note for run in embedded.values() for note in run.notes):
            remarks[remark].append(setting.name)
    return Made(runs, failures, [f"{listing(names)} {remark}." for remark, names in remarks.items()])


def _named(seeds: list[int]) -> list[str]:
    """Each seed, or "seeds 3 to 99" for a stretch of them, such as Ctrl-C leaves."""
    names = []
    for span in np.split(np.sort(seeds), np.flatnonzero(np.diff(np.sort(seeds)) > 1) + 1):
        names += [f"seeds {span[0]} to {span[-1]}"] if len(span) > 2 else [f"seed {seed}" for seed in span]
    return names


def _runs(setting: Setting, embedded: Mapping[int, Embedded], *, seeded: bool) -> list[Run]:
    first, *others = embedded.values()
    is_fixed = bool(others) and all(_are_alike(run.coordinates, first.coordinates) for run in others)
    runs = [
        Run(
            setting.name,
            run.coordinates,
            seed if seeded and not is_fixed else None,
            {"method": setting.method.name, **run.chosen, **setting.stated()},
            run.seconds,
        )
        for seed, run in embedded.items()
    ]
    return runs[:1] if is_fixed else runs  # If the seed turned out not to matter, these are not repeats.


def _are_alike(first: Floats, second: Floats) -> bool:
    return first.shape == second.shape and bool(
        np.abs(first - second).max() <= 1e-10 * np.ptp(first, axis=0).max()
    )
