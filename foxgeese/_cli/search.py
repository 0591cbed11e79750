"""`foxgeese move` and `foxgeese perft`."""

import time

import click

from foxgeese import Engine, Position, Rules
from foxgeese._cli._answers import answer_positions, for_each_position, say
from foxgeese._cli._interrupt import stop_at_ctrl_c
from foxgeese._cli._options import (
    WholeNumber,
    engine_option,
    json_option,
    level_option,
    rules_option,
    search_options,
)
from foxgeese._ranges import PERFT_DEPTH, SEED
from foxgeese._state import describe_search


@click.command()
@click.argument("position", required=False)
@level_option
@search_options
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
    Ctrl-C prints the best move so far.
    """

    def search(position: Position) -> None:
        with stop_at_ctrl_c() as stop:
            found = engine.search(
                position, level, time_ms=time_ms, depth=depth, nodes=nodes, seed=seed, stop=stop
            )
            say(as_json, describe_search(position, found), found.move)

    for_each_position(position, rules, as_json, search)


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
