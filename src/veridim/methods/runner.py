"""Making runs: from the cache where possible, with one neighbour search, and with failures as results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from veridim.arrays import Matrix
from veridim.dataset import Run
from veridim.errors import InputError
from veridim.io.checks import why_unusable
from veridim.methods.cache import Cache
from veridim.methods.defaults import default_time_limit
from veridim.methods.made import Made, gathered
from veridim.methods.pool import Job, Outcome, run_isolated
from veridim.methods.problem import Embedded, search_space
from veridim.methods.remote import run_on_cluster
from veridim.methods.settings import Setting
from veridim.methods.task import Task
from veridim.runtime.progress import progress

if TYPE_CHECKING:
    from veridim.methods.sweep import Sweep
    from veridim.pairs.block import Neighbors

UNFINISHED = "Stopped by Ctrl-C before it finished."


class Watcher:
    """What the caller does while a sweep runs. This one does nothing."""

    def starting(self, neighbors: "Neighbors | None") -> None:
        """The workers are loading, and these are the neighbours that they will share."""

    def waiting(self, finished: Sequence[Run]) -> None:
        """A core has no run left to make."""


class Runner:
    """Makes runs as they are asked for, each once, from one neighbour search. Ctrl-C keeps those finished.

    With `longest_lists`, later runs may want that many neighbours, and all share them even if approximate.
    """

    def __init__(
        self,
        sweep: "Sweep",
        values: Matrix,
        metric: str,
        watcher: Watcher | None = None,
        longest_lists: int = 0,
    ) -> None:
        self._sweep, self._values, self._metric, self._n = sweep, values, metric, values.shape[0]
        self._watcher = watcher or Watcher()
        self._cache = Cache(sweep.cache, values) if sweep.cache else None
        self._outcomes: dict[str, tuple[Setting, dict[int, Outcome]]] = {}
        self._neighbors: Neighbors | None = None
        self._longest_lists, self._reused = longest_lists, 0

    def names(self) -> list[str]:
        return list(self._outcomes)

    def made(self, *, interrupted: bool = False) -> Made:
        made = gathered(self._outcomes.values())
        outcomes = [outcome for _, own in self._outcomes.values() for outcome in own.values()]
        notes = [f"{self._reused:,} of {len(outcomes):,} runs came from the cache."] if self._reused else []
        if interrupted:
            finished = sum(isinstance(outcome, Embedded) for outcome in outcomes)
            notes.append(f"Stopped by Ctrl-C with {finished:,} of {len(outcomes):,} runs finished.")
        return made._replace(notes=[*notes, *made.notes])

    def perform(self, wanted: Iterable[tuple[Setting, int]]) -> None:
        """Make each setting with its seed, unless that has been done."""
        places: dict[Task, dict[int, Outcome]] = {}
        for setting, seed in wanted:
            _, own = self._outcomes.setdefault(setting.name, (setting, {}))
            if seed not in own:
                dims = setting.dims or self._sweep.dims
                places[Task(setting.method, setting.parameters, self._metric, dims, seed)] = own
                own[seed] = UNFINISHED
        jobs: dict[Task, Job] = {}
        for task in sorted(places, key=_priority):
            planned = self._planned(task)
            if isinstance(planned, Job):
                jobs[task] = planned
            else:
                places[task][task.seed] = planned
                self._reused += isinstance(planned, Embedded)
        if not jobs:
            return
        tasks = list(jobs)
        with progress("Embedding", len(jobs)) as advance:

            def report(index: int, outcome: Outcome) -> None:
                task = tasks[index]
                places[task][task.seed] = outcome = self._checked(outcome)
                places[task][task.seed] = self._kept(task, outcome)
                advance(1)

            if self._sweep.executor is not None:
                run_on_cluster(self._sweep.executor, list(jobs.values()), self._values, report)
            else:
                run_isolated(
                    list(jobs.values()),
                    self._values,
                    report,
                    search=lambda: self._search(tasks),
                    shorten_approximate=bool(self._longest_lists),
                    meanwhile=lambda: self._watcher.waiting(self.made().runs),
                )

    def _planned(self, task: Task) -> Job | Outcome:
        """The task's job, or its outcome if that needs none."""
        try:
            pickled = task.pickled()
            task.check()
            if self._cache and (found := self._cache.read(task)):
                return found
            if self._sweep.executor is None:
                task.check_memory(self._n)
        except InputError as error:
            return str(error)
        limit = self._sweep.time_limit or default_time_limit(self._n)
        return Job(pickled, limit, task.memory(self._n), task.is_custom)

    def _search(self, tasks: Sequence[Task]) -> "Neighbors | None":
        lengths = list(filter(None, (task.neighbors(self._n) for task in tasks)))
        longest = max([self._longest_lists, *lengths])
        is_shared = len(lengths) > 1 or self._longest_lists
        if is_shared and longest > (self._neighbors.k if self._neighbors else 0):
            self._neighbors = search_space(self._values, self._metric).neighbors(longest)
        self._watcher.starting(self._neighbors)
        return self._neighbors

    def _checked(self, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Embedded):
            return why_unusable(outcome.coordinates, self._n) or outcome
        return outcome

    def _kept(self, task: Task, outcome: Outcome) -> Outcome:
        if self._cache and isinstance(outcome, Embedded):
            try:
                self._cache.write(task, outcome)
            except InputError as error:  # A full disk must not cost the user the sweep.
                return replace(outcome, notes=[*outcome.notes, f"could not be cached. {error}".rstrip(".")])
        return outcome


def _priority(task: Task) -> tuple[int, bool, int]:
    """Each setting's first seed comes before any second one. Within a seed, slow methods start first."""
    return task.seed, not task.method.compiles, -task.method.row_bytes
