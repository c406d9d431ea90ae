"""Many runs on one data set: settings × seeds, from the cache where possible, with failures as results."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from veridim.arrays import Floats, Matrix
from veridim.dataset import Run
from veridim.errors import InputError
from veridim.io.checks import why_unusable
from veridim.methods.cache import Cache
from veridim.methods.custom import Custom
from veridim.methods.defaults import default_repeats, default_time_limit
from veridim.methods.pool import Job, Outcome, run_isolated
from veridim.methods.problem import Embedded
from veridim.methods.remote import run_on_cluster
from veridim.methods.settings import Setting
from veridim.methods.task import Task
from veridim.runtime.progress import progress
from veridim.text.wording import listing

MOST_RUNS = 50_000  # The most settings, with the most repeats that they get by default.
UNFINISHED = "Stopped by Ctrl-C before it finished."


class Made(NamedTuple):
    runs: list[Run]
    failures: dict[str, str]
    notes: list[str]


class SweepInterrupted(KeyboardInterrupt):
    """Ctrl-C, with the runs that had finished. The others are among the failures."""

    def __init__(self, made: Made) -> None:
        super().__init__()
        self.made = made


@dataclass(frozen=True)
class Sweep:
    settings: tuple[Setting, ...]
    dims: int = 2
    seed: int = 0
    repeats: int | None = None
    cache: Path | None = None
    time_limit: float | None = None
    executor: Any = None

    def count(self, n: int) -> int:
        """The number of runs on `n` rows, if that is within the limit."""
        count = sum(self._repeats_of(setting, n) for setting in self.settings)
        if count > MOST_RUNS:
            raise InputError(
                f"{len(self.settings):,} settings with their repeats are {count:,} runs, and the most is "
                f"{MOST_RUNS:,}. Use fewer settings, or fewer repeats."
            )
        return count

    def run(self, values: Matrix, metric: str = "euclidean") -> Made:
        """Embed `values` with every setting and seed. Ctrl-C raises `SweepInterrupted`."""
        n = values.shape[0]
        groups = [
            [
                Task(setting.method, setting.parameters, metric, self.dims, self.seed + repeat)
                for repeat in range(self._repeats_of(setting, n))
            ]
            for setting in self.settings
        ]
        tasks = [task for group in groups for task in group]
        outcomes: dict[Task, Outcome] = dict.fromkeys(tasks, UNFINISHED)
        notes: list[str] = []
        try:
            self._perform(outcomes, values, notes)
        except KeyboardInterrupt:
            finished = sum(isinstance(outcome, Embedded) for outcome in outcomes.values())
            notes.append(f"Stopped by Ctrl-C with {finished:,} of {len(tasks):,} runs finished.")
            raise SweepInterrupted(self._made(groups, outcomes, notes, n)) from None
        return self._made(groups, outcomes, notes, n)

    def _made(
        self, groups: list[list[Task]], outcomes: dict[Task, Outcome], notes: list[str], n: int
    ) -> Made:
        made = Made([], {}, list(notes))
        remarks: dict[str, list[str]] = defaultdict(list)
        for setting, group in zip(self.settings, groups, strict=True):
            own = {task.seed: outcomes[task] for task in group}
            for remark in self._record(setting, own, made):
                remarks[remark].append(setting.name)
        made.notes.extend(f"{listing(names)} {remark}." for remark, names in remarks.items())
        seeded = any(run.seed is not None for run in made.runs)
        if seeded and self.repeats is None and default_repeats(n) == 1:
            made.notes.append(
                f"On {n:,} rows each method ran with one seed. Set --repeats (repeats=) for more."
            )
        return made

    def _repeats_of(self, setting: Setting, n: int) -> int:
        if setting.method.stochastic:
            return self.repeats or default_repeats(n)
        # A user's function may be random without taking a seed.
        return (self.repeats or 1) if isinstance(setting.method, Custom) else 1

    def _perform(self, outcomes: dict[Task, Outcome], values: Matrix, notes: list[str]) -> None:
        """Fill in each task's outcome as it comes, so that an interruption loses none."""
        n, tasks = values.shape[0], list(outcomes)
        cache = Cache(self.cache, values) if self.cache else None
        jobs: dict[Task, Job] = {}
        # The first seed of everything comes first, the hungriest methods leading: they tend to take longest.
        for task in sorted(tasks, key=lambda task: (task.seed, -task.method.row_bytes)):
            try:
                pickled = task.pickled()
                task.check()
                if cache and (found := cache.read(task)):
                    outcomes[task] = found
                    continue
                if self.executor is None:
                    task.check_memory(n)
                limit = self.time_limit or default_time_limit(n)
                jobs[task] = Job(pickled, limit, task.memory(n), task.is_custom)
            except InputError as error:
                outcomes[task] = str(error)
        if reused := sum(isinstance(outcome, Embedded) for outcome in outcomes.values()):
            notes.append(f"{reused:,} of {len(tasks):,} runs came from the cache.")
        queue = list(jobs)

        def report(index: int, outcome: Outcome) -> None:
            task = queue[index]
            if isinstance(outcome, Embedded):
                outcome = why_unusable(outcome.coordinates, n) or outcome
            outcomes[task] = outcome
            if cache and isinstance(outcome, Embedded):
                try:
                    cache.write(task, outcome)
                except InputError as error:  # A full disk must not cost the user the sweep.
                    note = f"could not be cached. {error}".rstrip(".")
                    outcomes[task] = replace(outcome, notes=[*outcome.notes, note])
            advance(1)

        if jobs:
            with progress("Embedding", len(jobs)) as advance:
                run = run_isolated if self.executor is None else partial(run_on_cluster, self.executor)
                run(list(jobs.values()), values, report)

    def _record(self, setting: Setting, outcomes: dict[int, Outcome], made: Made) -> list[str]:
        """Add one setting's runs and failures to `made`, and return what there is to say of it."""
        reasons = {seed: outcome for seed, outcome in outcomes.items() if isinstance(outcome, str)}
        if len(reasons) == len(outcomes):
            made.failures[setting.name] = reasons[self.seed]
            return []
        made.failures.update({f"{setting.name} (seed {seed})": reason for seed, reason in reasons.items()})
        runs = [(seed, outcome) for seed, outcome in outcomes.items() if isinstance(outcome, Embedded)]
        first = runs[0][1]
        seeded = setting.method.stochastic or len(outcomes) > 1
        if len(runs) > 1 and all(_are_alike(run.coordinates, first.coordinates) for _, run in runs):
            runs, seeded = runs[:1], False  # The seed turned out not to matter, so these are not repeats.
        for seed, run in runs:
            parameters = {"method": setting.method.name, **run.chosen, **setting.parameters}
            made.runs.append(
                Run(setting.name, run.coordinates, seed if seeded else None, parameters, run.seconds)
            )
        return list(dict.fromkeys(note for _, run in runs for note in run.notes))


def _are_alike(first: Floats, second: Floats) -> bool:
    return first.shape == second.shape and bool(
        np.abs(first - second).max() <= 1e-10 * np.ptp(first, axis=0).max()
    )
