"""`foxgeese serve`, but all that it serves is one empty Flask route: the yardstick for `state`."""

from flask import Flask

from foxgeese._cli import main
from foxgeese.web._app import App

empty = Flask(__name__)
empty.add_url_rule("/", "nothing", lambda: "")

App.__call__ = staticmethod(empty)  # type: ignore[assignment]
main()
