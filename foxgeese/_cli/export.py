"""`foxgeese export`."""

from pathlib import Path

import click

from foxgeese._cli import printable
from foxgeese._cli._answers import print_json
from foxgeese._cli._options import json_option


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@json_option
def export(folder: Path, as_json: bool) -> None:
    """Write the game as a static site, for any file host.

    It computes on the visitor's device. Run this again to update the site: files in DIR that an
    export did not write are never touched.
    """
    from foxgeese.web import _export  # here, so that `foxgeese --help` does not wait for Flask

    count = _export.export(folder)
    if as_json:
        print_json({"folder": str(folder), "files": count})
    else:
        click.echo(f"Wrote {count} files to {printable(str(folder))}")
