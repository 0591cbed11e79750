"""Players, and games between them."""

import random
from collections.abc import Callable
from statistics import mean
from typing import NamedTuple

from foxgeese import Engine, Position

Player = Callable[[Position, random.Random], str]

SIDES = ("geese", "fox")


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


def play_as(side: str, start: Position, player: Player, opponent: Player, seed: int) -> Played:
    position, plies, chance = start, 0, random.Random(seed)
    while not (outcome := position.outcome):
        position = position.play((player if position.turn == side else opponent)(position, chance))
        plies += 1
    return Played(0 if outcome.winner is None else 1 if outcome.winner == side else -1, plies)


def series(side: str, rules: str, player: Player, opponent: Player, games: int) -> list[Played]:
    """Games from the start."""
    return [play_as(side, Position.start(rules), player, opponent, seed) for seed in range(games)]


def score(games: list[Played]) -> float:
    """The percentage of the points, with half a point for a draw."""
    return 50 + 50 * mean(game.result for game in games)
