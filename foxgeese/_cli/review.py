"""`foxgeese review`."""

from dataclasses import asdict
from typing import BinaryIO, Final

import click

from foxgeese import Engine, ReviewedMove
from foxgeese._cli._answers import print_json
from foxgeese._cli._options import WholeNumber, engine_option, json_option
from foxgeese._cli._progress import progress_bar
from foxgeese._cli.records import file_argument, read_file, rules_option
from foxgeese._ranges import DEPTH, NODES, TIME_MS

SENTENCES: Final = {
    "loses-goose": "This lets the fox capture a goose.",
    "lets-fox-behind": "This lets the fox slip behind the flock.",
    "allows-breakthrough": "This lets the fox break through to the back row.",
    "frees-fox": "This gives the fox more room to roam.",
    "allows-trap": "This lets the geese trap the fox.",
    "loses-room": "This lets the geese take room from the fox.",
    "allows-draw": "This lets the game run out in a draw.",
    "hastens-defeat": "This loses sooner. Another move held out longer.",
    "misses-trap": "The geese could have trapped the fox.",
    "misses-squeeze": "The geese could have taken room from the fox.",
    "misses-finish": "The fox could have finished the game.",
    "misses-capture": "The fox had a way to win a goose.",
    "misses-escape": "The fox could have slipped behind the flock.",
    "misses-threat": "The fox could have kept the geese busy with a threat.",
    "misses-win": "This gives up the win: the other side can now hold out for good.",
    "misses-draw": "Another move held the draw.",
}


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
    """Mark the moves that mattered, and say why.

    FILE is an .fgn record, or - for standard input. With --json, every move gets a line.
    """
    game = read_file(file, rules).game
    moves: list[ReviewedMove] = []
    with progress_bar("Reviewing", len(game.moves)) as advance:
        for so_far in engine.review_in_steps(game, time_ms=time_ms, depth=depth, nodes=nodes):
            advance(len(so_far) - len(moves))
            moves = so_far
    if as_json:
        for move in moves:
            print_json(asdict(move))
        return

    for move in moves:
        if move.mark and move.why and move.line:
            click.echo(f"{_headline(move)}\n    {move.mark.capitalize()}: {SENTENCES[move.why]}")
            line = " ".join(move.line)
            if move.why.startswith("misses-"):
                click.echo(f"    Better was {line}.")
            else:
                click.echo(f"    The line: {line}. Better was {move.best}.")
    if others := [move for move in moves if move.better and not move.mark]:
        click.echo("\nThese changed the result too:")
        for move in others:
            click.echo(f"{_headline(move)} Better was {move.better}.")
    if not any(move.better for move in moves):
        certain = all(move.exact for move in moves)
        click.echo(f"No move changed the result{'' if certain else ' (estimate)'}.")


def _headline(move: ReviewedMove) -> str:
    effect = f"cost the {move.side} ground"
    if move.better:
        effect = f"turned a {move.value_before} for the {move.side} into a {move.value}"
    dots, doubt = "." if move.side == "geese" else "...", "" if move.exact else " (estimate)"
    return f"{move.number}{dots} {move.move} {effect}{doubt}."
