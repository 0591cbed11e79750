"""Presets, levels, limits and the scale of scores.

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
ANALYSIS_NODES: Final = 1_000_000
ANALYSIS_TIME_MS: Final = 1_000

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


OPTION_RANGES: Final = {"min_geese": (1, 13), "quiet_limit": (2, 200)}  # the least and the most

PRESETS: Final = {
    "classic": Options(),
    "traditional": Options(diagonals=True, chains=True, retreat=True, min_geese=4, quiet_limit=200),
}


class Level(NamedTuple):
    """How a level plays. Nodes set its strength; the time only caps it on a slow device."""

    nodes: int
    depth: int
    time_ms: int
    noise: int  # each move gets a seeded bonus below this
    careless: int  # the percentage of turns on which it plays a beginner's plan
    expert: bool  # it has the network, and the prover of forced wins


LEVELS: Final = {
    "easy": Level(nodes=2_000, depth=2, time_ms=250, noise=450, careless=95, expert=False),
    "medium": Level(nodes=4_000, depth=5, time_ms=500, noise=30, careless=0, expert=False),
    "hard": Level(
        nodes=2_000_000, depth=MAX_DEPTH, time_ms=1_000, noise=8, careless=0, expert=True
    ),
}
LADDER: Final = tuple(map(str, range(1, 11)))
NAMED_LEVELS: Final = {"easy": "2", "medium": "5", "hard": "10"}
FOX_SUMMIT: Final = "7"  # the highest level whose geese a fox can hope to beat from the start
LEVEL_NAMES: Final = (*LEVELS, "perfect")  # the tables give the last one
