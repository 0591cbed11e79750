"""The one place that turns errors into statuses and RFC 9457 problems."""

from http import HTTPStatus
from typing import Any, NoReturn

from flask import Response, current_app, request
from pydantic import ValidationError
from pydantic_core import to_json
from werkzeug.exceptions import BadHost, HTTPException, InternalServerError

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


def answer_error(error: Exception) -> Response | HTTPException:
    if isinstance(error, FoxGeeseError) and error.code in PROBLEMS:
        reason = error.reason if isinstance(error, IllegalMoveError | BadRecordError) else None
        line = error.line if isinstance(error, BadRecordError) else None
        return _reply(error.code, str(error), reason=reason, index=error.index, line=line)
    if isinstance(error, BusyError):
        response = _reply("busy")
        response.headers.update(
            {"Retry-After": "1", "Access-Control-Expose-Headers": "Retry-After"}
        )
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
    name, *indices = error["loc"]
    if error["type"] == "extra_forbidden":
        raise BadFieldError(f"{quote(str(name))} is not a field of this request")
    if error["type"] == "missing":
        raise BadFieldError(f"{name} is required")
    place = "".join(f"[{index}]" for index in indices)
    raise BadFieldError(f"{name}{place} {error['msg'].removeprefix('Input ')}")


def document(*codes: str) -> dict[str, Any]:
    """The OpenAPI responses of a route that can fail in these ways."""
    responses: dict[str, Any] = {}
    for status in sorted({PROBLEMS[code][0] for code in codes}):
        kinds = [code for code in codes if PROBLEMS[code][0] == status]
        schema = {"$ref": "#/components/schemas/Problem"}, {"properties": {"code": {"enum": kinds}}}
        examples = {code: {"value": _problem(code)} for code in kinds}
        responses[str(status)] = {
            "description": "\n".join(f"- `{code}`: {PROBLEMS[code][1]}" for code in kinds),
            "content": {MEDIA_TYPE: {"schema": {"allOf": list(schema)}, "examples": examples}},
        }
    if "busy" in codes:
        seconds = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        responses["503"]["headers"] = {"Retry-After": seconds | {"required": True}}
    return responses


def _problem(code: str, detail: str | None = None, **more: object) -> dict[str, object]:
    status, meaning = PROBLEMS[code]
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail or meaning,
        "code": code,
        **{name: value for name, value in more.items() if value is not None},
    }


def _reply(code: str, detail: str | None = None, **more: object) -> Response:
    problem = _problem(code, detail, **more)
    return Response(to_json(problem), PROBLEMS[code][0], content_type=MEDIA_TYPE)
