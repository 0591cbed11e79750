"""The routes of the page and its files."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache, partial

from flask import Blueprint, Response, abort, redirect, request
from werkzeug.wrappers import Response as BaseResponse

from foxgeese.web.site._assets import media_type
from foxgeese.web.site._languages import negotiate
from foxgeese.web.site._site import Site

_FOR_EVER = "max-age=31536000, immutable"


@dataclass(frozen=True)
class _File:
    content: bytes
    media_type: str
    etag: str

    @classmethod
    def of(cls, path: str, content: bytes) -> "_File":
        return cls(content, media_type(path), hashlib.sha256(content).hexdigest()[:20])

    def send(self, cache_control: str = "no-cache") -> Response:
        response = Response(self.content, mimetype=self.media_type)
        response.headers["Cache-Control"] = cache_control
        response.set_etag(self.etag)
        response.make_conditional(request)
        return response


def create_pages(site: Site) -> Blueprint:
    """Return the routes. All their answers come from one release, so they belong together."""
    files = {path: _File.of(path, content) for path, content in site.files().items()}
    pages = Blueprint("pages", __name__)

    @lru_cache(maxsize=64)
    def render(language: str, root: str, site_url: str) -> _File:
        return _File.of("index.html", site.page(language, root, site_url))

    def language_page(language: str) -> Response:
        return render(language, "../", request.root_url).send()

    @pages.get("/")
    def front_page() -> Response:
        language = negotiate(request.headers.get("Accept-Language", ""), site.languages)
        response = render(language, "./", request.root_url).send()
        response.vary.add("Accept-Language")
        return response

    @pages.get("/static/<path:path>")
    def static_file(path: str) -> Response:
        # Another release's address gets nothing: this release's file might not fit its page.
        return (files.get(f"static/{path}") or abort(404)).send(_FOR_EVER)

    for path, file in files.items():
        if not path.endswith("index.html") and not path.startswith("static/"):
            pages.add_url_rule(f"/{path}", path.replace(".", "_"), partial(_File.send, file))
    for code in site.languages:
        pages.add_url_rule(f"/{code}/", f"{code}_page", partial(language_page, code))
        pages.add_url_rule(f"/{code}", code, partial(_add_slash, code))
    return pages


def _add_slash(folder: str) -> BaseResponse:
    """Redirect by a relative address, which is right behind any proxy."""
    query = request.query_string.decode("latin-1")
    return redirect(f"{folder}/?{query}" if query else f"{folder}/", 308)
