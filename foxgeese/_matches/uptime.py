"""The time that clocks run on. It passes only while a server is writing to the database.

Every transaction adds the seconds since the one before, and while any clock runs each process
makes one every BEAT_S. So a longer gap was an outage, and is left out. The seconds are the
database's, so servers whose own clocks differ still agree.
"""

import time
from dataclasses import dataclass, field
from typing import Any, Final

from sqlalchemy import Double, case, func
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from foxgeese._matches.tables import counter

BEAT_S: Final = 0.5
OUTAGE_S: Final = 2
GRACE_S: Final = 5  # no clock runs out sooner after an outage, since players have to reconnect


@dataclass(frozen=True, slots=True)
class Uptime:
    """As it was read. Both figures are in seconds of uptime."""

    when_read: float = 0
    grace_until: float = 0
    read_at: float = field(default_factory=time.monotonic)

    @property
    def now(self) -> float:
        return self.when_read + time.monotonic() - self.read_at


class _DatabaseTime(FunctionElement[float]):
    """Seconds since 1970, which stay the same within a statement."""

    type = Double()
    inherit_cache = True


@compiles(_DatabaseTime, "sqlite")
def _in_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - julianday('1970-01-01')) * 86400)"


@compiles(_DatabaseTime, "postgresql")
def _in_postgresql(*_: Any, **__: Any) -> str:
    return "date_part('epoch', statement_timestamp())"


_GAP: Final = _DatabaseTime() - counter.c.written_at
_WAS_OUTAGE: Final = func.abs(_GAP) > OUTAGE_S  # or the database's own clock has been set

# The counter's columns as of now. A read selects them, and a write stores them.
CURRENT: Final = {
    "uptime": case((_WAS_OUTAGE, counter.c.uptime), else_=counter.c.uptime + _GAP),
    "grace_until": case((_WAS_OUTAGE, counter.c.uptime + GRACE_S), else_=counter.c.grace_until),
    "written_at": _DatabaseTime(),
}
