"""The two ways to wait for matches: as a coroutine in our own server, and on a thread in others."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from pydantic import ValidationError
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from foxgeese._matches.service import Matches
from foxgeese._matches.tokens import is_id
from foxgeese._matches.views import Changes, ClientState, View, Watch, changes_among
from foxgeese.web.api._body import StrictRequest
from foxgeese.web.api._match_replies import changes_reply, match_reply
from foxgeese.web.api._match_shapes import ChangesRequest, MatchQuery, token_of
from foxgeese.web.server._clients import has_left

_WATCH_INTERVAL_S = 0.5
_NEVER_BLOCK = "foxgeese.never_block"


async def wait_in_loop(matches: Matches, path: str, environ: WSGIEnvironment) -> Response | None:
    """None if the request is no valid long poll, or fails. The route then answers it at once."""
    environ[_NEVER_BLOCK] = True
    method = environ["REQUEST_METHOD"]
    if method == "GET" and is_id(path) and (client := _client_state_in(environ["QUERY_STRING"])):
        views = await _wait(matches, [Watch(path, token_of(environ), client)])
        return match_reply(views[path]) if views else None
    if method == "POST" and path == "changes" and (watches := _watches_in(environ)):
        views = await _wait(matches, watches)
        return changes_reply(Changes(changes_among(watches, views), {})) if views else None
    return None


def wait_on_thread(
    matches: Matches, watches: Sequence[Watch], environ: WSGIEnvironment
) -> dict[str, View]:
    """The matches that ended the wait, by id. Empty if the request cannot wait, or fails."""
    # With a single thread, nobody else would be served. Flask's test client is no server.
    has_threads = environ["wsgi.multithread"] or "SERVER_SOFTWARE" not in environ
    if not has_threads or _NEVER_BLOCK in environ:
        return {}
    polls = [matches.long_poll(*watch) for watch in watches]
    while not (has_left(environ) or wait(polls, _WATCH_INTERVAL_S, FIRST_COMPLETED).done):
        pass
    return _end(polls)


async def _wait(matches: Matches, watches: Sequence[Watch]) -> dict[str, View]:
    polls = [matches.long_poll(*watch) for watch in watches]
    loop, any_done = asyncio.get_running_loop(), asyncio.Event()
    for poll in polls:
        poll.add_done_callback(lambda _: loop.call_soon_threadsafe(any_done.set))
    try:
        await any_done.wait()
    finally:  # also when the client leaves
        views = _end(polls)
    return views


def _end(polls: Sequence[Future[View | None]]) -> dict[str, View]:
    """Cancels those that still wait, and gives the others' answers unless one has failed."""
    answers = [poll.result() for poll in polls if not poll.cancel()]
    return {} if None in answers else {view.match.id: view for view in answers if view}


def _watches_in(environ: WSGIEnvironment) -> list[Watch]:
    """Empty unless the request asks to wait. It leaves the body for the route to read again."""
    with suppress(HTTPException, ValueError):  # invalid, or did not arrive whole
        copy = environ | {"wsgi.input": BytesIO(environ["wsgi.input"].getvalue())}
        body = ChangesRequest.model_validate(StrictRequest(copy).get_json())
        return body.watches() if body.wait else []
    return []


@lru_cache(maxsize=512)  # clients at the same revision send the same query
def _client_state_in(query: str) -> ClientState | None:
    pairs = parse_qsl(query, keep_blank_values=True)
    fields = dict(pairs)
    with suppress(ValidationError):
        if len(fields) == len(pairs):
            return MatchQuery.model_validate(fields).client_state()
    return None
