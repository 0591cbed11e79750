"""The asynchronous front of the Flask app. It holds the connections, so waiting takes no thread."""

import asyncio
import errno
import logging
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from aiohttp import web
from aiohttp.http import HttpProcessingError

from foxgeese.web._app import App
from foxgeese.web.api._long_polls import wait_in_loop
from foxgeese.web.server._wsgi import call_here, call_in_thread, environ_of, read_body

KEEP_ALIVE_S = 5  # for the headers of a connection's next request to arrive
STALL_S = 10  # for a whole body to arrive, and for a client to take more of its reply

_SPARE_THREADS = 8  # beside those that wait for searches
_MATCH_THREADS = 24  # all that a slow database can hold
_REPLY = "foxgeese.reply"

_log = logging.getLogger("foxgeese.server")


class Front:
    """Each thread starts when it is first needed, so the process may still fork."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._matches_path = f"{app.settings.prefix}/api/v1/matches"
        self._threads = ThreadPoolExecutor(app.pool.capacity + _SPARE_THREADS, "request")
        self._match_threads = ThreadPoolExecutor(_MATCH_THREADS, "match")
        # The reply to a long poll skips Flask and its threads, but gets the same headers and log.
        self._send_reply = app.with_middleware(_send_reply)
        self._has_run_out_of_files = False

    async def make_runner(self) -> web.AppRunner:
        asyncio.get_running_loop().set_exception_handler(self._report)
        _log.addFilter(_is_our_fault)
        application = web.Application()
        application.router.add_route("*", r"/{path:[\s\S]*}", self._handle)
        if matches := self._app.matches:
            matches.start_housekeeping()

            async def end_long_polls(_application: web.Application) -> None:
                matches.end_long_polls()

            application.on_shutdown.append(end_long_polls)
        return web.AppRunner(
            application,
            handler_cancellation=True,
            keepalive_timeout=KEEP_ALIVE_S,
            lingering_time=2,  # for the rest of a body that was refused
            shutdown_timeout=self._app.settings.time_limit_ms / 1000 + 2,
            auto_decompress=False,
            access_log=None,
            logger=_log,
        )

    def serve_alone(self, listener: socket.socket) -> None:
        """Without gunicorn. Ctrl-C ends the process."""

        async def serve() -> None:
            runner = await self.make_runner()
            await runner.setup()
            try:
                await web.SockSite(runner, listener).start()
                await asyncio.Future()
            finally:
                self._app.pool.close()
                await runner.cleanup()

        signal.signal(signal.SIGINT, signal.default_int_handler)  # which lets `finally` run
        with suppress(KeyboardInterrupt):
            asyncio.run(serve())

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        app, environ = self._app, environ_of(request)
        await read_body(request, environ, STALL_S)
        if not (app.matches and environ["PATH_INFO"].startswith(self._matches_path)):
            return await call_in_thread(app, environ, request, self._threads)
        path = environ["PATH_INFO"].removeprefix(f"{self._matches_path}/")
        if reply := await wait_in_loop(app.matches, path, environ):
            environ[_REPLY] = reply
            return call_here(self._send_reply, environ)
        return await call_in_thread(app, environ, request, self._match_threads)

    def _report(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """asyncio would log each connection that it cannot accept, with a traceback."""
        if getattr(context.get("exception"), "errno", None) != errno.EMFILE:
            loop.default_exception_handler(context)
        elif not self._has_run_out_of_files:
            self._has_run_out_of_files = True
            _log.warning("A worker has run out of open files, so new connections must wait.")


def _send_reply(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    reply = environ[_REPLY]
    start_response(reply.status, list(reply.headers))
    return [reply.data]


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp would log a malformed request, and quote it."""
    clients_faults = HttpProcessingError, web.RequestPayloadError, ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], clients_faults))
