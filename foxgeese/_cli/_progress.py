"""Shows how far a long command has come, on standard error."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

import click

Advance = Callable[[int], None]

_SHOW_CURSOR = "\x1b[?25h"


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Advance]:
    """Shows nothing without a terminal."""
    hidden = not sys.stderr.isatty()
    bar = click.progressbar(length=length, label=label, file=sys.stderr, hidden=hidden)
    before = signal.getsignal(signal.SIGINT)
    if before == signal.SIG_DFL and not hidden:
        signal.signal(signal.SIGINT, _show_cursor_and_die)
    try:
        with bar:
            yield bar.update
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def progress_bar_or_log(label: str, length: int) -> Iterator[Advance]:
    """Without a terminal it writes a line at each tenth."""
    if sys.stderr.isatty():
        with progress_bar(label, length) as update:
            yield update
        return
    started, done = time.monotonic(), 0

    def advance(steps: int) -> None:
        nonlocal done
        done += steps
        if 10 * done // length > 10 * (done - steps) // length:
            left = timedelta(seconds=round((time.monotonic() - started) * (length - done) / done))
            click.echo(f"{100 * done // length:3}%{f', {left} left' if left else ''}", err=True)

    click.echo(label, err=True)
    yield advance


def _show_cursor_and_die(_signal: int, _frame: object) -> None:
    """The bar hides the cursor, and a process that Ctrl-C simply killed would leave it so."""
    click.echo(_SHOW_CURSOR, err=True)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.raise_signal(signal.SIGINT)
