"""How well hard and analysis know the time to the trap, with no tables. Budgets are in nodes."""

from collections.abc import Iterator
from random import Random
from statistics import mean, stdev

from foxgeese import MoveAnalysis, Position, SearchResult
from foxgeese._definitions import HASH_MB
from foxgeese.engine._c import lib
from foxgeese.engine._core import Budget
from foxgeese.engine._native import NativeCore, check
from foxgeese.engine._networks import read_network
from tools.bench.context import Context
from tools.bench.figures import Figure, rows, share
from tools.bench.players import SIDES, Played, Player, computer, play_as

_BUDGET = Budget(nodes=200_000)
_GAME_BUDGET = Budget(nodes=20_000)
_GAMES = 300
_IMPERFECT_LEVELS = ("7", "9")
_SLIPS = 0.05


def without_distance_network() -> NativeCore:
    core, classic = NativeCore(), read_network("classic")
    with core.workspaces.acquire(Position.start()) as space:
        check(lib.fg_engine_init(space.main, HASH_MB, classic, len(classic), lib.FG_SIMD_BEST))
    return core


def accuracy(_context: Context) -> Iterator[Figure]:
    core, known = NativeCore(), rows("distances.jsonl")
    positions = [Position.parse(row["position"]) for row in known]
    chosen: dict[str, list[SearchResult | MoveAnalysis]] = {
        "hard": [core.search(position, "hard", _BUDGET, 0) for position in positions],
        "analysis": [core.analyse(position, _BUDGET)[0] for position in positions],
    }
    for name, moves in chosen.items():
        right: dict[str, list[bool]] = {side: [] for side in SIDES}
        errors = []
        for row, position, found in zip(known, positions, moves, strict=True):
            if len(row["best"]) < len(position.legal_moves):
                right[position.turn].append(found.move in row["best"])
                errors.append(abs((found.trap_in or 0) - row["plies"]))
        for side in SIDES:
            yield share(f"best moves of the {side}, by {name}", right[side], 0.95)
        yield Figure(f"mean error, by {name}", f"{mean(errors):.2f} plies", mean(errors) <= 2)


def defence(context: Context) -> Iterator[Figure]:
    """A fox that seeks the longest defence must be as hard to beat as one that does not."""
    opponents = {f"level {n}": computer(context.engine, n) for n in _IMPERFECT_LEVELS}
    opponents["hard that slips"] = _slipping(_hard(without_distance_network()))
    for name, geese in opponents.items():
        new, old = (_games(core, geese) for core in (NativeCore(), without_distance_network()))
        gains = [(a.result >= 0) - (b.result >= 0) for a, b in zip(new, old, strict=True)]
        yield Figure(
            f"hard's fox against {name}",
            f"{_losses(new)}; without the distance network, {_losses(old)}",
            mean(gains) >= -2 * stdev(gains) / _GAMES**0.5,
        )


def _hard(core: NativeCore) -> Player:
    return lambda position, rng: (
        core.search(position, "hard", _GAME_BUDGET, rng.getrandbits(32)).move
    )


def _slipping(player: Player) -> Player:
    def choose(position: Position, rng: Random) -> str:
        return rng.choice(position.legal_moves) if rng.random() < _SLIPS else player(position, rng)

    return choose


def _games(fox: NativeCore, geese: Player) -> list[Played]:
    return [play_as("fox", Position.start(), _hard(fox), geese, seed) for seed in range(_GAMES)]


def _losses(games: list[Played]) -> str:
    lost = [game.plies for game in games if game.result < 0]
    return f"loses {len(lost)} of {len(games)}" + (f" in {mean(lost):.0f} plies" if lost else "")
