"""Goes through a game, within one budget of time, and gives its moves with their marks."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from math import ceil
from typing import Annotated, Final

from foxgeese._definitions import REVIEW_NODES
from foxgeese._records.writer import move_numbers
from foxgeese._rules.game import Game
from foxgeese._rules.position import Position, Side
from foxgeese._schema import Doc, Move, Score, TrapExact, TrapIn
from foxgeese.engine._core import Budget, Core, MoveAnalysis, Value
from foxgeese.engine._perfect import TableAnalysis
from foxgeese.engine._review.faults import Fault, Look, Why, find_fault
from foxgeese.engine._review.marks import Grade, Mark, pick_marks
from foxgeese.engine._review.turn import Turn, weigh
from foxgeese.solution._tables import TableFinder

_NODES: Final = {"c": REVIEW_NODES, "python": {"move": 1_500, "line": 300}}
_LINE_SHARE: Final = 1 / 3  # of the time for a move, for each step of a line
_SPARE_SHARES: Final = 20  # of the time, kept for the lines that are played out at the end


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a game. Values and the score are for the side that made it."""

    index: Annotated[int, Doc("Its place among the hops, from 0.")]
    number: Annotated[int, Doc("Its number in a record.")]
    side: Side
    move: Move
    score: Score
    trap_in: TrapIn
    trap_exact: TrapExact
    value_before: Annotated[Value, Doc("With the best move.")]
    value: Annotated[Value, Doc("With this move.")]
    exact: Annotated[bool, Doc("Both values are from the tables or proofs, not estimates.")]
    better: Annotated[Move | None, Doc("The best move, if this one changed the result.")]
    mark: Annotated[Grade | None, Doc("Only the few moves that mattered most have one.")]
    why: Annotated[Why | None, Doc("A mark's cause.")]
    best: Annotated[Move | None, Doc("A better move than the marked one.")]
    line: Annotated[
        list[Move] | None,
        Doc("Shows `why`. It follows this move, or for a `misses-` code begins with `best`."),
    ]


def review(
    core: Core, tables: TableFinder, game: Game, budget: Budget, steps: int
) -> Iterator[list[ReviewedMove]]:
    """Gives the moves so far in at most so many steps, and always in one.

    The budget is for each move, but its time limit and its stop signal are for the whole.
    """
    if not budget.overrides_level:
        budget = replace(budget, nodes=_NODES[core.kind]["move"])
    moves, numbers = game.moves, list(move_numbers(game))
    clock = _Clock(budget, len(moves))
    adviser = _Adviser(core, budget, clock)
    turns: list[Turn] = []

    @cache
    def fault_of(turn: Turn, look: Look) -> Fault | None:
        return None if clock.is_up else find_fault(turn, adviser, look)

    def report(loser: Side | None = None) -> list[ReviewedMove]:
        marks = pick_marks(turns, fault_of, loser)
        return [_reviewed(turn, numbers[turn.index], marks.get(turn.index)) for turn in turns]

    for index, (position, move) in enumerate(zip(game.positions, moves, strict=False)):
        if clock.is_up:
            yield report()
            return
        if index and index % ceil(len(moves) / steps) == 0:
            yield report()
        exact = TableAnalysis(tables, position, clock.share(budget))
        # Checking the analysis's own lines against the tables is slow, and they are not used.
        estimates = [replace(each, pv=each.pv[:1]) for each in core.analyse(position, exact.budget)]
        turns.append(weigh(index, position, move, exact.correct(estimates), estimates))
        clock.moves_left -= 1
    whole = report(_loser(turns[-1])) if turns else []
    yield whole[:-1] if clock.is_up else whole  # a whole list promises that no mark is missing


class _Clock:
    def __init__(self, budget: Budget, moves: int) -> None:
        self.moves_left = moves
        self._stop = budget.stop
        self._deadline = budget.time_limit_ms and time.monotonic() + budget.time_limit_ms / 1000

    @property
    def is_up(self) -> bool:
        is_late = self._deadline is not None and time.monotonic() >= self._deadline
        return is_late or bool(self._stop and self._stop.is_set())

    def share(self, budget: Budget, part: float = 1) -> Budget:
        if self._deadline is None:
            return budget
        left_ms = (self._deadline - time.monotonic()) * 1000
        return replace(
            budget, time_limit_ms=max(1, int(part * left_ms / (self.moves_left + _SPARE_SHARES)))
        )


class _Adviser:
    def __init__(self, core: Core, budget: Budget, clock: _Clock) -> None:
        self._core = core
        self._long = partial(clock.share, budget)
        brief = Budget(nodes=_NODES[core.kind]["line"], stop=budget.stop)
        self._brief = partial(clock.share, brief, _LINE_SHARE)

    def choose(self, position: Position, follows_proof: bool) -> str:
        budget = self._long() if follows_proof else self._brief()
        return self._core.search(position, "hard", budget, seed=0).move

    def estimate(self, position: Position) -> list[MoveAnalysis]:
        return self._core.analyse(position, self._brief())


def _loser(last: Turn) -> Side | None:
    """The side that stands to lose, so that a resigned game has one too."""
    if last.played.value == "draw":
        return None
    return "geese" if (last.position.turn == "geese") == (last.played.value == "loss") else "fox"


def _reviewed(turn: Turn, number: int, mark: Mark | None) -> ReviewedMove:
    return ReviewedMove(
        index=turn.index,
        number=number,
        side=turn.position.turn,
        move=turn.played.move,
        score=turn.played.score,
        trap_in=turn.played.trap_in,
        trap_exact=turn.played.trap_exact,
        value_before=turn.best.value,
        value=turn.played.value,
        exact=turn.exact,
        better=turn.best.move if turn.changed_result else None,
        mark=mark.grade if mark else None,
        why=mark.fault.why if mark else None,
        best=turn.best.move if mark else None,
        line=mark.fault.line.copy() if mark else None,
    )
