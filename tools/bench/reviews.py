"""What reviews and hints tell a learner, and how long a review takes."""

import random
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean

from foxgeese import Engine, Game, Position, ReviewedMove
from tools.bench import browser
from tools.bench.context import Context
from tools.bench.facts import line_shows_reason, reason_holds
from tools.bench.figures import Figure, rows, share
from tools.bench.models import models
from tools.bench.players import SIDES, Player, computer

RULE_SETS = ("classic", "traditional", "diagonals", "geese=17", "forced-capture,chains")

_MODELS = 8  # so that a model added for the levels changes no game here
_GAMES = 60
_HINT_GAMES = 40
_PERFECT_GAMES = 20
_DRAWN_GAMES = 5
_TIMED_PLIES = 120
_MOST_HARD_MOVES = 20
_NO_TABLES = "/nonexistent"


def play(start: Position, geese: Player, fox: Player, seed: str) -> Game:
    game, rng = Game(position=start), random.Random(seed)
    while not game.outcome:
        game.play((geese if game.position.turn == "geese" else fox)(game.position, rng))
    return game


def model_games(series: str, rule_sets: tuple[str, ...] = RULE_SETS) -> Iterator[Game]:
    """Endless games between random models. The name of the series is the seed."""
    rng, people = random.Random(series), models()[:_MODELS]
    for number in count():
        start = Position.start(rule_sets[number % len(rule_sets)])
        yield play(start, rng.choice(people), rng.choice(people), f"{series} {number}")


def marks(_context: Context) -> Iterator[Figure]:
    engine = Engine("c", tables=_NO_TABLES)
    lost = (game for game in model_games("marks") if game.outcome and game.outcome.winner)
    reviews = [(game, engine.review(game)) for game in islice(lost, _GAMES)]
    for side in SIDES:
        told = [
            any(move.mark and move.side == side for move in moves)
            for game, moves in reviews
            if game.outcome and game.outcome.winner != side
        ]
        yield share(f"games lost by the {side} with a mark for the loser", told, 1)
    marked = [(game, move) for game, moves in reviews for move in moves if move.mark]
    shown = [line_shows_reason(game.positions[move.index], move) for game, move in marked]
    yield share("codes that their line bears out", shown, 1)
    unseen = [move.why in ("misses-win", "misses-draw") for _, move in marked]
    yield share("marks whose payoff lies beyond a short line", unseen)
    yield Figure("plies in a line", f"{mean(len(move.line or ()) for _, move in marked):.1f}")


def of_perfect_play(context: Context) -> Iterator[Figure]:
    perfect = computer(context.engine, "perfect", nodes=20_000)
    drawn = [row["position"] for row in rows("critical.jsonl") if row["value"] == "draw"]
    starts = {
        "the start": [Position.start()] * _PERFECT_GAMES,
        "drawn positions": [Position.parse(text) for text in drawn[:_DRAWN_GAMES]],
    }
    engines = {"with": context.engine, "without": Engine("c", tables=_NO_TABLES)}
    for name, positions in starts.items():
        games = [play(start, perfect, perfect, f"{name} {n}") for n, start in enumerate(positions)]
        for how, engine in engines.items():
            moves = [move for game in games for move in engine.review(game)]
            yield _marks_on(moves, f"perfect play from {name}, {how} the tables")


def _marks_on(moves: list[ReviewedMove], name: str) -> Figure:
    grades = [move.mark for move in moves if move.mark and move.why != "hastens-defeat"]
    slight = grades.count("inaccuracy")
    worse, part = len(grades) - slight, slight / len(moves)
    text = f"{worse} mistakes or blunders and {slight} inaccuracies ({part:.1%}) in {len(moves):,}"
    return Figure(name, text, not worse and part < 0.02)


def hints(_context: Context) -> Iterator[Figure]:
    engine = Engine("c", tables=_NO_TABLES)
    games = islice(model_games("hints"), _HINT_GAMES)
    positions = [at for game in games for at in game.positions[:-1:5]]
    given = [(at, engine.analyse(at, nodes=100_000)[0]) for at in positions]
    for side in SIDES:
        reasoned = [bool(hint.reason) for at, hint in given if at.turn == side]
        yield share(f"hints for the {side} with a reason", reasoned, 0.8)

    def plays_out(position: Position, side: str, plies: int) -> bool:
        while plies and not position.outcome:
            position = position.play(engine.search(position, nodes=300_000, seed=0).move)
            plies -= 1
        return bool(position.outcome and position.outcome.winner == side)

    true = [reason_holds(at, hint, plays_out) for at, hint in given if hint.reason]
    yield share("reasons that are true", true, 1)


def speed(context: Context) -> Iterator[Figure]:
    for rules in ("classic", "traditional"):
        long = next(g for g in model_games("speed", (rules,)) if len(g.moves) >= _TIMED_PLIES)
        game = Game(rules, moves=long.moves[:_TIMED_PLIES])
        timings = {"server": _time_natively(Engine("c", tables=_NO_TABLES), game)}
        if rules == "classic" and context.has_tables:
            timings["server with the tables"] = _time_natively(Engine("c"), game)
        timings["device"] = browser.review_timing(game, _sample(game))
        for where, (first_mark, whole, hard_move) in timings.items():
            in_moves = whole / hard_move
            text = (
                f"{whole:.1f} s, or {in_moves:.1f} hard moves (target {_MOST_HARD_MOVES});"
                f" the first mark after {first_mark:.2f} s"
            )
            yield Figure(f"{rules}, {where}", text, in_moves <= _MOST_HARD_MOVES)


def _sample(game: Game) -> list[Position]:
    return game.positions[:-1:20]


def _time_natively(engine: Engine, game: Game) -> browser.ReviewTiming:
    started, steps = time.process_time(), engine.review_in_steps(game)
    marked_at = [time.process_time() for moves in steps if any(move.mark for move in moves)]
    reviewed = time.process_time()
    for position in _sample(game):
        engine.search(position, "hard", seed=0)
    hard_move = (time.process_time() - reviewed) / len(_sample(game))
    return browser.ReviewTiming(marked_at[0] - started, reviewed - started, hard_move)
