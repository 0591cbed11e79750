"""The routes for matches. Each docstring is the route's text in openapi.json."""

from functools import partial
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, cast

from flask import Response, request
from flask_openapi.openapi import OpenAPI
from pydantic import ValidationError
from pydantic_core import to_json

from foxgeese._matches.errors import MatchError
from foxgeese._matches.service import Matches
from foxgeese._matches.watcher import Known
from foxgeese._rules.position import Side
from foxgeese.errors import BadFieldError
from foxgeese.web.api._match_shapes import (
    ActionRequest,
    JoinRequest,
    Match,
    MatchPath,
    MatchQuery,
    NewMatchRequest,
    Seat,
    describe_match,
    describe_seat,
    schemas,
)
from foxgeese.web.api._problems import document, refuse_fields
from foxgeese.web.api._replies import reference_to
from foxgeese.web.server._pool import client_has_left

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
        return _json(describe_seat(*offered().create(body.start(), side, _address())), 201)

    optional_body = {"content": {"application/json": {"schema": reference_to(JoinRequest)}}}

    @api.post(
        "/api/v1/matches/<id>/join",
        security=_OPTIONAL_TOKEN,
        request_body=optional_body | {"required": False},
        **_route(Seat, *_JOIN_ERRORS),
    )
    def join_match(path: MatchPath) -> Response:
        """Take the open seat

        With a token of the match, or a `key` that has been sent before, gives that seat again.
        """
        return _json(describe_seat(*offered().join(path.id, _token(), _join_request().key)))

    @api.get(
        "/api/v1/matches/<id>",
        security=_OPTIONAL_TOKEN,
        **_route(Match, *_SEAT_ERRORS, "too-many-readers"),
    )
    def get_match(path: MatchPath, query: MatchQuery) -> Response:
        """Read a match, or wait for it to change

        A token marks its seat as present. When a wait ends without news, the reply is the match
        as it stands.
        """
        known = _known(query)
        if known and _has_threads():
            has_left = partial(client_has_left, request.environ)
            view = offered().wait(path.id, _token(), known, has_left)
        else:
            view = offered().read(path.id, _token(), known)
        return _json(describe_match(view))

    @api.post("/api/v1/matches/<id>/actions", security=_TOKEN, **_route(Match, *_ACTION_ERRORS))
    def act_in_match(path: MatchPath, body: ActionRequest) -> Response:
        """Move, resign, or make or answer an offer

        It happens only if `revision` is still the match's, so a request that is sent twice
        happens once.
        """
        if body.action == "move" and body.move is None:
            raise BadFieldError("move is required")
        if body.action != "move" and body.move is not None:
            raise BadFieldError(f"move is not a field of {body.action}")
        service, token, move = offered(), _token(), body.move or ""
        if not token:
            raise MatchError("no-token")
        view = service.act(path.id, token, body.revision, body.action, move, _address())
        return _json(describe_match(view))


def _route(reply: type, *errors: str, status: int = 200) -> dict[str, Any]:
    success = {"content": {"application/json": {"schema": reference_to(reply)}}}
    failures = document(*errors, "bad-field", "no-matches", "database-unavailable")
    return {"tags": [{"name": "Matches"}], "responses": {str(status): success, **failures}}


def _json(reply: object, status: int = 200) -> Response:
    return Response(to_json(reply), status, {"Cache-Control": "no-store"}, "application/json")


def _token() -> str | None:
    """A password on the whole site also uses Authorization, so Seat-Token comes first."""
    if "Seat-Token" in request.headers:
        return request.headers["Seat-Token"].strip() or None
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _join_request() -> JoinRequest:
    has_body = request.content_length or "Transfer-Encoding" in request.headers
    try:
        return JoinRequest.model_validate(request.get_json() if has_body else {})
    except ValidationError as invalid:
        refuse_fields(invalid)


def _known(query: MatchQuery) -> Known | None:
    if "after" not in query.model_fields_set:
        return None
    if "present" not in query.model_fields_set:
        return Known(query.after)
    return Known(query.after, cast(set[Side], set(query.present.split(",")) - {""}))


def _has_threads() -> bool:
    """Whether others are served while this request waits. Flask's test client is no server."""
    return bool(request.environ["wsgi.multithread"]) or "SERVER_SOFTWARE" not in request.environ


def _address() -> str:
    """One home or school has a whole /64 of IPv6 addresses."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:  # a Unix socket, or whatever a proxy wrote
        return request.remote_addr or ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
