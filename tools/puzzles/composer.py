"""Makes a puzzle of a position, with an answer to every try, if a person could see why."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from foxgeese import Position
from foxgeese._puzzles import Goal
from foxgeese._rules.notation import FOX
from foxgeese._rules.position import node_of, position_of
from foxgeese.engine._core import Budget
from foxgeese.engine._native import NativeCore
from foxgeese.solution import Tables
from tools.puzzles.forcing import Kind, Objective
from tools.puzzles.measures import distance, exits, positions_along, room
from tools.puzzles.solution import SOUND, Right, Step, Wrong

# The most plies of a line, and of a refutation.
LONGEST = {Kind.END: 9, Kind.BREAK_OUT: 7, Kind.SHUT_IN: 5, Kind.GUARD: 1}
LONGEST_REFUTATION = {Kind.END: 7, Kind.BREAK_OUT: 5, Kind.SHUT_IN: 3}
DELAY = LONGEST[Kind.BREAK_OUT] + 1  # plies without a payoff, after the fox's wrong move
MOST_STEPS = 7  # positions to solve, in all of a puzzle's branches

Category = tuple[str, Kind, int]  # the solver's side, the payoff, and the plies to it


class UnclearError(Exception):
    """The position makes no good puzzle."""


class Tactic(NamedTuple):
    """What the solver can force, and in how many plies."""

    goal: Goal
    objective: Objective
    plies: int

    @property
    def category(self) -> Category:
        return "geese" if self.objective.for_geese else "fox", self.objective.kind, self.plies


class Composer:
    def __init__(self, tables: Tables) -> None:
        self.winner = lru_cache(8192)(tables.winner)
        self._core = NativeCore(hash_mb=1)

    def find_tactic(self, start: Position) -> Tactic:
        side, winner = start.turn, self.winner(start)
        if winner not in (side, "draw") or node_of(start).fox_is_behind():
            raise UnclearError("there is nothing to play for")
        if len(start.legal_moves) == 1:
            raise UnclearError("there is no choice")
        if winner == side and (proof := self._core.prove(start, Budget(depth=LONGEST[Kind.END]))):
            rivals = [move for move in start.legal_moves if move != proof.move]
            if self._core.prove(start, Budget(depth=len(proof.pv)), only=rivals):
                raise UnclearError("another first move is as quick")
            return Tactic("finish", Objective.of(Kind.END, side, start), len(proof.pv))

        if side == "geese" and not _is_in_danger(start):
            raise UnclearError("a move that does nothing would go unpunished")
        keeping = (at for at in map(start.play, start.legal_moves) if self.winner(at) == winner)
        after, *others = islice(keeping, 2)
        if others:
            raise UnclearError("another first move is as good")
        for kind in _payoffs(start, after):
            objective = Objective.of(kind, side, start)
            plies = 1 + objective.plies_from(after, LONGEST[kind] - 1)
            if plies <= LONGEST[kind]:
                return Tactic("win" if winner == side else "hold", objective, plies)
        raise UnclearError("no payoff is near")

    def solve(self, start: Position, tactic: Tactic, delay: int = DELAY) -> Step:
        return _Solver(self.winner, start, tactic.objective, delay).solve(start, tactic.plies)


def _is_in_danger(flock_to_move: Position) -> bool:
    passed = position_of(replace(node_of(flock_to_move), mover=FOX))
    return Objective.of(Kind.BREAK_OUT, "fox", passed).is_within(
        passed, LONGEST_REFUTATION[Kind.BREAK_OUT]
    )


def _payoffs(start: Position, after: Position) -> Iterator[Kind]:
    if start.turn == "fox":
        yield Kind.BREAK_OUT
    elif not Objective.of(Kind.BREAK_OUT, "fox", after).is_within(after, LONGEST[Kind.BREAK_OUT]):
        yield Kind.SHUT_IN
        if start.threatened:
            yield Kind.GUARD


class _Solver:
    """Works out one puzzle, from the solver's side."""

    def __init__(
        self, winner: Callable[[Position], str], start: Position, objective: Objective, delay: int
    ) -> None:
        self._winner = winner
        self._start = start
        self._side = start.turn
        self._objective = objective
        self._delay = delay
        self._steps = 0

    def solve(self, position: Position, plies: int) -> Step:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise UnclearError("it has too many branches")
        reached = {move: position.play(move) for move in position.legal_moves}
        good = [move for move, after in reached.items() if self._is_good(after, plies)]
        if not good:
            raise UnclearError("the way to the payoff gives up the result")

        captures_first = sorted(good, key=lambda move: "x" not in move)
        right = [self._go_on(position, move, plies - 1) for move in captures_first]
        line = Step(right, []).line
        if plies == 1 and not _shows(self._objective, position, line[0]):
            raise UnclearError("the last move is no payoff")

        refuted = defaultdict(list)
        for move in position.legal_moves:
            if move not in good:
                refuted[self._refute(position, move, line)].append(move)
        return Step(right, [Wrong(why, [*shown], moves) for (why, shown), moves in refuted.items()])

    def _is_good(self, after: Position, plies: int) -> bool:
        """A forced end needs no tables: it keeps the win."""
        return self._objective.is_within(after, plies - 1) and (
            self._objective.kind == Kind.END or self._keeps_result(after)
        )

    def _keeps_result(self, position: Position) -> bool:
        return self._winner(position) == self._winner(self._start)

    def _go_on(self, position: Position, move: str, plies: int) -> Right:
        if not plies:
            return Right(move)
        after = position.play(move)
        for reply in self._sound(
            after, _defences(self._objective, after, plies, after.legal_moves)
        ):
            reached = after.play(reply)
            if not node_of(reached).fox_is_behind():
                return Right(move, reply, self.solve(reached, plies - 1))
        raise UnclearError("the longest defence is a blunder")

    def _refute(
        self, position: Position, move: str, best: list[str]
    ) -> tuple[str, tuple[str, ...]]:
        """Why a move is not accepted, and the line that shows it."""
        after = position.play(move)
        if self._keeps_result(after):
            return SOUND, (self._put_off(after, len(best) - 1),)

        for kind in [Kind.BREAK_OUT] if self._side == "geese" else [Kind.END, Kind.SHUT_IN]:
            objective = Objective.of(kind, after.turn, min(position, after, key=room))
            objective = objective._replace(geese=len(after.geese))
            length = objective.plies_from(after, LONGEST_REFUTATION[kind])
            if length <= LONGEST_REFUTATION[kind] and (
                line := self._forced_line(objective, after, length)
            ):
                if kind == Kind.BREAK_OUT:
                    return "loses-goose" if "x" in line[-1] else "lets-fox-behind", line
                return "allows-trap" if kind == Kind.END else "loses-room", line

        is_finish = self._objective.kind == Kind.END
        if self._side == "geese" and is_finish:
            return "misses-trap", (self._parry(after, len(best) - 1, after.legal_moves),)
        if self._side == "geese" or ("x" in move and not is_finish):
            raise UnclearError("only the tables show what is wrong with a move")
        # The reply to a wrong first move must visibly stop the tactic. Later, any reply will do.
        repairs = _repairs(position, best, after)
        try:
            reply = self._parry(after, self._delay, repairs)
        except UnclearError:
            if position == self._start:
                raise
            reply = self._parry(after, self._delay, after.legal_moves)
        missed = "finish" if is_finish else "capture" if "x" in best[-1] else "escape"
        return f"misses-{missed}", (reply,)

    def _forced_line(
        self, objective: Objective, position: Position, plies: int
    ) -> tuple[str, ...] | None:
        """The opponent's way to its objective, without a move that changes the result."""
        forcing = (
            m for m in position.legal_moves if objective.is_within(position.play(m), plies - 1)
        )
        for move in self._sound(position, sorted(forcing, key=lambda m: room(position.play(m)))):
            if plies == 1:
                return (move,) if _shows(objective, position, move) else None
            after = position.play(move)
            defences = _defences(objective, after, plies - 1, after.legal_moves)
            for reply in islice(self._sound(after, defences), 1):
                if rest := self._forced_line(objective, after.play(reply), plies - 2):
                    return move, reply, *rest
        return None

    def _sound(self, position: Position, moves: list[str]) -> Iterator[str]:
        """Those that do not change the result."""
        return (m for m in moves if self._winner(position.play(m)) == self._winner(position))

    def _put_off(self, position: Position, plies: int) -> str:
        """The reply to a sound move: of those that delay the payoff, the most natural."""
        delaying = [
            reply
            for reply in position.legal_moves
            if not self._objective.is_within(position.play(reply), plies - 1)
        ]
        replies = [*self._sound(position, delaying)]
        if not replies:
            raise UnclearError("only a blunder delays the payoff")
        return _defences(self._objective, position, max(plies, 4), replies)[0]

    def _parry(self, position: Position, plies: int, replies: list[str]) -> str:
        """The one of the opponent's replies that puts the payoff out of reach."""
        for reply in self._sound(
            position, _defences(self._objective, position, max(plies, 4), replies)
        ):
            if not self._objective.is_within(position.play(reply), plies - 1):
                return reply
        raise UnclearError("only the tables show what is wrong with a move")


def _shows(objective: Objective, position: Position, move: str) -> bool:
    """A fox is seen to be shut in only by the move that takes its room."""
    return objective.kind != Kind.SHUT_IN or room(position.play(move)) < room(position)


def _repairs(start: Position, missed: list[str], position: Position) -> list[str]:
    """The geese's moves that fill a point the fox needed, or save a goose it was after."""
    along = positions_along(start, missed)
    needed = {at.fox for at in along[1:]}
    prey = {goose for at in along[:-1] for goose in at.threatened}
    return [move for move in position.legal_moves if move[3:] in needed or move[:2] in prey]


def _defences(objective: Objective, position: Position, plies: int, moves: list[str]) -> list[str]:
    """Those that hold out longest against an objective, with the most natural first."""
    reached = {move: position.play(move) for move in moves}
    lasts = {move: objective.plies_from(after, plies - 1) for move, after in reached.items()}
    longest = [move for move in moves if lasts[move] == max(lasts.values())]
    return sorted(longest, key=lambda move: _unnaturalness(position, move, reached[move]))


def _unnaturalness(before: Position, move: str, after: Position) -> tuple[int, ...]:
    """A fox likes to capture, to threaten and to be free. Geese answer a threat, or come close."""
    if before.turn == "fox":
        return len(after.geese), -len(after.threatened), -exits(after)
    ignored = set(before.threatened) & set(after.threatened)
    return len(ignored), len(after.threatened), distance(move[3:], after.fox)
