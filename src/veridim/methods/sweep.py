"""Many runs on one data set: settings × seeds."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any

from veridim.arrays import Matrix
from veridim.dataset import Run
from veridim.errors import InputError
from veridim.methods.custom import Custom
from veridim.methods.defaults import default_repeats
from veridim.methods.made import Made
from veridim.methods.runner import Runner, Watcher
from veridim.methods.settings import Setting
from veridim.text.wording import listing

MOST_RUNS = 50_000  # The most settings, with the most repeats that they get by default.
MORE = "Set --repeats (repeats=) for more."


def check_time_limit(seconds: object) -> None:
    if seconds is not None and not (isinstance(seconds, Real) and float(seconds) > 0):
        raise InputError(f"time_limit must be a number of seconds above 0, not {seconds!r}.")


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
        count = sum(len(self.seeds(setting, n)) for setting in self.settings)
        if count > MOST_RUNS:
            raise InputError(
                f"{len(self.settings):,} settings with their repeats are {count:,} runs, and the most is "
                f"{MOST_RUNS:,}. Use fewer settings, or fewer repeats."
            )
        return count

    def sizes(self) -> list[int]:
        return sorted({setting.dims or self.dims for setting in self.settings})

    def seeds(self, setting: Setting, n: int) -> range:
        if setting.method.stochastic:
            count = self.repeats or default_repeats(n)
        else:  # A user's function may be random without taking a seed.
            count = (self.repeats or 1) if isinstance(setting.method, Custom) else 1
        return range(self.seed, self.seed + count)

    def run(
        self,
        values: Matrix,
        metric: str = "euclidean",
        *,
        watcher: Watcher | None = None,
        worth_repeating: Callable[[Sequence[Run]], Collection[str]] | None = None,
    ) -> Made:
        """Embed `values` with every setting and seed. Ctrl-C raises `SweepInterrupted`.

        With `worth_repeating`, only the settings that it names, given all first runs, get their other seeds.
        """
        n = values.shape[0]
        runner = Runner(self, values, metric, watcher)
        wanted = [(setting, seed) for setting in self.settings for seed in self.seeds(setting, n)]
        notes = []
        try:
            if worth_repeating and len(wanted) > len(self.settings):
                runner.perform((setting, self.seed) for setting in self.settings)
                first = runner.made().runs
                close = worth_repeating(first)
                wanted = [(setting, seed) for setting, seed in wanted if setting.name in close]
                if once := [run.name for run in first if run.seed is not None and run.name not in close]:
                    notes.append(
                        f"{listing(once)} ran with one seed, being in no close race for best. {MORE}"
                    )
            runner.perform(wanted)
        except KeyboardInterrupt:
            raise SweepInterrupted(runner.made(interrupted=True)) from None
        made = runner.made()
        if self.repeats is None and default_repeats(n) == 1 and any(r.seed is not None for r in made.runs):
            notes.append(f"On {n:,} rows each method ran with one seed. {MORE}")
        return made._replace(notes=[*made.notes, *notes])
