"""What a search and an analysis take from the book, as in csrc/book_moves.c."""

from dataclasses import replace
from functools import cache

from foxgeese._definitions import MAX_DEPTH, SCORE_DECISIVE, SCORE_ESTIMATE, SCORE_KNOWN, SCORE_WIN
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE, Move
from foxgeese.engine._book import NEVER, UNKNOWN, Book, ordered_moves, read_book
from foxgeese.engine._core import MoveAnalysis, SearchResult
from foxgeese.engine._fallback.distance import PLY, score_of_distance
from foxgeese.engine._fallback.search import win_in


@cache
def load_book() -> Book:
    return Book(read_book())


def book_applies(position: Node) -> bool:
    """It knows only one of the points on which the fox may be placed."""
    return Book.covers(position.rules) and not position.must_place


class BookMoves:
    """What the book knows of some moves of one position."""

    def __init__(self, position: Node, moves: list[Move]) -> None:
        book = load_book()
        self._position = position
        self._sign = 1 if position.mover == GEESE else -1
        self._after = {move: book.after(position, move) for move in moves}
        distances = [each.plies for each in self._after.values()]
        self._best = min(distances) if position.mover == GEESE else max(distances)
        self._is_complete = UNKNOWN not in distances
        self._is_decided = self._is_complete or (
            position.mover == GEESE and UNKNOWN > self._best == book.distance(position).plies
        )

    @property
    def knows_trap(self) -> bool:
        return self._is_decided and self._best != NEVER

    def to_search(self, random: int) -> list[Move]:
        """The best moves, where the book knows them. The geese keep only one."""
        if not self._is_decided:
            return list(self._after)
        best = [move for move, after in self._after.items() if after.plies == self._best]
        if self._position.mover != GEESE or not self.knows_trap:
            return best
        best = [move for move in best if self._after[move].in_strategy] or best
        return [best[random % len(best)]]

    def correct_result(self, result: SearchResult) -> SearchResult:
        move = self._position.find(result.move)
        plies, in_strategy = self._after[move]
        if plies == UNKNOWN:
            return result
        score, line = self._agreeing_score(result.score, plies), result.pv
        if in_strategy and plies <= MAX_DEPTH:
            score, line = self._sign * (SCORE_WIN - plies), self._line(move)
        trap_in = None if plies == NEVER else plies
        return replace(
            result,
            score=score,
            win_in=win_in(score),
            pv=line,
            trap_in=trap_in,
            trap_exact=bool(trap_in),
        )

    def correct_score(self, move: Move, score: int) -> int:
        """For an analysis. Among unknown moves, only the best has a known rank."""
        plies = self._after[move].plies
        if plies == UNKNOWN or win_in(score):
            return score
        if plies == NEVER or self._is_complete or (self._is_decided and plies == self._best):
            return self._agreeing_score(score, plies)
        return self._sign * score_of_distance(plies * PLY)

    def correct_trap(self, entry: MoveAnalysis) -> MoveAnalysis:
        plies = self._after[self._position.find(entry.move)].plies
        if plies == NEVER:
            return replace(entry, trap_in=None, trap_exact=False)
        if plies != UNKNOWN:
            return replace(entry, exact=True, trap_in=plies, trap_exact=True)
        if self._is_decided and entry.trap_in:
            return replace(entry, trap_in=max(entry.trap_in, self._best))
        return entry

    def _agreeing_score(self, score: int, plies: int) -> int:
        if win_in(score):
            return score
        if plies == NEVER:
            return self._sign * min(self._sign * score, SCORE_DECISIVE - 1)
        return self._sign * (SCORE_KNOWN + SCORE_ESTIMATE - plies)

    def _line(self, first: Move) -> list[str]:
        """Follows the strategy to the trap, against the longest defence."""
        line, position = [first], self._position.after(first)
        while not position.outcome:
            line.append(BookMoves(position, ordered_moves(position)).to_search(0)[0])
            position = position.after(line[-1])
        return list(map(str, line))
