"""The page and the JSON API, as a Flask app."""

from flask import Flask

from foxgeese.web._app import App
from foxgeese.web.server._settings import Settings

__all__ = ["create_app"]


def create_app(**settings: object) -> Flask:
    """Makes the app. A setting that is not given comes from its FOXGEESE_* variable.

    Raises BadFieldError for a setting that is unknown or wrong.
    """
    return App(Settings.load(**settings))
