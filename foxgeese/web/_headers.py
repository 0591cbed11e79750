"""Security and CORS headers, for every reply."""

import base64
import hashlib
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

_JSON_TYPES = {("Content-Type", "application/json"), ("Content-Type", "application/x-ndjson")}
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
_FOR_API: Headers = [
    _NO_SNIFFING,
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
]
# Any site may show it, in a frame or an <object> too.
_FOR_PICTURE: Headers = [_NO_SNIFFING, ("Content-Security-Policy", "default-src 'none'")]
_FOR_FILES: Headers = [
    _NO_SNIFFING,
    ("X-Frame-Options", "DENY"),
    ("Referrer-Policy", "no-referrer"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
]
_FOR_PREFLIGHTS: Headers = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Seat-Token"),
    ("Access-Control-Max-Age", "86400"),
]


def page_policy(inline_scripts: Iterable[bytes]) -> str:
    """The Content-Security-Policy of pages that have these scripts in them."""
    digests = (base64.b64encode(hashlib.sha256(code).digest()).decode() for code in inline_scripts)
    allowed = " ".join(f"'sha256-{digest}'" for digest in digests)
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' 'wasm-unsafe-eval' {allowed}",
            "style-src 'self'",
            "img-src 'self' data:",
            "connect-src 'self'",
            "worker-src 'self' blob:",  # a cancelled worker starts again from memory
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
        ]
    )


def with_headers(app: WSGIApplication, origins: tuple[str, ...], policy: str) -> WSGIApplication:
    """Adds the headers. Pages from `origins` may read any reply; ("*",) stands for all pages."""
    for_files = [*_FOR_FILES, ("Content-Security-Policy", policy)]

    def cors_headers(environ: WSGIEnvironment) -> Headers:
        origin = "*" if origins == ("*",) else environ.get("HTTP_ORIGIN")
        headers = [] if origins == ("*",) else [("Vary", "Origin")]
        if origin in origins:
            headers.append(("Access-Control-Allow-Origin", origin))
            if environ["REQUEST_METHOD"] == "OPTIONS":
                headers += _FOR_PREFLIGHTS
        return headers

    def security_headers(path: str, headers: Headers) -> Headers:
        if path.endswith("/api/v1/board.svg"):
            return _FOR_PICTURE
        is_json = not _JSON_TYPES.isdisjoint(headers)
        return _FOR_API if is_json and "/static/" not in path else for_files

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, exc_info: Any = None) -> Callable[[bytes], object]:
            security = security_headers(environ["PATH_INFO"], headers)
            return start_response(status, headers + security + cors_headers(environ), exc_info)

        return app(environ, start)

    return guarded
