"""Lets a search say what it has found before Ctrl-C ends the command."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from foxgeese import StopSignal


@contextmanager
def stop_at_ctrl_c() -> Iterator[StopSignal]:
    """Ctrl-C sets the signal, and kills once the block is done. A second one kills at once."""
    stop = StopSignal()
    if signal.getsignal(signal.SIGINT) != signal.SIG_DFL:
        yield stop
        return

    def ask_to_stop(_signal: int, _frame: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        stop.set()

    signal.signal(signal.SIGINT, ask_to_stop)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if stop.is_set():
        signal.raise_signal(signal.SIGINT)  # so that a shell's loop ends too
