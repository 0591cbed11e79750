"""Measures each idea in the distances: the moves that follow it, against the others."""

import random
from collections.abc import Iterator
from statistics import fmean
from typing import Final, NamedTuple

from foxgeese._rules.board import NAMES
from foxgeese._rules.node import Node
from tools.plan.course import Idea
from tools.plan.games import Solution

UPPER_CORNERS: Final = ("a5", "g5", "c7", "e7")
_GAMES: Final = 300
_SLIPS: Final = 0.2
_FEWEST_POSITIONS: Final = 100
_NOISE: Final = 0.01
_LEAST_GAIN: Final = 2
_LEAST_WINNING: Final = 0.9


class Finding(NamedTuple):
    """Shares of moves, averaged over the positions where some follow the idea and some do not."""

    idea: Idea
    positions: int
    quickest: float
    winning: float
    others_quickest: float
    others_winning: float

    @property
    def holds(self) -> bool:
        """A goose is given up only where that keeps the win. Every other idea must save time."""
        if self.positions < _FEWEST_POSITIONS:
            return False
        if self.idea.allows:
            return self.winning >= self.others_winning - _NOISE
        is_quicker = self.quickest >= _LEAST_GAIN * self.others_quickest
        return is_quicker and self.winning >= _LEAST_WINNING


def sample_games(solution: Solution, seed: int) -> list[list[Node]]:
    rng = random.Random(seed)
    return [list(solution.game(rng, _SLIPS)) for _ in range(_GAMES)]


def measure(solution: Solution, ideas: list[Idea], games: list[list[Node]]) -> Iterator[Finding]:
    """Leaving no jump is compared with all other moves, and the rest with those that leave none."""
    nodes = {node for game in games for node in game if node.turn == "geese"}
    safe = next(idea for idea in ideas if idea.id == "safe")
    for idea in ideas:
        rows = []
        for node in nodes:
            followed, others = [], []
            for move in node.moves():
                if idea.is_followed(node, move):
                    followed.append(solution.waste(node, move))
                elif idea is safe or safe.is_followed(node, move):
                    others.append(solution.waste(node, move))
            if followed and others:
                rows.append((*_shares(followed), *_shares(others)))
        yield Finding(idea, len(rows), *map(fmean, zip(*rows, strict=True)))


def _shares(wastes: list[int | None]) -> tuple[float, float]:
    return wastes.count(0) / len(wastes), 1 - wastes.count(None) / len(wastes)


def in_upper_corners(games: list[list[Node]]) -> float:
    """The share of the traps that close there."""
    return fmean(NAMES[game[-1].fox] in UPPER_CORNERS for game in games if game[-1].outcome)
