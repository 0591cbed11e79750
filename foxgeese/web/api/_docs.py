"""The API's description: openapi.json, and Swagger UI to browse it with."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from string import Template
from typing import Any

import flask_openapi_swagger
from flask import Blueprint, Response, redirect, request

from foxgeese._definitions import OPTIONS
from foxgeese.web.api._replies import schemas

_OURS = Path(__file__).with_name("docs")
_SWAGGER = Path(flask_openapi_swagger.__file__).with_name("templates") / "swagger"

# The page that comes with Swagger UI has inline scripts, which our security policy forbids.
_FILES = {
    "/api/docs": (_OURS / "index.html", "text/html"),
    "/api/docs/start.js": (_OURS / "start.js", "text/javascript"),
    "/api/docs/swagger-ui.js": (_SWAGGER / "js/swagger-ui-bundle.js", "text/javascript"),
    "/api/docs/swagger-ui.css": (_SWAGGER / "css/swagger-ui.css", "text/css"),
}


def create_docs(generated: Mapping[str, Any]) -> Blueprint:
    docs = Blueprint("docs", __name__)
    description = _mend(generated)
    description["info"]["description"] = _introduction()
    description["components"]["schemas"] |= schemas()

    @docs.get("/api/v1/openapi.json")
    def openapi() -> Response:
        servers = [{"url": request.script_root or "/"}]
        return _send(json.dumps(description | {"servers": servers}).encode(), "application/json")

    for address, (path, media_type) in _FILES.items():
        send = partial(_send, path.read_bytes(), media_type)
        docs.add_url_rule(address, address.replace(".", "_"), send)
    docs.add_url_rule("/api/docs/", "slash", lambda: redirect("../docs", 308))
    return docs


def _introduction() -> str:
    words = (
        f"`{option.usage}` ({option.allowed})" if option.values else f"`{option.usage}`"
        for option in OPTIONS.values()
    )
    text = (_OURS / "introduction.md").read_text(encoding="utf-8")
    return Template(text).substitute(options=", ".join(words))


def _mend(generated: Mapping[str, Any]) -> dict[str, Any]:
    """flask-openapi keeps docstrings' line breaks, and lists a 422 for routes without input."""
    text = json.dumps(generated).replace('"<br/>', '"').replace("<br/>", " ")
    description: dict[str, Any] = json.loads(text)
    for methods in description["paths"].values():
        if "get" in methods and not methods["get"].get("parameters"):
            del methods["get"]["responses"]["422"]
    return description


def _send(content: bytes, media_type: str) -> Response:
    response = Response(content, mimetype=media_type, headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response
