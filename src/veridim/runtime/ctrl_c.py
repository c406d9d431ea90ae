"""Putting Ctrl-C off for a step that must not be broken in the middle."""

import signal
from threading import current_thread, main_thread
from typing import Any


class CtrlCHold:
    """A context that may be entered again from within. A Ctrl-C takes effect once it is left for good."""

    def __init__(self) -> None:
        self._depth, self._is_held = 0, False
        self._usual_handler: Any = None

    def __enter__(self) -> None:
        if current_thread() is main_thread():
            self._depth += 1
            handler = signal.getsignal(signal.SIGINT)
            # Of several holds inside one another, the outermost does the work.
            has_holder = isinstance(getattr(handler, "__self__", None), CtrlCHold)
            if self._depth == 1 and callable(handler) and not has_holder:
                self._usual_handler = signal.signal(signal.SIGINT, self._hold)

    def __exit__(self, *_: object) -> None:
        if current_thread() is main_thread():
            self._depth -= 1
            if not self._depth:
                self._release()

    def _hold(self, *_: object) -> None:
        self._is_held = True
        signal.signal(signal.SIGINT, self._usual_handler)  # A second Ctrl-C does not wait.

    def _release(self) -> None:
        if signal.getsignal(signal.SIGINT) == self._hold:
            signal.signal(signal.SIGINT, self._usual_handler)
        was_held, self._is_held = self._is_held, False
        if was_held:
            signal.raise_signal(signal.SIGINT)
