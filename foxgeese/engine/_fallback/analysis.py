"""Scores every move, a depth at a time."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from foxgeese._definitions import SCORE_DECISIVE
from foxgeese._rules.node import Node
from foxgeese._rules.notation import Move
from foxgeese.engine._core import Analysis, MoveAnalysis, Value
from foxgeese.engine._fallback.book import BookMoves, book_applies
from foxgeese.engine._fallback.distance import (
    SURE_WIN,
    distance_after,
    for_mover,
    needs_estimate,
    score_of_distance,
    with_trap,
)
from foxgeese.engine._fallback.hints import hint
from foxgeese.engine._fallback.search import INFINITY, OutOfBudgetError, Search, win_in


class _Found(NamedTuple):
    score: int
    line: list[str]
    distance: int | None = None


def deepen(root: Node, search: Search, earlier: Analysis | None = None) -> Iterator[Analysis]:
    start = earlier or Analysis([], depth=0, nodes=0, time_ms=0, engine="python")
    scored = {move: _Found(0, []) for move in sorted(root.moves(), key=str)}
    for each in start.moves:
        scored[root.find(each.move)] = _Found(each.score, each.pv)
        search.store_line(root, each.pv)
    if earlier:
        yield earlier

    with suppress(OutOfBudgetError):
        for depth in range(start.depth + 1, search.max_depth + 1):
            search.interruptible = depth > 1
            open_moves = [
                move
                for move, (score, line, _) in scored.items()
                if not (line and _is_exact(root, move, score))
            ]
            if not open_moves:
                return
            for move in open_moves:
                scored[move] = _search_move(root, search, move, depth)
            nodes, time_ms = start.nodes + search.nodes, start.time_ms + search.elapsed_ms
            yield Analysis(_best_first(root, scored), depth, nodes, time_ms, "python")


def _search_move(root: Node, search: Search, move: Move, depth: int) -> _Found:
    score = search.score_move(root, move, depth, 0, -INFINITY, INFINITY)
    line = search.line(root, move, depth)
    if not needs_estimate(root, score):
        return _Found(score, line)
    distance = distance_after(root, move, depth, search.count_node)
    if abs(score) >= SURE_WIN:
        score = for_mover(root, score_of_distance(distance))
    return _Found(score, line, distance)


def _best_first(root: Node, scored: dict[Move, _Found]) -> list[MoveAnalysis]:
    book = BookMoves(root, list(scored)) if book_applies(root) else None
    if book:
        scored = {
            move: found._replace(score=book.correct_score(move, found.score))
            for move, found in scored.items()
        }
    worst = min(found.score for found in scored.values())
    moves = []
    for move, (score, line, distance) in sorted(scored.items(), key=lambda item: -item[1].score):
        entry = MoveAnalysis(
            move=str(move),
            score=score,
            win_in=win_in(score),
            value=_value(score),
            exact=_is_exact(root, move, score),
            reason=hint(root, move, score, worst),
            pv=list(line),
        )
        entry = with_trap(root, entry, distance)
        moves.append(book.correct_trap(entry) if book else entry)
    step = for_mover(root, 1)
    return list(_with_rising_estimates(moves[::step]))[::step]


def _with_rising_estimates(moves: list[MoveAnalysis]) -> Iterator[MoveAnalysis]:
    """From the geese's best on, no estimate is below the `trap_in` of an earlier move."""
    least = 0
    for move in moves:
        least = max(least, move.trap_in or 0)
        is_estimate = move.trap_in and not (move.trap_exact or move.win_in)
        yield replace(move, trap_in=least) if is_estimate else move


def _is_exact(root: Node, move: Move, score: int) -> bool:
    return bool(win_in(score) or root.after(move).outcome)


def _value(score: int) -> Value:
    return "win" if score >= SCORE_DECISIVE else "loss" if score <= -SCORE_DECISIVE else "draw"
