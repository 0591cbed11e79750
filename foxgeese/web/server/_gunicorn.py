"""gunicorn, with a worker that no single client can hold up."""

import logging
import math
import selectors
import signal
import socket
import struct
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.workers.gthread import TConn, ThreadWorker

from foxgeese.web.server._pool import SearchPool
from foxgeese.web.server._settings import Settings

_LINGER_S = 2


def serve(
    app: WSGIApplication,
    pool: SearchPool,
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[], None],
) -> None:
    time_limit_s = math.ceil(settings.time_limit_ms / 1000)
    limit_stalls(listener, time_limit_s)
    logging.getLogger("gunicorn.error").addFilter(_is_not_about_a_stall)
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def when_ready(_arbiter: object) -> None:
        # A terminal that closes sends SIGHUP, which gunicorn would take for an order to reload.
        signal.signal(signal.SIGHUP, signal.SIG_IGN if under_nohup else _interrupt)
        on_ready()

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": settings.workers,
        "worker_class": _Worker,
        "threads": pool.threads_needed,
        "graceful_timeout": time_limit_s + 5,
        "keepalive": 5,
        "loglevel": "error",  # its warnings quote malformed requests, bodies included
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # the `proxies` setting alone decides whom to believe
        "when_ready": when_ready,
        "worker_int": lambda _worker: pool.close(),
    }

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return app

    Gunicorn().run()


def limit_stalls(listener: socket.socket, seconds: int) -> None:
    """Connections inherit these timeouts, so a client that stalls cannot hold a thread for ever."""
    for option in socket.SO_RCVTIMEO, socket.SO_SNDTIMEO:
        # A timeval is two 32-bit or two 64-bit numbers, whatever the size of a long.
        size = len(listener.getsockopt(socket.SOL_SOCKET, option, 16))
        timeval = struct.pack("qq" if size == 16 else "ii", seconds, 0)
        listener.setsockopt(socket.SOL_SOCKET, option, timeval)


def _is_not_about_a_stall(record: logging.LogRecord) -> bool:
    return not (record.exc_info and record.exc_info[0] is BlockingIOError)


def _interrupt(_signal: int, _frame: object) -> None:
    signal.raise_signal(signal.SIGINT)


class _Worker(ThreadWorker):  # type: ignore[misc]
    # The signals that a worker resets. It treats SIGHUP as the arbiter does.
    SIGNALS: ClassVar = [each for each in ThreadWorker.SIGNALS if each != signal.SIGHUP]

    def handle_quit(self, _signal: int, _frame: object) -> None:
        """Ctrl-C arrives twice, from the terminal and through the arbiter. gunicorn's own
        handler takes a lock that the code it interrupts may hold, and then hangs."""
        for number in signal.SIGINT, signal.SIGQUIT:
            signal.signal(number, lambda *_: None)
        self.cfg.worker_int(self)
        sys.exit(0)

    def finish_request(self, conn: TConn, handled: Future[Any]) -> None:
        """A connection that is closed with input unread can lose its last reply, so the client
        gets time to close first. gunicorn would stop its whole loop to wait for that."""
        if handled.cancelled() or handled.exception() or handled.result():
            super().finish_request(conn, handled)
            return
        with suppress(OSError):  # if the client is gone, the first read tells
            conn.sock.shutdown(socket.SHUT_WR)
        conn.sock.setblocking(False)
        conn.timeout = time.monotonic() + _LINGER_S
        self.pending_conns.append(conn)  # gunicorn closes these when their time is up
        self.poller.register(conn.sock, selectors.EVENT_READ, partial(self._drain, conn))

    def _drain(self, conn: TConn, client: socket.socket) -> None:
        with suppress(OSError):
            if client.recv(65536):
                return
        self.poller.unregister(client)
        self.pending_conns.remove(conn)
        self.nr_conns -= 1
        conn.close()
