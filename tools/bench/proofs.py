"""How fast forced wins are proved, and whether the proofs are true."""

import time
from collections.abc import Iterator

from foxgeese import Engine, Position
from tools.bench.context import Context
from tools.bench.figures import Figure, ratio, rows, share

_TIMEOUT_MS = 60_000
_QUICK_MS = 20


def traps(context: Context) -> Iterator[Figure]:
    """Both engines stop by themselves once they have proved the shortest win."""
    known = rows("traps.jsonl")
    positions = [Position.parse(row["position"]) for row in known]
    context.engine.search(Position.start(), depth=1)  # not timed: it makes the engine's memory
    started = time.process_time()
    found = [context.engine.search(position, time_ms=_TIMEOUT_MS, seed=0) for position in positions]
    ours = time.process_time() - started
    exact = [result.win_in == row["plies"] for result, row in zip(found, known, strict=True)]
    yield share("traps proved at their exact distance", exact, 1)
    yield Figure("time to prove them all", f"{ours:.3f} s")
    if context.baseline:
        with context.baseline.playing(_TIMEOUT_MS) as ask:
            theirs = sum(ask(position).seconds for position in positions)
        yield Figure("the baseline's time", f"{theirs:.2f} s")
        yield ratio("proof speed, C over baseline", theirs / ours, 40)


def soundness(context: Context) -> Iterator[Figure]:
    true = []
    for row in rows("values.jsonl"):
        position = Position.parse(row["position"])
        if position.outcome:
            continue
        if win_in := context.engine.search(position, time_ms=_QUICK_MS, seed=0).win_in:
            winner = (
                position.turn if win_in > 0 else {"geese": "fox", "fox": "geese"}[position.turn]
            )
            plays_out = _winner_within(context.engine, position, abs(win_in)) == winner
            true.append(winner == row["winner"] and plays_out)
    yield share("proofs that match values.jsonl and play out in their distance", true, 1)


def _winner_within(engine: Engine, position: Position, plies: int) -> str | None:
    """The side to move gets a short search, and the other side the level's own budget."""
    first_side = position.turn
    for _ in range(plies):
        time_ms = _QUICK_MS if position.turn == first_side else None
        position = position.play(engine.search(position, time_ms=time_ms, seed=0).move)
        if position.outcome:
            return position.outcome.winner
    return None
