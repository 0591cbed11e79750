"""The public face of the solution tables, and the engine's way to them."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Final

from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules
from foxgeese.errors import BadFieldError, NoTablesError
from foxgeese.solution import _folder
from foxgeese.solution._plan import CLASSIC, Plan

if TYPE_CHECKING:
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
        _folder.require_tables(path, CLASSIC)
        self._store = _new_store(path, CLASSIC)

    def winner(self, position: Position) -> Winner:
        """`geese`, `fox` or `draw`, for a classic position at any quiet count."""
        if not isinstance(position, Position):
            raise BadFieldError(f"position must be a Position, not {type(position).__name__}")
        require_rules(self._store.plan, position.rules)
        return _new_prober(self._store).winners([position])[0]

    def __reduce__(self) -> tuple[type[Tables], tuple[Path]]:
        return Tables, (self._store.folder,)


class TableFinder:
    """Looks in the folder at every question, since tables may come and go while a server runs."""

    def __init__(self, folder: _folder.Folder, plan: Plan = CLASSIC) -> None:
        self._folder = folder
        self._plan = plan
        self._store: Store | None = None
        self._reported: set[str] = set()

    def find(self, rules: Rules) -> Prober | None:
        try:
            return self.prober(rules)
        except NoTablesError:
            return None

    def prober(self, rules: Rules) -> Prober:
        require_rules(self._plan, rules)
        path = _folder.resolve(self._folder)
        _folder.require_tables(path, self._plan)
        if self._store is None or self._store.folder != path:
            self._store = _new_store(path, self._plan)
        return _new_prober(self._store)

    def report(self, damage: NoTablesError) -> None:
        """Tells the operator of each fault once, however many requests meet it."""
        message = f"In {_folder.resolve(self._folder)}, {damage}. Until then, analysis estimates."
        if message not in self._reported:
            self._reported.add(message)
            _log.warning(message)

    def __reduce__(self) -> tuple[type[TableFinder], tuple[_folder.Folder, Plan]]:
        return TableFinder, (self._folder, self._plan)


def require_rules(plan: Plan, rules: Rules) -> None:
    if rules != plan.rules:
        raise NoTablesError(f"the solution tables cover only the {plan.rules} rules, not {rules}")


# These import the C solver, which is slow to start and may not be built.
def _new_store(folder: Path, plan: Plan) -> Store:
    from foxgeese.solution._store import Store

    return Store(folder, plan)


def _new_prober(store: Store) -> Prober:
    from foxgeese.solution._prober import Prober

    return Prober(store)
