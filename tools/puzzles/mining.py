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
from tools.puzzles.duplicates import DuplicateIndex
from tools.puzzles.forcing import Kind, Objective
from tools.puzzles.measures import room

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
    """Positions that make a puzzle for that side. Each category has a share of `wanted`."""
    found: Counter[object] = Counter()
    duplicates = DuplicateIndex()
    for game in range(games):
        met = _positions_of_game(side, composer.winner, Random(f"{seed} {game}"))
        for start in dict.fromkeys(position_of(replace(node_of(at), quiet=0)) for at in met):
            with suppress(UnclearError):
                tactic = composer.find_tactic(start)
                if found[tactic.category] >= wanted * SHARES[tactic.category] or duplicates.has(
                    start, []
                ):
                    continue
                line = composer.solve(start, tactic).line
                if not duplicates.has(start, line):
                    duplicates.add(start, line)
                    found[tactic.category] += 1
                    yield start


def _positions_of_game(
    side: str, winner: Callable[[Position], str], rng: Random
) -> Iterator[Position]:
    """Most errors are taken back, so the game stays among positions with only one good move."""
    levels = {who: str(rng.randint(*span)) for who, span in _LEVELS[side].items()}
    position = Position.start()
    for _ in range(_MOST_MOVES):
        found = _CORE.search(position, levels[position.turn], Budget(), rng.getrandbits(32))
        after = position.play(found.move)
        if after.outcome or after.stalled:
            return
        is_slip = winner(after) != winner(position)
        if after.turn == side:
            yield after
            yield from _sibling_positions(position, is_slip)
        if not is_slip or rng.random() > _TAKEN_BACK:
            position = after


def _sibling_positions(position: Position, is_slip: bool) -> Iterator[Position]:
    """After the other moves of a cramped fox, or those of slipping geese that hide a payoff."""
    node = node_of(position)
    reached = (position_of(node.after(move)) for move in node.moves())
    if position.turn == "fox" and room(position) <= _CRAMPED:
        yield from (after for after in reached if not after.outcome)
    elif position.turn == "geese" and is_slip:
        objective, most = Objective.of(Kind.BREAK_OUT, "fox", position), LONGEST[Kind.BREAK_OUT]
        yield from (after for after in reached if 1 < objective.plies_from(after, most) <= most)
