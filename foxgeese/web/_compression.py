"""Compresses files and pages, each of them once."""

import gzip
from functools import lru_cache

from flask import Response, request


def compress(response: Response) -> Response:
    """An `after_request` step. It takes the replies with an ETag, whose bodies never change."""
    if "ETag" not in response.headers or response.mimetype == "image/png":
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_etag(response.get_etag()[0] or "", weak=True)
        if response.status_code == 200:
            response.set_data(_gzip(response.get_data()))
            response.content_encoding = "gzip"
    return response


@lru_cache(maxsize=512)
def _gzip(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
