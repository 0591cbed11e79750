"""A line for each request. Bodies and queries stay out of it, and with them every position."""

import time
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

ARRIVED = "foxgeese.arrived"  # under our own server, a long poll has waited before it gets here


def with_access_log(app: WSGIApplication) -> WSGIApplication:
    def logged(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = environ.get(ARRIVED) or time.monotonic()

        def start(
            status: str, headers: list[tuple[str, str]], exc_info: Any = None
        ) -> Callable[[bytes], object]:
            words = [
                time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
                environ.get("REMOTE_ADDR") or "-",
                environ["REQUEST_METHOD"],
                environ.get("SCRIPT_NAME", "") + environ["PATH_INFO"],
                status[:3],
                f"{(time.monotonic() - started) * 1000:.0f}ms",
            ]
            # Quoted, so that no client can write a line of its own.
            line = " ".join(quote(word, safe="/:", encoding="latin-1") for word in words)
            environ["wsgi.errors"].write(f"{line}\n")
            return start_response(status, headers, exc_info)

        return app(environ, start)

    return logged
