"""Logs one line when the database goes away, and one when it is back."""

import logging
import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Final

from foxgeese._matches.errors import UnavailableError

_log: Final = logging.getLogger("foxgeese.matches")


class Access(IntEnum):
    READ = 1
    WRITE = 2


class OutageLog:
    """A full disk still allows reads, so only a write can end an outage that a write began."""

    def __init__(self) -> None:
        self._failing = mmap.mmap(-1, 1)  # an Access or 0, in memory that forked workers share

    @contextmanager
    def watching(self, access: Access) -> Iterator[None]:
        failed_before = self._failing[0]
        try:
            yield
        except UnavailableError as error:
            if not self._failing[0]:
                self._failing[0] = access
                _log.warning("The database of matches is unavailable: %s", error.cause)
            raise
        if failed_before and access >= self._failing[0] > 0:
            self._failing[0] = 0
            _log.warning("The database of matches answers again.")
