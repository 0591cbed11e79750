"""The perfect level and exact analysis: the tables sort the moves, and searches choose among them.

Depth and nodes limit only the choosing. Time and a stop signal can also cut the sorting short, in
the rare case that it takes long: see `Effort` in foxgeese/solution/_needs.py.
"""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Final

from foxgeese._definitions import SCORE_ESTIMATE, SCORE_KNOWN
from foxgeese._rules.position import Position, Side
from foxgeese.engine._core import Budget, Core, MoveAnalysis, SearchResult, Value
from foxgeese.errors import NoTablesError
from foxgeese.solution._tables import TableFinder, rules_to_solve

if TYPE_CHECKING:
    from foxgeese.solution._prober import Prober

_OWN_TIME_MS: Final = 1_000
_PROOF: Final = Budget(nodes=1_000_000)
_TIE_BREAK: Final = Budget(nodes=300_000)
_PLAIN_TO_SEE: Final = Budget(nodes=20_000, depth=5)  # a win that any opponent would find
_SORTING_SHARE: Final = 0.9  # of the time, so that some is left for an estimate

_SIGNS: Final[dict[Value, int]] = {"win": 1, "draw": 0, "loss": -1}


class _OutOfTimeError(Exception):
    pass


class _Clock:
    """Shares one budget among several steps."""

    def __init__(self, budget: Budget, own_time_ms: int | None = None) -> None:
        self._budget = budget
        self._started = time.monotonic()
        limits = (budget.time_ms, budget.time_limit_ms)
        self._callers_limit_ms = min(filter(None, limits), default=None)
        limits = (self._callers_limit_ms, None if budget.is_own else own_time_ms)
        self._limit_ms = min(filter(None, limits), default=None)

    @property
    def elapsed_ms(self) -> int:
        return int((time.monotonic() - self._started) * 1000)

    def check(self) -> None:
        self._check(self._limit_ms)

    def check_sorting(self) -> None:
        """The level's own time does not count here: only the caller may make it inexact."""
        self._check(self._callers_limit_ms and self._callers_limit_ms * _SORTING_SHARE)

    def _check(self, limit_ms: float | None) -> None:
        stop = self._budget.stop
        if (stop and stop.is_set()) or (limit_ms and self.elapsed_ms >= limit_ms):
            raise _OutOfTimeError

    def share(self, fraction: float, usual: Budget) -> Budget:
        """A search's budget: the caller's own or else `usual`, in a part of the time left."""
        return self.cap(self._budget if self._budget.is_own else usual, fraction)

    def cap(self, budget: Budget, fraction: float) -> Budget:
        limit = self._limit_ms and max(1, int((self._limit_ms - self.elapsed_ms) * fraction))
        return replace(budget, time_limit_ms=limit, stop=self._budget.stop)


class _Choice:
    """The work of choosing one move."""

    def __init__(self, core: Core, prober: Prober, position: Position, clock: _Clock) -> None:
        self._core = core
        self._prober = prober
        self._position = position
        self._clock = clock
        self._after = {move: position.play(move) for move in position.legal_moves}

    def values(self) -> dict[str, Value]:
        winners = self._prober.winners(list(self._after.values()), self._clock.check_sorting)
        return {
            move: _value_for(self._position.turn, winner)
            for move, winner in zip(self._after, winners, strict=True)
        }

    def best(self) -> tuple[list[str], Value | None]:
        """The best moves, and their value unless there was no time to make sure of it.

        A win or a loss that may be a draw ranks between the two.
        """
        with suppress(_OutOfTimeError):
            self.values()  # the prober remembers what it works out
        ranks: dict[str, tuple[float, Value | None]] = {}
        for move, after in self._after.items():
            winner, is_sure = self._prober.glance(after)
            value = _value_for(self._position.turn, winner)
            ranks[move] = (_SIGNS[value], value) if is_sure else (_SIGNS[value] / 2, None)
        best = max(ranks.values(), key=lambda rank: rank[0])
        return [move for move in ranks if ranks[move] == best], best[1]

    def promising(self, wins: list[str]) -> list[str]:
        """The winning moves that hold out the quickest end, when none is proved.

        Geese that advance whenever they may, or give up a goose because they can spare it, take a
        quarter longer to trap the fox. So after each advance they get one free move.
        """
        if self._position.turn == "fox":
            return self._quickest(wins)
        if self._position.quiet > 1:
            wins = self._quickest(wins)
        return [move for move in wins if not self._after[move].threatened] or wins

    def _quickest(self, wins: list[str]) -> list[str]:
        """The winning moves that soonest lead to an advance or a capture that keeps the win."""
        if at_once := [move for move in wins if not self._after[move].quiet]:
            return at_once
        with suppress(_OutOfTimeError):
            if len(wins) > 1:
                self._clock.check()
                siblings = [self._after[move] for move in wins]
                best = self._prober.quickest(siblings, self._position.turn, self._clock.check)
                return [move for move in wins if self._after[move] in best]
        return wins

    def _turn_ends(self, move: str) -> set[Position]:
        """Where the opponent takes over: in a chain, after each way on that keeps the value."""
        ends, reached = set(), {self._after[move]}
        winner = self._prober.winner_at_zero
        while reached:
            ends |= {each for each in reached if not each.in_chain}
            hops = ((each, each.play(hop)) for each in reached - ends for hop in each.legal_moves)
            reached = {after for before, after in hops if winner(after) == winner(before)}
        return ends

    def longest_lasting(self, losses: list[str]) -> list[str]:
        """Leaves out moves that lose in a plain way, which sets the opponent no problem."""

        def plies_left(end: Position) -> float:
            if end.outcome:
                return 0
            proof = self._core.prove(end, self._clock.cap(_PLAIN_TO_SEE, 0.1))
            return (proof and proof.win_in) or float("inf")

        plies = {move: max(map(plies_left, self._turn_ends(move))) for move in losses}
        return [move for move in losses if plies[move] == max(plies.values())]

    def trickiest(self, moves: list[str], value: Value) -> list[str]:
        """Those that leave the opponent the most wrong replies, and then the fewest right ones."""
        if len(moves) == 1:
            return moves
        ends = {move: self._turn_ends(move) for move in moves}
        replies = {
            end: [end.play(reply) for reply in end.legal_moves]
            for some in ends.values()
            for end in some
        }
        positions = [position for some in replies.values() for position in some]
        try:
            self._clock.check()
            winners = dict(
                zip(positions, self._prober.winners(positions, self._clock.check), strict=True)
            )
        except _OutOfTimeError:
            return moves

        def trickiness(end: Position) -> tuple[int, int]:
            turn = self._position.turn
            right = sum(_value_for(turn, winners[reply]) == value for reply in replies[end])
            wrong = len(replies[end]) - right
            return wrong, -right if wrong else 0

        tricks = {move: max(map(trickiness, ends[move])) for move in moves}
        return [move for move in moves if tricks[move] == max(tricks.values())]


def search(
    core: Core, tables: TableFinder, position: Position, budget: Budget, seed: int
) -> SearchResult:
    clock = _Clock(budget, _OWN_TIME_MS)
    choice = _Choice(core, tables.prober(rules_to_solve(position)), position, clock)
    moves, value = choice.best()

    if value == "win":
        if proof := core.prove(position, clock.share(0.5, _PROOF), only=moves):
            return replace(proof, time_ms=clock.elapsed_ms)
        moves = choice.promising(moves)
    elif value:
        if value == "loss" and len(moves) > 1:
            moves = choice.longest_lasting(moves)
        moves = choice.trickiest(moves, value)

    found = core.search(position, "hard", clock.share(1, _TIE_BREAK), seed, only=moves)
    if value:
        score, win_in = _exact_score(value, found.score, found.win_in)
        found = replace(found, score=score, win_in=win_in)
    return replace(found, time_ms=clock.elapsed_ms)


class TableAnalysis:
    """Makes the search's analysis of a position exact, if the tables answer in time."""

    def __init__(self, core: Core, tables: TableFinder, position: Position, budget: Budget) -> None:
        self._tables = tables
        self._position = position
        self._clock = _Clock(budget)
        self._prober = tables.find(rules_to_solve(position))
        self._values: dict[str, Value] = {}
        self._glances: dict[Position, tuple[str, bool]] = {}
        if self._prober:
            try:
                self._values = _Choice(core, self._prober, position, self._clock).values()
            except _OutOfTimeError:
                pass
            except NoTablesError as damage:
                tables.report(damage)
        self.budget = self._clock.cap(budget, 1) if self._prober else budget  # for the search

    def correct(self, estimates: list[MoveAnalysis]) -> list[MoveAnalysis]:
        if not self._values:
            return estimates
        exact = []
        for estimate in estimates:
            value = self._values[estimate.move]
            score, win_in = _exact_score(value, estimate.score, estimate.win_in)
            is_proof = len(estimate.pv) == abs(win_in or 0)
            pv = estimate.pv if is_proof else self._sound_part(estimate.pv, value)
            exact.append(
                replace(estimate, score=score, win_in=win_in, value=value, exact=True, pv=pv)
            )
        return sorted(exact, key=lambda analysis: -analysis.score)  # draws keep their order

    def _sound_part(self, line: list[str], value: Value) -> list[str]:
        """The line as far as it surely keeps the value. A side that has lost cannot change it."""
        turn, position = self._position.turn, self._position.play(line[0])
        for length, move in enumerate(line[1:], start=1):
            has_lost = value == ("loss" if position.turn == turn else "win")
            position = position.play(move)
            if not has_lost:
                winner, is_sure = self._glance(position)
                if not is_sure or _value_for(turn, winner) != value:
                    return line[:length]
        return line

    def _glance(self, position: Position) -> tuple[str, bool]:
        if self._prober and position not in self._glances:
            try:
                self._glances[position] = self._prober.glance(position)
            except NoTablesError as damage:
                self._tables.report(damage)
        return self._glances.get(position, ("draw", False))


def _value_for(side: Side, winner: str) -> Value:
    return "draw" if winner == "draw" else "win" if winner == side else "loss"


def _exact_score(value: Value, score: int, win_in: int | None) -> tuple[int, int | None]:
    """A search's score and distance, made to agree with the value from the tables."""
    sign = _SIGNS[value]
    if win_in and sign * win_in > 0:
        return score, win_in
    estimate = max(-SCORE_ESTIMATE, min(score, SCORE_ESTIMATE))
    return (sign * SCORE_KNOWN + estimate if sign else 0), None
