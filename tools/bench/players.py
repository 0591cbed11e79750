"""Players, and games between them."""

import random
from collections.abc import Callable
from typing import NamedTuple

from foxgeese import Engine, Outcome, Position

Player = Callable[[Position, random.Random], str]

SIDES = ("geese", "fox")


class Played(NamedTuple):
    result: int  # 1 for a win, 0 for a draw, -1 for a loss
    plies: int


def computer(
    engine: Engine, level: str, *, nodes: int | None = None, time_ms: int | None = None
) -> Player:
    def choose(position: Position, rng: random.Random) -> str:
        seed = rng.getrandbits(32)
        return engine.search(position, level, nodes=nodes, time_ms=time_ms, seed=seed).move

    return choose


def play_as(side: str, start: Position, player: Player, opponent: Player, seed: int) -> Played:
    position, plies, rng = start, 0, random.Random(seed)
    while not (outcome := position.outcome):
        position = position.play((player if position.turn == side else opponent)(position, rng))
        plies += 1
    return Played(result_for(side, outcome), plies)


def result_for(side: str, outcome: Outcome) -> int:
    return 0 if outcome.winner is None else 1 if outcome.winner == side else -1
