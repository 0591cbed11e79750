"""Corrects a search's analysis with the tables' exact values."""

from dataclasses import replace
from math import inf

from foxgeese._rules.position import Position
from foxgeese.engine._core import Budget, MoveAnalysis, Value
from foxgeese.engine._perfect.clock import Clock, OutOfTimeError
from foxgeese.engine._perfect.values import corrected, move_values, trap_distances, value_for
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
        self._trap_in = trap_distances(tables, position, self._values)
        self.budget = self._clock.cap(budget, 1) if self._prober else budget  # for the search

    def correct(self, estimates: list[MoveAnalysis]) -> list[MoveAnalysis]:
        if not self._values:
            return estimates
        exact = [self._corrected(each, self._trap_in.get(each.move)) for each in estimates]
        # A proof outscores a distance, so it may stand only if every quicker trap has one too.
        unproved = [
            each.trap_in for each in exact if each.move in self._trap_in and not each.win_in
        ]
        quickest = min(filter(None, unproved), default=inf)
        exact = [
            self._corrected(replace(each, win_in=None), each.trap_in)
            if each.win_in and self._trap_in.get(each.move, 0) > quickest
            else each
            for each in exact
        ]
        return sorted(exact, key=lambda analysis: -analysis.score)  # draws keep their order

    def _corrected(self, estimate: MoveAnalysis, trap_in: int | None) -> MoveAnalysis:
        value = self._values[estimate.move]
        is_proof = len(estimate.pv) == abs(estimate.win_in or 0)
        pv = estimate.pv if is_proof else self._verified_prefix(estimate.pv, value)
        found = corrected(estimate, self._position.turn, value, trap_in)
        return replace(found, value=value, exact=True, pv=pv)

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
