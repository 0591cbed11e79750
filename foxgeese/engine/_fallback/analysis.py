"""Scores every move, a depth at a time."""

from collections.abc import Iterator
from contextlib import suppress

from foxgeese._definitions import SCORE_DECISIVE
from foxgeese._rules.node import Node
from foxgeese._rules.notation import Move
from foxgeese.engine._book import Book
from foxgeese.engine._core import Analysis, MoveAnalysis, Value
from foxgeese.engine._fallback.book import BookMoves
from foxgeese.engine._fallback.distance import with_trap
from foxgeese.engine._fallback.hints import hint
from foxgeese.engine._fallback.search import INFINITY, OutOfBudgetError, Search, win_in

Scored = dict[Move, tuple[int, list[str]]]  # each move's score and line


def deepen(root: Node, search: Search, earlier: Analysis | None = None) -> Iterator[Analysis]:
    start = earlier or Analysis([], depth=0, nodes=0, time_ms=0, engine="python")
    scored: Scored = {move: (0, []) for move in sorted(root.moves(), key=str)}
    for each in start.moves:
        scored[root.find(each.move)] = each.score, each.pv
        search.store_line(root, each.pv)
    if earlier:
        yield earlier

    with suppress(OutOfBudgetError):
        for depth in range(start.depth + 1, search.max_depth + 1):
            search.interruptible = depth > 1
            open_moves = [
                move
                for move, (score, line) in scored.items()
                if not (line and _is_exact(root, move, score))
            ]
            if not open_moves:
                return
            for move in open_moves:
                score = search.score_move(root, move, depth, 0, -INFINITY, INFINITY)
                scored[move] = score, search.line(root, move, depth)
            nodes, time_ms = start.nodes + search.nodes, start.time_ms + search.elapsed_ms
            yield Analysis(_best_first(root, scored), depth, nodes, time_ms, "python")


def _best_first(root: Node, scored: Scored) -> list[MoveAnalysis]:
    book = BookMoves(root, list(scored)) if Book.covers(root.rules) else None
    if book:
        scored = {
            move: (book.correct_score(move, score), line) for move, (score, line) in scored.items()
        }
    worst = min(score for score, _ in scored.values())
    moves = [
        MoveAnalysis(
            move=str(move),
            score=score,
            win_in=win_in(score),
            value=_value(score),
            exact=_is_exact(root, move, score),
            reason=hint(root, move, score, worst),
            pv=list(line),
        )
        for move, (score, line) in sorted(scored.items(), key=lambda item: -item[1][0])
    ]
    moves = [with_trap(root, move) for move in moves]
    return list(map(book.correct_trap, moves)) if book else moves


def _is_exact(root: Node, move: Move, score: int) -> bool:
    return bool(win_in(score) or root.after(move).outcome)


def _value(score: int) -> Value:
    return "win" if score >= SCORE_DECISIVE else "loss" if score <= -SCORE_DECISIVE else "draw"
