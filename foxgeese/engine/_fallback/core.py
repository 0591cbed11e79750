"""Iterative deepening at the root: choosing a move, proving a win and analysing every move."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from foxgeese._definitions import SCORE_ESTIMATE, SCORE_WIN
from foxgeese._ladder import ANALYSIS_LEVEL, LEVELS, on_ladder
from foxgeese._rules.node import Node
from foxgeese._rules.notation import Move
from foxgeese._rules.position import Position, node_of
from foxgeese.engine._core import Analysis, Budget, Kind, MoveAnalysis, SearchResult
from foxgeese.engine._fallback.analysis import deepen
from foxgeese.engine._fallback.book import BookMoves, book_applies, load_book
from foxgeese.engine._fallback.distance import distance_after, needs_estimate, with_trap
from foxgeese.engine._fallback.evaluation import evaluate
from foxgeese.engine._fallback.search import INFINITY, OutOfBudgetError, Search, win_in
from foxgeese.engine._fallback.weakness import Weakness
from foxgeese.engine._recent import Recent


class PythonCore:
    kind: Kind = "python"

    def __init__(self) -> None:
        self._recent: Recent[Analysis] = Recent()
        load_book()  # now, so that it takes none of a search's time

    def search(
        self,
        position: Position,
        level: str,
        budget: Budget,
        seed: int,
        *,
        only: Sequence[str] = (),
        exhaustive: bool = False,
    ) -> SearchResult:
        traits, root = LEVELS[on_ladder(level)], node_of(position)
        weakness = Weakness(traits, root, seed)
        if weakness.hasty:  # the network would make up for the lost depth
            traits = traits._replace(depth=1, network=traits.network if exhaustive else 0)
        search = Search(budget, traits)
        search.overlooks_jumps = weakness.overlooks and search.max_depth == 1 and not exhaustive
        moves, book = _root_moves(root, only), None
        seeks_trap = traits.proves and not exhaustive
        if seeks_trap and book_applies(root):
            book = BookMoves(root, moves)
            moves = book.to_search(weakness.random)
            if book.knows_trap and len(moves) == 1 and not budget.overrides_level:
                search.max_depth = 1
        bonuses = {move: 0 if exhaustive else weakness.bonus(move) for move in moves}

        with suppress(OutOfBudgetError):
            for depth in range(1, search.max_depth + 1):
                move, score = _best_at_depth(search, root, moves, bonuses, depth)
                result = _result(search, root, move, score, depth)
                if seeks_trap and needs_estimate(root, score):
                    distance = distance_after(root, move, 1, search.count_node)
                    result = with_trap(root, result, distance)
                result = book.correct_result(result) if book else result
                if budget.on_depth:
                    budget.on_depth(result)
                if result.win_in and abs(result.win_in) <= depth:
                    break
                moves.sort(key=move.__ne__)
                search.interruptible = True
        return replace(result, nodes=search.nodes, time_ms=search.elapsed_ms)

    def prove(
        self, position: Position, budget: Budget, *, only: Sequence[str] = ()
    ) -> SearchResult | None:
        root = node_of(position)
        search = Search(budget, ANALYSIS_LEVEL)
        with suppress(OutOfBudgetError):
            for plies in range(1, search.max_depth + 1):
                for move in _root_moves(root, only):
                    if search.wins_within(root.after(move), root.turn, plies - 1):
                        return _result(search, root, move, SCORE_WIN - plies, plies)
                search.interruptible = True
        return None

    def analyse(self, position: Position, budget: Budget) -> list[MoveAnalysis]:
        *_, last = deepen(node_of(position), Search(budget, ANALYSIS_LEVEL))
        return last.moves

    def deepen(
        self, position: Position, budget: Budget, *, resume: bool = False
    ) -> Iterator[Analysis]:
        earlier = self._recent.get(position) if resume else None
        for analysis in deepen(node_of(position), Search(budget, ANALYSIS_LEVEL), earlier):
            self._recent.put(position, deepcopy(analysis))  # the caller may change its lists
            yield analysis

    def evaluate(self, position: Position, level: str) -> int:
        return evaluate(node_of(position), LEVELS[on_ladder(level)])

    def perft(self, position: Position, depth: int) -> int:
        return _perft(node_of(position), depth)


def _perft(position: Node, depth: int) -> int:
    if depth == 0:
        return 1
    if position.outcome:
        return 0
    if depth == 1:
        return sum(1 for _ in position.moves())
    return sum(_perft(position.after(move), depth - 1) for move in position.moves())


def _root_moves(position: Node, only: Sequence[str]) -> list[Move]:
    return sorted({position.find(text) for text in only} or position.moves(), key=str)


def _best_at_depth(
    search: Search, position: Node, moves: list[Move], bonuses: dict[Move, int], depth: int
) -> tuple[Move, int]:
    """The move with the best sum of score and bonus. No bonus outweighs a proof."""
    best, best_score = (
        moves[0],
        search.score_move(position, moves[0], depth, 0, -INFINITY, INFINITY),
    )
    for move in moves[1:]:
        to_beat = best_score
        if abs(best_score) <= SCORE_ESTIMATE:
            to_beat += bonuses[best] - bonuses[move]
        score = search.score_move(position, move, depth, 0, to_beat, INFINITY)
        if score > to_beat:
            best, best_score = move, score
    return best, best_score


def _result(search: Search, position: Node, move: Move, score: int, depth: int) -> SearchResult:
    result = SearchResult(
        move=str(move),
        score=score,
        win_in=win_in(score),
        depth=depth,
        nodes=search.nodes,
        time_ms=search.elapsed_ms,
        pv=search.line(position, move, depth),
        engine="python",
    )
    return with_trap(position, result, None)
