"""Hard under other rules than the classic ones. Budgets are in nodes, so any machine agrees."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import Any

from foxgeese import Engine, Position
from foxgeese._definitions import HASH_MB, PRESETS
from foxgeese._rules.board import points_in
from foxgeese._rules.node import Node
from foxgeese._rules.position import node_of, position_of
from foxgeese.engine._c import lib
from foxgeese.engine._core import Budget
from foxgeese.engine._native import NativeCore, check
from foxgeese.engine._networks import WEIGHTS_SIZE, header_for
from foxgeese.errors import NoTablesError
from tools.bench.context import Context
from tools.bench.figures import Figure, rows, share
from tools.bench.players import SIDES, Player, computer, play_as

Row = dict[str, Any]

_NODES = 200_000
_TARGETS = {
    "classic": 0.999,
    "geese=15": 0.995,
    "diagonals": 0.995,
    "forced-capture": 0.995,
    "diagonals,forced-capture,chains": 0.99,
    "traditional": 0.992,
}
_USUAL_TARGET = 0.99
_GAMES, _FEW_GAMES = 100, 40
_WITHOUT_OWN_NETWORK = (
    *("chains", "diagonals,chains", "forced-capture,chains", "diagonals,forced-capture"),
    *("geese=17,chains", "geese=17,diagonals", "geese=17,forced-capture"),
    *("geese=17,diagonals,forced-capture,chains", "quiet-limit=10", "quiet-limit=200"),
    *("min-geese=4", "min-geese=7", "min-geese=11", "min-geese=13"),
    *("fox-diagonals,breakthrough", "geese=17,fox-diagonals", "diagonals,breakthrough"),
)
_OPENINGS, _FEWEST_TO_BEGIN, _SLIPS, _MATCH_NODES = 40, 11, 0.25, 2_000


def by_rules(name: str) -> dict[str, list[Row]]:
    grouped = defaultdict(list)
    for row in rows(name):
        grouped[row.get("rules", "classic")].append(row)
    return grouped


def finds(engine: Engine, row: Row, nodes: int) -> bool:
    return engine.search(_position(row), nodes=nodes, seed=0).move in row["best"]


def game_nodes(rules: str) -> int:
    """A tenth of the nodes saves time, but with diagonals it wins only 95 or 96% of games."""
    return _NODES if "diagonals" in rules else _NODES // 10


def critical(context: Context) -> Iterator[Figure]:
    for name in ("critical", "variants-critical", "books-critical", "cards-critical"):
        for rules, given in by_rules(f"{name}.jsonl").items():
            right = [finds(context.engine, row, _NODES) for row in given]
            yield share(f"critical moves, {rules}", right, _TARGETS.get(rules, _USUAL_TARGET))
    for rules, given in by_rules("large-flocks.jsonl").items():
        right = [finds(context.engine, row, _NODES) for row in given]
        yield share(f"critical moves with 14 geese or more, {rules}", right, _USUAL_TARGET)


def against_perfect(context: Context) -> Iterator[Figure]:
    for name in ("variants-critical", "large-flocks"):
        for rules, given in by_rules(f"{name}.jsonl").items():
            yield _wins(context.engine, name, given, _GAMES, game_nodes(rules), 0.98)
    for name in ("books-critical", "cards-critical"):  # a glance, since their games are long
        for given in by_rules(f"{name}.jsonl").values():
            yield _wins(context.engine, name, given, _FEW_GAMES, _NODES // 10, 0)


def _wins(
    engine: Engine, name: str, given: list[Row], games: int, nodes: int, target: float
) -> Figure:
    hard, perfect = computer(engine, "hard", nodes=nodes), computer(engine, "perfect", nodes=10_000)
    starts = [_position(row) for row in given if row["value"] == "win"][:games]
    rules = starts[0].rules
    title = f"won rows of {name} that hard at {nodes:,} nodes wins against perfect, {rules}"
    try:
        played = [play_as(at.turn, at, hard, perfect, n) for n, at in enumerate(starts)]
    except NoTablesError as error:
        return Figure(title, f"not measured: {error}")
    return share(title, [game.result == 1 for game in played], target)


def borrowed(context: Context) -> Iterator[Figure]:
    """Rule sets that have no network of their own, with the nearest one and without."""
    for rules in _WITHOUT_OWN_NETWORK:
        score = score_against_hand(context.engine, rules)
        yield Figure(f"its score against the hand-written, {rules}", f"{score:.0%}", score > 0.5)


def score_against_hand(engine: Engine, rules: str) -> float:
    """Each opening is played from both sides. The quicker evaluation gets twice the nodes."""
    hard, core = computer(engine, "hard", nodes=_MATCH_NODES), without_networks(rules)

    def by_hand(position: Position, rng: Random) -> str:
        budget = Budget(nodes=2 * _MATCH_NODES)
        return core.search(position, "hard", budget, rng.getrandbits(32)).move

    starts = [_opening(rules, by_hand, Random(seed)) for seed in range(_OPENINGS)]
    return mean(
        (1 + play_as(side, start, hard, by_hand, seed).result) / 2
        for seed, start in enumerate(starts)
        for side in SIDES
    )


def _position(row: Row) -> Position:
    return Position.parse(row["position"], row.get("rules", "classic"))


def _opening(rules: str, player: Player, rng: Random) -> Position:
    """Removes geese and adds errors, since from the start they win with either evaluation."""
    start = node_of(Position.start(rules))
    fewest = max(_FEWEST_TO_BEGIN, start.rules.min_geese)
    geese = rng.sample(list(points_in(start.flock)), rng.randint(fewest, start.rules.geese))
    flock = sum(1 << goose for goose in geese)
    position = position_of(Node(start.rules, flock, start.fox, start.mover, 0))
    for _ in range(rng.randint(10, 40)):
        slips = rng.random() < _SLIPS
        move = rng.choice(position.legal_moves) if slips else player(position, rng)
        if not (after := position.play(move)).outcome:
            position = after
    return position


def without_networks(rules: str) -> NativeCore:
    """An engine that uses the hand-written evaluation, since its networks are for other rules."""
    core, useless = NativeCore(), header_for(PRESETS["traditional"]) + bytes(WEIGHTS_SIZE)
    with core.workspaces.acquire(Position.start(rules)) as space:
        check(lib.fg_engine_init(space.main, HASH_MB, useless, len(useless), lib.FG_SIMD_BEST))
        check(lib.fg_engine_add_network(space.main, useless, len(useless)))
    return core
