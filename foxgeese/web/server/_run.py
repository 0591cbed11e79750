"""Runs the app under gunicorn, or on Windows, which gunicorn lacks, under waitress."""

import errno
import logging
import math
import os
import signal
import socket
import struct
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from foxgeese._settings import Settings
from foxgeese.web._app import App

# Beside the threads that wait for searches, these answer everything else.
_SPARE_THREADS = 32


def run(settings: Settings, announce: Callable[[str, str], None]) -> None:
    """Serves until told to stop. `announce` gets the address and the engine's kind."""
    # gunicorn would answer every path outside SCRIPT_NAME with 500.
    if (script_name := os.environ.pop("SCRIPT_NAME", "")) and not settings.prefix:
        settings = replace(settings, prefix=Settings.load(prefix=script_name).prefix)

    app = App(settings)
    listener = _listen(settings.host, settings.port)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    url = f"http://{host}:{listener.getsockname()[1]}{settings.prefix}/"
    serve = run_waitress if sys.platform == "win32" else run_gunicorn
    serve(app, listener, partial(announce, url, app.engine.kind))


def _listen(host: str, port: int) -> socket.socket:
    """Binds here rather than in gunicorn, which would retry for five seconds and say less."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} on {host} is already in use: choose another with --port"
        else:
            cause = f"cannot listen on {host} port {port}: {error.strerror}"
        raise OSError(cause) from None


def run_gunicorn(app: App, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.workers.gthread import ThreadWorker

    class Worker(ThreadWorker):  # type: ignore[misc]
        def handle_quit(self, _signal: int, _frame: object) -> None:
            """Ctrl-C arrives twice, from the terminal and through the arbiter. gunicorn's own
            handler takes a lock that the code it interrupts may hold, and then hangs."""
            for number in signal.SIGINT, signal.SIGQUIT:
                signal.signal(number, lambda *_: None)
            app.pool.close()
            sys.exit(0)

    time_limit_s = math.ceil(app.settings.time_limit_ms / 1000)
    # Connections inherit these, so a client that stalls cannot hold a thread for ever.
    for timeout in socket.SO_RCVTIMEO, socket.SO_SNDTIMEO:
        listener.setsockopt(socket.SOL_SOCKET, timeout, struct.pack("ll", time_limit_s, 0))
    logging.getLogger("gunicorn.error").addFilter(_is_not_about_a_stall)

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": app.settings.workers,
        "worker_class": Worker,
        "threads": app.pool.capacity + _SPARE_THREADS,
        "graceful_timeout": time_limit_s + 5,
        "keepalive": 5,
        "loglevel": "error",  # its warnings quote malformed requests, bodies included
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # the `proxies` setting alone decides whom to believe
        "when_ready": lambda _arbiter: on_ready(),
    }

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> App:
            return app

    Gunicorn().run()


def _is_not_about_a_stall(record: logging.LogRecord) -> bool:
    return not (record.exc_info and record.exc_info[0] is BlockingIOError)


def run_waitress(app: App, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    import waitress

    on_ready()
    waitress.serve(
        app,
        sockets=[listener],
        threads=app.pool.capacity + _SPARE_THREADS,
        channel_request_lookahead=1,  # lets it see that a client has left
        clear_untrusted_proxy_headers=False,
    )
