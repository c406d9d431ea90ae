"""The `veridim` command. Its modules import the library inside functions, to keep `--help` quick."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from threading import Timer
from types import FrameType
from typing import NoReturn

BELOW_THRESHOLD, INTERRUPTED = 3, 130


def main() -> NoReturn:
    status = INTERRUPTED
    with suppress(KeyboardInterrupt):
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # A background job ignores it.
            signal.signal(signal.SIGINT, _interrupt_outside_imports)
        # Importing the libraries makes many lasting objects. Searching them for garbage, over and over, would
        # be a large part of a short run.
        gc.set_threshold(1_000_000)
        # Idle threads of OpenBLAS spin for 2^28 cycles, even on import, and take a core from the workers.
        os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
        status = _run()
    _leave(status)


def _interrupt_outside_imports(number: int, frame: FrameType | None) -> None:
    """Ctrl-C waits for an import to end. NumPy, for one, would turn it into a long ImportError."""
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    if frame is None:
        raise KeyboardInterrupt
    Timer(0.02, signal.raise_signal, [number]).start()


def _run() -> int:
    from veridim.cli.app import app
    from veridim.cli.streams import prepare_streams
    from veridim.cli.terminal import complain
    from veridim.errors import InputError

    prepare_streams()
    try:
        app(prog_name="veridim")
    except SystemExit as ending:
        return int(ending.code or 0)
    except InputError as error:
        complain(str(error))
        return 2
    except MemoryError as error:  # Large jobs are refused beforehand, but by an estimate.
        complain(f"Out of memory. {error}".strip())
        return 2
    return 0


def _leave(status: int) -> NoReturn:
    """Clean up, but do not take the interpreter apart.

    A thread of Arrow's that then asks for the GIL, to free a buffer, can abort the process. Nor must Ctrl-C
    wait for threads that are still at work.
    """
    try:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A further Ctrl-C ends the process, and silently.
        atexit._run_exitfuncs()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    finally:
        os._exit(status)
