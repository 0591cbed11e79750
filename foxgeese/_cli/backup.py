"""`foxgeese backup`. It imports the database late, so that `foxgeese --help` need not wait."""

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--database", metavar="URL", help="As for serve.  [FOXGEESE_DATABASE]")
def backup(file: Path, database: str | None) -> None:
    """Copy the server's matches to FILE, even while it runs."""
    from foxgeese._matches.backup import back_up
    from foxgeese.web.server._settings import Settings

    source = back_up(Settings.load(database=database).database, file)
    click.echo(f"Copied the matches in {source} to {file}")
