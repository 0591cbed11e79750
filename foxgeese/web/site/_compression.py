"""Compresses files and pages, and keeps the results."""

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
    """An `after_request` step for routes whose bodies seldom change."""
    if response.status_code not in (200, 304) or response.mimetype == "image/png":
        return response
    response.vary.add("Accept-Encoding")
    if coding := request.accept_encodings.best_match(_CODINGS):
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
        if response.status_code == 200:
            encode = _encode_page if response.mimetype == "text/html" else _encode_file
            response.set_data(encode(response.get_data(), coding))
            response.content_encoding = coding
    return response


@lru_cache(maxsize=512)
def _encode_file(body: bytes, coding: str) -> bytes:
    qualities = (quality for size, quality in _BROTLI_QUALITIES if len(body) <= size)
    return _encode(body, coding, next(qualities, _QUICK_BROTLI_QUALITY))


@lru_cache(maxsize=64)
def _encode_page(body: bytes, coding: str) -> bytes:
    """A page names the request's host, so clients can ask for any number of different ones."""
    return _encode(body, coding, _QUICK_BROTLI_QUALITY)


def _encode(body: bytes, coding: str, brotli_quality: int) -> bytes:
    if coding == "gzip":
        return gzip.compress(body, mtime=0)
    return brotli.compress(body, quality=brotli_quality)
