"""Runs a WSGI app behind aiohttp. The app's thread never waits for a client.

aiohttp-wsgi does much the same, but it can neither stream a reply nor tell that a client has left.
"""

import asyncio
import sys
import time
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import closing
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import web
from aiohttp.http import HttpProcessingError
from werkzeug.wsgi import ClosingIterator

from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.web.server._access_log import ARRIVED
from foxgeese.web.server._clients import HAS_LEFT


def environ_of(request: web.Request) -> WSGIEnvironment:
    """Its body is empty until `read_body` has run."""
    host, port = request.get_extra_info("sockname", ("", 0))[:2]
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(_as_sent(request.rel_url.raw_path)).decode("latin-1"),
        "QUERY_STRING": _as_sent(request.rel_url.raw_query_string).decode("latin-1"),
        "REMOTE_ADDR": request.remote or "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": "HTTP/{}.{}".format(*request.version),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(),
        "wsgi.input_terminated": True,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        ARRIVED: time.monotonic(),
        HAS_LEFT: lambda: request.transport is None,
    }
    for name, value in request.raw_headers:
        if b"_" in name:  # X_Forwarded_For must not pass for a proxy's X-Forwarded-For
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
        environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ


async def read_body(request: web.Request, environ: WSGIEnvironment, timeout_s: float) -> None:
    """Reads no more than the app needs in order to accept or refuse the body."""
    if not request.body_exists or (request.content_length or 0) > MAX_INPUT_BYTES:
        return
    body: BytesIO = environ["wsgi.input"]
    try:
        async with asyncio.timeout(timeout_s):
            while body.tell() <= MAX_INPUT_BYTES and (chunk := await request.content.readany()):
                body.write(chunk)
        body.seek(0)
    except (TimeoutError, web.RequestPayloadError, HttpProcessingError):
        body.close()  # so the app's read fails, as it would under any WSGI server


def call_here(app: WSGIApplication, environ: WSGIEnvironment) -> web.StreamResponse:
    """For an app that neither blocks nor streams."""
    head = _Head()
    return head.with_body(app(environ, head.start_response))


async def call_in_thread(
    app: WSGIApplication, environ: WSGIEnvironment, request: web.Request, threads: Executor
) -> web.StreamResponse:
    """A reply that has no Content-Length is sent as it is made."""
    loop, head = asyncio.get_running_loop(), _Head()
    chunks: asyncio.Queue[bytes | None] = asyncio.Queue()  # None ends them

    def call() -> web.Response | None:
        with closing(ClosingIterator(app(environ, head.start_response))) as body:
            if not head.is_of_a_stream():
                return head.with_body(body)
            for chunk in body:
                loop.call_soon_threadsafe(chunks.put_nowait, chunk)
        return None

    done = threads.submit(call)
    done.add_done_callback(lambda _: loop.call_soon_threadsafe(chunks.put_nowait, None))
    try:
        chunk = await chunks.get()
    finally:
        done.cancel()  # in case the client has left before a thread was free
    if chunk is None and (whole := done.result()) is not None:
        return whole

    stream = web.StreamResponse(status=head.status, headers=head.headers)
    await stream.prepare(request)
    while chunk is not None:
        await stream.write(chunk)
        chunk = await chunks.get()
    done.result()  # an error breaks the connection off
    return stream


class _Head:
    """The status and the headers that the app gives."""

    status: int
    headers: list[tuple[str, str]]

    def start_response(
        self, status: str, headers: list[tuple[str, str]], _error: Any = None
    ) -> Any:
        self.status, self.headers = int(status[:3]), [*headers, ("Server", "foxgeese")]

    def is_of_a_stream(self) -> bool:
        return all(name != "Content-Length" for name, _ in self.headers)

    def with_body(self, chunks: Iterable[bytes]) -> web.Response:
        return web.Response(status=self.status, headers=self.headers, body=b"".join(chunks))


def _as_sent(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")
