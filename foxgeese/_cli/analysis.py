"""`foxgeese analyse`."""

from dataclasses import asdict

import click

from foxgeese import Analysis, Engine, MoveAnalysis, Position, Rules
from foxgeese._cli._answers import for_each_position, say
from foxgeese._cli._interrupt import stop_at_ctrl_c
from foxgeese._cli._options import engine_option, json_option, rules_option, search_options

_BEST_LINES = 3


@click.command()
@click.argument("position", required=False)
@search_options
@rules_option
@engine_option
@json_option
def analyse(
    position: str | None,
    time_ms: int | None,
    depth: int | None,
    nodes: int | None,
    rules: Rules,
    engine: Engine,
    as_json: bool,
) -> None:
    """Show the best lines as the search deepens, and then every move.

    POSITION is the start if left out. With -, positions are read from standard input, one a line.
    With --depth 64 it goes on until Ctrl-C, which prints what it has found so far.
    """

    def deepen(position: Position) -> None:
        with stop_at_ctrl_c() as stop:
            for found in engine.deepen(
                position, time_ms=time_ms, depth=depth, nodes=nodes, stop=stop
            ):
                say(as_json, asdict(found), _table(_effort(found), found.moves[:_BEST_LINES]))
            if not as_json:
                click.echo(_table(f"every move, at depth {found.depth}", found.moves))

    for_each_position(position, rules, as_json, deepen)


def _effort(found: Analysis) -> str:
    return f"depth {found.depth}, {found.nodes:,} nodes, {found.time_ms / 1000:.2f} s"


def _table(heading: str, moves: list[MoveAnalysis]) -> str:
    rows = (f"  {_value_in_words(move):<11}{move.score:>6}  {' '.join(move.pv)}" for move in moves)
    return "\n".join([heading, *rows])


def _value_in_words(move: MoveAnalysis) -> str:
    if move.win_in:
        return f"{move.value} in {abs(move.win_in)}"
    return move.value if move.exact else f"{move.value}?"
