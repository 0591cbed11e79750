"""gunicorn, with a worker that no single client can hold up."""

import gc
import logging
import math
import resource
import selectors
import signal
import socket
import struct
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.workers.gthread import TConn, ThreadWorker

from foxgeese.errors import BadFieldError
from foxgeese.web.server._hooks import Hooks
from foxgeese.web.server._settings import Settings

_LINGER_S = 2
_POOL_LIFE_S = 10
_READERS = 2000
_IDLE_CONNECTIONS = 1000


def make_room(readers: int | None) -> int:
    """Raises the limit on open files, often only 1,024. Gives how many readers may then wait."""
    wanted = _READERS if readers is None else readers
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = 2 * (wanted + _IDLE_CONNECTIONS)  # a new connection takes two until it has spoken
    if allowed != resource.RLIM_INFINITY and allowed < needed:
        allowed = needed if ceiling == resource.RLIM_INFINITY else min(needed, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
        wanted = min(wanted, allowed // 2)
    if readers and readers > wanted:
        raise BadFieldError(f"--max-readers {readers} needs more than {allowed} open files")
    return wanted


def serve(
    app: WSGIApplication, settings: Settings, listener: socket.socket, threads: int, hooks: Hooks
) -> None:
    time_limit_s = math.ceil(settings.time_limit_ms / 1000)
    limit_stalls(listener, time_limit_s)
    logging.getLogger("gunicorn.error").addFilter(_is_not_about_a_stall)
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def when_ready(_arbiter: object) -> None:
        # A terminal that closes sends SIGHUP, which gunicorn would take for an order to reload.
        signal.signal(signal.SIGHUP, signal.SIG_IGN if under_nohup else _interrupt)
        hooks.ready()

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": settings.workers,
        "worker_class": _Worker,
        "threads": threads,  # each starts when it is first needed
        "worker_connections": threads + _IDLE_CONNECTIONS,
        "graceful_timeout": time_limit_s + 5,
        "keepalive": 5,
        "loglevel": "error",  # its warnings quote malformed requests, bodies included
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # the `proxies` setting alone decides whom to believe
        "when_ready": when_ready,
        "post_fork": lambda _arbiter, worker: setattr(worker, "hooks", hooks),
    }

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return app

    # The app lives for good. Looking through it for garbage would stall each worker now and then.
    gc.collect()
    gc.freeze()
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
    hooks: Hooks
    tpool: ThreadPoolExecutor
    _pool_ends = 0.0

    def enqueue_req(self, conn: TConn) -> None:
        """A pool never ends a thread, and malloc keeps ever more freed memory for each. That adds
        up with a thousand readers, so old threads finish their work and a new pool takes over."""
        if time.monotonic() > self._pool_ends:
            self.tpool.shutdown(wait=False)
            self.tpool, self._pool_ends = self.get_thread_pool(), time.monotonic() + _POOL_LIFE_S
        super().enqueue_req(conn)

    def handle_exit(self, number: int, frame: object) -> None:
        self.hooks.stopping()
        super().handle_exit(number, frame)

    def is_parent_alive(self) -> bool:
        if not (is_alive := bool(super().is_parent_alive())):
            self.hooks.stopping()
        return is_alive

    def handle_quit(self, _signal: int, _frame: object) -> None:
        """Ctrl-C arrives twice, from the terminal and through the arbiter. gunicorn's own
        handler takes a lock that the code it interrupts may hold, and then hangs."""
        for number in signal.SIGINT, signal.SIGQUIT:
            signal.signal(number, lambda *_: None)
        self.hooks.stopping()
        self.hooks.interrupted()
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
