"""`foxgeese serve`. It imports the server late, so that `foxgeese --help` need not wait for it."""

from functools import cache

import click

from foxgeese._cli._options import NO_C_ENGINE


@cache
def _setting_options() -> list[click.Parameter]:
    from foxgeese.web.server._settings import Settings, flag_of, variable_of

    return [
        click.Option(
            [flag_of(name)],
            default=None,
            is_flag=field.title is None,
            metavar=field.title,
            help=f"{field.description}  [{variable_of(name)}]",
        )
        for name, field in Settings.model_fields.items()
    ]


class _WithSettings(click.Command):
    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*_setting_options(), *super().get_params(ctx)]


@click.command(cls=_WithSettings)
def serve(**flags: str | bool | None) -> None:
    """Serve the page and the JSON API.

    Each option can also come from the environment variable named after it.
    """
    from foxgeese.web._app import App
    from foxgeese.web._serve import run
    from foxgeese.web.server._settings import Settings

    settings = Settings.load(**flags)

    def announce(url: str, app: App) -> None:
        if app.engine.kind == "python" and settings.engine is None:
            click.echo(NO_C_ENGINE, err=True)
        engine = f"the {app.engine.kind.capitalize()} engine"
        matches = f"matches in {app.matches.location}" if app.matches else "no matches"
        click.echo(f"Serving Fox and Geese at {url} with {engine}, and {matches}")

    run(settings, announce)
