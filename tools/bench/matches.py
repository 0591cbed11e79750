"""Whole games: against a simple player, against the perfect level, and under other rules."""

from collections.abc import Iterator
from statistics import mean

from foxgeese import Position
from tools.bench.figures import Figure, rows, share
from tools.bench.players import Player, computer, play_as, simple_player
from tools.bench.setting import Setting

_SIDES = ("geese", "fox")
_GAMES = 400
_VARIANT_GAMES = 20

# A fraction of hard's own budget, which would take hours over this many games.
_HURRIED_NODES = 10_000
_VARIANT_NODES = 100_000


def levels(setting: Setting) -> Iterator[Figure]:
    for level, nodes, allowed in (
        ("easy", None, range(_GAMES // 2, _GAMES + 1)),
        ("medium", None, range(_GAMES // 4)),
        ("hard", _HURRIED_NODES, range(1)),
    ):
        opponent = computer(setting.engine, level, nodes=nodes)
        for side in _SIDES:
            games = [
                play_as(side, Position.start(), simple_player, opponent, n) for n in range(_GAMES)
            ]
            wins = sum(game.result > 0 for game in games)
            name = f"the simple player's wins as the {side} against {level}"
            yield Figure(name, f"{wins} of {_GAMES}", wins in allowed)


def against_perfect(setting: Setting) -> Iterator[Figure]:
    # The perfect level's budget only limits how it chooses among equally good moves.
    hard = computer(setting.engine, "hard", time_ms=20)
    perfect = computer(setting.engine, "perfect", nodes=_HURRIED_NODES)
    kept = []
    for seed, row in enumerate(rows("critical.jsonl")[:300]):
        start = Position.parse(row["position"])
        result = play_as(start.turn, start, hard, perfect, seed).result
        kept.append(result >= (1 if row["value"] == "win" else 0))
    yield share("games against perfect in which hard at 20 ms keeps the value", kept, 0.98)


def variants(setting: Setting) -> Iterator[Figure]:
    """Against medium. Better is more points, or else quicker wins and slower losses."""
    medium = computer(setting.engine, "medium")
    hard = computer(setting.engine, "hard", nodes=_VARIANT_NODES)
    for rules in ("geese=17", "diagonals", "traditional"):
        for side in _SIDES:
            (weaker, as_medium), (stronger, as_hard) = (
                _series(Position.start(rules), side, player, medium) for player in (medium, hard)
            )
            name = f"{rules}, as the {side}"
            yield Figure(name, f"medium {as_medium}; hard {as_hard}", stronger > weaker)


def _series(
    start: Position, side: str, player: Player, opponent: Player
) -> tuple[tuple[int, int], str]:
    games = [play_as(side, start, player, opponent, seed) for seed in range(_VARIANT_GAMES)]
    merit = sum(game.result for game in games), -sum(game.result * game.plies for game in games)
    parts = []
    for result, word in ((1, "won"), (0, "drew"), (-1, "lost")):
        if plies := [game.plies for game in games if game.result == result]:
            parts.append(
                f"{word} {len(plies)}" + (f" in {mean(plies):.0f} plies" if result else "")
            )
    return merit, ", ".join(parts)
