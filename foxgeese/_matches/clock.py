"""A match's two clocks, as a value."""

from dataclasses import dataclass, replace
from typing import Self

from foxgeese._matches.uptime import Uptime
from foxgeese._rules.position import Side


@dataclass(frozen=True)
class Clock:
    """The times are those at the match's last revision."""

    seconds: int
    increment: int
    geese_ms: int
    fox_ms: int
    running: Side | None = None
    deadline: float | None = None  # the uptime at which the running clock is out

    @classmethod
    def full(cls, seconds: int, increment: int) -> Self:
        return cls(seconds, increment, seconds * 1000, seconds * 1000)

    def left_ms(self, side: Side, uptime: Uptime) -> int:
        stored_ms = self._stored_ms(side)
        if side != self.running or self.deadline is None:
            return stored_ms
        now = uptime.now
        left_s = min(self.deadline - now, stored_ms / 1000)
        return round(1000 * max(left_s, uptime.grace_until - now, 0))

    def is_out(self, uptime: Uptime) -> bool:
        return self.running is not None and self.left_ms(self.running, uptime) == 0

    def stopped(self, uptime: Uptime, *, earns_increment: bool = False) -> Self:
        if not (side := self.running):
            return self
        left_ms = self.left_ms(side, uptime) + (1000 * self.increment if earns_increment else 0)
        return self._stopped_at(side, left_ms)

    def run_out(self, side: Side) -> Self:
        return self._stopped_at(side, 0)

    def started(self, side: Side, uptime: Uptime) -> Self:
        return replace(self, running=side, deadline=uptime.now + self._stored_ms(side) / 1000)

    def _stored_ms(self, side: Side) -> int:
        return self.geese_ms if side == "geese" else self.fox_ms

    def _stopped_at(self, side: Side, ms: int) -> Self:
        timed = replace(self, geese_ms=ms) if side == "geese" else replace(self, fox_ms=ms)
        return replace(timed, running=None, deadline=None)
