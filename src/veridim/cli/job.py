"""What `evaluate`, `compare` and `tune` do around the work itself."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, Any

from veridim.cli import BELOW_THRESHOLD, INTERRUPTED
from veridim.cli.options import Shared, split
from veridim.cli.outputs import announce, check_outputs, check_space, source_paths, write_outputs
from veridim.cli.terminal import complain, tell
from veridim.cli.thresholds import parse_thresholds, shortfalls
from veridim.errors import InputError, import_extra
from veridim.pipeline.interruption import Interrupted

if TYPE_CHECKING:
    from veridim.result import Result

CONNECT_SECONDS = 10


@contextmanager
def _executor(address: str | None) -> Iterator[Any]:
    if address is None:
        yield None
        return
    distributed = import_extra("distributed", extra="dask")
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        yield client


def run_job(
    shared: Shared,
    sources: list[str],
    work: Callable[[dict[str, Any]], "Result"],
    *,
    closing: Callable[["Result"], list[str]] = lambda result: [],
) -> None:
    """`closing` gives the last lines of the answer, such as a command to run next."""
    from veridim.cli.summary import print_result
    from veridim.measures.catalogue import with_more
    from veridim.pipeline.embedding_metrics import for_a_gate

    keywords = shared.keywords()
    thresholds = parse_thresholds(split(shared.fail_under))
    if thresholds:
        keywords["measures"] = with_more(keywords.get("measures"), [each.text for each in thresholds])
        keywords["embedding_metric"] = for_a_gate(keywords.get("embedding_metric"))
    check_outputs(shared.output, shared.points, shared.gaps, inputs=source_paths(*sources, shared.labels))
    space = split(shared.space)
    check_space(space, shared.output)
    # Whatever a library prints must not end up among the results.
    with redirect_stdout(sys.stderr), _executor(shared.scheduler) as executor:
        try:
            result, interrupted = work(keywords | {"executor": executor}), False
        except Interrupted as interruption:
            tell("Stopped. Scoring the runs that have finished; Ctrl-C again quits at once.")
            result, interrupted = interruption.result, True
    try:
        write_outputs(result, shared.output, shared.points, shared.gaps, space)
    except KeyboardInterrupt:
        if interrupted:
            raise
        tell("Only the writing is left; Ctrl-C again quits at once.")
        interrupted = True
        write_outputs(result, shared.output, shared.points, shared.gaps, space)
    finally:
        print_result(
            result,
            as_json=shared.as_json,
            full=shared.full,
            all_measures=bool(keywords.get("measures")),
            closing=closing(result),
        )
    announce(shared.output, shared.points, shared.gaps)
    if interrupted:
        sys.exit(INTERRUPTED)
    if not len(result.scores):
        sys.exit(1)
    if failed := shortfalls(result, thresholds):
        for sentence in failed:
            complain(sentence, "Failed:")
        sys.exit(BELOW_THRESHOLD)
