"""Alpha-beta search, and a prover of forced wins. Plain rather than fast."""

import time
from collections import Counter
from dataclasses import replace
from functools import lru_cache, partial

from foxgeese._definitions import MAX_DEPTH, MAX_NODES, SCORE_PROVED, SCORE_WIN
from foxgeese._ladder import Level
from foxgeese._rules.node import Node, Side
from foxgeese._rules.notation import GEESE, NOWHERE, Move
from foxgeese.engine._core import Budget
from foxgeese.engine._fallback.evaluation import evaluate

INFINITY = SCORE_WIN + 1
_CACHED_ESTIMATES = 50_000


class OutOfBudgetError(Exception):
    """Unwinds a search."""


def win_in(score: int) -> int | None:
    if abs(score) <= SCORE_PROVED:
        return None
    return SCORE_WIN - score if score > 0 else -SCORE_WIN - score


class Search:
    """One search's budget and memory. It prunes nothing that could change a score."""

    def __init__(self, budget: Budget, level: Level) -> None:
        if not budget.overrides_level:
            budget = replace(budget, nodes=level.nodes, depth=level.depth, time_ms=level.time_ms)
        self.nodes = 0
        self.max_depth = budget.depth or MAX_DEPTH
        self.interruptible = False
        self.overlooks_jumps = False
        self._started = time.monotonic()
        self._max_nodes = budget.nodes or MAX_NODES
        self._max_ms = min(filter(None, (budget.time_ms, budget.time_limit_ms)), default=None)
        self._stop = budget.stop
        self._evaluate = lru_cache(_CACHED_ESTIMATES)(partial(evaluate, level=level))
        self._best_moves: dict[Node, Move] = {}
        self._cutoffs: Counter[Move] = Counter()

    @property
    def elapsed_ms(self) -> int:
        return int((time.monotonic() - self._started) * 1000)

    def score_move(
        self, position: Node, move: Move, depth: int, ply: int, alpha: int, beta: int
    ) -> int:
        """For the side that makes the move, which may then move again."""
        after = position.after(move)
        if after.turn == position.turn:
            return self._score(after, depth - 1, ply + 1, alpha, beta)
        return -self._score(after, depth - 1, ply + 1, -beta, -alpha)

    def line(self, position: Node, first: Move, length: int) -> list[str]:
        """The stored best moves, from `first` on."""
        moves: list[str] = []
        move: Move | None = first
        while move and len(moves) < length:
            moves.append(str(move))
            position = position.after(move)
            move = self._best_moves.get(position)
        return moves

    def store_line(self, position: Node, line: list[str]) -> None:
        """Stores an earlier search's line, so that it is tried first."""
        for text in line:
            move = self._best_moves[position] = position.find(text)
            position = position.after(move)

    def wins_within(self, position: Node, attacker: Side, plies: int) -> bool:
        self.count_node()
        if outcome := position.outcome:
            return outcome.winner == attacker
        if plies == 0:
            return False
        attacking = position.turn == attacker
        for move in self._ordered(position, list(position.moves())):
            if self.wins_within(position.after(move), attacker, plies - 1) == attacking:
                self._store_best(position, move, plies)
                return attacking
        return not attacking

    def _score(self, position: Node, depth: int, ply: int, alpha: int, beta: int) -> int:
        self.count_node()
        if outcome := position.outcome:
            if outcome.winner is None:
                return 0
            return SCORE_WIN - ply if outcome.winner == position.turn else ply - SCORE_WIN

        best, best_move = -INFINITY, None
        if depth > 0:
            moves = list(position.moves())
        else:  # Quiescence search: the fox may jump, or stand pat if the rules let it.
            moves = [] if position.mover == GEESE or self.overlooks_jumps else position.jumps()
            if not (moves and position.rules.forced_capture):
                best = self._evaluate(position)

        for move in self._ordered(position, moves):
            if best >= beta:
                break
            score = self.score_move(position, move, depth, ply, max(alpha, best), beta)
            if score > best:
                best, best_move = score, move
        if best_move and best > alpha and depth > 0:
            self._store_best(position, best_move, depth)
        return best

    def _ordered(self, position: Node, moves: list[Move]) -> list[Move]:
        if len(moves) < 2:
            return moves
        first = self._best_moves.get(position)
        return sorted(moves, key=lambda m: (m != first, m.captured == NOWHERE, -self._cutoffs[m]))

    def _store_best(self, position: Node, move: Move, depth: int) -> None:
        self._cutoffs[move] += depth * depth
        if len(self._best_moves) < 100_000:  # bounds the memory of a long search
            self._best_moves[position] = move

    def count_node(self) -> None:
        if self.interruptible and (
            self.nodes >= self._max_nodes
            or (self._stop is not None and self._stop.is_set())
            or (self._max_ms is not None and self.elapsed_ms >= self._max_ms)
        ):
            raise OutOfBudgetError
        self.nodes += 1
