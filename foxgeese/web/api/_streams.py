"""Replies that are sent as they are made, one JSON object a line."""

from collections.abc import Generator
from itertools import chain
from typing import Final

from flask import Response, request
from pydantic_core import to_json

NDJSON: Final = "application/x-ndjson"

# Proxies hold a reply back to buffer or to compress it, unless they are told not to.
_AT_ONCE: Final = {"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"}


def wants_stream() -> bool:
    return request.accept_mimetypes.best_match(["application/json", NDJSON]) == NDJSON


def stream(replies: Generator[object, None, None]) -> Response:
    """Waits for the first line, so that an error before it is an ordinary problem."""
    lines = (to_json(reply) + b"\n" for reply in chain([next(replies)], replies))
    response = Response(lines, content_type=NDJSON, headers=_AT_ONCE)
    response.call_on_close(replies.close)
    return response
