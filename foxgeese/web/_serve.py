"""Runs the app under gunicorn, or on Windows, which gunicorn lacks, under waitress."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from functools import partial

from foxgeese.web._app import App
from foxgeese.web.server._hooks import Hooks
from foxgeese.web.server._settings import Settings

USE_GUNICORN = sys.platform != "win32"


def run(settings: Settings, announce: Callable[[str, str], None]) -> None:
    """Serves until told to stop. `announce` gets the address and the engine's kind."""
    # gunicorn would answer every path outside SCRIPT_NAME with 500.
    if (script_name := os.environ.pop("SCRIPT_NAME", "")) and not settings.prefix:
        settings = settings.model_copy(update={"prefix": Settings.load(prefix=script_name).prefix})

    if USE_GUNICORN:
        from foxgeese.web.server._gunicorn import make_room, serve
    else:
        from foxgeese.web.server._waitress import make_room, serve
    readers = make_room(settings.max_readers)
    app = App(settings.model_copy(update={"max_readers": readers}))
    if app.engine.kind == "python":
        # A request needs Python's lock many times, and a search keeps it for this long each time.
        sys.setswitchinterval(0.001)
    listener = _listen(settings.host, settings.port)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    url = f"http://{host}:{listener.getsockname()[1]}{settings.prefix}/"
    hooks = Hooks(
        ready=partial(announce, url, app.engine.kind),
        stopping=app.matches.close if app.matches else lambda: None,
        interrupted=app.pool.close,
    )
    threads = app.pool.threads_needed + (readers if app.matches else 0)
    serve(app, settings, listener, threads, hooks)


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
