"""Draws positions in which at most half of the moves keep the value, labelled by the tables.

They come from games out of the start, in which each side keeps its value but slips on 1 to 30% of
its moves, and the fox mostly stays by the flock. A game gives one position at most.
"""

import json
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

import click

from foxgeese import Position
from foxgeese._definitions import AMPLE_QUIET_LIMIT
from foxgeese._rules.node import Node
from foxgeese._rules.position import node_of, position_of
from foxgeese.solution import Tables

_GAME_PLIES = 120
_VALUES = {1: "win", 0: "draw"}


def deciding(tables: Tables, rules: str, fewest_geese: int, seed: int) -> Iterator[dict[str, Any]]:
    """An endless stream of rows of `variants-critical.jsonl`."""
    rng, seen = Random(seed), set()
    while True:
        found = _in_one_game(tables, rules, fewest_geese, rng)
        if new := [row for row in found if row["position"] not in seen]:
            row = rng.choice(new)
            seen.add(row["position"])
            yield row


def _in_one_game(
    tables: Tables, rules: str, fewest_geese: int, rng: Random
) -> Iterator[dict[str, Any]]:
    position, slips = Position.start(rules), rng.uniform(0.01, 0.3)
    for _ in range(_GAME_PLIES):
        if position.outcome or len(position.geese) < fewest_geese:
            return
        after = {move: _far_from_limit(position.play(move)) for move in position.legal_moves}
        worth = {position.turn: 1, "draw": 0}
        values = {move: worth.get(tables.winner(each), -1) for move, each in after.items()}
        top = max(values.values())
        best = [move for move, value in values.items() if value == top]
        if 2 * len(best) <= len(after):
            yield {"rules": rules, "position": str(position), "value": _VALUES[top], "best": best}
        choices = [after[move] for move in (after if rng.random() < slips else best)]
        rng.shuffle(choices)
        stays_near = position.turn == "fox" and rng.random() < 0.7
        position = max(choices, key=_geese_near) if stays_near else choices[0]


def _far_from_limit(position: Position) -> Position:
    """Restarts the quiet count, unless the limit is so short that it is a part of the game."""
    if position.rules.quiet_limit < AMPLE_QUIET_LIMIT:
        return position
    node = node_of(position)
    return position_of(Node(node.rules, node.flock, node.fox, node.mover, 0))


def _geese_near(position: Position) -> int:
    file, rank = map(ord, position.fox)
    return sum(
        abs(ord(goose[0]) - file) + abs(ord(goose[1]) - rank) <= 2 for goose in position.geese
    )


@click.command(help=__doc__)
@click.argument("rules")
@click.option("--rows", type=click.IntRange(1), default=500, show_default=True)
@click.option("--fewest-geese", type=int, default=0)
@click.option("--seed", type=int, default=0, show_default=True)
def main(rules: str, rows: int, fewest_geese: int, seed: int) -> None:
    for row in islice(deciding(Tables(), rules, fewest_geese, seed), rows):
        click.echo(json.dumps(row))


if __name__ == "__main__":
    main()
