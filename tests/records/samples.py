"""Fixed and random records, shared by the library's tests and the page's."""

import random
import tomllib
from pathlib import Path

from hypothesis import strategies as st

from foxgeese import Game, Position, Record
from tests.samples import any_rules

DATA = Path(__file__).parents[1] / "data"
CASES = tomllib.loads((DATA / "records" / "cases.toml").read_text(encoding="utf-8"))
FROZEN_VERSIONS = {
    version: (DATA / "records" / f"version-{version}.fgn").read_text(encoding="utf-8")
    for version in (1, 2)
}
FROZEN = FROZEN_VERSIONS[2]
FROZEN_FIELDS = {
    "rules": "chains",
    "position": "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 7",
    "moves": ["d6xd4", "stop", "a3-a4", "d4xd2", "a4-a5"],
    "tags": {
        "Geese": 'Åse "Gås" Ørn',
        "Fox": "İpek <b>",
        "Date": "2026.03.01",
        "Club": "C:\\Games",
    },
    "comments": {"0": "From a puzzle.", "2": "It could go on."},
    "result": "fox",
    "termination": "resignation",
}
ENDLESS = [
    "\r",
    "a",
    "a[",
    "[a",
    '[a "',
    "{",
    "c3",
    "\n ",
    "c3 -\n",
    ";",
    "!",
    "+-",
    "c3c4 (1. ",
    "1/",
]
"""Repeated to the size limit, each would take hours in a reader that backtracked."""


def saved(name):
    return CASES[name]["text"].encode(CASES[name].get("encoding", "utf-8"))


def fields(record):
    """A record in the shape that the page uses."""
    game = record.game
    return {
        "rules": str(game.rules),
        "position": None if game.start == Position.start(game.rules) else str(game.start),
        "moves": game.moves,
        "tags": record.tags,
        "comments": {str(count): text for count, text in record.comments.items()},
        "result": record.result,
        "termination": record.termination,
    }


def play_at_random(game, plies, dice):
    """Prefers jumps, so that chains happen."""
    for _ in range(plies):
        if game.outcome:
            break
        jumps = list(game.position.captures)
        game.play(dice.choice(jumps if jumps and dice.random() < 0.7 else game.legal_moves))
    return game


_texts = st.lists(
    st.text("aZ09ıİå😀<>&'\"“”\\[]#;%*.-x", min_size=1, max_size=8), min_size=1, max_size=9
).map(" ".join)


@st.composite
def records(draw):
    dice = random.Random(draw(st.integers(0, 2**32)))
    start = play_at_random(Game(draw(any_rules)), dice.choice([0, dice.randrange(40)]), dice)
    game = play_at_random(Game(position=start.position), dice.randrange(80), dice)
    between_words = [n for n, at in enumerate(game.positions) if n == 0 or not at.in_chain]
    endings = [("*", None), ("fox", "resignation"), ("geese", None), ("draw", "agreement")]
    endings.append(("geese", "timeout"))
    result, termination = endings[0] if game.outcome else dice.choice(endings)
    return Record(
        game,
        tags=draw(st.dictionaries(st.sampled_from(["Geese", "Fox", "Date", "Yıl"]), _texts)),
        comments=draw(st.dictionaries(st.sampled_from(between_words), _texts, max_size=3)),
        result=result,
        termination=termination,
    )
