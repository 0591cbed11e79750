"""Looks for puzzles in games between the ladder's levels."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from foxgeese import Position
from foxgeese._rules.position import node_of, position_of
from foxgeese.engine._core import Budget
from foxgeese.engine._native import NativeCore
from tools.puzzles.choosing import SHARES
from tools.puzzles.composer import Composer, UnclearError
from tools.puzzles.novelty import Twins

_MOST_MOVES = 200
_TAKEN_BACK = 0.9  # of the moves that change the result
_CORE = NativeCore(hash_mb=1)


def mine(composer: Composer, seed: int, games: int, wanted: int) -> Iterator[Position]:
    """Positions that make a puzzle. No sort gets more than its share of `wanted`."""
    found: Counter[object] = Counter()
    twins = Twins()
    for game in range(games):
        met = _positions_of_game(composer.winner, Random(f"{seed} {game}"))
        for start in dict.fromkeys(met):
            with suppress(UnclearError):
                idea = composer.find_idea(start)
                if found[idea.sort] >= wanted * SHARES[idea.sort] or twins.has(start, []):
                    continue
                line = composer.solve(start, idea).line
                if not twins.has(start, line):
                    twins.add(start, line)
                    found[idea.sort] += 1
                    yield start


def _positions_of_game(winner: Callable[[Position], str], chance: Random) -> Iterator[Position]:
    """Most slips are taken back, so the game stays on the edge, where only one move will do."""
    levels = {"geese": str(chance.randint(2, 9)), "fox": str(chance.randint(3, 9))}
    position = Position.start()
    for _ in range(_MOST_MOVES):
        found = _CORE.search(position, levels[position.turn], Budget(), chance.getrandbits(32))
        after = position.play(found.move)
        if after.outcome or after.stalled:
            return
        yield position_of(replace(node_of(after), quiet=0))
        if winner(after) == winner(position) or chance.random() > _TAKEN_BACK:
            position = after
