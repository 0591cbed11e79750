"""Runs the app under gunicorn, or on Windows, which gunicorn lacks, under waitress."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from functools import partial

from foxgeese.web._app import App
from foxgeese.web.server._settings import Settings

USE_GUNICORN = sys.platform != "win32"


def run(settings: Settings, announce: Callable[[str, str], None]) -> None:
    """Serves until told to stop. `announce` gets the address and the engine's kind."""
    # gunicorn would answer every path outside SCRIPT_NAME with 500.
    if (script_name := os.environ.pop("SCRIPT_NAME", "")) and not settings.prefix:
        settings = settings.model_copy(update={"prefix": Settings.load(prefix=script_name).prefix})

    app = App(settings)
    if app.engine.kind == "python":
        # A request needs Python's lock many times, and a search keeps it for this long each time.
        sys.setswitchinterval(0.001)
    listener = _listen(settings.host, settings.port)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    url = f"http://{host}:{listener.getsockname()[1]}{settings.prefix}/"
    on_ready = partial(announce, url, app.engine.kind)
    if USE_GUNICORN:
        from foxgeese.web.server import _gunicorn

        _gunicorn.serve(app, app.pool, settings, listener, on_ready)
    else:
        from foxgeese.web.server import _waitress

        _waitress.serve(app, app.pool.threads_needed, listener, on_ready)


def _listen(host: str, port: int) -> socket.socket:
    """Binds here rather than in gunicorn, which would retry for five seconds and say less."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} on {host} is already in use: choose another with --port"
        else:
            cause = f"cannot listen on {host} port {port}: {error.strerror}"
        raise OSError(cause) from None
