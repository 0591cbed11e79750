"""Serves the app under a path of its own."""

from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request
from werkzeug.utils import redirect


def with_prefix(
    app: WSGIApplication, prefix: str, outside: Callable[[Request], WSGIApplication]
) -> WSGIApplication:
    """Unlike gunicorn's SCRIPT_NAME, which gives 500, this lets `outside` answer other paths."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if path == prefix:
            # The page's addresses are relative, so they need the slash. This one is relative too,
            # which makes it right behind any proxy.
            folder, query = prefix.rpartition("/")[2], environ.get("QUERY_STRING")
            reply = redirect(f"{folder}/?{query}" if query else f"{folder}/", 308)
            return reply(environ, start_response)
        if not path.startswith(f"{prefix}/"):
            return outside(Request(environ))(environ, start_response)
        environ["SCRIPT_NAME"] = environ.get("SCRIPT_NAME", "") + prefix
        environ["PATH_INFO"] = path.removeprefix(prefix)
        return app(environ, start_response)

    return mounted
