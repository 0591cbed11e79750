"""Right answers from tests/data, and seeded positions from random play."""

import json
import random
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from foxgeese import Position, Rules
from foxgeese._definitions import OPTIONS

DATA = Path(__file__).parent / "data"
START = "3/3/7/3F3/GGGGGGG/GGG/GGG g 0"


def rows(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


RULE_SETS = [
    *dict.fromkeys(row["rules"] for row in rows("perft")),
    "quiet-limit=4",
    "fox-first,fox-places",
    "chains,fox-places,fox-diagonals",
    "geese=17,diagonals,forced-capture,fox-first,breakthrough",
    "retreat,quiet-limit=8,fox-diagonals,breakthrough",
    "geese=17,forced-capture,chains,retreat,min-geese=1,quiet-limit=9",
]

PERFT_ROWS = rows("perft") + rows("books-perft")


def random_rules(chance):
    """Any valid mix of the options."""
    values = {name: chance.choice(each.values or (False, True)) for name, each in OPTIONS.items()}
    for name, option in OPTIONS.items():
        if option.excludes and values[name] and values[option.excludes]:
            values[chance.choice([name, option.excludes])] = False
    return Rules(**values)


any_rules = st.builds(random_rules, st.randoms(use_true_random=False))
MIXED_RULES = [str(random_rules(random.Random(seed))) for seed in range(24)]


@cache
def random_game(rules, seed, plies=150):
    """The positions of one game, its last included. The fox likes to jump, so that chains occur."""
    chance = random.Random(seed)
    positions = [Position.start(rules)]
    while len(positions) <= plies and not (now := positions[-1]).outcome:
        eager = now.captures and chance.random() < 0.5
        positions.append(now.play(chance.choice(list(now.captures) if eager else now.legal_moves)))
    return tuple(positions)


def unfinished(rules, total):
    positions = [p for seed in range(total) for p in random_game(rules, seed) if not p.outcome]
    chains = [position for position in positions if position.in_chain][: total // 4]
    return chains + random.Random(0).sample(positions, total - len(chains))


def at_count(text, quiet, rules="classic"):
    return Position.parse(f"{text.rsplit(' ', 1)[0]} {quiet}", rules)


def trap(plies):
    """A position in which the geese's shortest forced trap takes this many plies."""
    return next(row["position"] for row in rows("traps") if row["plies"] == plies)
