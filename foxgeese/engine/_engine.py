"""`Engine`: checks its arguments, and passes them to the C engine, Python's or the tables."""

import os
import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace

from foxgeese._definitions import HASH_MB
from foxgeese._ladder import LADDER, LEVEL_NAMES, NAMED_LEVELS
from foxgeese._ranges import DEPTH, NODES, PERFT_DEPTH, SEED, TABLE_MB, THREADS, TIME_MS, Range
from foxgeese._rules.game import Game
from foxgeese._rules.position import Position, node_of
from foxgeese._rules.rules import Rules
from foxgeese._rules.text import quote
from foxgeese.engine import _perfect
from foxgeese.engine._core import (
    Analysis,
    Budget,
    Core,
    Kind,
    MoveAnalysis,
    SearchResult,
    StopSignal,
)
from foxgeese.engine._fallback import PythonCore
from foxgeese.engine._review import ReviewedMove, review
from foxgeese.errors import BadFieldError, EngineUnavailableError
from foxgeese.solution._tables import TableFinder

_REVIEW_STEPS = 25


class Engine:
    """The computer player. Any number of threads may share one.

    `kind` is "c" or "python"; by default the C engine if it is built. `tables` is the folder of
    the solution tables; by default `FOXGEESE_TABLES`, else the user's data folder.
    The C engine gives each search at level 10, and each analysis, `threads` threads. A seed repeats
    a move only with one. `hash_mb` is the most memory that the table of a search may take.
    """

    def __init__(
        self,
        kind: Kind | None = None,
        *,
        tables: str | os.PathLike[str] | None = None,
        threads: int = 1,
        hash_mb: int = HASH_MB,
    ) -> None:
        self._core = _load_core(
            kind, THREADS.check("threads", threads), TABLE_MB.check("hash_mb", hash_mb)
        )
        self._tables = TableFinder(tables)

    @property
    def kind(self) -> Kind:
        return self._core.kind

    @property
    def levels(self) -> list[str]:
        """The levels that have names. "perfect" is among them when the tables are built."""
        return [*NAMED_LEVELS, "perfect"] if self._tables.find(Rules()) else [*NAMED_LEVELS]

    @property
    def solved(self) -> list[Rules]:
        """The rule sets whose tables are built, so that "perfect" plays them from the start."""
        return self._tables.solved()

    def search(
        self,
        position: Position,
        level: str = "hard",
        *,
        time_ms: int | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        seed: int | None = None,
        time_limit_ms: int | None = None,
        stop: StopSignal | None = None,
        on_depth: Callable[[SearchResult], object] | None = None,
    ) -> SearchResult:
        """Choose a move at a level from "1" to "10", or at one of `levels`.

        Any of `time_ms`, `depth` and `nodes` replaces the level's own budget, and the first
        reached stops the search. `time_limit_ms` caps it without replacing the budget.
        A `seed` repeats a move, unless time stopped the search.
        `on_depth` gets the result so far as each depth finishes, except at the perfect level.
        """
        budget = _checked_budget(time_ms, depth, nodes, time_limit_ms, stop)
        seed = secrets.randbits(32) if seed is None else SEED.check("seed", seed)
        if level not in LEVEL_NAMES:
            known = ", ".join(map(repr, [*self.levels, *LADDER]))
            given = quote(level) if isinstance(level, str) else type(level).__name__
            raise BadFieldError(f"level must be one of {known}, not {given}")
        node_of(_checked_position(position)).require_unfinished()
        if level == "perfect":
            return _perfect.search(self._core, self._tables, position, budget, seed)
        return self._core.search(position, level, replace(budget, on_depth=on_depth), seed)

    def analyse(
        self,
        position: Position,
        *,
        time_ms: int | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        time_limit_ms: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[MoveAnalysis]:
        """The value of every legal move, best first. Exact where the tables cover the position."""
        budget = _checked_budget(time_ms, depth, nodes, time_limit_ms, stop)
        node_of(_checked_position(position)).require_unfinished()
        exact = _perfect.TableAnalysis(self._tables, position, budget)
        return exact.correct(self._core.analyse(position, exact.budget))

    def deepen(
        self,
        position: Position,
        *,
        time_ms: int | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        time_limit_ms: int | None = None,
        stop: StopSignal | None = None,
        resume: bool = False,
    ) -> Iterator[Analysis]:
        """Analyse a position, and give the result as each depth finishes.

        With `resume`, the first is the last that this method gave for the position, if that is
        still cached, and the budget goes to deeper ones.
        """
        budget = _checked_budget(time_ms, depth, nodes, time_limit_ms, stop)
        node_of(_checked_position(position)).require_unfinished()

        def depths() -> Iterator[Analysis]:
            exact = _perfect.TableAnalysis(self._tables, position, budget)
            for found in self._core.deepen(position, exact.budget, resume=bool(resume)):
                yield replace(found, moves=exact.correct(found.moves))

        return depths()

    def review(
        self,
        game: Game,
        *,
        time_ms: int | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        time_limit_ms: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[ReviewedMove]:
        """Every move of a game, with a mark on the few that mattered most.

        `time_ms`, `depth` and `nodes` are for each move. `time_limit_ms` is for the whole game;
        if that runs out, or `stop` is set, the list ends early.
        """
        budget = _checked_budget(time_ms, depth, nodes, time_limit_ms, stop)
        [moves] = review(self._core, self._tables, _checked_game(game), budget, steps=1)
        return moves

    def review_in_steps(
        self,
        game: Game,
        *,
        time_ms: int | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        time_limit_ms: int | None = None,
        stop: StopSignal | None = None,
    ) -> Iterator[list[ReviewedMove]]:
        """Yields the review so far as it grows. A later one may move or drop a mark."""
        budget = _checked_budget(time_ms, depth, nodes, time_limit_ms, stop)
        return review(self._core, self._tables, _checked_game(game), budget, _REVIEW_STEPS)

    def perft(self, position: Position, depth: int) -> int:
        """The number of move sequences of exactly `depth` plies."""
        return self._core.perft(_checked_position(position), PERFT_DEPTH.check("depth", depth))


def _load_core(kind: Kind | None, threads: int, hash_mb: int) -> Core:
    if kind not in (None, "c", "python"):
        raise BadFieldError(f"the engine must be c or python, not {quote(str(kind))}")
    if kind == "python":
        return PythonCore()
    try:
        from foxgeese.engine._native import NativeCore
    except ImportError as error:
        if kind is None and os.environ.get("FOXGEESE_REQUIRE_C") != "1":
            return PythonCore()
        raise EngineUnavailableError(
            f"the C engine is not built ({error}): install foxgeese again with a C compiler"
        ) from error
    return NativeCore(threads=threads, hash_mb=hash_mb)


def _checked_position(position: Position) -> Position:
    if not isinstance(position, Position):
        raise BadFieldError(f"position must be a Position, not {type(position).__name__}")
    return position


def _checked_game(game: Game) -> Game:
    """A copy, so that the game may go on meanwhile."""
    if not isinstance(game, Game):
        raise BadFieldError(f"game must be a Game, not {type(game).__name__}")
    return Game(position=game.start, moves=game.moves)


def _checked_budget(
    time_ms: int | None,
    depth: int | None,
    nodes: int | None,
    time_limit_ms: int | None,
    stop: StopSignal | None,
) -> Budget:
    def limit(name: str, value: int | None, allowed: Range) -> int | None:
        return None if value is None else allowed.check(name, value)

    if stop is not None and not isinstance(stop, StopSignal):
        raise BadFieldError(f"stop must be a StopSignal, not {type(stop).__name__}")
    return Budget(
        time_ms=limit("time_ms", time_ms, TIME_MS),
        depth=limit("depth", depth, DEPTH),
        nodes=limit("nodes", nodes, NODES),
        time_limit_ms=limit("time_limit_ms", time_limit_ms, TIME_MS),
        stop=stop,
    )
