"""The routes for matches. Each docstring is the route's text in openapi.json."""

from typing import Any

from flask import request
from flask_openapi.openapi import OpenAPI
from pydantic import ValidationError
from werkzeug import Response
from werkzeug.routing import BaseConverter

from foxgeese._matches.clock import Clock
from foxgeese._matches.errors import MatchError
from foxgeese._matches.service import Matches, Request
from foxgeese._matches.views import Changes, Watch, changes_among
from foxgeese.errors import BadFieldError
from foxgeese.web.api._long_polls import wait_on_thread
from foxgeese.web.api._match_replies import changes_reply, match_reply, seat_reply
from foxgeese.web.api._match_shapes import (
    ActionRequest,
    ChangesRequest,
    JoinRequest,
    Match,
    MatchChanges,
    MatchPath,
    MatchQuery,
    NewMatchRequest,
    Seat,
    schemas,
    token_of,
)
from foxgeese.web.api._problems import document, refuse_fields
from foxgeese.web.api._replies import reference_to
from foxgeese.web.server._clients import address_of

_BODY_ERRORS = ("bad-json", "too-large", "unsupported-media-type")
_SEAT_ERRORS = ("not-found", "match-not-found", "wrong-token")
_NEW_MATCH_ERRORS = ("too-many-matches", "server-full")
_CREATE_ERRORS = (*_BODY_ERRORS, *_NEW_MATCH_ERRORS, "bad-rules", "bad-position", "game-over")
_JOIN_ERRORS = (*_BODY_ERRORS, *_SEAT_ERRORS, "match-full")
_ACTION_ERRORS = (
    *(*_BODY_ERRORS, *_SEAT_ERRORS, *_NEW_MATCH_ERRORS, "bad-move", "illegal-move", "game-over"),
    *("no-token", "stale-revision", "not-your-turn", "action-not-allowed", "too-many-offers"),
)
_TOKEN: list[dict[str, list[str]]] = [{"seatToken": []}, {"token": []}]
_OPTIONAL_TOKEN = [{}, *_TOKEN]


class _MatchId(BaseConverter):
    """`changes` is a route of its own, which takes no GET."""

    regex = r"(?!changes\Z)[^/]+"
    part_isolating = True


def add_routes(api: OpenAPI, matches: Matches | None) -> None:
    """Without `matches` the routes are there all the same, and say that matches are off."""
    api.security_schemes = {
        "seatToken": {
            "type": "apiKey",
            "in": "header",
            "name": "Seat-Token",
            "description": "The token of a seat.",
        },
        "token": {"type": "http", "scheme": "bearer", "description": "The same, in Authorization."},
    }
    api.components_schemas |= schemas()
    api.url_map.converters["match_id"] = _MatchId

    def offered() -> Matches:
        if not matches:
            raise MatchError("no-matches")
        return matches

    @api.post("/api/v1/matches", **_route(Seat, *_CREATE_ERRORS, status=201))
    def create_match(body: NewMatchRequest) -> Response:
        """Begin a match

        Takes one seat, and leaves the other open for whoever is given the match's id.
        """
        side = None if body.side == "random" else body.side
        clock = Clock.full(body.clock.seconds, body.clock.increment) if body.clock else None
        view, token = offered().create(body.start(), side, clock, address_of(request.environ))
        return seat_reply(view, token, 201)

    optional_body = {"content": {"application/json": {"schema": reference_to(JoinRequest)}}}

    @api.post(
        "/api/v1/matches/<match_id:id>/join",
        security=_OPTIONAL_TOKEN,
        request_body=optional_body | {"required": False},
        **_route(Seat, *_JOIN_ERRORS),
    )
    def join_match(path: MatchPath) -> Response:
        """Take the open seat

        With a token of the match, or a `key` that has been sent before, gives that seat again.
        """
        return seat_reply(*offered().join(path.id, token_of(request.environ), _join_request().key))

    @api.get(
        "/api/v1/matches/<match_id:id>",
        security=_OPTIONAL_TOKEN,
        **_route(Match, *_SEAT_ERRORS, "too-many-readers"),
    )
    def get_match(path: MatchPath, query: MatchQuery) -> Response:
        """Read a match, or wait for it to change

        A token marks its seat as present. When a wait ends without news, the reply is the match
        as it stands.
        """
        service, token, client = offered(), token_of(request.environ), query.client_state()
        views = client and wait_on_thread(service, [Watch(path.id, token, client)], request.environ)
        return match_reply(views[path.id] if views else service.read(path.id, token, client))

    @api.post("/api/v1/matches/changes", **_route(MatchChanges, *_BODY_ERRORS, "too-many-readers"))
    def get_changes(body: ChangesRequest) -> Response:
        """Read what has changed in many matches, or wait for a change

        When a wait ends without news, the reply is empty.
        """
        service, watches = offered(), body.watches()
        if body.wait and (views := wait_on_thread(service, watches, request.environ)):
            return changes_reply(Changes(changes_among(watches, views), {}))
        return changes_reply(service.read_changes(watches, requires_news=body.wait))

    @api.post(
        "/api/v1/matches/<match_id:id>/actions", security=_TOKEN, **_route(Match, *_ACTION_ERRORS)
    )
    def act_in_match(path: MatchPath, body: ActionRequest) -> Response:
        """Move, resign, or make or answer an offer

        It happens only if `revision` is still the match's, so a request that is sent twice
        happens once.
        """
        if body.action == "move" and body.move is None:
            raise BadFieldError("move is required")
        if body.action != "move" and body.move is not None:
            raise BadFieldError(f"move is not a field of {body.action}")
        if body.action != "accept" and body.offer is not None:
            raise BadFieldError(f"offer is not a field of {body.action}")
        service, token = offered(), token_of(request.environ)
        if not token:
            raise MatchError("no-token")
        asked, address = (
            Request(body.action, body.move or "", body.offer),
            address_of(request.environ),
        )
        return match_reply(service.act(path.id, token, body.revision, asked, address))


def _route(reply: type, *errors: str, status: int = 200) -> dict[str, Any]:
    success = {"content": {"application/json": {"schema": reference_to(reply)}}}
    failures = document(*errors, "bad-field", "no-matches", "database-unavailable")
    return {"tags": [{"name": "Matches"}], "responses": {str(status): success, **failures}}


def _join_request() -> JoinRequest:
    has_body = request.content_length or "Transfer-Encoding" in request.headers
    try:
        return JoinRequest.model_validate(request.get_json() if has_body else {})
    except ValidationError as invalid:
        refuse_fields(invalid)
