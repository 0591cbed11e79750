"""Runs the app under gunicorn or, on Windows, which gunicorn lacks, in a single process."""

import os
import sys
from collections.abc import Callable
from functools import partial

from foxgeese.web import _front
from foxgeese.web._app import App
from foxgeese.web.server._settings import Settings
from foxgeese.web.server._sockets import listen, make_room

USE_GUNICORN = sys.platform != "win32"


def run(settings: Settings, announce: Callable[[str, App], None]) -> None:
    """Serves until told to stop. `announce` gets the address and the app."""
    if (script_name := os.environ.get("SCRIPT_NAME")) and not settings.prefix:
        settings = settings.model_copy(update={"prefix": Settings.load(prefix=script_name).prefix})
    app = App(settings.model_copy(update={"max_readers": make_room(settings.max_readers)}))
    if app.engine.kind == "python":
        # A request needs Python's lock many times, and a search keeps it for this long each time.
        sys.setswitchinterval(0.001)
    listener = listen(settings.host, settings.port, _front.STALL_S)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    ready = partial(announce, f"http://{host}:{listener.getsockname()[1]}{settings.prefix}/", app)
    front = _front.Front(app)
    if USE_GUNICORN:
        from foxgeese.web.server._gunicorn import serve

        serve(front.make_runner, settings, listener, ready, interrupted=app.pool.close)
    else:
        ready()
        front.serve_alone(listener)
