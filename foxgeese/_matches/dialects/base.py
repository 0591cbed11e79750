"""What each kind of database must provide."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Final

from sqlalchemy import Engine
from sqlalchemy.pool import QueuePool

TIMEOUT_S: Final = 5  # for a connection, a lock or a statement
CONNECTIONS: Final = 5
ENGINE_OPTIONS: Final[dict[str, Any]] = {
    "isolation_level": "AUTOCOMMIT",  # each dialect begins its transactions itself
    "poolclass": QueuePool,
    "pool_size": CONNECTIONS,
    "max_overflow": 0,
    "pool_timeout": TIMEOUT_S,
    "hide_parameters": True,
}


class Dialect(ABC):
    engine: Engine
    begin_read: str | None
    begin_write: str
    begin_migration: str  # shuts out every other process that would migrate

    @abstractmethod
    def checkpoint(self) -> None:
        """Moves what has been committed from the write-ahead log to the database's own file."""

    @abstractmethod
    def copy_to(self, file: Path) -> None:
        """Writes a consistent backup, while others go on writing."""
