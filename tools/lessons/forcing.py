"""What a side can force within a few moves, found by trying every line."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from foxgeese._rules.board import rank_of
from foxgeese._rules.node import Node, Side
from foxgeese._rules.notation import Move
from foxgeese.engine._fallback.evaluation import fox_room


class Aim(NamedTuple):
    """Something that one side wants to see on the board."""

    side: Side
    is_met: Callable[[Node], bool]


TRAP = Aim("geese", lambda node: node.outcome == ("geese", "fox-trapped"))
ESCAPE = Aim("fox", Node.fox_is_behind)


@cache
def _at_most(geese: int) -> Aim:
    return Aim("fox", lambda node: node.flock.bit_count() <= geese)


def capture(node: Node, geese: int = 1) -> Aim:
    """That many more captures than the node has seen."""
    return _at_most(node.flock.bit_count() - geese)


@cache
def forces(node: Node, aim: Aim, moves: int) -> bool:
    """Whether the aim's side gets there in that many moves. Each hop of a chain is a move."""
    if aim.is_met(node):
        return True
    if not moves or node.outcome:
        return False
    if node.turn == aim.side:
        return any(forces(node.after(move), aim, moves - 1) for move in node.moves())
    return all(forces(node.after(move), aim, moves) for move in node.moves())


def moves_needed(node: Node, aim: Aim, most: int) -> int:
    """`most + 1` if that many are not enough."""
    return next((moves for moves in range(most + 1) if forces(node, aim, moves)), most + 1)


def forced_line(node: Node, aim: Aim, most: int) -> list[Move]:
    """The quickest way to an aim that can be forced, against the longest defence."""
    line = []
    while not aim.is_met(node):
        sign = 1 if node.turn == aim.side else -1
        ranked = [
            (sign * moves_needed(after, aim, most), pointlessness(node, move), move, after)
            for move in node.moves()
            for after in [node.after(move)]
        ]
        *_, move, node = min(ranked)
        line.append(move)
    return line


def pointlessness(node: Node, move: Move) -> tuple[int, ...]:
    """Orders equal moves as a person might: by captures and threats, then by nearness."""
    after = node.after(move)
    if node.turn == "fox":
        return after.flock.bit_count(), -len(after.jumps())
    distance = abs(rank_of(move.target) - rank_of(node.fox)) + abs(move.target % 8 - node.fox % 8)
    return len(after.jumps()), distance, len(fox_room(after))
