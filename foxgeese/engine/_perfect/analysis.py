"""Corrects a search's analysis with the tables' exact values."""

from dataclasses import replace

from foxgeese._rules.position import Position
from foxgeese.engine._core import Budget, MoveAnalysis, Value
from foxgeese.engine._perfect.clock import Clock, OutOfTimeError
from foxgeese.engine._perfect.values import exact_score, move_values, value_for
from foxgeese.errors import NoTablesError
from foxgeese.solution._tables import TableFinder, rules_to_solve


class TableAnalysis:
    """Makes the search's analysis of a position exact, if the tables answer in time."""

    def __init__(self, tables: TableFinder, position: Position, budget: Budget) -> None:
        self._tables = tables
        self._position = position
        self._clock = Clock(budget)
        self._prober = tables.find(rules_to_solve(position))
        self._values: dict[str, Value] = {}
        self._probed: dict[Position, tuple[str, bool]] = {}
        if self._prober:
            try:
                self._values = move_values(self._prober, position, self._clock)
            except OutOfTimeError:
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
            score, win_in = exact_score(value, estimate.score, estimate.win_in)
            is_proof = len(estimate.pv) == abs(win_in or 0)
            pv = estimate.pv if is_proof else self._verified_prefix(estimate.pv, value)
            exact.append(
                replace(estimate, score=score, win_in=win_in, value=value, exact=True, pv=pv)
            )
        return sorted(exact, key=lambda analysis: -analysis.score)  # draws keep their order

    def _verified_prefix(self, line: list[str], value: Value) -> list[str]:
        """The line as far as it surely keeps the value. A side that has lost cannot change it."""
        turn, position = self._position.turn, self._position.play(line[0])
        for length, move in enumerate(line[1:], start=1):
            has_lost = value == ("loss" if position.turn == turn else "win")
            position = position.play(move)
            if not has_lost:
                winner, is_sure = self._quick_probe(position)
                if not is_sure or value_for(turn, winner) != value:
                    return line[:length]
        return line

    def _quick_probe(self, position: Position) -> tuple[str, bool]:
        if self._prober and position not in self._probed:
            try:
                self._probed[position] = self._prober.quick_probe(position)
            except NoTablesError as damage:
                self._tables.report(damage)
        return self._probed.get(position, ("draw", False))
