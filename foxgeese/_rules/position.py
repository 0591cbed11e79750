"""A position, and the rules of play in Python. csrc/board.h has them again, written separately."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Final, Literal, NamedTuple

from foxgeese._rules.board import NAMES, POINTS, leaps, mask_of, neighbours, points_in, rank_of
from foxgeese._rules.notation import (
    FOX,
    FOX_IN_CHAIN,
    GEESE,
    NOWHERE,
    STOP,
    Move,
    draw_ranks,
    read_move,
    read_position,
    write_position,
)
from foxgeese._rules.refusal import refuse
from foxgeese._rules.rules import Rules, as_rules
from foxgeese.errors import BadPositionError, GameOverError

Side = Literal["geese", "fox"]

_START_FLOCKS: Final = {
    geese: mask_of(f"c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 {more}")
    for geese, more in {13: "", 15: "a4 g4", 17: "a4 g4 a5 g5"}.items()
}
_STALL_PLIES: Final = 20


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: Side | None
    reason: Literal["too-few-geese", "fox-trapped", "geese-blocked", "quiet-limit"]


class Position:
    """The whole state of a game under its rules. It is immutable: `play` gives a new one."""

    __slots__ = ("_flock", "_fox", "_mover", "_quiet", "_rules")
    _rules: Rules
    _flock: int
    _fox: int
    _mover: int
    _quiet: int

    def __init__(self) -> None:
        raise TypeError("make a Position with Position.start() or Position.parse()")

    @staticmethod
    def start(rules: Rules | str = "classic") -> Position:
        rules = as_rules(rules)
        return Position._make(rules, _START_FLOCKS[rules.geese], POINTS["d4"], GEESE, 0)

    @staticmethod
    def parse(text: str, rules: Rules | str = "classic") -> Position:
        """Read a position such as `3/3/7/3F3/GGGGGGG/GGG/GGG g 0`."""
        rules = as_rules(rules)
        position = Position._make(rules, *read_position(text))
        position._check()
        return position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def fox(self) -> str:
        return NAMES[self._fox]

    @property
    def geese(self) -> tuple[str, ...]:
        return tuple(sorted([NAMES[point] for point in points_in(self._flock)]))

    @property
    def turn(self) -> Side:
        return "geese" if self._mover == GEESE else "fox"

    @property
    def in_chain(self) -> bool:
        """The fox has jumped, and may jump again."""
        return self._mover == FOX_IN_CHAIN

    @property
    def quiet(self) -> int:
        """The plies since the last capture or advance."""
        return self._quiet

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._flock.bit_count() < self._rules.min_geese:
            return Outcome("fox", "too-few-geese")
        if next(self._moves(), None) is None:
            if self._mover == GEESE:
                return Outcome("fox", "geese-blocked")
            return Outcome("geese", "fox-trapped")
        if self._quiet >= self._rules.quiet_limit:
            return Outcome(None, "quiet-limit")
        return None

    @property
    def legal_moves(self) -> list[str]:
        """Sorted. A finished game has none."""
        return [] if self.outcome else sorted([_text_of(move) for move in self._moves()])

    @property
    def captures(self) -> dict[str, str]:
        """For each legal jump, the point that it clears."""
        if self._mover == GEESE or self.outcome:
            return {}
        return dict(sorted((_text_of(jump), NAMES[jump.captured]) for jump in self._jumps()))

    @property
    def threatened(self) -> list[str]:
        """The geese that the fox could jump if it were to move."""
        prey = sorted([NAMES[jump.captured] for jump in self._jumps()])
        return [] if prey and self.outcome else prey

    @property
    def stalled(self) -> bool:
        """The fox is behind the flock and neither side is making progress: a draw is fair."""
        if self._rules.retreat or self._jumps():
            return False
        flock = self._flock.bit_count()
        idle = self._quiet >= _STALL_PLIES
        if self._fox_is_behind():
            stalled = idle or flock > self._rules.min_geese
        else:
            stalled = idle and 2 * self._geese_up_to(rank_of(self._fox)) < flock
        return stalled and self.outcome is None

    def play(self, move: str) -> Position:
        """The position after a move such as `c3-c4`, `d4xd2` or `stop`."""
        return self._after(self._find(move))

    def diagram(self) -> str:
        """The board as lines of text."""
        ranks = [
            f"{7 - row}  {' '.join(cells).center(13)}".rstrip()
            for row, cells in enumerate(draw_ranks(self._flock, self._fox))
        ]
        return "\n".join([*ranks, "   a b c d e f g"])

    def __str__(self) -> str:
        return write_position(self._flock, self._fox, self._mover, self._quiet)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, {str(self._rules)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._key() == other._key() and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._key())

    # What follows is for the engines and the solution, which work on numbers rather than text.

    @staticmethod
    def _make(rules: Rules, flock: int, fox: int, mover: int, quiet: int) -> Position:
        position = object.__new__(Position)
        position._rules = rules
        position._flock = flock
        position._fox = fox
        position._mover = mover
        position._quiet = quiet
        return position

    def _key(self) -> tuple[int, int, int, int]:
        return self._flock, self._fox, self._mover, self._quiet

    def _check(self) -> None:
        rules, geese = self._rules, self._flock.bit_count()
        if geese > rules.geese:
            raise BadPositionError(
                f"the position has {geese} geese, but at most {rules.geese} play"
            )
        if self._quiet > rules.quiet_limit:
            raise BadPositionError(
                f"the quiet count is {self._quiet}, but the limit is {rules.quiet_limit}"
            )
        if self.in_chain and (self._quiet or not self._chain_goes_on()):
            raise BadPositionError(
                "j needs the chains rule, a quiet count of 0, and a fox that can jump again"
            )

    def _require_unfinished(self) -> None:
        if outcome := self.outcome:
            raise GameOverError(f"the game is over ({outcome.reason})")

    def _find(self, text: str) -> Move:
        written = read_move(text)
        self._require_unfinished()
        for move in self._moves():
            matches = move.origin == written.origin and move.target == written.target
            if matches and (move.captured != NOWHERE or not written.claims_capture):
                return move
        raise refuse(self._rules, self._flock, self._fox, self._mover, written)

    def _jumps(self) -> list[Move]:
        flock = self._flock
        return [
            Move(self._fox, landing, middle)
            for middle, landing in leaps(self._rules.diagonals)[self._fox]
            if flock >> middle & 1 and not flock >> landing & 1
        ]

    def _moves(self) -> Iterator[Move]:
        """The mover's moves, jumps first, whether or not the game is over."""
        rules, occupied = self._rules, self._flock | 1 << self._fox
        if self._mover == GEESE:
            pieces, steps = self._flock, _steps(rules.diagonals, rules.retreat)
        else:
            jumps = self._jumps()
            yield from jumps
            if jumps and rules.forced_capture:
                return
            if self._mover == FOX_IN_CHAIN:
                yield STOP
                return
            pieces, steps = 1 << self._fox, _steps(rules.diagonals, True)
        for point in points_in(pieces):
            for step in steps[point]:
                if not occupied >> step.target & 1:
                    yield step

    def _after(self, move: Move) -> Position:
        rules, (origin, target, captured) = self._rules, move
        if self._mover == GEESE:
            advances = rank_of(target) > rank_of(origin) and not rules.retreat
            flock = self._flock ^ (1 << origin | 1 << target)
            return Position._make(rules, flock, self._fox, FOX, 0 if advances else self._quiet + 1)
        if move == STOP:
            return Position._make(rules, self._flock, self._fox, GEESE, 0)
        if captured == NOWHERE:
            return Position._make(rules, self._flock, target, GEESE, self._quiet + 1)
        after = Position._make(rules, self._flock ^ 1 << captured, target, GEESE, 0)
        if after._chain_goes_on():
            after._mover = FOX_IN_CHAIN
        return after

    def _chain_goes_on(self) -> bool:
        rules = self._rules
        return rules.chains and self._flock.bit_count() >= rules.min_geese and bool(self._jumps())

    def _geese_up_to(self, rank: int) -> int:
        return (self._flock & (1 << 8 * (rank + 1)) - 1).bit_count()

    def _fox_is_behind(self) -> bool:
        """Every trap takes two geese no higher than the fox, and four within two ranks above it."""
        rank = rank_of(self._fox)
        too_few = self._geese_up_to(rank) < 2 or self._geese_up_to(rank + 2) < 4
        return too_few and not self._rules.retreat


@cache
def _steps(diagonals: bool, backwards: bool) -> dict[int, tuple[Move, ...]]:
    return {
        origin: tuple(
            Move(origin, to) for to in near if backwards or rank_of(to) >= rank_of(origin)
        )
        for origin, near in neighbours(diagonals).items()
    }


_text_of: Final = cache(Move.__str__)
