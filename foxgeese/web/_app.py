"""Puts the app together."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from flask_openapi.openapi import OpenAPI
from werkzeug import Request, Response
from werkzeug.exceptions import HTTPException, NotFound

from foxgeese import Engine, __version__
from foxgeese.web._headers import page_policy, with_headers
from foxgeese.web.api import _matches, _problems, _puzzles, _routes
from foxgeese.web.api._body import StrictRequest
from foxgeese.web.api._docs import create_docs
from foxgeese.web.api._replies import Problem
from foxgeese.web.server._access_log import with_access_log
from foxgeese.web.server._matches import matches_for
from foxgeese.web.server._pool import SearchPool
from foxgeese.web.server._prefix import with_prefix
from foxgeese.web.server._proxies import with_proxies
from foxgeese.web.server._settings import Settings
from foxgeese.web.site._assets import Assets
from foxgeese.web.site._compression import compress
from foxgeese.web.site._not_found import asks_for_page, not_found_page
from foxgeese.web.site._pages import create_pages
from foxgeese.web.site._site import Site


class App(OpenAPI):
    request_class = StrictRequest

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            "foxgeese.web",
            static_folder=None,
            info={"title": "Fox and Geese", "version": __version__},
            validation_error_model=Problem,
            validation_error_callback=_problems.refuse_fields,
            operation_id_callback=lambda name, **_: name,
            doc_ui=False,
        )
        self.openapi_version = "3.1.0"
        self.url_map.merge_slashes = False  # its redirect is absolute, and wrong behind a proxy
        self.settings = settings
        self.matches = matches_for(settings)
        self.site = Site(Assets.read(), has_api=True, has_matches=self.matches is not None)
        self.engine = Engine(settings.engine, tables=settings.tables)
        self.pool = SearchPool(settings)

        has_matches = self.matches is not None
        _routes.add_routes(self, self.engine, self.pool, settings.time_limit_ms, has_matches)
        _matches.add_routes(self, self.matches)
        _puzzles.add_routes(self)
        self.register_error_handler(Exception, _problems.answer_error)
        self.register_error_handler(NotFound, self._answer_not_found)
        for files in create_pages(self.site), create_docs(self.api_doc):
            files.after_request(compress)
            self.register_blueprint(files)
        self.wsgi_app = self.with_middleware(self.wsgi_app)  # type: ignore[assignment,method-assign]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self.matches:
            self.matches.start_housekeeping()  # another's server may fork until its first request
        return super().__call__(environ, start_response)

    def with_middleware(self, app: WSGIApplication) -> WSGIApplication:
        """From the inside out."""
        settings = self.settings
        if settings.prefix:
            app = with_prefix(app, settings.prefix, self._answer_outside_prefix)
        app = with_headers(app, settings.cors_origins, page_policy(self.site.inline_scripts))
        if settings.access_log:
            app = with_access_log(app)
        return with_proxies(app, settings.proxies)

    def _answer_not_found(self, error: NotFound) -> Response | HTTPException:
        if asks_for_page(request) and not request.path.startswith("/api/"):
            return not_found_page(self.site, request)
        return _problems.answer_error(error)

    def _answer_outside_prefix(self, stray: Request) -> WSGIApplication:
        prefix = self.settings.prefix
        if asks_for_page(stray):
            return not_found_page(self.site, stray, prefix)
        return NotFound(f"The game is at {prefix}/")
