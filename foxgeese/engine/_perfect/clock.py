"""Divides one request's time between probing the tables and searching."""

import time
from dataclasses import replace
from typing import Final

from foxgeese.engine._core import Budget

_PROBING_SHARE: Final = 0.9  # of the time, so that some is left for an estimate


class OutOfTimeError(Exception):
    pass


class Clock:
    def __init__(self, budget: Budget, default_time_ms: int | None = None) -> None:
        self._budget = budget
        self._started = time.monotonic()
        limits = (budget.time_ms, budget.time_limit_ms)
        self._callers_limit_ms = min(filter(None, limits), default=None)
        limits = (self._callers_limit_ms, None if budget.overrides_level else default_time_ms)
        self._limit_ms = min(filter(None, limits), default=None)

    @property
    def elapsed_ms(self) -> int:
        return int((time.monotonic() - self._started) * 1000)

    def check(self) -> None:
        self._check(self._limit_ms)

    def check_probing(self) -> None:
        """Ignores the level's default time, since only the caller may make an answer inexact."""
        self._check(self._callers_limit_ms and self._callers_limit_ms * _PROBING_SHARE)

    def _check(self, limit_ms: float | None) -> None:
        stop = self._budget.stop
        if (stop and stop.is_set()) or (limit_ms and self.elapsed_ms >= limit_ms):
            raise OutOfTimeError

    def share(self, fraction: float, default: Budget) -> Budget:
        """A search's budget: the caller's own or else `default`, in a part of the time left."""
        return self.cap(self._budget if self._budget.overrides_level else default, fraction)

    def cap(self, budget: Budget, fraction: float) -> Budget:
        limit = self._limit_ms and max(1, int((self._limit_ms - self.elapsed_ms) * fraction))
        return replace(budget, time_limit_ms=limit, stop=self._budget.stop)
