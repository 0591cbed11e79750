"""Hard's whole games against the perfect level."""

from collections.abc import Iterator

from foxgeese import Position
from tools.bench.context import Context
from tools.bench.figures import Figure, rows, share
from tools.bench.players import computer, play_as


def against_perfect(context: Context) -> Iterator[Figure]:
    # The perfect level's budget only limits how it chooses among equally good moves.
    hard = computer(context.engine, "hard", time_ms=20)
    perfect = computer(context.engine, "perfect", nodes=10_000)
    kept = []
    for seed, row in enumerate(rows("critical.jsonl")[:300]):
        start = Position.parse(row["position"])
        result = play_as(start.turn, start, hard, perfect, seed).result
        kept.append(result >= (1 if row["value"] == "win" else 0))
    yield share("games against perfect in which hard at 20 ms keeps the value", kept, 0.98)
