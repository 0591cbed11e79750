"""Players, and games between them."""

import random
from collections.abc import Callable
from typing import NamedTuple

from foxgeese import Engine, Position
from foxgeese._rules.board import points_in
from foxgeese._rules.node import Node
from foxgeese._rules.notation import NOWHERE, Move
from foxgeese._rules.position import node_of
from foxgeese.engine._fallback.evaluation import fox_room

Player = Callable[[Position, random.Random], str]


class Played(NamedTuple):
    result: int  # 1 for a win, 0 for a draw, -1 for a loss
    plies: int


def computer(
    engine: Engine, level: str, *, nodes: int | None = None, time_ms: int | None = None
) -> Player:
    def choose(position: Position, chance: random.Random) -> str:
        seed = chance.getrandbits(32)
        return engine.search(position, level, nodes=nodes, time_ms=time_ms, seed=seed).move

    return choose


def simple_player(position: Position, chance: random.Random) -> str:
    """A newcomer who has read the advice.

    Its geese look two plies ahead to avoid captures, shrink the fox's room and close in on it.
    Its fox captures when it can, and otherwise goes toward the nearest goose.
    """
    cost = _goose_move_cost if position.turn == "geese" else _fox_move_cost
    node = node_of(position)
    moves = list(node.moves())
    chance.shuffle(moves)
    return str(min(moves, key=lambda move: cost(node, move)))


def play_as(side: str, start: Position, player: Player, opponent: Player, seed: int) -> Played:
    position, plies, chance = start, 0, random.Random(seed)
    while not (outcome := position.outcome):
        position = position.play((player if position.turn == side else opponent)(position, chance))
        plies += 1
    return Played(0 if outcome.winner is None else 1 if outcome.winner == side else -1, plies)


def _distances(position: Node) -> list[int]:
    rank, file = divmod(position.fox, 8)
    return [abs(goose // 8 - rank) + abs(goose % 8 - file) for goose in points_in(position.flock)]


def _fox_move_cost(position: Node, move: Move) -> tuple[int, ...]:
    return (move.captured == NOWHERE, min(_distances(position.after(move)), default=0))


def _goose_move_cost(position: Node, move: Move) -> tuple[int, ...]:
    after = position.after(move)
    replies = [after.after(reply) for reply in after.moves()]
    if not replies:
        return (-1,)
    room = len(fox_room(after))  # a step leaves the fox in the same room
    return (bool(after.jumps()), room, max(sum(_distances(reply)) for reply in replies))
