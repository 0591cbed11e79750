"""What a side can force within a few moves, found by trying every line."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from foxgeese._rules.board import rank_of
from foxgeese._rules.node import Node, Side
from foxgeese._rules.notation import Move
from foxgeese.engine._fallback.evaluation import fox_room


class Objective(NamedTuple):
    """Something that one side wants to see on the board."""

    side: Side
    is_met: Callable[[Node], bool]


TRAP = Objective("geese", lambda node: node.outcome == ("geese", "fox-trapped"))
ESCAPE = Objective("fox", Node.fox_is_behind)


@cache
def _at_most(geese: int) -> Objective:
    return Objective("fox", lambda node: node.flock.bit_count() <= geese)


def capture(node: Node, geese: int = 1) -> Objective:
    """That many more captures than the node has seen."""
    return _at_most(node.flock.bit_count() - geese)


@cache
def forces(node: Node, objective: Objective, moves: int) -> bool:
    """Whether the objective's side gets there in that many moves. Each hop of a chain is a move."""
    if objective.is_met(node):
        return True
    if not moves or node.outcome:
        return False
    if node.turn == objective.side:
        return any(forces(node.after(move), objective, moves - 1) for move in node.moves())
    return all(forces(node.after(move), objective, moves) for move in node.moves())


def moves_needed(node: Node, objective: Objective, most: int) -> int:
    """`most + 1` if that many are not enough."""
    return next((moves for moves in range(most + 1) if forces(node, objective, moves)), most + 1)


def forced_line(node: Node, objective: Objective, most: int) -> list[Move]:
    """The quickest way to an objective that can be forced, against the longest defence."""
    line = []
    while not objective.is_met(node):
        sign = 1 if node.turn == objective.side else -1
        ranked = [
            (sign * moves_needed(after, objective, most), unnaturalness(node, move), move, after)
            for move in node.moves()
            for after in [node.after(move)]
        ]
        *_, move, node = min(ranked)
        line.append(move)
    return line


def unnaturalness(node: Node, move: Move) -> tuple[int, ...]:
    """Orders equal moves as a person might: by captures and threats, then by nearness."""
    after = node.after(move)
    if node.turn == "fox":
        return after.flock.bit_count(), -len(after.jumps())
    distance = abs(rank_of(move.target) - rank_of(node.fox)) + abs(move.target % 8 - node.fox % 8)
    return len(after.jumps()), distance, len(fox_room(after))
