"""Whether the levels rise evenly: they play models of people, and each other."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from statistics import mean, median

from foxgeese import Engine, Position
from foxgeese._ladder import FOX_SUMMITS, LADDER, NAMED_LEVELS
from tools.bench.context import Context
from tools.bench.figures import Figure, rows
from tools.bench.games import Participant, nodes_for, score, series
from tools.bench.models import Model, models
from tools.bench.players import SIDES, Played
from tools.bench.ratings import fit_ratings

Rated = tuple[Participant, str]  # with its side

_RULE_SETS = ("classic", "diagonals", "traditional")
_CARDS = (  # those of the New game sheet, but for the classic one
    "geese=17",
    "diagonals,chains,retreat,min-geese=4,quiet-limit=200,fox-places",
    "chains,fox-diagonals",
    "geese=17,diagonals,forced-capture,fox-first,breakthrough",
    "quiet-limit=6,fox-diagonals,breakthrough",
)
_LOW, _TOP = LADDER[:5], LADDER[-1]
_GAMES, _GAMES_AMONG_PEERS, _CARD_GAMES = 400, 100, 24
_FEWER_GAMES: dict[Participant, int] = {"9": 2, "10": 8}  # divisors, for the slow levels
_FEWEST_GAMES = 30

_MAX_DROP = 30
_MAX_DROP_IN_VARIANTS = 40  # under other rules, where fewer games leave more to chance
_MIN_ELO_STEP = 50
_LONGEST_MEDIAN = 120
_SUMMIT_WIN_RATE = 0.1  # the share of its games that the fox must win


@cache
def _games(rules: str, side: str, one: Participant, other: Participant) -> list[Played]:
    total = _GAMES if isinstance(one, Model) and isinstance(other, str) else _GAMES_AMONG_PEERS
    total //= max(_FEWER_GAMES.get(one, 1), _FEWER_GAMES.get(other, 1))
    total //= 1 if rules == "classic" else 2
    return series(rules, side, one, other, max(total, _FEWEST_GAMES))


def _scores_by_level(rules: str, side: str, model: Model) -> dict[str, float]:
    return {level: score(_games(rules, side, model, level)) for level in LADDER}


def _listed(numbers: list[float]) -> str:
    return " ".join(f"{number:3.0f}" for number in numbers)


def _steepest_drops(rules: str, steepest: int) -> Iterator[Figure]:
    for side, model in product(SIDES, models(held_out=True)):
        scores = list(_scores_by_level(rules, side, model).values())
        yield _falling(f"{rules}, {model.name} as the {side}", scores, steepest)


def _falling(name: str, scores: list[float], steepest: int) -> Figure:
    fall = max(lower - higher for lower, higher in pairwise(scores))
    value = f"{_listed(scores)}; it falls by {fall:.1f} at most"
    return Figure(f"{name}, scores by level", value, fall <= steepest)


def against_models(_context: Context) -> Iterator[Figure]:
    """The models against the levels, under the classic rules."""
    yield from _steepest_drops("classic", _MAX_DROP)
    for side in SIDES:
        curves = {
            model: _scores_by_level("classic", side, model) for model in models(held_out=True)
        }
        least = min(curve[LADDER[0]] for curve in curves.values())
        yield Figure(f"the lowest score as the {side} against level 1", f"{least:.1f}", least >= 75)
        for model in (model for model in curves if model.plies == 2):
            fair = curves[model][NAMED_LEVELS["medium"]]
            name = f"{model.name} as the {side} against medium"
            yield Figure(name, f"{fair:.1f}", 30 <= fair <= 70)
        for model in curves:
            played = (_games("classic", side, model, level) for level in _LOW)
            plies = [median(game.plies for game in games) for games in played]
            name = f"{model.name} as the {side}, median plies at levels 1 to 5"
            yield Figure(name, _listed(plies), max(plies) <= _LONGEST_MEDIAN)


def other_rules(context: Context) -> Iterator[Figure]:
    for rules in _RULE_SETS[1:]:
        yield from _steepest_drops(rules, _MAX_DROP_IN_VARIANTS)
    if context.plots:
        from tools.bench.plot import plot_ladder

        panels = {
            (rules, side): {m.name: _scores_by_level(rules, side, m) for m in models(held_out=True)}
            for side, rules in product(SIDES, _RULE_SETS)
        }
        plot_ladder(panels, context.plots / "ladder.svg")


def cards(_context: Context) -> Iterator[Figure]:
    """The models' mean score, which needs far fewer games than a score for each of them."""
    for rules, side in product(_CARDS, SIDES):
        scores = [
            mean(
                score(series(rules, side, model, level, _CARD_GAMES // _FEWER_GAMES.get(level, 1)))
                for model in models(held_out=True)
            )
            for level in LADDER
        ]
        yield _falling(f"{rules}, the models as the {side}", scores, _MAX_DROP)


def ratings(context: Context) -> Iterator[Figure]:
    """A round robin, with a separate rating for each side."""
    participants: list[Participant] = [*LADDER, *models(held_out=True)]
    results = {}
    for geese, fox in product(participants, repeat=2):
        pair = (geese, "geese"), (fox, "fox")
        if isinstance(fox, Model) and isinstance(geese, str):
            pair = pair[1], pair[0]  # as `against_models` has already played it
        (one, side), (other, _) = pair
        results[pair] = _games("classic", side, one, other)
    rating = fit_ratings(results)

    for side in SIDES:
        elo = [rating[level, side] - rating[LADDER[0], side] for level in LADDER]
        dropped = [_points_dropped(results, (level, side)) for level in LADDER]
        critical = [_critical_share(context.engine, level, side) for level in LADDER]
        # Results cannot show that a level is better than one that drops almost no points.
        rises = [
            elo[at + 1] - elo[at] >= _MIN_ELO_STEP
            if dropped[at] >= 1
            else critical[at + 1] >= critical[at] - 1
            for at in range(len(LADDER) - 1)
        ]
        yield Figure(f"the {side}, Elo by level", _listed(elo), all(rises))
        yield Figure(f"the {side}, percentage of points dropped", _listed(dropped))
        yield Figure(f"the {side}, percentage of critical moves found", _listed(critical))


def summits(_context: Context) -> Iterator[Figure]:
    """From the top down, the first level whose geese hard's fox has a real chance against."""
    for rules, claimed in FOX_SUMMITS.items():
        for level in reversed(LADDER[:-1]):
            games = series(rules, "fox", _TOP, level, _GAMES_AMONG_PEERS)
            if (share := mean(game.result > 0 for game in games)) >= _SUMMIT_WIN_RATE:
                break
        yield Figure(rules, f"level {level}, which loses {share:.0%}", level == claimed)


def _points_dropped(results: dict[tuple[Rated, Rated], list[Played]], who: Rated) -> float:
    own = [
        Played(game.result if who == pair[0] else -game.result, game.plies)
        for pair, games in results.items()
        if who in pair
        for game in games
    ]
    return 100 - score(own)


def _critical_share(engine: Engine, level: str, side: str) -> float:
    right = [
        engine.search(position, level, nodes=nodes_for(level), seed=0).move in row["best"]
        for row in rows("critical.jsonl")
        if (position := Position.parse(row["position"])).turn == side
    ]
    return 100 * sum(right) / len(right)
