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
from tools.puzzles.composer import LONGEST, Composer, UnclearError
from tools.puzzles.forcing import Aim, Kind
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
    position, slipped_at = Position.start(), set()
    for _ in range(_MOST_MOVES):
        found = _CORE.search(position, levels[position.turn], Budget(), chance.getrandbits(32))
        after = position.play(found.move)
        if after.outcome or after.stalled:
            return
        yield position_of(replace(node_of(after), quiet=0))
        is_slip = winner(after) != winner(position)
        if is_slip and position.turn == "geese" and position not in slipped_at:
            slipped_at.add(position)
            yield from _subtle_slips(position)
        if not is_slip or chance.random() > _TAKEN_BACK:
            position = after


def _subtle_slips(position: Position) -> Iterator[Position]:
    """After each move of the geese that leaves the fox no jump, but a way to force one."""
    aim, node = Aim.of(Kind.BREAK_OUT, "fox", position), node_of(position)
    for move in node.moves():
        after = position_of(replace(node.after(move), quiet=0))
        if 1 < aim.plies_from(after, LONGEST[aim.kind]) <= LONGEST[aim.kind]:
            yield after
