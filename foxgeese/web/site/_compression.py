"""Compresses files and pages, each of them once."""

import gzip
from functools import lru_cache

import brotli
from flask import Response, request

_CODINGS = ("br", "gzip")

# Brotli's best quality takes some 3 ms a kilobyte, and the first visitor waits for it. The next
# best is three times as quick, and above these sizes the wait matters more than the last bytes.
_BROTLI_QUALITIES = ((64_000, 11), (512_000, 10))
_QUICK_BROTLI_QUALITY = 5


def compress(response: Response) -> Response:
    """An `after_request` step for routes whose bodies never change."""
    if response.status_code not in (200, 304) or response.mimetype == "image/png":
        return response
    response.vary.add("Accept-Encoding")
    if coding := request.accept_encodings.best_match(_CODINGS):
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
        if response.status_code == 200:
            response.set_data(_encode(response.get_data(), coding))
            response.content_encoding = coding
    return response


@lru_cache(maxsize=512)
def _encode(body: bytes, coding: str) -> bytes:
    if coding == "gzip":
        return gzip.compress(body, mtime=0)
    qualities = (quality for size, quality in _BROTLI_QUALITIES if len(body) <= size)
    return brotli.compress(body, quality=next(qualities, _QUICK_BROTLI_QUALITY))
