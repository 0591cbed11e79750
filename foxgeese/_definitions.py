"""Presets, limits and the scale of scores.

This is their one definition: `make generate` copies them into csrc/definitions.h and
static/js/definitions.js.
"""

from typing import Final, NamedTuple

MAX_DEPTH: Final = 64
MAX_SEED: Final = 2**32 - 1
MAX_NODES: Final = 2**53 - 1  # the largest integer that JavaScript holds exactly
MAX_TIME_MS: Final = 2**31 - 1
MAX_INPUT_BYTES: Final = 256 * 1024
TIME_LIMIT_MS: Final = 10_000
MAX_THREADS: Final = 256
MAX_HASH_MB: Final = 16_384
HASH_MB: Final = 16  # the size of a search's table, unless it is set
PAR: Final = 28  # the moves in which the classic geese trap the best fox
REVIEW_NODES: Final = {"move": 100_000, "line": 20_000}  # the second is for each step of a line

SCORE_DECISIVE: Final = 400  # an estimate from here up is called a win
SCORE_ESTIMATE: Final = 2_000  # no estimate is larger
SCORE_KNOWN: Final = 20_000  # plus an estimate: a certain win, at an unknown distance
SCORE_PROVED: Final = 29_000  # anything larger is SCORE_WIN less the plies to the end
SCORE_WIN: Final = 30_000


class Options(NamedTuple):
    geese: int = 13
    diagonals: bool = False
    forced_capture: bool = False
    chains: bool = False
    retreat: bool = False
    min_geese: int = 9
    quiet_limit: int = 60
    fox_first: bool = False


OPTION_RANGES: Final = {"min_geese": (1, 13), "quiet_limit": (2, 200)}  # the least and the most

PRESETS: Final = {
    "classic": Options(),
    "traditional": Options(diagonals=True, chains=True, retreat=True, min_geese=4, quiet_limit=200),
}

# The evaluation networks, and the rules that each was trained on.
NETWORKS: Final = {
    "classic": Options(),
    "large-flocks": Options(geese=17),  # only with more geese on the board than the classic 13
    "diagonals": Options(diagonals=True),
    "forced-capture": Options(forced_capture=True),
    "diagonals-forced-capture-chains": Options(diagonals=True, forced_capture=True, chains=True),
}
