"""The levels. `make generate` copies them into csrc/definitions.h and static/js/definitions.js."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    """How a level plays. No trait depends on another. docs/levels.md says more of each."""

    depth: int
    insight: int  # the percentage of its worth that position has, beside the number of geese
    network: int  # the network's percentage of an estimate, under the rules that it was taught
    noise: int  # each move gets a seeded bonus from 0 up to this
    boldness: int  # how much it likes to be close to the other side, as a percentage
    geese_haste: int  # the percentage of turns on which they look one ply ahead, on an impulse
    geese_overlook: int  # the percentage of turns on which they are hasty and notice no jump
    fox_haste: int
    fox_overlook: int
    nodes: int = 2_000_000
    time_ms: int = 1_000  # depth and nodes set the strength; time only caps it on a slow device
    prunes: bool = False  # it looks less deeply at moves that seem bad
    proves: bool = False  # it has the prover of forced wins


# fmt: off
LEVELS: Final = {
    #                                                     ---- geese ----  ----- fox -----
    #           depth  insight  network  noise  boldness  haste  overlook  haste  overlook
    "1":  Level(    1,      20,       0,   120,      100,   100,       50,   100,       98),
    "2":  Level(    2,      30,       0,    80,      100,    81,       19,    92,       70),
    "3":  Level(    2,      40,       0,    50,      100,    66,       11,    83,       47),
    "4":  Level(    3,      50,       0,    35,      100,    50,       10,    75,       28),
    "5":  Level(    3,      60,       0,    25,      100,    36,       10,    60,        9),
    "6":  Level(    4,      70,       0,    25,       80,    33,        8,    52,        5),
    "7":  Level(    4,      85,       0,    20,       60,    28,        6,    39,        2),
    "8":  Level(    4,     100,       1,    20,       45,    22,        4,    31,        0),
    "9":  Level(    5,     100,      10,    15,       30,    15,        3,    16,        0),
    "10": Level(   64,     100,     100,     7,        0,     0,        0,     0,        0,
                prunes=True, proves=True),
}
# fmt: on
ANALYST: Final = LEVELS["10"]._replace(nodes=1_000_000, noise=0)  # for analysis and proofs

LADDER: Final = tuple(LEVELS)
NAMED_LEVELS: Final = {"easy": "2", "medium": "5", "hard": "10"}
FOX_SUMMIT: Final = "8"  # the highest level whose geese a fox can hope to beat from the start
LEVEL_NAMES: Final = (*NAMED_LEVELS, "perfect", *LADDER)  # the tables give the perfect level


def on_ladder(level: str) -> str:
    """The text in LADDER for a level's name or number."""
    return NAMED_LEVELS.get(level, level)
