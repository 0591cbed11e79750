"""`foxgeese serve`."""

from dataclasses import fields

import click

from foxgeese._cli._options import NO_C_ENGINE
from foxgeese._settings import Settings, flag_of, variable_of


def _setting_options() -> list[click.Parameter]:
    return [
        click.Option(
            [flag_of(field.name)],
            default=None,
            is_flag=field.metadata["value"] is None,
            metavar=field.metadata["value"],
            help=f"{field.metadata['help']}  [{variable_of(field.name)}]",
        )
        for field in fields(Settings)
    ]


@click.command(params=_setting_options())
def serve(**flags: str | bool | None) -> None:
    """Serve the page and the JSON API.

    Each option can also come from the environment variable named after it.
    """
    from foxgeese.web.server import _run  # here, so that `foxgeese --help` does not wait for Flask

    settings = Settings.load(**flags)

    def announce(url: str, engine: str) -> None:
        if engine == "python" and settings.engine is None:
            click.echo(NO_C_ENGINE, err=True)
        click.echo(f"Serving Fox and Geese at {url} with the {engine.capitalize()} engine")

    _run.run(settings, announce)
