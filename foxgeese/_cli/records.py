"""`foxgeese replay`, and what the commands that read a record share."""

from typing import BinaryIO

import click

from foxgeese import Engine, Record
from foxgeese._cli import printable
from foxgeese._cli._answers import print_json
from foxgeese._cli._options import engine_option, json_option
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese._records.record import read_record
from foxgeese._state import describe

_ENDINGS = {"geese": "The geese won", "fox": "The fox won", "draw": "A draw"}

file_argument = click.argument("file", type=click.File("rb"))
rules_option = click.option(
    "--rules", default="classic", metavar="RULES", help="The rules of a record that names none."
)


def read_file(file: BinaryIO, rules: str) -> Record:
    return read_record(file.read(MAX_INPUT_BYTES + 1), rules)


@click.command()
@file_argument
@rules_option
@engine_option
@json_option
def replay(file: BinaryIO, rules: str, engine: Engine, as_json: bool) -> None:
    """Check a record and show its last board.

    FILE is an .fgn record, or - for standard input.
    """
    record = read_file(file, rules)
    position = record.game.position
    if as_json:
        print_json(describe(position))
        return
    facts = [("Rules", position.rules), *record.tags.items(), ("Plies", len(record.game.moves))]
    for name, value in facts:
        click.echo(printable(f"{name}: {value}"))
    click.echo(f"\n{position.diagram()}\n\n{position}")
    ending = _ENDINGS.get(record.result, f"Unfinished, with the {position.turn} to move")
    click.echo(f"{ending} ({record.termination})." if record.termination else f"{ending}.")
