"""Reads a request's body as one JSON object, more strictly than Flask does."""

import codecs
from typing import Any

from flask import Request
from pydantic_core import from_json
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType
from werkzeug.wsgi import get_content_length

from foxgeese._definitions import MAX_INPUT_BYTES

_TOO_LARGE = f"the body is larger than {MAX_INPUT_BYTES} bytes"


class StrictRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """Raises even if `silent`: flask-openapi asks for that, and would lose the cause."""
        if self.environ.get("CONTENT_TYPE") != "application/json" and not self.is_json:
            raise UnsupportedMediaType("the Content-Type must be application/json")
        try:
            # Unlike the json module, this refuses NaN, lone surrogates and deep nesting.
            body = from_json(self._read().removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
        except ValueError as error:
            raise BadRequest(f"the body is not JSON: {error}") from None
        if not isinstance(body, dict):
            raise BadRequest("the body must be a JSON object, such as {}")
        return body

    def _read(self) -> bytes:
        promised = get_content_length(self.environ)
        if promised is None and "wsgi.input_terminated" not in self.environ:
            return b""  # a read would wait for the connection to close
        if promised is not None and promised > MAX_INPUT_BYTES:
            raise RequestEntityTooLarge(_TOO_LARGE)
        try:
            # Of a chunked body, one byte more than fits tells that it is too large.
            wanted = MAX_INPUT_BYTES + 1 if promised is None else promised
            body: bytes = self.environ["wsgi.input"].read(wanted)
        except Exception:  # each server has errors of its own for a stall or a broken chunk
            raise BadRequest("the body did not arrive whole") from None
        if len(body) > MAX_INPUT_BYTES:
            raise RequestEntityTooLarge(_TOO_LARGE)
        if len(body) < (promised or 0):
            raise BadRequest("the body is shorter than its Content-Length")
        return body
