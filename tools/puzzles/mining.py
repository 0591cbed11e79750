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
from tools.puzzles.shapes import room

# The weakest and strongest levels that play, in the games for each side's puzzles.
_LEVELS = {
    "geese": {"geese": (4, 9), "fox": (1, 9)},
    "fox": {"geese": (2, 9), "fox": (3, 9)},
}
_MOST_MOVES = 200
_TAKEN_BACK = 0.9  # of the moves that change the result
_CRAMPED = 8  # the room of a fox that may be near a trap
_CORE = NativeCore(hash_mb=1)


def mine(composer: Composer, side: str, seed: int, games: int, wanted: int) -> Iterator[Position]:
    """Positions that make a puzzle for that side. No sort gets more than its share of `wanted`."""
    found: Counter[object] = Counter()
    twins = Twins()
    for game in range(games):
        met = _positions_of_game(side, composer.winner, Random(f"{seed} {game}"))
        for start in dict.fromkeys(position_of(replace(node_of(at), quiet=0)) for at in met):
            with suppress(UnclearError):
                idea = composer.find_idea(start)
                if found[idea.sort] >= wanted * SHARES[idea.sort] or twins.has(start, []):
                    continue
                line = composer.solve(start, idea).line
                if not twins.has(start, line):
                    twins.add(start, line)
                    found[idea.sort] += 1
                    yield start


def _positions_of_game(
    side: str, winner: Callable[[Position], str], chance: Random
) -> Iterator[Position]:
    """Most slips are taken back, so the game stays on the edge, where only one move will do."""
    levels = {who: str(chance.randint(*span)) for who, span in _LEVELS[side].items()}
    position = Position.start()
    for _ in range(_MOST_MOVES):
        found = _CORE.search(position, levels[position.turn], Budget(), chance.getrandbits(32))
        after = position.play(found.move)
        if after.outcome or after.stalled:
            return
        is_slip = winner(after) != winner(position)
        if after.turn == side:
            yield after
            yield from _near_misses(position, is_slip)
        if not is_slip or chance.random() > _TAKEN_BACK:
            position = after


def _near_misses(position: Position, is_slip: bool) -> Iterator[Position]:
    """After the other moves of a cramped fox, or those of slipping geese that hide a payoff."""
    node = node_of(position)
    reached = (position_of(node.after(move)) for move in node.moves())
    if position.turn == "fox" and room(position) <= _CRAMPED:
        yield from (after for after in reached if not after.outcome)
    elif position.turn == "geese" and is_slip:
        aim, most = Aim.of(Kind.BREAK_OUT, "fox", position), LONGEST[Kind.BREAK_OUT]
        yield from (after for after in reached if 1 < aim.plies_from(after, most) <= most)
