"""The public face of the solution tables."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from foxgeese._rules.position import Position
from foxgeese.errors import BadFieldError, NoTablesError
from foxgeese.solution import _folder, _plan

if TYPE_CHECKING:
    from foxgeese.solution._judge import Judge, Winner


class Tables:
    """The tables that `foxgeese solve` built. Any number of threads and processes may read them.

    `folder` is by default `FOXGEESE_TABLES`, else the user's data folder. NoTablesError says what
    to do if the tables are missing, unfinished or damaged.
    """

    def __init__(self, folder: _folder.Folder = None) -> None:
        path = _folder.resolve(folder)
        _folder.require_tables(path)
        from foxgeese.solution._store import Store  # it needs the C solver

        self._store = Store(path, _plan.PLAN)

    def winner(self, position: Position) -> Winner:
        """`geese`, `fox` or `draw`, for a classic position at any quiet count."""
        return self._judge(position).winners([position])[0]

    def __reduce__(self) -> tuple[type[Tables], tuple[Path]]:
        return Tables, (self._store.folder,)

    def _judge(self, position: Position) -> Judge:
        """A judge for this position and those that follow from it."""
        from foxgeese.solution._judge import Judge

        if not isinstance(position, Position):
            raise BadFieldError(f"position must be a Position, not {type(position).__name__}")
        require_solved_rules(position)
        return Judge(self._store)


def has_solved_rules(position: Position) -> bool:
    return position.rules == _plan.PLAN.rules


def require_solved_rules(position: Position) -> None:
    if not has_solved_rules(position):
        raise NoTablesError(
            f"the solution tables cover only the classic rules, not {position.rules}"
        )
