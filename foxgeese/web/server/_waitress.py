"""waitress, for Windows, which gunicorn does not run on."""

import socket
from collections.abc import Callable
from wsgiref.types import WSGIApplication

import waitress


def serve(
    app: WSGIApplication, threads: int, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    on_ready()
    waitress.serve(
        app,
        sockets=[listener],
        threads=threads,
        channel_request_lookahead=1,  # lets it see that a client has left
        clear_untrusted_proxy_headers=False,
    )
