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
    rousing: int  # the percentage by which those two would fall over all the captures that it needs
    nodes: int = 2_000_000
    time_ms: int = 1_000  # depth and nodes set the strength; time only caps it on a slow device
    prunes: bool = False  # it looks less deeply at moves that seem bad
    proves: bool = False  # it has the prover of forced wins


# fmt: off
LEVELS: Final = {
    #                                                    ---- geese ----  --------- fox ----------
    #          depth  insight  network  noise  boldness  haste  overlook  haste  overlook  rousing
    "1":  Level(   1,      20,       0,   120,      100,   100,       50,   100,      100,       0),
    "2":  Level(   2,      40,       0,    80,      100,    55,       27,   100,       94,      60),
    "3":  Level(   2,      60,       0,    40,      100,    30,       20,   100,       75,      95),
    "4":  Level(   3,      80,       0,    25,       80,    22,       17,   100,       48,     135),
    "5":  Level(   3,     100,       0,    15,       60,    14,       13,    90,       21,     180),
    "6":  Level(   4,     100,       0,    15,       60,    12,       10,    62,       10,     180),
    "7":  Level(   4,     100,       1,    15,       50,    10,        8,    43,        4,     180),
    "8":  Level(   4,     100,       2,    15,       40,     8,        6,    24,        0,     180),
    "9":  Level(   5,     100,      15,    10,       25,     6,        3,    11,        0,     180),
    "10": Level(  64,     100,     100,     7,        0,     0,        0,     0,        0,       0,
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
