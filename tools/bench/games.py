"""Series of games among the levels and models of people. games.c plays them."""

from statistics import mean

from foxgeese import Position
from foxgeese._ladder import LADDER, on_ladder
from foxgeese._rules.node import Node
from foxgeese.engine._c import ffi, lib
from foxgeese.engine._native import NativeCore, to_c
from tools.bench.models import Model, compiled
from tools.bench.players import Played, result_for

_CORE = NativeCore()

TOP_NODES = 10_000  # for hard, whose own budget would take a day over the benchmark's games


Participant = str | Model  # a level, or a model


def nodes_for(level: str) -> int | None:
    return TOP_NODES if on_ladder(level) == LADDER[-1] else None


def series(rules: str, side: str, one: Participant, other: Participant, games: int) -> list[Played]:
    """Games from the start. `one` has the side, and the results are its."""
    start, search = Position.start(rules), ffi.cast("void *", ffi.addressof(lib, "fg_search"))
    geese, fox = map(_for_c, (one, other) if side == "geese" else (other, one))

    def play(seed: int) -> Played:
        with _CORE.workspaces.acquire(start) as space:
            plies = compiled().play_game(search, space.main, at := to_c(start), geese, fox, seed)
        outcome = Node(start.rules, at.geese, at.fox, at.mover, at.quiet).outcome
        assert outcome, "a search failed"
        return Played(result_for(side, outcome), plies)

    return [play(seed) for seed in range(games)]


def score(games: list[Played]) -> float:
    """The percentage of the points, with half a point for a draw."""
    return 50 + 50 * mean(game.result for game in games)


def _for_c(participant: Participant) -> list[dict[str, int]]:
    if isinstance(participant, Model):
        return [{"level": 0, "nodes": 0, "model": participant.index}]
    return [
        {"level": int(on_ladder(participant)), "nodes": nodes_for(participant) or 0, "model": 0}
    ]
