"""The levels. `make generate` copies them into csrc/definitions.h and static/js/definitions.js."""

from typing import Final, NamedTuple


class Level(NamedTuple):
    """How a level plays. No trait depends on another. docs/levels.md says more of each."""

    depth: int
    positional: int  # the weight of the hand-written terms other than material, in percent
    network: int  # the network's percentage of an estimate, under rules that have a network
    noise: int  # each move gets a seeded bonus from 0 up to this
    boldness: int  # the weight of a bonus for closeness to the other side, in percent
    geese_haste: int  # the percentage of turns on which they look one ply ahead, with no network
    geese_overlook: int  # the percentage of turns on which they are hasty and notice no jump
    fox_haste: int
    fox_overlook: int
    error_decay: int  # the percentage by which those two fall over the captures needed to win
    nodes: int = 2_000_000
    time_ms: int = 1_000  # depth and nodes set the strength; time only caps it on a slow device
    prunes: bool = False  # it uses late move reductions and futility pruning
    proves: bool = False  # it has the prover of forced wins


# fmt: off
LEVELS: Final = {
    #                                                    ---- geese ----  --------- fox ----------
    #          depth     pos.  network  noise  boldness  haste  overlook  haste  overlook    decay
    "1":  Level(   1,      20,       0,   130,      100,   100,       40,   100,      100,       0),
    "2":  Level(   2,      60,       0,    60,      100,    55,       24,   100,       98,     130),
    "3":  Level(   3,      80,       0,    35,       90,    42,       20,   100,       89,     200),
    "4":  Level(   3,     100,       0,    25,       75,    26,       17,    94,       75,     250),
    "5":  Level(   3,     100,       0,    15,       60,    15,       13,    84,       59,     280),
    "6":  Level(   4,     100,       0,    15,       60,    13,       10,    70,       41,     280),
    "7":  Level(   4,     100,       3,    15,       50,    10,        7,    55,       26,     280),
    "8":  Level(   5,     100,       9,    15,       40,     9,        5,    42,       14,     280),
    "9":  Level(   5,     100,      15,    10,       25,     6,        3,    28,        7,     280),
    "10": Level(  64,     100,     100,     7,        0,     0,        0,     0,        0,       0,
                prunes=True, proves=True),
}
# fmt: on
ANALYSIS_LEVEL: Final = LEVELS["10"]._replace(nodes=1_000_000, noise=0)  # for analysis and proofs

LADDER: Final = tuple(LEVELS)
NAMED_LEVELS: Final = {"easy": "2", "medium": "5", "hard": "10"}
# The highest level that a fox can hope to beat, however the game begins.
FOX_SUMMITS: Final = {
    "classic": "9",
    "geese=15": "8",
    "geese=17": "7",
    "diagonals": "9",
    "forced-capture": "8",
    "diagonals,forced-capture,chains": "9",
    "traditional": "9",
    "chains,fox-diagonals": "9",
    "geese=17,diagonals,forced-capture,breakthrough": "8",
    "quiet-limit=6,fox-diagonals,breakthrough": "9",
}
LEVEL_NAMES: Final = (*NAMED_LEVELS, "perfect", *LADDER)  # the tables give the perfect level


def on_ladder(level: str) -> str:
    """The text in LADDER for a level's name or number."""
    return NAMED_LEVELS.get(level, level)
