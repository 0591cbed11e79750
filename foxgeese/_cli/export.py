"""`foxgeese export`."""

from pathlib import Path

import click

from foxgeese._cli import printable
from foxgeese._cli._answers import print_json
from foxgeese._cli._options import json_option


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False))
@click.option("--url", metavar="URL", help="Where DIR will be served, for chat previews' picture.")
@json_option
def export(folder: str, url: str | None, as_json: bool) -> None:
    """Write the game as a static site, for any file host.

    It computes on the visitor's device. Run this again to update the site: files in DIR that an
    export did not write are never touched.
    """
    from foxgeese.web.site import _export  # here, so that `foxgeese --help` does not wait for Flask

    if not folder:  # as from a shell variable that is not set
        raise click.UsageError("DIR is empty: write . for the current folder")
    count = _export.export(Path(folder), url=url)
    if as_json:
        print_json({"folder": folder, "files": count})
    else:
        click.echo(f"Wrote {count} files to {printable(folder)}")
