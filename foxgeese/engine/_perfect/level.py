"""The perfect level. docs/solution.md explains how it chooses among moves of equal value."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Final

from foxgeese._rules.position import Position
from foxgeese.engine._core import Budget, Core, SearchResult, Value
from foxgeese.engine._perfect.clock import Clock, OutOfTimeError
from foxgeese.engine._perfect.values import SIGNS, corrected, move_values, trap_distances, value_for
from foxgeese.solution._tables import TableFinder, rules_to_solve

if TYPE_CHECKING:
    from foxgeese.solution._prober import Prober

_DEFAULT_TIME_MS: Final = 1_000
_PROOF: Final = Budget(nodes=1_000_000)
_TIE_BREAK: Final = Budget(nodes=300_000)
_SHORT_PROOF: Final = Budget(nodes=20_000, depth=5)


def search(
    core: Core, tables: TableFinder, position: Position, budget: Budget, seed: int
) -> SearchResult:
    clock = Clock(budget, _DEFAULT_TIME_MS)
    move_filter = _MoveFilter(core, tables.prober(rules_to_solve(position)), position, clock)
    moves, value = move_filter.best()
    trap_in = None
    if value and (plies := trap_distances(tables, position, dict.fromkeys(moves, value))):
        trap_in = (min if value == "win" else max)(plies.values())
        moves = [move for move in plies if plies[move] == trap_in]

    found = None
    if value == "win":
        found = core.prove(position, clock.share(0.5, _PROOF), only=moves)
        if not found and not trap_in:
            moves = move_filter.best_wins(moves)
    elif value:
        if value == "loss" and len(moves) > 1 and not trap_in:
            moves = move_filter.longest_losses(moves)
        moves = move_filter.trickiest(moves, value)

    found = found or core.search(position, "hard", clock.share(1, _TIE_BREAK), seed, only=moves)
    if value:
        found = corrected(found, position.turn, value, trap_in)
    return replace(found, time_ms=clock.elapsed_ms)


class _MoveFilter:
    """Narrows down the moves of one position."""

    def __init__(self, core: Core, prober: Prober, position: Position, clock: Clock) -> None:
        self._core = core
        self._prober = prober
        self._position = position
        self._clock = clock
        self._after = {move: position.play(move) for move in position.legal_moves}

    def best(self) -> tuple[list[str], Value | None]:
        """The best moves, and their value unless there was no time to make sure of it.

        A win or a loss that may be a draw ranks between the two.
        """
        with suppress(OutOfTimeError):
            move_values(self._prober, self._position, self._clock)  # fills the prober's cache
        ranks: dict[str, tuple[float, Value | None]] = {}
        for move, after in self._after.items():
            winner, is_sure = self._prober.quick_probe(after)
            value = value_for(self._position.turn, winner)
            ranks[move] = (SIGNS[value], value) if is_sure else (SIGNS[value] / 2, None)
        best = max(ranks.values(), key=lambda rank: rank[0])
        return [move for move in ranks if ranks[move] == best], best[1]

    def best_wins(self, wins: list[str]) -> list[str]:
        """The winning moves that are likely to end the game soonest, when no end is proved.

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
        with suppress(OutOfTimeError):
            if len(wins) > 1:
                self._clock.check()
                siblings = [self._after[move] for move in wins]
                best = self._prober.quickest(siblings, self._position.turn, self._clock.check)
                return [move for move in wins if self._after[move] in best]
        return wins

    def _turn_ends(self, move: str) -> set[Position]:
        """The positions with the opponent to move, after each turn that keeps the value."""
        ends, reached = set(), {self._after[move]}
        winner = self._prober.winner_at_zero
        while reached:
            ends |= {each for each in reached if each.turn != self._position.turn}
            hops = ((each, each.play(hop)) for each in reached - ends for hop in each.legal_moves)
            reached = {after for before, after in hops if winner(after) == winner(before)}
        return ends

    def longest_losses(self, losses: list[str]) -> list[str]:
        """Drops moves that lose within a few plies, since any opponent would find that win."""

        def plies_left(end: Position) -> float:
            if end.outcome:
                return 0
            proof = self._core.prove(end, self._clock.cap(_SHORT_PROOF, 0.1))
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
        except OutOfTimeError:
            return moves

        def trickiness(end: Position) -> tuple[int, int]:
            turn = self._position.turn
            right = sum(value_for(turn, winners[reply]) == value for reply in replies[end])
            wrong = len(replies[end]) - right
            return wrong, -right if wrong else 0

        scores = {move: max(map(trickiness, ends[move])) for move in moves}
        return [move for move in moves if scores[move] == max(scores.values())]
