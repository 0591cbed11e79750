"""gunicorn, with aiohttp's stock worker."""

import gc
import math
import os
import signal
import socket
import tempfile
from collections.abc import Awaitable, Callable

from aiohttp.web import AppRunner
from gunicorn.app.base import BaseApplication

from foxgeese.errors import BadFieldError
from foxgeese.web.server._settings import Settings


def serve(
    make_runner: Callable[[], Awaitable[AppRunner]],
    settings: Settings,
    listener: socket.socket,
    ready: Callable[[], None],
    interrupted: Callable[[], None],
) -> None:
    """Each worker calls `make_runner` as it starts, and `interrupted` after Ctrl-C."""
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def when_ready(_arbiter: object) -> None:
        # A terminal that closes sends SIGHUP, which gunicorn would take for an order to reload.
        signal.signal(signal.SIGHUP, signal.SIG_IGN if under_nohup else _interrupt)
        ready()

    options = {
        "worker_tmp_dir": _heartbeat_folder(),
        "bind": f"fd://{listener.detach()}",
        "workers": settings.workers,
        "worker_class": "aiohttp.GunicornWebWorker",
        "graceful_timeout": math.ceil(settings.time_limit_ms / 1000) + 5,
        "loglevel": "error",
        "control_socket_disable": True,
        "when_ready": when_ready,
        "worker_int": lambda _worker: interrupted(),
    }

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> object:
            return make_runner

    # Garbage collection would otherwise copy the app's pages into each worker, and stall it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)  # or it walks the objects of waiting connections over and over
    Gunicorn().run()


def _heartbeat_folder() -> str:
    """gunicorn needs a file for each worker, and a container's root may be read-only."""
    if os.access("/dev/shm", os.W_OK):
        return "/dev/shm"
    try:
        return tempfile.gettempdir()
    except FileNotFoundError:
        raise BadFieldError("no folder for temporary files is writable: set TMPDIR") from None


def _interrupt(_signal: int, _frame: object) -> None:
    signal.raise_signal(signal.SIGINT)
