"""python -m tools.puzzles COMMAND. The tables come from FOXGEESE_TABLES."""

from pathlib import Path
from typing import TextIO

import click

from foxgeese import Position
from foxgeese._puzzles import COLLECTION_FILE
from foxgeese.solution import Tables
from tools.puzzles import checks, choosing, mining, rating
from tools.puzzles.composer import Composer
from tools.puzzles.duplicates import Reserved
from tools.puzzles.solution import load, save

_TEST_DATA = Path(__file__).parents[2] / "tests" / "data"

reserve_option = click.option(
    "--reserve",
    "reserved",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    callback=lambda _context, _option, folders: Reserved([_TEST_DATA, *folders]),
    help="A folder, besides tests/data, whose positions no puzzle may use.",
)


@click.group()
def main() -> None:
    """Mine, rate and verify the puzzles."""


@main.command()
@click.argument("side", type=click.Choice(["geese", "fox"]))
@click.option("--seed", default=1, show_default=True)
@click.option("--games", default=1000, show_default=True)
@click.option("--wanted", default=4000, show_default=True, help="The most positions to print.")
def mine(side: str, seed: int, games: int, wanted: int) -> None:
    """Print positions that make a puzzle for SIDE."""
    for position in mining.mine(Composer(Tables()), side, seed, games, wanted):
        click.echo(position)


@main.command()
@click.argument("mined", type=click.File())
@click.option("--wanted", default=2400, show_default=True, help="The most puzzles to add.")
@reserve_option
def add(mined: TextIO, wanted: int, reserved: Reserved) -> None:
    """Add the best of the mined positions to the collection."""
    old = load(COLLECTION_FILE)
    entries = choosing.extend(old, map(Position.parse, mined), Composer(Tables()), reserved, wanted)
    save(COLLECTION_FILE, entries)
    click.echo(f"Added {len(entries) - len(old)} puzzles.")


@main.command()
def answer() -> None:
    """Work out every puzzle's answers again, as after a change to the composer."""
    composer = Composer(Tables())
    save(COLLECTION_FILE, [choosing.answer_again(each, composer) for each in load(COLLECTION_FILE)])


@main.command()
def rate() -> None:
    """Rate every puzzle again, as after a change to the levels."""
    save(COLLECTION_FILE, map(choosing.rate_again, load(COLLECTION_FILE)))


@main.command()
@click.option("--tries", default=rating.TRIES, show_default=True)
def report(tries: int) -> None:
    """Show the percentage that each level solves, in each band of ratings."""
    for row in rating.report(load(COLLECTION_FILE), tries):
        click.echo(row)


@main.command()
@reserve_option
def verify(reserved: Reserved) -> None:
    """Check every answer to every try, against the tables and an exact search."""
    entries, tables = load(COLLECTION_FILE), Tables()
    faults = [*checks.faults_of_collection(entries, reserved)]
    for entry in entries:
        faults += checks.faults_of(entry, tables.winner)
    if faults:
        raise click.ClickException("\n".join(faults))
    click.echo(f"All {len(entries)} puzzles are sound.")


main()
