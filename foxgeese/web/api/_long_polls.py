"""The two ways to wait for a match: as a coroutine in our own server, and on a thread in others."""

import asyncio
from contextlib import suppress
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from pydantic import ValidationError

from foxgeese._matches.service import Matches
from foxgeese._matches.tokens import is_id
from foxgeese._matches.views import ClientState, View
from foxgeese.web.api._match_shapes import MatchQuery, token_of
from foxgeese.web.server._clients import has_left

_WATCH_INTERVAL_S = 0.5
_NEVER_BLOCK = "foxgeese.never_block"


async def wait_in_loop(matches: Matches, match_id: str, environ: WSGIEnvironment) -> View | None:
    """None if the request is no valid long poll, or fails. The route then answers it at once."""
    environ[_NEVER_BLOCK] = True
    if environ["REQUEST_METHOD"] != "GET" or not is_id(match_id):
        return None
    if not (client := _client_state_in(environ["QUERY_STRING"])):
        return None
    return await asyncio.wrap_future(matches.long_poll(match_id, token_of(environ), client))


def wait_on_thread(
    matches: Matches, match_id: str, client: ClientState, environ: WSGIEnvironment
) -> View | None:
    """None if the request cannot wait, or fails."""
    # With a single thread, nobody else would be served. Flask's test client is no server.
    has_threads = environ["wsgi.multithread"] or "SERVER_SOFTWARE" not in environ
    if not has_threads or _NEVER_BLOCK in environ:
        return None
    reply = matches.long_poll(match_id, token_of(environ), client)
    while not has_left(environ):
        with suppress(TimeoutError):
            return reply.result(_WATCH_INTERVAL_S)
    reply.cancel()
    return None


def _client_state_in(query: str) -> ClientState | None:
    pairs = parse_qsl(query, keep_blank_values=True)
    fields = dict(pairs)
    with suppress(ValidationError):
        if len(fields) == len(pairs):
            return MatchQuery.model_validate(fields).client_state()
    return None
