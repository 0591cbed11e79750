"""The rules of play, on numbers. csrc/board.h has them again, written separately."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from foxgeese._rules.board import NAMES, leaps, neighbours, points_in, rank_of
from foxgeese._rules.notation import (
    FOX,
    FOX_IN_CHAIN,
    FOX_PLACING,
    GEESE,
    NOWHERE,
    STOP,
    Move,
    read_move,
)
from foxgeese._rules.refusal import refuse
from foxgeese._rules.rules import Rules, has_diagonals
from foxgeese.errors import GameOverError

Side = Literal["geese", "fox"]
Reason = Literal[
    "too-few-geese", "fox-broke-through", "fox-trapped", "geese-blocked", "quiet-limit"
]


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: Side | None
    reason: Reason


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Node:
    """A position as the engines and the solution see it: unchecked, and with numbers for text."""

    rules: Rules = field(hash=False)
    flock: int
    fox: int
    mover: int
    quiet: int

    @property
    def turn(self) -> Side:
        return "geese" if self.mover == GEESE else "fox"

    @property
    def in_chain(self) -> bool:
        return self.mover == FOX_IN_CHAIN

    @property
    def must_place(self) -> bool:
        return self.mover == FOX_PLACING

    @property
    def broke_through(self) -> bool:
        return self.rules.breakthrough and rank_of(self.fox) == 0

    @property
    def outcome(self) -> Outcome | None:
        if self.flock.bit_count() < self.rules.min_geese:
            return Outcome("fox", "too-few-geese")
        if self.broke_through:
            return Outcome("fox", "fox-broke-through")
        if next(self.moves(), None) is None:
            if self.mover == GEESE:
                return Outcome("fox", "geese-blocked")
            return Outcome("geese", "fox-trapped")
        if self.quiet >= self.rules.quiet_limit:
            return Outcome(None, "quiet-limit")
        return None

    def require_unfinished(self) -> None:
        if outcome := self.outcome:
            raise GameOverError(f"the game is over ({outcome.reason})")

    def find(self, text: str) -> Move:
        """The legal move that the text names."""
        written = read_move(text)
        self.require_unfinished()
        for move in self.moves():
            matches = move.origin == written.origin and move.target == written.target
            if matches and (move.captured != NOWHERE or not written.claims_capture):
                return move
        raise refuse(self.rules, self.flock, self.fox, self.mover, written)

    def jumps(self) -> list[Move]:
        """The fox's, whoever is to move."""
        flock = self.flock
        return [
            Move(self.fox, landing, middle)
            for middle, landing in leaps(has_diagonals(self.rules))[self.fox]
            if flock >> middle & 1 and not flock >> landing & 1
        ]

    def moves(self) -> Iterator[Move]:
        """The mover's moves, jumps first, whether or not the game is over."""
        rules, occupied = self.rules, self.flock | 1 << self.fox
        if self.mover == GEESE:
            pieces, steps = self.flock, _steps(rules.diagonals, rules.retreat)
        elif self.mover == FOX_PLACING:
            yield from (Move(NOWHERE, point) for point in NAMES if not self.flock >> point & 1)
            return
        else:
            jumps = self.jumps()
            yield from jumps
            if jumps and rules.forced_capture:
                return
            if self.mover == FOX_IN_CHAIN:
                yield STOP
                return
            pieces, steps = 1 << self.fox, _steps(has_diagonals(rules), True)
        for point in points_in(pieces):
            for step in steps[point]:
                if not occupied >> step.target & 1:
                    yield step

    def after(self, move: Move) -> Node:
        rules, (origin, target, captured) = self.rules, move
        if self.mover == GEESE:
            advances = rank_of(target) > rank_of(origin) and not rules.retreat
            flock = self.flock ^ (1 << origin | 1 << target)
            return Node(rules, flock, self.fox, FOX, 0 if advances else self.quiet + 1)
        if self.mover == FOX_PLACING:
            return Node(rules, self.flock, target, first_mover(rules), 0)
        if move == STOP:
            return Node(rules, self.flock, self.fox, GEESE, 0)
        if captured == NOWHERE:
            return Node(rules, self.flock, target, GEESE, self.quiet + 1)
        landed = Node(rules, self.flock ^ 1 << captured, target, FOX_IN_CHAIN, 0)
        return landed if landed.chain_goes_on() else Node(rules, landed.flock, target, GEESE, 0)

    def chain_goes_on(self) -> bool:
        rules = self.rules
        if not rules.chains or self.flock.bit_count() < rules.min_geese or self.broke_through:
            return False
        return bool(self.jumps())

    def geese_up_to(self, rank: int) -> int:
        return (self.flock & (1 << 8 * (rank + 1)) - 1).bit_count()

    def fox_is_behind(self) -> bool:
        """Every trap takes two geese no higher than the fox, and four within two ranks above it."""
        rank = rank_of(self.fox)
        too_few = self.geese_up_to(rank) < 2 or self.geese_up_to(rank + 2) < 4
        return too_few and not self.rules.retreat


def first_mover(rules: Rules) -> int:
    """Who moves first, once the fox has its starting point."""
    return FOX if rules.fox_first else GEESE


@cache
def _steps(diagonals: bool, backwards: bool) -> dict[int, tuple[Move, ...]]:
    return {
        origin: tuple(
            Move(origin, to) for to in near if backwards or rank_of(to) >= rank_of(origin)
        )
        for origin, near in neighbours(diagonals).items()
    }
