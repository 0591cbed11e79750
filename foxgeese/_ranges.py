"""The whole numbers that a search takes. The library, the commands and the API all read these."""

import re
from typing import Final, NamedTuple

from foxgeese._definitions import (
    MAX_DEPTH,
    MAX_HASH_MB,
    MAX_NODES,
    MAX_SEED,
    MAX_THREADS,
    MAX_TIME_MS,
)
from foxgeese.errors import BadFieldError


class Range(NamedTuple):
    least: int
    most: int

    def check(self, name: str, value: int) -> int:
        """For an argument of the library."""
        if not isinstance(value, int) or isinstance(value, bool) or not self._holds(value):
            raise BadFieldError(f"{name} must be an integer from {self.least} to {self.most}")
        return value

    def read(self, text: str) -> int:
        """For a flag or a variable. `int` alone would take 1_0 and the digits of other scripts."""
        if not (re.fullmatch("[0-9]{1,20}", text) and self._holds(int(text))):
            raise ValueError(f"must be a whole number from {self.least} to {self.most}")
        return int(text)

    def _holds(self, number: int) -> bool:
        return self.least <= number <= self.most


TIME_MS: Final = Range(1, MAX_TIME_MS)
DEPTH: Final = Range(1, MAX_DEPTH)
NODES: Final = Range(1, MAX_NODES)
SEED: Final = Range(0, MAX_SEED)
THREADS: Final = Range(1, MAX_THREADS)
TABLE_MB: Final = Range(1, MAX_HASH_MB)
PERFT_DEPTH: Final = Range(0, MAX_DEPTH)
