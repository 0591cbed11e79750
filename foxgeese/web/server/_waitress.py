"""waitress, for Windows, which gunicorn does not run on."""

import socket
from wsgiref.types import WSGIApplication

import waitress

from foxgeese.errors import BadFieldError
from foxgeese.web.server._hooks import Hooks
from foxgeese.web.server._settings import Settings

_CONNECTIONS = 500  # on Windows, `select` watches at most 512 sockets
_READERS = 300


def make_room(readers: int | None) -> int:
    """Gives the number of readers that may wait."""
    if readers and readers > _READERS:
        raise BadFieldError(f"--max-readers must be at most {_READERS} on Windows")
    return _READERS if readers is None else readers


def serve(
    app: WSGIApplication, settings: Settings, listener: socket.socket, threads: int, hooks: Hooks
) -> None:
    hooks.ready()
    waitress.serve(
        app,
        sockets=[listener],
        threads=threads,
        connection_limit=_CONNECTIONS,
        channel_request_lookahead=1,  # lets it see that a client has left
        clear_untrusted_proxy_headers=False,
    )
