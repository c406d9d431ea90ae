"""What `compare` runs when it is not told. The rules look at sizes only, so they are the same everywhere."""

from veridim.methods.catalogue import METHODS
from veridim.methods.method import Case, Method
from veridim.methods.settings import Setting


def default_repeats(n: int) -> int:
    return 5 if n <= 1_500 else 3 if n <= 10_000 else 1


def repeats_all(n: int) -> bool:
    """On so few rows a run costs little, and one seed's score is far from the mean."""
    return n <= 300


def default_time_limit(n: int) -> float:
    """Seconds: there to end a hang, so far beyond what an honest run needs on one core."""
    return 1_800 + n / 2


def default_settings(n: int, metric: str, dims: int) -> tuple[tuple[Setting, ...], list[str]]:
    """The methods that suit the data, and notes on the others."""
    by_reason: dict[str | None, list[Method]] = {}
    for method in METHODS.values():
        by_reason.setdefault(method.why_no_default(Case(n, metric, dims, {})), []).append(method)
    chosen = tuple(Setting(method.name, method, {}) for method in by_reason.pop(None))
    return chosen, [
        f"Left out {', '.join(method.name for method in methods)}: {reason}"
        for reason, methods in by_reason.items()
    ]
