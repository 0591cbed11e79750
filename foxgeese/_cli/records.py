"""`foxgeese replay` and `foxgeese review`."""

from dataclasses import asdict
from typing import BinaryIO

import click

from foxgeese import Engine, Record
from foxgeese._cli import printable
from foxgeese._cli._answers import print_json
from foxgeese._cli._options import WholeNumber, engine_option, json_option
from foxgeese._cli._progress import progress_bar
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese._ranges import DEPTH, NODES, TIME_MS
from foxgeese._records.record import read_record
from foxgeese._state import describe
from foxgeese.engine import _review

# The time only caps the Python engine. The C engine reaches the nodes first, so it repeats itself.
_REVIEW_NODES = 300_000
_REVIEW_TIME_MS = 1_000

_VERDICTS = {"geese": "The geese won", "fox": "The fox won", "draw": "A draw"}

file_argument = click.argument("file", type=click.File("rb"))
rules_option = click.option(
    "--rules", default="classic", metavar="RULES", help="The rules of a record that names none."
)


def _read(file: BinaryIO, rules: str) -> Record:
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
    record = _read(file, rules)
    position = record.game.position
    if as_json:
        print_json(describe(position))
        return
    facts = [("Rules", position.rules), *record.tags.items(), ("Plies", len(record.game.moves))]
    for name, value in facts:
        click.echo(printable(f"{name}: {value}"))
    click.echo(f"\n{position.diagram()}\n\n{position}")
    verdict = _VERDICTS.get(record.result, f"Unfinished, with the {position.turn} to move")
    click.echo(f"{verdict} ({record.termination})." if record.termination else f"{verdict}.")


@click.command()
@file_argument
@click.option("--time-ms", type=WholeNumber(TIME_MS), help="Think this long a move.")
@click.option("--depth", type=WholeNumber(DEPTH), help="Look this many plies ahead.")
@click.option("--nodes", type=WholeNumber(NODES), help="Search this many positions a move.")
@rules_option
@engine_option
@json_option
def review(
    file: BinaryIO,
    time_ms: int | None,
    depth: int | None,
    nodes: int | None,
    rules: str,
    engine: Engine,
    as_json: bool,
) -> None:
    """Mark the moves that changed a game's result.

    FILE is an .fgn record, or - for standard input. With --json, every move gets a line.
    """
    game = _read(file, rules).game
    if not (time_ms or depth or nodes):
        time_ms, nodes = _REVIEW_TIME_MS, _REVIEW_NODES
    moves = _review.review(game, engine, time_ms=time_ms, depth=depth, nodes=nodes)
    if as_json:
        for move in moves:
            print_json(asdict(move))
        return

    reviewed = []
    with progress_bar("Reviewing", len(game.moves)) as advance:
        for move in moves:
            reviewed.append(move)
            advance(1)
    mistakes = [move for move in reviewed if move.better]
    for move in mistakes:
        click.echo(
            f"{move.number}{'.' if move.side == 'geese' else '...'} {move.move} turned a "
            f"{move.value_before} for the {move.side} into a {move.value}"
            f"{'' if move.exact else ' (estimate)'}. Better was {move.better}."
        )
    if not mistakes:
        certain = all(move.exact for move in reviewed)
        click.echo(f"No move changed the result{'' if certain else ' (estimate)'}.")
