"""`foxgeese move` and `foxgeese perft`."""

import time

import click

from foxgeese import Engine, Position, Rules
from foxgeese._cli._answers import answer_positions
from foxgeese._cli._options import WholeNumber, engine_option, json_option, rules_option
from foxgeese._definitions import LEVEL_NAMES
from foxgeese._ranges import DEPTH, NODES, PERFT_DEPTH, SEED, TIME_MS
from foxgeese._state import describe_search


@click.command()
@click.argument("position", required=False)
@click.option(
    "--level",
    type=click.Choice(LEVEL_NAMES),
    default="hard",
    show_default=True,
    help="Easy, medium and hard are 2, 5 and 10.",
)
@click.option("--time-ms", type=WholeNumber(TIME_MS), help="Stop after this long.")
@click.option("--depth", type=WholeNumber(DEPTH), help="Stop at this many plies.")
@click.option("--nodes", type=WholeNumber(NODES), help="Stop after this many positions.")
@click.option("--seed", type=WholeNumber(SEED), help="The same seed repeats a move.")
@rules_option
@engine_option
@json_option
def move(
    position: str | None,
    level: str,
    time_ms: int | None,
    depth: int | None,
    nodes: int | None,
    seed: int | None,
    rules: Rules,
    engine: Engine,
    as_json: bool,
) -> None:
    """Print the computer's move.

    POSITION is the start if left out. With -, positions are read from standard input, one a line.
    """

    def search(position: Position) -> tuple[dict[str, object], str]:
        found = engine.search(position, level, time_ms=time_ms, depth=depth, nodes=nodes, seed=seed)
        return describe_search(position, found), found.move

    answer_positions(position, rules, as_json, search)


@click.command()
@click.argument("depth", type=WholeNumber(PERFT_DEPTH))
@click.argument("position", required=False)
@rules_option
@engine_option
@json_option
def perft(depth: int, position: str | None, rules: Rules, engine: Engine, as_json: bool) -> None:
    """Count the move sequences of DEPTH plies.

    POSITION is the start if left out. With -, positions are read from standard input, one a line.
    """

    def count(position: Position) -> tuple[dict[str, object], str]:
        started = time.perf_counter()
        leaves = engine.perft(position, depth)
        seconds = round(time.perf_counter() - started, 6)
        return {"leaves": leaves, "seconds": seconds, "engine": engine.kind}, str(leaves)

    answer_positions(position, rules, as_json, count)
