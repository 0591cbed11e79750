"""How often the engines find the moves that decide a game, and what their scores are worth."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise

from foxgeese import Position
from foxgeese._definitions import SCORE_WIN
from foxgeese.engine._core import Budget
from foxgeese.solution import Tables
from tools.bench.context import Context
from tools.bench.figures import Figure, rows, share

_TIMES_MS = (1, 5, 20, 200)
_SCORE_BANDS = (-SCORE_WIN, -600, -400, -200, 200, 400, 500, 600, SCORE_WIN)


def _right(choose: Callable[[Position], str]) -> list[bool]:
    return [
        choose(Position.parse(row["position"])) in row["best"] for row in rows("critical.jsonl")
    ]


def _right_for_hard(context: Context, time_ms: int) -> list[bool]:
    return _right(lambda position: context.engine.search(position, time_ms=time_ms, seed=0).move)


def critical(context: Context) -> Iterator[Figure]:
    curves: dict[str, dict[int, float]] = defaultdict(dict)
    for time_ms in _TIMES_MS:
        right = _right_for_hard(context, time_ms)
        target = {20: 0.995, 200: curves["foxgeese, hard"].get(20, 0)}.get(time_ms, 0)
        curves["foxgeese, hard"][time_ms] = sum(right) / len(right)
        yield share(f"critical moves, hard at {time_ms} ms", right, target)
        if context.baseline:
            with context.baseline.playing(time_ms) as ask:
                right = _right(lambda position: ask(position).move)
            curves["baseline"][time_ms] = sum(right) / len(right)
            yield share(f"critical moves, baseline at {time_ms} ms", right)

    if context.plots:
        from tools.bench.plot import plot_accuracy

        plot_accuracy(curves, context.plots / "accuracy.svg")


def analysis(context: Context) -> Iterator[Figure]:
    """Analyses without the tables, and checks the values against them."""
    tables, right, bands = Tables(), [], defaultdict(list)
    for row in rows("critical.jsonl"):
        position = Position.parse(row["position"])
        for move in context.engine._core.analyse(position, Budget(time_ms=100)):
            winner = tables.winner(position.play(move.move))
            value = {position.turn: "win", "draw": "draw"}.get(winner, "loss")
            right.append(move.value == value)
            bands[bisect(_SCORE_BANDS, move.score) - 1].append(value)
    yield share("moves that analysis values rightly at 100 ms", right, 0.98)
    for band, (low, high) in enumerate(pairwise(_SCORE_BANDS)):
        if values := bands[band]:
            parts = (f"{values.count(v) / len(values):.1%} {v}" for v in ("win", "draw", "loss"))
            yield Figure(f"scores from {low} to {high}", f"{', '.join(parts)}, of {len(values)}")
