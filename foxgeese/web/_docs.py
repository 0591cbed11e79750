"""The API's description: openapi.json, and Swagger UI to browse it with."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import flask_openapi_swagger
from flask import Blueprint, Response, redirect, request

_OURS = Path(__file__).with_name("docs")
_SWAGGER = Path(flask_openapi_swagger.__file__).with_name("templates") / "swagger"

# The page that comes with Swagger UI has inline scripts, which our security policy forbids.
_FILES = {
    "/api/docs": (_OURS / "index.html", "text/html"),
    "/api/docs/start.js": (_OURS / "start.js", "text/javascript"),
    "/api/docs/swagger-ui.js": (_SWAGGER / "js/swagger-ui-bundle.js", "text/javascript"),
    "/api/docs/swagger-ui.css": (_SWAGGER / "css/swagger-ui.css", "text/css"),
}


def create_docs(description: Mapping[str, Any]) -> Blueprint:
    docs = Blueprint("docs", __name__)
    files = {address: (path.read_bytes(), kind) for address, (path, kind) in _FILES.items()}
    files["/api/v1/openapi.json"] = _publish(description), "application/json"
    for address, (content, media_type) in files.items():
        docs.add_url_rule(address, address.replace(".", "_"), partial(_send, content, media_type))
    docs.add_url_rule("/api/docs/", "slash", lambda: redirect("../docs", 308))
    return docs


def _publish(description: Mapping[str, Any]) -> bytes:
    """Mends what flask-openapi gets wrong about this API."""
    published = json.loads(json.dumps(description).replace('"<br/>', '"').replace("<br/>", " "))
    for methods in published["paths"].values():
        if "get" in methods:  # it lists a 422 for every route, even one that takes no input
            del methods["get"]["responses"]["422"]
    return json.dumps(published).encode()


def _send(content: bytes, media_type: str) -> Response:
    response = Response(content, mimetype=media_type, headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response
