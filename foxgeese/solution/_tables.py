"""`Tables`, for the library's users, and `TableFinder`, for the engine."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Final

from foxgeese._rules.position import Position, node_of
from foxgeese._rules.rules import Rules
from foxgeese.errors import BadFieldError, NoTablesError
from foxgeese.solution import _folder
from foxgeese.solution._plan import CLASSIC, covering_rules, plan_for, with_every_start

if TYPE_CHECKING:
    from foxgeese.solution._distances import Distances
    from foxgeese.solution._prober import Prober, Winner
    from foxgeese.solution._store import Store

_log: Final = logging.getLogger("foxgeese.solution")


class Tables:
    """The tables that `foxgeese solve` built. Any number of threads and processes may read them.

    `folder` is by default `FOXGEESE_TABLES`, else the user's data folder. NoTablesError says what
    to do if the tables are missing, unfinished or damaged.
    """

    def __init__(self, folder: _folder.Folder = None) -> None:
        path = _folder.resolve(folder)
        self._solved = set(_folder.solved_in(path))
        if not self._solved:
            _folder.require_tables(path, CLASSIC)
        self._store = _new_store(path)
        self._distances: Distances | None = None

    def winner(self, position: Position) -> Winner:
        """`geese`, `fox` or `draw`, under the position's own rules and at its quiet count."""
        if not isinstance(position, Position):
            raise BadFieldError(f"position must be a Position, not {type(position).__name__}")
        if (rules := rules_to_solve(position)) not in self._solved:
            _folder.require_tables(self._store.folder, plan_for(rules))
            self._solved.add(rules)
        return _new_prober(self._store).winners([position])[0]

    def trap_in(self, position: Position) -> int | None:
        """The plies in which the geese trap the fox, with best play by both.

        None unless `winner` is `geese`, and under rules other than the classic ones. It needs the
        distances that `foxgeese solve --distances` builds.
        """
        if self.winner(position) != "geese" or not has_classic_values(position):
            return None
        if self._distances is None:
            _folder.require_distances(self._store.folder)
            self._distances = _new_distances(self._store.folder)
        return self._distances.plies(node_of(position))

    def __reduce__(self) -> tuple[type[Tables], tuple[Path]]:
        return Tables, (self._store.folder,)


class TableFinder:
    """Looks in the folder on every call, since tables may come and go while a server runs."""

    def __init__(self, folder: _folder.Folder) -> None:
        self._folder = folder
        self._store: Store | None = None
        self._distances: Distances | None = None
        self._reported: set[str] = set()

    def find(self, rules: Rules) -> Prober | None:
        try:
            return self.prober(rules)
        except NoTablesError:
            return None

    def prober(self, rules: Rules) -> Prober:
        path = _folder.resolve(self._folder)
        _folder.require_tables(path, plan_for(rules))
        if self._store is None or self._store.folder != path:
            self._store, self._distances = _new_store(path), _new_distances(path)
        return _new_prober(self._store)

    def distances(self, position: Position) -> Distances | None:
        """Those that answer for the position, if they are built. Call `prober` first."""
        is_built = self._store and _folder.has_distances(self._store.folder)
        return self._distances if is_built and has_classic_values(position) else None

    def solved(self) -> list[Rules]:
        try:
            solved = _folder.solved_in(_folder.resolve(self._folder))
        except NoTablesError:
            return []
        return [start for rules in solved for start in with_every_start(rules)]

    def report(self, damage: NoTablesError) -> None:
        """Logs each fault once, however many requests meet it."""
        message = f"In {_folder.resolve(self._folder)}, {damage}. Until then, analysis estimates."
        if message not in self._reported:
            self._reported.add(message)
            _log.warning(message)

    def __reduce__(self) -> tuple[type[TableFinder], tuple[_folder.Folder]]:
        return TableFinder, (self._folder,)


def rules_to_solve(position: Position) -> Rules:
    """The smallest rule set whose tables hold this position and all that follow from it."""
    return covering_rules(position.rules, node_of(position).flock.bit_count())


def has_classic_values(position: Position) -> bool:
    """As under `fox-first` or `fox-places`, or once a larger flock is down to 13 geese."""
    return rules_to_solve(position) == CLASSIC.rules


# These import the C solver, which is slow to start and may not be built.
def _new_store(folder: Path) -> Store:
    from foxgeese.solution._store import Store

    return Store(folder)


def _new_prober(store: Store) -> Prober:
    from foxgeese.solution._prober import Prober

    return Prober(store)


def _new_distances(folder: Path) -> Distances:
    from foxgeese.solution._distances import Distances

    return Distances(folder)
