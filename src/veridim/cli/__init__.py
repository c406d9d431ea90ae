"""The `veridim` command. Its modules import the library inside functions, to keep `--help` quick."""

import atexit
import gc
import os
import re
import sys
from contextlib import suppress
from typing import NoReturn

from veridim.cli.streams import prepare_streams
from veridim.cli.terminal import complain
from veridim.errors import InputError

BELOW_THRESHOLD, INTERRUPTED = 3, 130
USUAL_METHODS = {"compare": ["tsne", "pacmap", "umap"], "tune": ["umap"]}


def main() -> NoReturn:
    # Importing the libraries makes many lasting objects. Searching them for garbage, over and over, would be
    # a large part of a short run.
    gc.set_threshold(1_000_000)
    # Idle threads of OpenBLAS spin for 2^28 cycles, even on import, and take a core from the workers.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
    prepare_streams()
    status = INTERRUPTED
    with suppress(KeyboardInterrupt):
        status = _run()
    _leave(status)


def _start_workers_early(arguments: list[str]) -> None:
    """Their imports take longest, so they start on a guess, before the parser is imported.

    A wrong guess costs only time.
    """
    command, *words = re.findall(r"[\w-]+", " ".join(arguments)) or [""]
    if command in USUAL_METHODS and not {"-h", "--help", "--scheduler"} & set(words):
        from veridim.methods.processes import head_start

        head_start(words if {"--method", "--methods"} & set(words) else USUAL_METHODS[command])


def _run() -> int:
    _start_workers_early(sys.argv[1:])
    from veridim.cli.app import app

    try:
        app(prog_name="veridim")
    except SystemExit as ending:
        return int(ending.code or 0)
    except InputError as error:
        complain(str(error))
        return 2
    except MemoryError as error:  # What no estimate foresaw.
        complain(f"Out of memory. {error}".strip())
        return 2
    return 0


def _leave(status: int) -> NoReturn:
    """Clean up, but do not take the interpreter apart.

    A thread of Arrow's that then asks for the GIL, to free a buffer, can abort the process. Nor must Ctrl-C
    wait for threads that are still at work.
    """
    try:
        atexit._run_exitfuncs()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    finally:
        os._exit(status)
