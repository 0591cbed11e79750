"""The one place that turns errors into statuses and RFC 9457 problems."""

from http import HTTPStatus
from typing import Any, NoReturn

from flask import Response, current_app, request
from pydantic import ValidationError
from pydantic_core import to_json
from werkzeug.exceptions import BadHost, HTTPException, InternalServerError

from foxgeese._matches.errors import MatchError
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError, BadRecordError, FoxGeeseError, IllegalMoveError
from foxgeese.web.server._pool import BusyError

MEDIA_TYPE = "application/problem+json"

# Each code's status, and what it means.
PROBLEMS = {
    "bad-json": (400, "the body is not one JSON object"),
    "not-found": (404, "there is no such route"),
    "method-not-allowed": (405, "the route does not take this method"),
    "too-large": (413, "the body is larger than 256 KiB"),
    "unsupported-media-type": (415, "the Content-Type is not application/json"),
    "bad-field": (422, "a field is unknown, missing, of the wrong type or out of range"),
    "bad-rules": (422, "the rules have an unknown or repeated word, or a value out of range"),
    "bad-position": (422, "the position is unreadable, or impossible under its rules"),
    "bad-move": (422, "a move is unreadable, or off the board"),
    "illegal-move": (422, "the rules forbid a move"),
    "game-over": (422, "a move or a search was asked of a finished game"),
    "bad-record": (422, "the record is unreadable, or contradicts itself or the rules"),
    "no-tables": (422, "the solution tables are not built, or do not cover these rules"),
    "internal-error": (500, "the server failed; its log has the cause"),
    "busy": (503, "the server is busy with other searches or long games"),
}
_CODE_OF_STATUS = {status: code for code, (status, _) in PROBLEMS.items() if status != 422}

MATCH_PROBLEMS = {
    "no-token": (401, "an action needs a seat's token, in the header Seat-Token"),
    "wrong-token": (403, "the token belongs to no seat of this match"),
    "match-not-found": (404, "there is no such match, or it has expired"),
    "no-matches": (404, "this server keeps no matches"),
    "match-full": (409, "the match has no open seat"),
    "stale-revision": (409, "the match has moved on from this revision"),
    "not-your-turn": (409, "the other side is to move"),
    "action-not-allowed": (409, "the offer or the answer does not fit the match as it stands"),
    "too-many-offers": (429, "the player has made too many offers since the last move"),
    "too-many-matches": (429, "this address has begun too many matches in the last day"),
    "server-full": (503, "the server keeps as many matches as it may"),
    "too-many-readers": (503, "there is no news yet, and no room for another long poll"),
    "database-unavailable": (503, "the server cannot reach its database of matches"),
}
_ALL = PROBLEMS | MATCH_PROBLEMS


def answer_error(error: Exception) -> Response | HTTPException:
    if isinstance(error, FoxGeeseError) and error.code in PROBLEMS:
        reason = error.reason if isinstance(error, IllegalMoveError | BadRecordError) else None
        line = error.line if isinstance(error, BadRecordError) else None
        return _reply(error.code, str(error), reason=reason, index=error.index, line=line)
    if isinstance(error, BusyError):
        return _reply("busy", retry_s=1)
    if isinstance(error, MatchError):
        response = _reply(error.code, str(error), retry_s=error.retry_s, reason=error.reason)
        if response.status_code == HTTPStatus.UNAUTHORIZED:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response
    if not isinstance(error, HTTPException):
        current_app.logger.error("%s failed", request.endpoint, exc_info=error)
        error = InternalServerError()
    is_for_program = request.path.startswith("/api/") or error.code == 404  # browsers got a page
    if not is_for_program or error.code not in _CODE_OF_STATUS:
        return error
    if isinstance(error, BadHost):  # a 400 that is no fault of the body's
        return error

    # Werkzeug's own descriptions speak to somebody at a browser.
    detail = None if error.description == type(error).description else error.description
    response = _reply(_CODE_OF_STATUS[error.code], detail)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def refuse_fields(invalid: ValidationError) -> NoReturn:
    """Names the first field that is wrong."""
    error = invalid.errors(include_url=False, include_input=False)[0]
    name, *inner = error["loc"]
    path = f"{name}" + "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in inner)
    if error["type"] == "extra_forbidden":
        raise BadFieldError(f"{quote(path)} is not a field of this request")
    if error["type"] == "missing":
        raise BadFieldError(f"{path} is required")
    if error["type"] == "model_type":  # its message names a Python class
        raise BadFieldError(f"{path} should be an object")
    cause = error["msg"].removeprefix("Input ").removeprefix("String ")
    raise BadFieldError(f"{path} {cause}")


def document(*codes: str) -> dict[str, Any]:
    """The OpenAPI responses of a route that can fail in these ways."""
    responses: dict[str, Any] = {}
    for status in sorted({_ALL[code][0] for code in codes}):
        kinds = [code for code in codes if _ALL[code][0] == status]
        schema = {"$ref": "#/components/schemas/Problem"}, {"properties": {"code": {"enum": kinds}}}
        examples = {code: {"value": _problem(code)} for code in kinds}
        responses[str(status)] = {
            "description": "\n".join(f"- `{code}`: {_ALL[code][1]}" for code in kinds),
            "content": {MEDIA_TYPE: {"schema": {"allOf": list(schema)}, "examples": examples}},
        }
    for later in responses.keys() & {"429", "503"}:
        seconds = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        responses[later]["headers"] = {"Retry-After": seconds | {"required": later == "503"}}
    return responses


def _problem(code: str, detail: str | None = None, **more: object) -> dict[str, object]:
    status, meaning = _ALL[code]
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail or meaning,
        "code": code,
        **{name: value for name, value in more.items() if value is not None},
    }


def _reply(
    code: str, detail: str | None = None, *, retry_s: int | None = None, **more: object
) -> Response:
    problem = _problem(code, detail, **more)
    headers = {"Retry-After": str(retry_s), "Access-Control-Expose-Headers": "Retry-After"}
    return Response(to_json(problem), _ALL[code][0], headers if retry_s else {}, MEDIA_TYPE)
